package frontier

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// Verdict ends a solved run. It says whether the path is sure to be shortest, and why.
type Verdict struct {
	Reason *puzzle.Reason
	remark trace.Text
}

// Give emits the verdict, and returns the remark that repeats it in the ending.
// The result is a tuple of the type that the view calls "result".
func (v Verdict) Give(log *puzzle.Log, result ...int) trace.Text {
	log.Step(v.Reason).List(result...).Emit()
	return v.remark
}

// Sure declares a verdict that no path is shorter.
func Sure(code string, why, lesson trace.Text) Verdict {
	return verdict(code, trace.Text{EN: "Sure to be shortest", TR: "Kesinlikle en kısa"},
		trace.Textf("No way is shorter: %s.", "Daha kısa bir yol yok: %s.", why), lesson)
}

// Unsure declares a verdict that a shorter path may exist.
func Unsure(code string, why, lesson trace.Text) Verdict {
	return verdict(code, trace.Text{EN: "Not sure to be shortest", TR: "En kısa olduğu kesin değil"},
		trace.Textf("It is not sure to be the shortest: %s.", "En kısa yol olduğu kesin değil: %s.", why), lesson)
}

func verdict(code string, name, remark, lesson trace.Text) Verdict {
	return Verdict{remark: remark, Reason: puzzle.Declare(trace.Reason{
		Code: code, Kind: trace.Conclude, Args: []trace.Arg{{Name: "result", Type: "result"}}, Weight: trace.Key,
		Name: name, Sentence: trace.Textf("{result} %s", "{result} %s", remark), Lesson: lesson,
	})}
}

// The verdicts that both puzzles give.
var (
	ShortestByTotal = Sure("shortest-by-total", trace.Text{
		EN: "the estimate is never too high, and nothing left on the frontier has a lower total",
		TR: "tahmin gerçeği hiç aşmıyor ve sınırda toplamı daha düşük bir şey kalmadı",
	}, trace.Text{
		EN: "Any other way must pass through the frontier. If estimates are never too high, it costs at least the total there.",
		TR: "Başka her yol sınırdan geçmek zorundadır. Tahminler gerçeği hiç aşmıyorsa o yol en az oradaki toplam kadar tutar.",
	})
	ShortestByMoves = Sure("shortest-by-moves", trace.Text{
		EN: "every move costs the same, and everything fewer moves from the start was visited first",
		TR: "her hamlenin bedeli aynı ve başlangıca daha yakın olan her yere daha önce bakıldı",
	}, trace.Text{
		EN: "Breadth-first search finishes each distance before it begins the next, so it cannot arrive too late.",
		TR: "Enine arama bir uzaklığı bitirmeden ötekine geçmez; bu yüzden hedefe geç kalamaz.",
	})
	UnsureByWeight = Unsure("unsure-by-weight", trace.Text{
		EN: "the weight can make estimates too high, though the answer is at most that many times as long as the best",
		TR: "ağırlık tahminleri şişirebilir; yine de yanıt, en iyisinin ağırlıkla çarpımından uzun olamaz",
	}, trace.Text{
		EN: "An estimate that is too high can make the best way look bad, so that the search never tries it.",
		TR: "Gerçeği aşan bir tahmin en iyi yolu kötü gösterebilir; arama da o yolu hiç denemez.",
	})
	UnsureByGreed = Unsure("unsure-by-greed", trace.Text{
		EN: "greedy search looks only at the estimate, and never at how far it has come",
		TR: "açgözlü arama yalnızca tahmine bakar, ne kadar yol geldiğine hiç bakmaz",
	}, trace.Text{
		EN: "What looks nearest to the goal can be the start of a long way round.",
		TR: "Hedefe en yakın görünen yer, uzun bir dolambacın başı olabilir.",
	})
)
