package knight

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

var backtracking = &puzzle.Strategy{
	ID:   "backtrack",
	Name: trace.Text{EN: "Backtracking", TR: "Geri izleme"},
	Idea: trace.Text{
		EN: "Jump to the first free square in reading order. At a dead end, step back and try the next one.",
		TR: "Okuma sırasına göre ilk boş kareye sıçrar. Çıkmaza girince geri döner ve sıradaki kareyi dener.",
	},
	Cost: trace.Text{
		EN: "With up to seven choices at each jump, the number of paths explodes: even a small board can take millions of steps.",
		TR: "Her sıçrayışta yediye kadar seçenek olduğundan yol sayısı hızla büyür; küçük bir tahta bile milyonlarca adım sürebilir.",
	},
	Weakness: trace.Text{
		EN: "It can cut a square off early on, and not find out until it has tried every way through the rest of the board.",
		TR: "Daha başta bir karenin yolunu kapatabilir ve tahtanın kalanında her yolu denemeden bunu fark etmez.",
	},
	Pseudocode: []puzzle.Line{
		colouringLine, solvedLine, homeLine, loopLine,
		{Indent: 1, Text: trace.Text{EN: "take the first in reading order", TR: "okuma sırasına göre ilkini seç"}},
		jumpLine, backLine, failLine,
	},
	Solve: func(in *puzzle.Instance, log *puzzle.Log) trace.Ending { return solve(in, log, false) },
}

// The lines of pseudocode that both strategies share.
var (
	colouringLine = puzzle.Line{
		Text:    trace.Text{EN: "if the colours rule a tour out, stop", TR: "renkler turu olanaksız kılıyorsa dur"},
		Reasons: []*puzzle.Reason{oddLoop, rarerColour, fourLinesLoop, fourLinesStart},
	}
	solvedLine = puzzle.Line{Text: trace.Text{EN: "if no square is free, stop: solved", TR: "boş kare kalmadıysa dur: çözüldü"}, Reasons: []*puzzle.Reason{openTour, closedTour}}
	homeLine   = puzzle.Line{Text: trace.Text{EN: "on a closed tour, keep the last way home free", TR: "kapalı turda son dönüş karesini boş tut"}, Reasons: []*puzzle.Reason{wayHome}}
	loopLine   = puzzle.Line{Text: trace.Text{EN: "while there are untried squares a jump away:", TR: "bir sıçrayış uzakta denenmemiş kare oldukça:"}}
	jumpLine   = puzzle.Line{Indent: 1, Text: trace.Text{EN: "jump there, and finish the tour", TR: "oraya sıçra ve turu tamamla"}, Reasons: []*puzzle.Reason{tryJump}}
	backLine   = puzzle.Line{Indent: 1, Text: trace.Text{EN: "if that fails, step back", TR: "olmazsa geri dön"}, Reasons: []*puzzle.Reason{stepBack}}
	failLine   = puzzle.Line{Text: trace.Text{EN: "no square worked: fail", TR: "hiçbir kare işe yaramadı: başarısız"}, Reasons: []*puzzle.Reason{noTour}}
)
