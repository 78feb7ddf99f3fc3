package maze

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/frontier"
	"example.com/glassbox/solvers/puzzle"
)

var astar = &puzzle.Strategy{
	ID:   "astar",
	Name: trace.Text{EN: "A* search", TR: "A* araması"},
	Idea: trace.Text{
		EN: "Give each cell a total: what it costs to walk there (g), plus an estimate of what is left (h). Always go on from the cell with the lowest total (f).",
		TR: "Her hücreye bir toplam verir: oraya yürümenin maliyeti (g) artı kalan yolun tahmini (h). Hep toplamı (f) en düşük olan hücreden devam eder.",
	},
	Cost: trace.Text{
		EN: "It visits every cell whose total is below the cost of the best path. The better the estimate, the fewer those are.",
		TR: "Toplamı en iyi yolun maliyetinden düşük olan her hücreye uğrar. Tahmin ne kadar iyiyse bu hücreler o kadar azdır.",
	},
	Weakness: trace.Text{
		EN: "The estimate cannot see walls, so A* fills every dead end that points at the goal. If estimates can be too high, it may miss the shortest path.",
		TR: "Tahmin duvarları görmez; bu yüzden A*, hedefe bakan her çıkmazı doldurur. Tahminler gerçeği aşabiliyorsa en kısa yolu kaçırabilir.",
	},
	Pseudocode: byTotal.pseudocode(trace.Text{
		EN: "visit the frontier cell with the lowest walked + estimated",
		TR: "sınırda, yürünen + tahmin toplamı en düşük olan hücreye uğra",
	}, rerouteIfCheap, frontier.ShortestByTotal, frontier.UnsureByWeight, unsureByEstimate),
	Solve: byTotal.solve,
}

