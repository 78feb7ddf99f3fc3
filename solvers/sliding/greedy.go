package sliding

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/frontier"
	"example.com/glassbox/solvers/puzzle"
)

var greedy = &puzzle.Strategy{
	ID:   "greedy",
	Name: trace.Text{EN: "Greedy best-first search", TR: "Açgözlü arama"},
	Idea: trace.Text{
		EN: "Always go on from the board that looks nearest to the goal (h), however many moves it took to make.",
		TR: "Kaç hamleye mal olmuş olursa olsun, hep hedefe en yakın görünen (h) dizilişten devam eder.",
	},
	Cost: trace.Text{EN: "On a hard board it visits far fewer boards than A* does.", TR: "Zor bir tahtada A* aramasından çok daha az dizilişe uğrar."},
	Weakness: trace.Text{
		EN: "Its solutions wander, and can be several times as long as the best.",
		TR: "Çözümleri dolambaçlıdır; en iyisinin birkaç katı uzunlukta olabilir.",
	},
	Pseudocode: byEstimate.pseudocode(trace.Text{
		EN: "visit the frontier board with the lowest estimate", TR: "sınırda, tahmini en düşük olan dizilişe uğra",
	}, frontier.UnsureByGreed),
	Solve: solver(byEstimate.explore, frontier.UnsureByGreed),
}

var byEstimate = &method{
	order: frontier.Greedy,
	visit: declareVisit(trace.Reason{
		Code: "lowest-estimate", Args: estimateArgs,
		Name: trace.Text{EN: "The lowest estimate", TR: "En düşük tahmin"},
		Sentence: trace.Text{
			EN: "{margin|Slide {tile} {direction}: that is move {g}, and leaves an estimate of {h}. Nothing else is on the frontier.|Slide {tile} {direction}: that is move {g}, and leaves an estimate of {h}, the lowest on the frontier. Next best has {next}.|Slide {tile} {direction}: that is move {g}, and leaves an estimate of {h}, the lowest on the frontier. Another board ties with it, but joined later.}{arrived| The estimate is {source}.||} {arrived|{added|No new board joins|1 new board joins|{added} new boards join} the frontier.|This is the goal.|}",
			TR: "{tile} taşını {direction} kaydırın: bu {g}. {margin|hamle ve ardından tahmin {h}. Sınırda başka diziliş yok.|hamle ve ardından tahmin {h}; sınırdaki en düşük değer bu. İkinci sıradaki için bu değer {next}.|hamle ve ardından tahmin {h}; sınırdaki en düşük değer bu. Başka bir diziliş onunla eşit, ama sınıra daha sonra katıldı.}{arrived| Tahminin kaynağı: {source}.||} {arrived|{added|Sınıra yeni diziliş katılmıyor.|Sınıra 1 yeni diziliş katılıyor.|Sınıra {added} yeni diziliş katılıyor.}|Hedefe varıldı.|}",
		},
		Brief: trace.Text{EN: "tile {tile} {direction} ({h} to go)", TR: "{tile} taşı {direction} (tahmin {h})"},
		Lesson: trace.Text{
			EN: "Greedy search takes the board that looks nearest to the goal. The moves made so far play no part.",
			TR: "Açgözlü arama hedefe en yakın görünen dizilişi alır. O ana dek yapılan hamleler hesaba katılmaz.",
		},
	}, "total"),
}
