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
	visits: visitWording{
		code:   "dijkstra",
		scores: []trace.Arg{{Name: "g", Type: "cost"}},
		name:   trace.Text{EN: "The cheapest to reach", TR: "En düşük maliyet"},
		lesson: trace.Text{
			EN: "The cheapest cell on the frontier cannot be reached more cheaply, since any other way passes through a cell that costs as much or more.",
			TR: "Sınırdaki en ucuz hücreye daha ucuza gidilemez; çünkü başka her yol, en az onun kadar pahalı bir hücreden geçer.",
		},
		brief:     trace.Text{EN: "{cell} at {g}", TR: "{cell} için {g}"},
		whichCell: trace.Text{EN: "Which of these frontier cells does Dijkstra's algorithm visit next?", TR: "Dijkstra algoritması şimdi bu sınır hücrelerinden hangisine uğrar?"},
		sentences: map[frontier.Margin]trace.Text{
			frontier.Alone: {
				EN: "Go on from {cell}: it costs {g} to walk there. Nothing else is on the frontier. {arrived|{added|{cell} has no new neighbours.|From {cell}, the neighbour {added} joins the frontier.|From {cell}, the neighbours {added} join the frontier.}{rerouted|| The arrow of {rerouted} turns to point at {cell}.| The arrows of {rerouted} turn to point at {cell}.}|{cell} is the goal.|}",
				TR: "{cell} hücresinden devam: oraya yürümenin maliyeti {g}. Sınırda başka hücre yok. {arrived|{cell} hücresinin {added|yeni komşusu yok|komşusu {added} sınıra katılır|komşuları {added} sınıra katılır}.{rerouted|| {rerouted} hücresinin oku {cell} hücresine çevrilir.| {rerouted} hücrelerinin okları {cell} hücresine çevrilir.}|{cell} hedef hücredir.|}",
			},
			frontier.Better: {
				EN: "Go on from {cell}: it costs {g} to walk there, the lowest on the frontier. Next best is {rival}, with {next}. {arrived|{added|{cell} has no new neighbours.|From {cell}, the neighbour {added} joins the frontier.|From {cell}, the neighbours {added} join the frontier.}{rerouted|| The arrow of {rerouted} turns to point at {cell}.| The arrows of {rerouted} turn to point at {cell}.}|{cell} is the goal.|}",
				TR: "{cell} hücresinden devam: oraya yürümenin maliyeti {g}; sınırdaki en düşük değer bu. İkinci sıradaki {rival} için bu değer {next}. {arrived|{cell} hücresinin {added|yeni komşusu yok|komşusu {added} sınıra katılır|komşuları {added} sınıra katılır}.{rerouted|| {rerouted} hücresinin oku {cell} hücresine çevrilir.| {rerouted} hücrelerinin okları {cell} hücresine çevrilir.}|{cell} hedef hücredir.|}",
			},
			frontier.Older: {
				EN: "Go on from {cell}: it costs {g} to walk there, the lowest on the frontier. {rival} ties with it, but joined the frontier later. {arrived|{added|{cell} has no new neighbours.|From {cell}, the neighbour {added} joins the frontier.|From {cell}, the neighbours {added} join the frontier.}{rerouted|| The arrow of {rerouted} turns to point at {cell}.| The arrows of {rerouted} turn to point at {cell}.}|{cell} is the goal.|}",
				TR: "{cell} hücresinden devam: oraya yürümenin maliyeti {g}; sınırdaki en düşük değer bu. {rival} onunla eşit, ama sınıra daha sonra katıldı. {arrived|{cell} hücresinin {added|yeni komşusu yok|komşusu {added} sınıra katılır|komşuları {added} sınıra katılır}.{rerouted|| {rerouted} hücresinin oku {cell} hücresine çevrilir.| {rerouted} hücrelerinin okları {cell} hücresine çevrilir.}|{cell} hedef hücredir.|}",
			},
		},
	}.declare(),
	wave: declareWave("cost", trace.Reason{
		Code:    "wave-by-cost",
		Chapter: trace.Text{EN: "The wave at cost {bound}", TR: "Maliyeti {bound} olan dalga"},
		Sentence: trace.Text{
			EN: "Every cell that costs less than {bound} to reach has been visited, and none is a goal. The next wave begins at {cell}. So far {visited} {visited|cell is|cells are} visited, and {waiting} {waiting|waits|wait} on the frontier.",
			TR: "Ulaşma maliyeti {bound} değerinin altında olan her hücreye uğrandı; hiçbiri hedef değil. Yeni dalga {cell} hücresinden başlıyor. Şu ana dek {visited} hücreye uğrandı; sınırda {waiting} hücre bekliyor.",
		},
		Lesson: trace.Text{
			EN: "Cells are visited in order of cost, so the visited region grows outwards in waves.",
			TR: "Hücrelere maliyet sırasıyla uğranır; bu yüzden gezilen bölge dalga dalga büyür.",
		},
	}),
}

var shortestByCost = frontier.Sure("shortest-by-cost", trace.Text{
	EN: "{result} No way is shorter: every cell that is cheaper to reach was visited first, and none was a goal.",
	TR: "{result} Daha kısa bir yol yok: ulaşma maliyeti daha düşük olan her hücreye daha önce uğrandı ve hiçbiri hedef değildi.",
}, trace.Text{
	EN: "Dijkstra's algorithm visits cells in order of cost, so the first goal that it visits is the cheapest, by the cheapest way.",
	TR: "Dijkstra algoritması hücrelere maliyet sırasıyla uğrar; bu yüzden uğradığı ilk hedefe en ucuz yoldan varmış olur.",
})
