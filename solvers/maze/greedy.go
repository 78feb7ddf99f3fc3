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
	visits: visitWording{
		code:   "greedy",
		scores: []trace.Arg{{Name: "h", Type: "cost"}},
		name:   trace.Text{EN: "The lowest estimate", TR: "En düşük tahmin"},
		lesson: trace.Text{
			EN: "Greedy search takes the cell that looks nearest to the goal. What it cost to get there plays no part.",
			TR: "Açgözlü arama hedefe en yakın görünen hücreyi alır. Oraya gelmenin maliyeti hesaba katılmaz.",
		},
		brief:     trace.Text{EN: "{cell} with {h} to go", TR: "{cell} için tahmin {h}"},
		whichCell: trace.Text{EN: "Which of these frontier cells does greedy search visit next?", TR: "Açgözlü arama şimdi bu sınır hücrelerinden hangisine uğrar?"},
		sentences: map[frontier.Margin]trace.Text{
			frontier.Alone: {
				EN: "Go on from {cell}: its estimate is {h}. Nothing else is on the frontier. {arrived|{added|{cell} has no new neighbours.|From {cell}, the neighbour {added} joins the frontier.|From {cell}, the neighbours {added} join the frontier.}{rerouted|| The arrow of {rerouted} turns to point at {cell}.| The arrows of {rerouted} turn to point at {cell}.}|{cell} is the goal.|}",
				TR: "{cell} hücresinden devam: tahmini {h}. Sınırda başka hücre yok. {arrived|{cell} hücresinin {added|yeni komşusu yok|komşusu {added} sınıra katılır|komşuları {added} sınıra katılır}.{rerouted|| {rerouted} hücresinin oku {cell} hücresine çevrilir.| {rerouted} hücrelerinin okları {cell} hücresine çevrilir.}|{cell} hedef hücredir.|}",
			},
			frontier.Better: {
				EN: "Go on from {cell}: its estimate is {h}, the lowest on the frontier. Next best is {rival}, with {next}. {arrived|{added|{cell} has no new neighbours.|From {cell}, the neighbour {added} joins the frontier.|From {cell}, the neighbours {added} join the frontier.}{rerouted|| The arrow of {rerouted} turns to point at {cell}.| The arrows of {rerouted} turn to point at {cell}.}|{cell} is the goal.|}",
				TR: "{cell} hücresinden devam: tahmini {h}; sınırdaki en düşük değer bu. İkinci sıradaki {rival} için bu değer {next}. {arrived|{cell} hücresinin {added|yeni komşusu yok|komşusu {added} sınıra katılır|komşuları {added} sınıra katılır}.{rerouted|| {rerouted} hücresinin oku {cell} hücresine çevrilir.| {rerouted} hücrelerinin okları {cell} hücresine çevrilir.}|{cell} hedef hücredir.|}",
			},
			frontier.Older: {
				EN: "Go on from {cell}: its estimate is {h}, the lowest on the frontier. {rival} ties with it, but joined the frontier later. {arrived|{added|{cell} has no new neighbours.|From {cell}, the neighbour {added} joins the frontier.|From {cell}, the neighbours {added} join the frontier.}{rerouted|| The arrow of {rerouted} turns to point at {cell}.| The arrows of {rerouted} turn to point at {cell}.}|{cell} is the goal.|}",
				TR: "{cell} hücresinden devam: tahmini {h}; sınırdaki en düşük değer bu. {rival} onunla eşit, ama sınıra daha sonra katıldı. {arrived|{cell} hücresinin {added|yeni komşusu yok|komşusu {added} sınıra katılır|komşuları {added} sınıra katılır}.{rerouted|| {rerouted} hücresinin oku {cell} hücresine çevrilir.| {rerouted} hücrelerinin okları {cell} hücresine çevrilir.}|{cell} hedef hücredir.|}",
			},
		},
	}.declare(),
}