var byTotal = &method{
	order: frontier.AStar,
	verdict: func(m *maze) frontier.Verdict {
		switch {
		case m.overestimates():
			return unsureByEstimate
		case m.weight != frontier.Unweighted:
			return m.weight.Verdict()
		}
		return frontier.ShortestByTotal
	},
	visits: visitWording{
		code:   "astar",
		scores: []trace.Arg{{Name: "g", Type: "cost"}, {Name: "h", Type: "cost"}, {Name: "f", Type: "cost"}},
		name:   trace.Text{EN: "The lowest total", TR: "En düşük toplam"},
		lesson: trace.Text{
			EN: "Walked plus estimated is what a path through the cell would cost if nothing more got in the way. The lowest total is the best hope.",
			TR: "Yürünen ile tahminin toplamı, başka engel çıkmazsa o hücreden geçen yolun maliyetidir. En umut verici hücre, toplamı en düşük olandır.",
		},
		brief:     trace.Text{EN: "{cell} with {g} + {h} = {f}", TR: "{cell} için {g} + {h} = {f}"},
		whichCell: trace.Text{EN: "Which of these frontier cells does A* visit next?", TR: "A* şimdi bu sınır hücrelerinden hangisine uğrar?"},
		questions: []trace.Question{{Topic: trace.WhichValue, Answer: "h", Prompt: trace.Text{
			EN: "It costs {g} to walk to {cell}. What is the estimate from there to the goal?",
			TR: "{cell} hücresine yürümenin maliyeti {g}. Oradan hedefe kalan yolun tahmini kaçtır?",
		}}},
		sentences: map[frontier.Margin]trace.Text{
			frontier.Alone: {
				EN: "Go on from {cell}: {g} walked + {h} estimated = {f}. Nothing else is on the frontier. {arrived|{added|{cell} has no new neighbours.|From {cell}, the neighbour {added} joins the frontier.|From {cell}, the neighbours {added} join the frontier.}{rerouted|| The arrow of {rerouted} turns to point at {cell}.| The arrows of {rerouted} turn to point at {cell}.}|{cell} is the goal.|}",
				TR: "{cell} hücresinden devam: {g} yürünen + {h} tahmin = {f}. Sınırda başka hücre yok. {arrived|{cell} hücresinin {added|yeni komşusu yok|komşusu {added} sınıra katılır|komşuları {added} sınıra katılır}.{rerouted|| {rerouted} hücresinin oku {cell} hücresine çevrilir.| {rerouted} hücrelerinin okları {cell} hücresine çevrilir.}|{cell} hedef hücredir.|}",
			},
			frontier.Better: {
				EN: "Go on from {cell}: {g} walked + {h} estimated = {f}, the lowest on the frontier. Next best is {rival}, with {next}. {arrived|{added|{cell} has no new neighbours.|From {cell}, the neighbour {added} joins the frontier.|From {cell}, the neighbours {added} join the frontier.}{rerouted|| The arrow of {rerouted} turns to point at {cell}.| The arrows of {rerouted} turn to point at {cell}.}|{cell} is the goal.|}",
				TR: "{cell} hücresinden devam: {g} yürünen + {h} tahmin = {f}; sınırdaki en düşük değer bu. İkinci sıradaki {rival} için bu değer {next}. {arrived|{cell} hücresinin {added|yeni komşusu yok|komşusu {added} sınıra katılır|komşuları {added} sınıra katılır}.{rerouted|| {rerouted} hücresinin oku {cell} hücresine çevrilir.| {rerouted} hücrelerinin okları {cell} hücresine çevrilir.}|{cell} hedef hücredir.|}",
			},
			frontier.Nearer: {
				EN: "Go on from {cell}: {g} walked + {h} estimated = {f}, the lowest on the frontier. {rival} has {f} too, but loses the tie with a larger estimate, {next}. {arrived|{added|{cell} has no new neighbours.|From {cell}, the neighbour {added} joins the frontier.|From {cell}, the neighbours {added} join the frontier.}{rerouted|| The arrow of {rerouted} turns to point at {cell}.| The arrows of {rerouted} turn to point at {cell}.}|{cell} is the goal.|}",
				TR: "{cell} hücresinden devam: {g} yürünen + {h} tahmin = {f}; sınırdaki en düşük değer bu. {rival} için de toplam {f}, ama onun tahmini daha büyük: {next}. {arrived|{cell} hücresinin {added|yeni komşusu yok|komşusu {added} sınıra katılır|komşuları {added} sınıra katılır}.{rerouted|| {rerouted} hücresinin oku {cell} hücresine çevrilir.| {rerouted} hücrelerinin okları {cell} hücresine çevrilir.}|{cell} hedef hücredir.|}",
			},
			frontier.Older: {
				EN: "Go on from {cell}: {g} walked + {h} estimated = {f}, the lowest on the frontier. {rival} ties with it, but joined the frontier later. {arrived|{added|{cell} has no new neighbours.|From {cell}, the neighbour {added} joins the frontier.|From {cell}, the neighbours {added} join the frontier.}{rerouted|| The arrow of {rerouted} turns to point at {cell}.| The arrows of {rerouted} turn to point at {cell}.}|{cell} is the goal.|}",
				TR: "{cell} hücresinden devam: {g} yürünen + {h} tahmin = {f}; sınırdaki en düşük değer bu. {rival} onunla eşit, ama sınıra daha sonra katıldı. {arrived|{cell} hücresinin {added|yeni komşusu yok|komşusu {added} sınıra katılır|komşuları {added} sınıra katılır}.{rerouted|| {rerouted} hücresinin oku {cell} hücresine çevrilir.| {rerouted} hücrelerinin okları {cell} hücresine çevrilir.}|{cell} hedef hücredir.|}",
			},
		},
	}.declare(),
	wave: declareWave("cost", trace.Reason{
		Code:    "wave-by-total",
		Chapter: trace.Text{EN: "No path costs less than {bound}", TR: "Yolun maliyeti en az {bound}"},
		Sentence: trace.Text{
			EN: "Every cell with a total below {bound} has been visited without reaching the goal, so no path costs less than that. The next wave begins at {cell}. So far {visited} {visited|cell is|cells are} visited, and {waiting} {waiting|waits|wait} on the frontier.",
			TR: "Toplamı {bound} değerinin altında olan her hücreye uğrandı ama hedefe varılamadı; demek ki daha ucuz bir yol yok. Yeni dalga {cell} hücresinden başlıyor. Şu ana dek {visited} hücreye uğrandı; sınırda {waiting} hücre bekliyor.",
		},
		Lesson: trace.Text{
			EN: "A total rises when walls or rough ground make the way worse than estimated. A* tries all the lower totals before it accepts that.",
			TR: "Duvarlar ya da engebe yüzünden yol tahmin edilenden pahalı çıkınca toplam yükselir. A* bunu kabullenmeden önce düşük toplamların hepsini dener.",
		},
	}),
}

var unsureByEstimate = frontier.Unsure("unsure-by-estimate", trace.Text{
	EN: "{result} It is not sure to be the shortest: the Manhattan estimate counts a diagonal move as 2, which is more than it costs.",
	TR: "{result} En kısa yol olduğu kesin değil: Manhattan tahmini çapraz bir hamleyi 2 sayıyor; bu, gerçek maliyetinden fazla.",
}, trace.Text{
	EN: "A* is sure of its path only if no estimate is too high. With diagonal moves, the octile estimate is safe.",
	TR: "A* ancak hiçbir tahmin gerçeği aşmıyorsa yolundan emin olabilir. Çapraz hamleler varken octile tahmini güvenlidir.",
})
