package maze

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/frontier"
	"example.com/glassbox/solvers/puzzle"
)

var greedy = &puzzle.Strategy{
	ID:   "greedy",
	Name: trace.Text{EN: "Greedy best-first search", TR: "Açgözlü arama"},
	Idea: trace.Text{
		EN: "Always go on from the cell that looks nearest to the goal (h), however long it took to get there.",
		TR: "Oraya varmak ne kadar sürmüş olursa olsun, hep hedefe en yakın görünen (h) hücreden devam eder.",
	},
	Cost: trace.Text{EN: "On open ground it visits hardly more than the path itself.", TR: "Açık alanda, yolun kendisinden başka pek az hücreye uğrar."},
	Weakness: trace.Text{
		EN: "It runs into every trap that points at the goal, and keeps the detours in its path.",
		TR: "Hedefe bakan her tuzağa düşer ve yaptığı sapmalar bulduğu yolu uzatır.",
	},
	Pseudocode: byEstimate.pseudocode(trace.Text{
		EN: "visit the frontier cell with the lowest estimate", TR: "sınırda, tahmini en düşük olan hücreye uğra",
	}, trace.Text{}, frontier.UnsureByGreed),
	Solve: byEstimate.solve,
}

var byEstimate = &method{
	order:   frontier.Greedy,
	verdict: func(*maze) frontier.Verdict { return frontier.UnsureByGreed },
	visits: terms{
		code:    "greedy",
		figures: []trace.Arg{{Name: "h", Type: "cost"}},
		name:    trace.Text{EN: "The lowest estimate", TR: "En düşük tahmin"},
		lesson: trace.Text{
			EN: "Greedy search takes the cell that looks nearest to the goal. What it cost to get there plays no part.",
			TR: "Açgözlü arama hedefe en yakın görünen hücreyi alır. Oraya gelmenin maliyeti hesaba katılmaz.",
		},
		measure: trace.Text{EN: "its estimate is {h}", TR: "tahmini {h}"},
		brief:   trace.Text{EN: "{cell} with {h} to go", TR: "{cell} için tahmin {h}"},
		best:    lowest,
		which:   trace.Text{EN: "Which of these frontier cells does greedy search visit next?", TR: "Açgözlü arama şimdi bu sınır hücrelerinden hangisine uğrar?"},
	}.declare(),
}
