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
	visits: visitWording{
		code:   "bfs",
		scores: []trace.Arg{{Name: "moves"}},
		name:   trace.Text{EN: "The fewest moves", TR: "En az hamle"},
		lesson: trace.Text{
			EN: "Breadth-first search finishes all the cells at one distance before it goes a move further.",
			TR: "Enine arama, bir uzaklıktaki bütün hücreleri bitirmeden bir hamle öteye geçmez.",
		},
		brief:     briefMoves,
		whichCell: trace.Text{EN: "Which of these frontier cells does breadth-first search visit next?", TR: "Enine arama şimdi bu sınır hücrelerinden hangisine uğrar?"},
		sentences: map[frontier.Margin]trace.Text{
			frontier.Alone: {
				EN: "Go on from {cell}: {moves} {moves|move|moves} from the start. Nothing else is on the frontier. {arrived|{added|{cell} has no new neighbours.|From {cell}, the neighbour {added} joins the frontier.|From {cell}, the neighbours {added} join the frontier.}{rerouted|| The arrow of {rerouted} turns to point at {cell}.| The arrows of {rerouted} turn to point at {cell}.}|{cell} is the goal.|}",
				TR: "{cell} hücresinden devam: başlangıçtan {moves} hamle uzakta. Sınırda başka hücre yok. {arrived|{cell} hücresinin {added|yeni komşusu yok|komşusu {added} sınıra katılır|komşuları {added} sınıra katılır}.{rerouted|| {rerouted} hücresinin oku {cell} hücresine çevrilir.| {rerouted} hücrelerinin okları {cell} hücresine çevrilir.}|{cell} hedef hücredir.|}",
			},
			frontier.Better: {
				EN: "Go on from {cell}: {moves} {moves|move|moves} from the start, the fewest on the frontier. Next best is {rival}, with {next}. {arrived|{added|{cell} has no new neighbours.|From {cell}, the neighbour {added} joins the frontier.|From {cell}, the neighbours {added} join the frontier.}{rerouted|| The arrow of {rerouted} turns to point at {cell}.| The arrows of {rerouted} turn to point at {cell}.}|{cell} is the goal.|}",
				TR: "{cell} hücresinden devam: başlangıçtan {moves} hamle uzakta; sınırdaki en düşük değer bu. İkinci sıradaki {rival} için bu değer {next}. {arrived|{cell} hücresinin {added|yeni komşusu yok|komşusu {added} sınıra katılır|komşuları {added} sınıra katılır}.{rerouted|| {rerouted} hücresinin oku {cell} hücresine çevrilir.| {rerouted} hücrelerinin okları {cell} hücresine çevrilir.}|{cell} hedef hücredir.|}",
			},
			frontier.Older: {
				EN: "Go on from {cell}: {moves} {moves|move|moves} from the start, the fewest on the frontier. {rival} ties with it, but joined the frontier later. {arrived|{added|{cell} has no new neighbours.|From {cell}, the neighbour {added} joins the frontier.|From {cell}, the neighbours {added} join the frontier.}{rerouted|| The arrow of {rerouted} turns to point at {cell}.| The arrows of {rerouted} turn to point at {cell}.}|{cell} is the goal.|}",
				TR: "{cell} hücresinden devam: başlangıçtan {moves} hamle uzakta; sınırdaki en düşük değer bu. {rival} onunla eşit, ama sınıra daha sonra katıldı. {arrived|{cell} hücresinin {added|yeni komşusu yok|komşusu {added} sınıra katılır|komşuları {added} sınıra katılır}.{rerouted|| {rerouted} hücresinin oku {cell} hücresine çevrilir.| {rerouted} hücrelerinin okları {cell} hücresine çevrilir.}|{cell} hedef hücredir.|}",
			},
		},
	}.declare(),
	wave: declareWave("", trace.Reason{
		Code:    "wave-by-moves",
		Chapter: trace.Text{EN: "{bound} {bound|move|moves} from the start", TR: "Başlangıçtan {bound} hamle uzakta"},
		Sentence: trace.Text{
			EN: "Every cell fewer than {bound} {bound|move|moves} from the start has been visited, and none is a goal. The next wave begins at {cell}. So far {visited} {visited|cell is|cells are} visited, and {waiting} {waiting|waits|wait} on the frontier.",
			TR: "Başlangıca uzaklığı {bound} hamleden az olan her hücreye uğrandı; hiçbiri hedef değil. Yeni dalga {cell} hücresinden başlıyor. Şu ana dek {visited} hücreye uğrandı; sınırda {waiting} hücre bekliyor.",
		},
		Lesson: trace.Text{
			EN: "Each wave is all the cells at one distance, like a ripple from a stone.",
			TR: "Her dalga, suya atılan taşın halkası gibi, aynı uzaklıktaki bütün hücrelerden oluşur.",
		},
	}),
}

var unsureByCosts = frontier.Unsure("unsure-by-costs", trace.Text{
	EN: "{result} It is not sure to be the shortest: no path has fewer moves, but here some moves cost more than others, and breadth-first search ignores that.",
	TR: "{result} En kısa yol olduğu kesin değil: daha az hamleli yol yok; ama burada bazı hamleler ötekilerden pahalı ve enine arama buna bakmıyor.",
}, trace.Text{
	EN: "The fewest moves make the cheapest path only when all moves cost the same. Otherwise use Dijkstra's algorithm or A*.",
	TR: "En az hamleli yol, ancak bütün hamlelerin maliyeti aynıysa en ucuz yoldur. Değilse Dijkstra algoritması ya da A* gerekir.",
})
