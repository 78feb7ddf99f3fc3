package sliding

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/frontier"
	"example.com/glassbox/solvers/puzzle"
)

// The reasons of IDA*.

var boundChapter = trace.Text{EN: "The round with bound {bound}", TR: "Üst sınırın {bound} olduğu tur"}

var firstBound = puzzle.Declare(trace.Reason{
	Code: "first-bound", Kind: trace.Conclude, Args: []trace.Arg{{Name: "bound", Type: "total"}},
	Name: trace.Text{EN: "The first bound", TR: "İlk üst sınır"}, Chapter: boundChapter,
	Sentence: trace.Text{
		EN: "The first bound is the estimate of the start: {bound}. A line of moves is given up as soon as its total goes over that.",
		TR: "İlk üst sınır, başlangıcın tahminidir: {bound}. Toplamı bunu aşan hamle dizisi hemen bırakılır.",
	},
	Lesson: trace.Text{
		EN: "A total is the moves made plus the moves estimated. If estimates are never too high, no solution along that line can be shorter than its total.",
		TR: "Toplam, yapılan hamlelerle tahmin edilen hamlelerin toplamıdır. Tahminler gerçeği aşmıyorsa o diziden çıkacak hiçbir çözüm toplamdan kısa olamaz.",
	},
})

var nextBound = puzzle.Declare(trace.Reason{
	Code: "next-bound", Kind: trace.Conclude, Weight: trace.Key,
	Args: []trace.Arg{{Name: "old", Type: "total"}, {Name: "tries"}, {Name: "bound", Type: "total"}},
	Name: trace.Text{EN: "A higher bound", TR: "Daha yüksek bir üst sınır"}, Chapter: boundChapter,
	Sentence: trace.Text{
		EN: "No line reaches the goal within the bound of {old}{tries|: not even one slide fits|, after 1 slide tried|, after {tries} slides tried}. The lowest total that went over was {bound}, so begin again with that as the bound.",
		TR: "Üst sınır {old} iken hiçbir dizi hedefe varmadı{tries|; tek bir kaydırma bile sığmadı|; 1 kaydırma denendi|; {tries} kaydırma denendi}. Sınırı aşan en düşük toplam {bound} oldu; bunu yeni üst sınır yapıp baştan başlayın.",
	},
	Lesson: trace.Text{
		EN: "The bound rises only as far as it must to let one more line through. So it never jumps past a solution.",
		TR: "Üst sınır, ancak bir diziyi daha geçirecek kadar yükselir. Böylece hiçbir çözümün üzerinden atlamaz.",
	},
})

var boundArgs = slices.Concat(slideArgs, []trace.Arg{
	{Name: "g"}, {Name: "h", Type: "total"}, {Name: "f", Type: "total"}, {Name: "bound", Type: "total"}, {Name: "source", Type: "source"},
})

var whichRule = trace.Text{EN: "Which rule is this?", TR: "Bu hangi kural?"}

var withinBound = puzzle.Declare(trace.Reason{
	Code: "within-bound", Kind: trace.Try, Args: boundArgs,
	Name: trace.Text{EN: "Within the bound", TR: "Sınırın içinde"},
	Sentence: trace.Text{
		EN: "Slide {tile} {direction}: {g} made + {h} estimated = {f}, within the bound of {bound}. {h|That is the goal.|The estimate is {source}.|The estimate is {source}.}",
		TR: "{tile} taşını {direction} kaydırın: {g} yapılan + {h} tahmin = {f}; üst sınır ({bound}) aşılmıyor. {h|Hedefe varıldı.|Tahminin kaynağı: {source}.|Tahminin kaynağı: {source}.}",
	},
	Brief: trace.Text{
		EN: "Sliding {tile} {direction} as move {g} leads nowhere within the bound.",
		TR: "{g}. hamlede {tile} taşını {direction} kaydırmak bu sınırla sonuç vermiyor.",
	},
	Lesson: trace.Text{
		EN: "A slide is worth trying while its total is within the bound. Slides are taken in the order up, right, down, left, and none undoes the one before.",
		TR: "Toplamı üst sınırı aşmayan kaydırma denemeye değer. Kaydırmalar yukarı, sağa, aşağı, sola sırasıyla denenir; hiçbiri bir öncekini geri almaz.",
	},
	Questions: []trace.Question{estimateAfter, {Topic: trace.WhichRule, Prompt: whichRule, Unlike: []string{"over-bound", "slide-back", "next-bound"}}},
})

