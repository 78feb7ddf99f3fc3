package queens

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/backtrack"
	"example.com/glassbox/solvers/puzzle"
)

var mrv = &puzzle.Strategy{
	ID:   "mrv",
	Name: trace.Text{EN: "Tightest row first", TR: "Önce en dar satır"},
	Idea: trace.Text{
		EN: "Cross out the squares that each queen attacks, and always fill the row with the fewest safe squares left. A mistake then shows early.",
		TR: "Her vezirin tehdit ettiği karelere çarpı koyar ve hep en az güvenli karesi kalan satırı doldurur. Böylece bir hata erkenden ortaya çıkar.",
	},
	Cost: trace.Text{
		EN: "Each choice means counting in every row, but on large boards far fewer queens are tried.",
		TR: "Her seçimde bütün satırları saymak gerekir, ama büyük tahtalarda çok daha az vezir denenir.",
	},
	Weakness: trace.Text{
		EN: "It watches the rows only, so it misses a column that has run out of safe squares.",
		TR: "Yalnızca satırları izler; güvenli karesi tükenen bir sütunu fark etmez.",
	},
	Pseudocode: []puzzle.Line{
		stopLine, tightestLine,
		{Text: trace.Text{EN: "if it has none, show what attacks each square", TR: "hiç yoksa her kareyi kimin tehdit ettiğini göster"}, Reasons: []*puzzle.Reason{blockedRow, attacked}},
		eachSafeLine, tryLine, undoLine, failLine,
	},
	Solve: func(in *puzzle.Instance, log *puzzle.Log) trace.Ending {
		s := &search{position: newPosition(in), log: log, forwardCheck: true}
		return s.run(backtrack.FewestLeft, nil)
	},
}

var (
	tightestLine = puzzle.Line{Text: trace.Text{EN: "take the row with the fewest safe squares", TR: "en az güvenli karesi olan satırı seç"}, Reasons: []*puzzle.Reason{fewestSquares}}
	eachSafeLine = puzzle.Line{Text: trace.Text{EN: "for each safe square in it, from the left:", TR: "soldan başlayarak satırdaki her güvenli kare için:"}}
)
