package queens

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/backtrack"
	"example.com/glassbox/solvers/puzzle"
)

var backtracking = &puzzle.Strategy{
	ID:   "backtrack",
	Name: trace.Text{EN: "Backtracking", TR: "Geri izleme"},
	Idea: trace.Text{
		EN: "Fill the rows from the bottom up, each with a queen on its leftmost safe square. When a row has no safe square, move the queen before it on.",
		TR: "Satırları aşağıdan yukarıya doldurur; her satırda veziri en soldaki güvenli kareye koyar. Bir satırda güvenli kare kalmazsa bir önceki veziri ilerletir.",
	},
	Cost: trace.Text{
		EN: "One clash rules out every arrangement that contains it, so 8 queens take 113 tries. The work still grows steeply with the board.",
		TR: "Tek bir çakışma, onu içeren bütün dizilişleri eler; 8 vezir için 113 deneme yeter. Yine de tahta büyüdükçe iş hızla artar.",
	},
	Weakness: trace.Text{
		EN: "It does not see that a higher row is already blocked until it gets there, so it runs into the same dead end again and again.",
		TR: "Yukarıdaki bir satırın çoktan kapandığını oraya varmadan göremez; bu yüzden aynı çıkmaza tekrar tekrar girer.",
	},
	Pseudocode: []puzzle.Line{
		stopLine,
		{Text: trace.Text{EN: "take the lowest row with no queen", TR: "veziri olmayan en alt satırı seç"}, Reasons: []*puzzle.Reason{nextRow}},
		{Text: trace.Text{EN: "for each square in it, from the left:", TR: "soldan başlayarak satırdaki her kare için:"}},
		{Indent: 1, Text: trace.Text{EN: "if a queen attacks it, pass on", TR: "bir vezir tehdit ediyorsa geç"}, Reasons: []*puzzle.Reason{attacked}},
		tryLine, undoLine, failLine,
	},
	Solve: func(in *puzzle.Instance, log *puzzle.Log) trace.Ending {
		s := &search{position: newPosition(in), log: log}
		return s.run(backtrack.FirstOpen, nil)
	},
}

// The lines of pseudocode that the backtracking strategies share.
var (
	stopLine = puzzle.Line{Text: trace.Text{EN: "if every row has a queen, stop: solved", TR: "her satırda vezir varsa dur: çözüldü"}, Reasons: []*puzzle.Reason{solved}}
	tryLine  = puzzle.Line{Indent: 1, Text: trace.Text{EN: "put a queen there, and solve the rest", TR: "oraya vezir koy ve kalanını çöz"}, Reasons: []*puzzle.Reason{tryQueen}}
	undoLine = puzzle.Line{Indent: 1, Text: trace.Text{EN: "if that fails, take her back", TR: "olmazsa veziri geri al"}, Reasons: []*puzzle.Reason{takeBack}}
	failLine = puzzle.Line{Text: trace.Text{EN: "no square worked: fail", TR: "hiçbir kare işe yaramadı: başarısız"}, Reasons: []*puzzle.Reason{impossible}}
)