var overBound = puzzle.Declare(trace.Reason{
	Code: "over-bound", Kind: trace.Reject, Args: boundArgs,
	Name: trace.Text{EN: "Over the bound", TR: "Sınırın üstünde"},
	Sentence: trace.Text{
		EN: "Do not slide {tile} {direction}: {g} made + {h} estimated = {f}, over the bound of {bound}. The estimate would be {source}.",
		TR: "{tile} taşı {direction} kaydırılmaz: {g} yapılan + {h} tahmin = {f}; üst sınır ({bound}) aşılıyor. Tahminin kaynağı: {source}.",
	},
	Brief: trace.Text{EN: "tile {tile} {direction} ({g} + {h} = {f})", TR: "{tile} taşı {direction} ({g} + {h} = {f})"},
	Lesson: trace.Text{
		EN: "One total over the bound rules out every line that begins this way, for this round.",
		TR: "Üst sınırı aşan tek bir toplam, böyle başlayan bütün dizileri bu tur için eler.",
	},
	Questions: []trace.Question{{Topic: trace.WhyFailed, Answer: "f", Prompt: trace.Text{
		EN: "Sliding {tile} {direction} would be move {g}, and is ruled out by the bound of {bound}. What would moves made + estimate come to?",
		TR: "{tile} taşını {direction} kaydırmak {g}. hamle olurdu; ama üst sınır ({bound}) buna izin vermiyor. Yapılan hamle + tahmin toplamı kaç olurdu?",
	}}},
})

var slideBack = puzzle.Declare(trace.Reason{
	Code: "slide-back", Kind: trace.Undo,
	Args: []trace.Arg{
		{Name: "cell", Type: "cell", Role: trace.Subject, Value: "tile"}, {Name: "tile", Type: "tile"},
		{Name: "bound", Type: "total"}, {Name: "least", Type: "total"},
	},
	Name: trace.Text{EN: "Sliding back", TR: "Geri kaydırma"},
	Sentence: trace.Text{
		EN: "Slide {tile} back to {cell}. Every line after that move went over the bound of {bound}, to {least} at best.",
		TR: "{tile} taşını {cell} hücresine geri kaydırın. O hamleden sonraki her dizi üst sınırı ({bound}) aştı; en iyisinin toplamı {least} oldu.",
	},
	Brief: trace.Text{EN: "every further slide goes over the bound of {bound}", TR: "kalan her kaydırma üst sınırı ({bound}) aşıyor"},
	Lesson: trace.Text{
		EN: "When no slide from a board fits the bound or leads on to the goal, the move that made that board is taken back.",
		TR: "Bir dizilişten yapılan hiçbir kaydırma sınır içinde hedefe götürmüyorsa o dizilişe getiren hamle geri alınır.",
	},
})

var shortestByBound = frontier.Sure("shortest-by-bound", trace.Text{
	EN: "{result} No way is shorter: the estimate is never too high, and the bound began at the estimate and rose only when every line within it had failed.",
	TR: "{result} Daha kısa bir yol yok: tahmin gerçeği hiç aşmıyor; üst sınır da tahminden başladı ve ancak içindeki bütün diziler tükenince yükseldi.",
}, trace.Text{
	EN: "A shorter solution would have kept within a lower bound all the way, so an earlier round would have found it.",
	TR: "Daha kısa bir çözüm olsaydı baştan sona daha düşük bir sınırın içinde kalır, önceki turlardan birinde bulunurdu.",
})
