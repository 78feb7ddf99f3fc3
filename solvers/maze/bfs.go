package maze

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/frontier"
	"example.com/glassbox/solvers/puzzle"
)

var bfs = &puzzle.Strategy{
	ID:   "bfs",
	Name: trace.Text{EN: "Breadth-first search", TR: "Enine arama"},
	Idea: trace.Text{
		EN: "Visit every cell one move from the start, then every cell two moves away, and so on. The frontier is a queue: first in, first out.",
		TR: "Önce başlangıca bir hamle uzaklıktaki bütün hücrelere, sonra iki hamle uzaklıktakilere uğrar ve böyle sürdürür. Sınır bir kuyruktur: ilk giren ilk çıkar.",
	},
	Cost: trace.Text{EN: "It visits every cell that is fewer moves away than the goal.", TR: "Başlangıca hedeften daha yakın olan her hücreye uğrar."},
	Weakness: trace.Text{
		EN: "It counts moves and not costs, so it marches straight through rough ground.",
		TR: "Maliyeti değil hamleleri sayar; bu yüzden engebenin içinden dümdüz geçer.",
	},
	Pseudocode: byFewestMoves.pseudocode(trace.Text{
		EN: "visit the frontier cell that is the fewest moves from the start", TR: "sınırda, başlangıca en yakın olan hücreye uğra",
	}, trace.Text{}, frontier.ShortestByMoves, unsureByCosts),
	Solve: byFewestMoves.solve,
}

var byFewestMoves = &method{
	order: frontier.BreadthFirst,
	verdict: func(m *maze) frontier.Verdict {
		if m.diagonals || m.isRough() {
			return unsureByCosts
		}
		return frontier.ShortestByMoves
	},
	visits: terms{
		code:    "bfs",
		figures: []trace.Arg{{Name: "moves"}},
		name:    trace.Text{EN: "The fewest moves", TR: "En az hamle"},
		lesson: trace.Text{
			EN: "Breadth-first search finishes all the cells at one distance before it goes a move further.",
			TR: "Enine arama, bir uzaklıktaki bütün hücreleri bitirmeden bir hamle öteye geçmez.",
		},
		measure: movesFromStart,
		brief:   briefMoves,
		best:    trace.Text{EN: "the fewest", TR: "en düşük"},
		which:   trace.Text{EN: "Which of these frontier cells does breadth-first search visit next?", TR: "Enine arama şimdi bu sınır hücrelerinden hangisine uğrar?"},
	}.declare(),
	wave: declareWave("", trace.Reason{
		Code:    "wave-by-moves",
		Chapter: trace.Text{EN: "{bound} {bound|move|moves} from the start", TR: "Başlangıçtan {bound} hamle uzakta"},
		Sentence: trace.Text{
			EN: "Every cell fewer than {bound} {bound|move|moves} from the start has been visited, and none is a goal.",
			TR: "Başlangıca uzaklığı {bound} hamleden az olan her hücreye uğrandı; hiçbiri hedef değil.",
		},
		Lesson: trace.Text{
			EN: "Each wave is all the cells at one distance, like a ripple from a stone.",
			TR: "Her dalga, suya atılan taşın halkası gibi, aynı uzaklıktaki bütün hücrelerden oluşur.",
		},
	}),
}

var unsureByCosts = frontier.Unsure("unsure-by-costs", trace.Text{
	EN: "no path has fewer moves, but here some moves cost more than others, and breadth-first search ignores that",
	TR: "daha az hamleli yol yok; ama burada bazı hamleler ötekilerden pahalı ve enine arama buna bakmıyor",
}, trace.Text{
	EN: "The fewest moves make the cheapest path only when all moves cost the same. Otherwise use Dijkstra's algorithm or A*.",
	TR: "En az hamleli yol, ancak bütün hamlelerin maliyeti aynıysa en ucuz yoldur. Değilse Dijkstra algoritması ya da A* gerekir.",
})
