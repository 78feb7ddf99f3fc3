package maze

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/frontier"
	"example.com/glassbox/solvers/puzzle"
)

var dijkstra = &puzzle.Strategy{
	ID:   "dijkstra",
	Name: trace.Text{EN: "Dijkstra's algorithm", TR: "Dijkstra algoritması"},
	Idea: trace.Text{
		EN: "Always go on from the cell that is cheapest to walk to (g). The search spreads like water, slowly over rough ground.",
		TR: "Hep ulaşma maliyeti (g) en düşük olan hücreden devam eder. Arama su gibi yayılır, engebede yavaşlar.",
	},
	Cost: trace.Text{EN: "It visits every cell that is cheaper to reach than the goal.", TR: "Ulaşma maliyeti hedefinkinden düşük olan her hücreye uğrar."},
	Weakness: trace.Text{
		EN: "It has no idea where the goal is, so it searches as hard away from it as towards it.",
		TR: "Hedefin nerede olduğunu bilmez; ters yönü de hedefin yönü kadar arar.",
	},
	Pseudocode: byCost.pseudocode(trace.Text{
		EN: "visit the frontier cell that is cheapest to walk to", TR: "sınırda, ulaşma maliyeti en düşük olan hücreye uğra",
	}, rerouteIfCheap, shortestByCost),
	Solve: byCost.solve,
}

var byCost = &method{
	order:   frontier.Dijkstra,
	verdict: func(*maze) frontier.Verdict { return shortestByCost },
	visits: terms{
		code:    "dijkstra",
		figures: []trace.Arg{{Name: "g", Type: "cost"}},
		name:    trace.Text{EN: "The cheapest to reach", TR: "En düşük maliyet"},
		lesson: trace.Text{
			EN: "The cheapest cell on the frontier cannot be reached more cheaply, since any other way passes through a cell that costs as much or more.",
			TR: "Sınırdaki en ucuz hücreye daha ucuza gidilemez; çünkü başka her yol, en az onun kadar pahalı bir hücreden geçer.",
		},
		measure: trace.Text{EN: "it costs {g} to walk there", TR: "oraya yürümenin maliyeti {g}"},
		brief:   trace.Text{EN: "{cell} at {g}", TR: "{cell} için {g}"},
		best:    lowest,
		which:   trace.Text{EN: "Which of these frontier cells does Dijkstra's algorithm visit next?", TR: "Dijkstra algoritması şimdi bu sınır hücrelerinden hangisine uğrar?"},
	}.declare(),
	wave: declareWave("cost", trace.Reason{
		Code:    "wave-by-cost",
		Chapter: trace.Text{EN: "The wave at cost {bound}", TR: "Maliyeti {bound} olan dalga"},
		Sentence: trace.Text{
			EN: "Every cell that costs less than {bound} to reach has been visited, and none is a goal.",
			TR: "Ulaşma maliyeti {bound} değerinin altında olan her hücreye uğrandı; hiçbiri hedef değil.",
		},
		Lesson: trace.Text{
			EN: "Cells are visited in order of cost, so the visited region grows outwards in waves.",
			TR: "Hücrelere maliyet sırasıyla uğranır; bu yüzden gezilen bölge dalga dalga büyür.",
		},
	}),
}

var shortestByCost = frontier.Sure("shortest-by-cost", trace.Text{
	EN: "every cell that is cheaper to reach was visited first, and none was a goal",
	TR: "ulaşma maliyeti daha düşük olan her hücreye daha önce uğrandı ve hiçbiri hedef değildi",
}, trace.Text{
	EN: "Dijkstra's algorithm visits cells in order of cost, so the first goal that it visits is the cheapest, by the cheapest way.",
	TR: "Dijkstra algoritması hücrelere maliyet sırasıyla uğrar; bu yüzden uğradığı ilk hedefe en ucuz yoldan varmış olur.",
})
