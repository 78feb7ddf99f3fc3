package sliding

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/frontier"
	"example.com/glassbox/solvers/puzzle"
)

var astar = &puzzle.Strategy{
	ID:   "astar",
	Name: trace.Text{EN: "A* search", TR: "A* araması"},
	Idea: trace.Text{
		EN: "Give each board a total: the moves made to reach it (g), plus an estimate of the moves left (h). Always go on from the board with the lowest total (f).",
		TR: "Her dizilişe bir toplam verir: ona varmak için yapılan hamleler (g) artı kalan hamlelerin tahmini (h). Hep toplamı (f) en düşük olan dizilişten devam eder.",
	},
	Cost: trace.Text{
		EN: "It visits every board whose total is below the length of the best solution, but each only once.",
		TR: "Toplamı en iyi çözümün uzunluğundan düşük olan her dizilişe uğrar, ama her birine yalnızca bir kez.",
	},
	Weakness: trace.Text{
		EN: "It keeps every board that it finds, so a hard 15-puzzle fills its memory.",
		TR: "Bulduğu her dizilişi saklar; zor bir 15 bulmacası belleğini doldurur.",
	},
	Pseudocode: byTotal.pseudocode(trace.Text{
		EN: "visit the frontier board with the lowest moves + estimate", TR: "sınırda, hamle + tahmin toplamı en düşük olan dizilişe uğra",
	}, frontier.ShortestByTotal, frontier.UnsureByWeight),
	Solve: solver(byTotal.explore, frontier.ShortestByTotal),
}

var byTotal = &method{
	order: frontier.AStar,
	visit: declareVisit(trace.Reason{
		Code: "lowest-total", Args: slices.Concat(estimateArgs, []trace.Arg{{Name: "f", Type: "total"}, {Name: "nextEstimate", Type: "total"}}),
		Name: trace.Text{EN: "The lowest total", TR: "En düşük toplam"},
		Sentence: trace.Text{
			EN: "{margin|Slide {tile} {direction}: {g} made + {h} estimated = {f}. Nothing else is on the frontier.|Slide {tile} {direction}: {g} made + {h} estimated = {f}, the lowest on the frontier. Next best has {next}.|Slide {tile} {direction}: {g} made + {h} estimated = {f}, the lowest on the frontier. {nextEstimate|Another board ties with it, but joined later.|Another board ties with it, but has a larger estimate, {nextEstimate}.|Another board ties with it, but has a larger estimate, {nextEstimate}.}}{arrived| The estimate is {source}.||} {arrived|{added|No new board joins|1 new board joins|{added} new boards join} the frontier.|This is the goal.|}",
			TR: "{margin|{tile} taşını {direction} kaydırın: {g} yapılan + {h} tahmin = {f}. Sınırda başka diziliş yok.|{tile} taşını {direction} kaydırın: {g} yapılan + {h} tahmin = {f}; sınırdaki en düşük değer bu. İkinci sıradaki için bu değer {next}.|{tile} taşını {direction} kaydırın: {g} yapılan + {h} tahmin = {f}; sınırdaki en düşük değer bu. {nextEstimate|Başka bir diziliş onunla eşit, ama sınıra daha sonra katıldı.|Başka bir diziliş onunla eşit, ama tahmini daha büyük: {nextEstimate}.|Başka bir diziliş onunla eşit, ama tahmini daha büyük: {nextEstimate}.}}{arrived| Tahminin kaynağı: {source}.||} {arrived|{added|Sınıra yeni diziliş katılmıyor.|Sınıra 1 yeni diziliş katılıyor.|Sınıra {added} yeni diziliş katılıyor.}|Hedefe varıldı.|}",
		},
		Brief: trace.Text{EN: "tile {tile} {direction} ({g} + {h} = {f})", TR: "{tile} taşı {direction} ({g} + {h} = {f})"},
		Lesson: trace.Text{
			EN: "The board with the lowest total is the best hope of a short solution. A tie goes to the smaller estimate, and then to the board that has waited longest.",
			TR: "Kısa bir çözüm için en umut verici diziliş, toplamı en düşük olandır. Eşitlikte önce tahmini küçük olan, sonra en uzun bekleyen kazanır.",
		},
	}, "total"),
	wave: declareSummary(trace.Reason{
		Code: "wave-by-total", Args: []trace.Arg{{Name: "bound", Type: "total"}},
		Name:    trace.Text{EN: "A higher total", TR: "Daha yüksek bir toplam"},
		Chapter: trace.Text{EN: "At least {bound} moves", TR: "En az {bound} hamle"},
		Sentence: trace.Text{
			EN: "Every board with a total below {bound} has been visited without reaching the goal, so no solution is shorter than that. So far {visited} boards are visited, and {waiting} {waiting|waits|wait} on the frontier.",
			TR: "Toplamı {bound} değerinin altında olan her dizilişe uğrandı ama hedefe varılamadı; demek ki daha kısa bir çözüm yok. Şu ana dek {visited} dizilişe uğrandı; sınırda {waiting} diziliş bekliyor.",
		},
		Lesson: trace.Text{
			EN: "A total rises when a slide does not lower the estimate. A* tries all the lower totals before it accepts that.",
			TR: "Bir kaydırma tahmini düşürmezse toplam yükselir. A* bunu kabullenmeden önce düşük toplamların hepsini dener.",
		},
	}),
}
