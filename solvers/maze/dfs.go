package maze

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/frontier"
	"example.com/glassbox/solvers/puzzle"
)

var dfs = &puzzle.Strategy{
	ID:   "dfs",
	Name: trace.Text{EN: "Depth-first search", TR: "Derinine arama"},
	Idea: trace.Text{
		EN: "Keep going from the last cell, trying up, right, down and left in turn. At a dead end, go back to the last turning that was not taken.",
		TR: "Son hücreden ilerlemeyi sürdürür; sırayla yukarıyı, sağı, aşağıyı ve solu dener. Çıkmaza girince, denenmemiş bir kolu kalan son yol ayrımına döner.",
	},
	Cost: trace.Text{
		EN: "It is a matter of luck: it may walk straight to the goal, or visit the whole maze first.",
		TR: "Şansa bağlıdır: dosdoğru hedefe de gidebilir, önce bütün labirenti de gezebilir.",
	},
	Weakness: trace.Text{EN: "It keeps the first path that it finds, however much that winds.", TR: "Ne kadar dolambaçlı olursa olsun, bulduğu ilk yolla yetinir."},
	Pseudocode: byMostMoves.pseudocode(trace.Text{
		EN: "visit the frontier cell that is the most moves from the start", TR: "sınırda, başlangıçtan en uzak olan hücreye uğra",
	}, trace.Text{
		EN: "turn the arrows of its waiting neighbours here too", TR: "bekleyen komşularının oklarını da buraya çevir",
	}, unsureByDepth),
	Solve: byMostMoves.solve,
}

var byMostMoves = &method{
	order:   frontier.DepthFirst,
	verdict: func(*maze) frontier.Verdict { return unsureByDepth },
	visits: visitWording{
		code:   "dfs",
		scores: []trace.Arg{{Name: "moves"}},
		name:   trace.Text{EN: "The deepest cell", TR: "En derin hücre"},
		lesson: trace.Text{
			EN: "The deepest cells on the frontier are those found last. So the search follows one line to its end before it tries another.",
			TR: "Sınırdaki en derin hücreler en son bulunanlardır. Bu yüzden arama, bir kolu sonuna kadar izlemeden ötekine geçmez.",
		},
		brief:     briefMoves,
		whichCell: trace.Text{EN: "Which of these frontier cells does depth-first search visit next?", TR: "Derinine arama şimdi bu sınır hücrelerinden hangisine uğrar?"},
		sentences: map[frontier.Margin]trace.Text{
			frontier.Alone: {
				EN: "Go on from {cell}: {moves} {moves|move|moves} from the start. Nothing else is on the frontier. {arrived|{added|{cell} has no new neighbours.|From {cell}, the neighbour {added} joins the frontier.|From {cell}, the neighbours {added} join the frontier.}{rerouted|| The arrow of {rerouted} turns to point at {cell}.| The arrows of {rerouted} turn to point at {cell}.}|{cell} is the goal.|}",
				TR: "{cell} hücresinden devam: başlangıçtan {moves} hamle uzakta. Sınırda başka hücre yok. {arrived|{cell} hücresinin {added|yeni komşusu yok|komşusu {added} sınıra katılır|komşuları {added} sınıra katılır}.{rerouted|| {rerouted} hücresinin oku {cell} hücresine çevrilir.| {rerouted} hücrelerinin okları {cell} hücresine çevrilir.}|{cell} hedef hücredir.|}",
			},
			frontier.Better: {
				EN: "Go on from {cell}: {moves} {moves|move|moves} from the start, the most on the frontier. Next best is {rival}, with {next}. {arrived|{added|{cell} has no new neighbours.|From {cell}, the neighbour {added} joins the frontier.|From {cell}, the neighbours {added} join the frontier.}{rerouted|| The arrow of {rerouted} turns to point at {cell}.| The arrows of {rerouted} turn to point at {cell}.}|{cell} is the goal.|}",
				TR: "{cell} hücresinden devam: başlangıçtan {moves} hamle uzakta; sınırdaki en yüksek değer bu. İkinci sıradaki {rival} için bu değer {next}. {arrived|{cell} hücresinin {added|yeni komşusu yok|komşusu {added} sınıra katılır|komşuları {added} sınıra katılır}.{rerouted|| {rerouted} hücresinin oku {cell} hücresine çevrilir.| {rerouted} hücrelerinin okları {cell} hücresine çevrilir.}|{cell} hedef hücredir.|}",
			},
			frontier.Older: {
				EN: "Go on from {cell}: {moves} {moves|move|moves} from the start, the most on the frontier. {rival} ties with it, but joined the frontier later. {arrived|{added|{cell} has no new neighbours.|From {cell}, the neighbour {added} joins the frontier.|From {cell}, the neighbours {added} join the frontier.}{rerouted|| The arrow of {rerouted} turns to point at {cell}.| The arrows of {rerouted} turn to point at {cell}.}|{cell} is the goal.|}",
				TR: "{cell} hücresinden devam: başlangıçtan {moves} hamle uzakta; sınırdaki en yüksek değer bu. {rival} onunla eşit, ama sınıra daha sonra katıldı. {arrived|{cell} hücresinin {added|yeni komşusu yok|komşusu {added} sınıra katılır|komşuları {added} sınıra katılır}.{rerouted|| {rerouted} hücresinin oku {cell} hücresine çevrilir.| {rerouted} hücrelerinin okları {cell} hücresine çevrilir.}|{cell} hedef hücredir.|}",
			},
		},
	}.declare(),
}

var unsureByDepth = frontier.Unsure("unsure-by-depth", trace.Text{
	EN: "{result} It is not sure to be the shortest: depth-first search keeps the first path that it finds, and compares it with no other.",
	TR: "{result} En kısa yol olduğu kesin değil: derinine arama bulduğu ilk yolla yetinir, onu başka yollarla karşılaştırmaz.",
}, trace.Text{
	EN: "Depth-first search finds a path if there is one. In a maze with loops, it may be far from the shortest.",
	TR: "Derinine arama, yol varsa bir yol bulur. Döngülü bir labirentte bu yol en kısadan çok uzun olabilir.",
})
