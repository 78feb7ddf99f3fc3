package student

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// The view of a student's run gains these two types, copied from the layer that
// the moves are made on.
const (
	placeType = "student-place"
	valueType = "student-value"
)

// moveArgs has the value as a list, which is empty where the student named none.
var moveArgs = []trace.Arg{{Name: "place", Type: placeType}, {Name: "value", Type: "[]" + valueType}}

// The move itself, as a noun phrase.
const (
	moveEN = "{value|{place}|{value} at {place}|}"
	moveTR = "{value|{place}|{place} için {value}|}"
)

var (
	choose = puzzle.Declare(trace.Reason{
		Code: "student-choose", Kind: trace.Choose, Args: moveArgs,
		Name:     trace.Text{EN: "Choice", TR: "Seçim"},
		Sentence: trace.Text{EN: "The solver turns to {place}.", TR: "Çözücü şuraya geçiyor: {place}."},
		Lesson:   trace.Text{EN: "Any place may come next. A good choice makes the search shorter.", TR: "Sıradaki yer serbestçe seçilir. İyi bir seçim aramayı kısaltır."},
	})
	try = puzzle.Declare(trace.Reason{
		Code: "student-try", Kind: trace.Try, Args: moveArgs,
		Name:     trace.Text{EN: "Try", TR: "Deneme"},
		Sentence: trace.Text{EN: "The solver tries " + moveEN + ".", TR: "Çözücü şunu deniyor: " + moveTR + "."},
		Brief:    trace.Text{EN: "The solver tries " + moveEN + ", and later takes it back.", TR: "Çözücü şunu deniyor, sonra geri alıyor: " + moveTR + "."},
		Lesson:   trace.Text{EN: "A try must obey the rules, but may be taken back.", TR: "Bir deneme kurallara uymalıdır, ama geri alınabilir."},
	})
	suppose = puzzle.Declare(trace.Reason{
		Code: "student-suppose", Kind: trace.Suppose, Args: moveArgs, Unfold: true,
		Name:     trace.Text{EN: "Supposition", TR: "Varsayım"},
		Sentence: trace.Text{EN: "The solver supposes " + moveEN + ".", TR: "Çözücü şunu varsayıyor: " + moveTR + "."},
		Lesson:   trace.Text{EN: "If a supposition leads to a contradiction, it is false.", TR: "Çelişkiye götüren bir varsayım yanlıştır."},
	})
	reject = puzzle.Declare(trace.Reason{
		Code: "student-reject", Kind: trace.Reject, Args: moveArgs,
		Name:     trace.Text{EN: "Rejection", TR: "Eleme"},
		Sentence: trace.Text{EN: "The solver rules out " + moveEN + ".", TR: "Çözücü şunu eliyor: " + moveTR + "."},
		Brief:    trace.Text{EN: moveEN, TR: moveTR},
		Lesson:   trace.Text{EN: "A move may be ruled out if no solution has it.", TR: "Hiçbir çözümde yer almayan bir hamle elenebilir."},
	})
	deduce = puzzle.Declare(trace.Reason{
		Code: "student-deduce", Kind: trace.Deduce, Args: moveArgs,
		Name:     trace.Text{EN: "Deduction", TR: "Çıkarım"},
		Sentence: trace.Text{EN: "The solver deduces " + moveEN + ".", TR: "Çözücü şu sonuca varıyor: " + moveTR + "."},
		Lesson:   trace.Text{EN: "A deduction is a move that every solution from here must have.", TR: "Çıkarım, buradan ulaşılan her çözümde bulunması gereken bir hamledir."},
	})
	undo = puzzle.Declare(trace.Reason{
		Code: "student-undo", Kind: trace.Undo, Args: moveArgs,
		Name:     trace.Text{EN: "Undo", TR: "Geri alma"},
		Sentence: trace.Text{EN: "The solver takes back " + moveEN + ".", TR: "Çözücü şunu geri alıyor: " + moveTR + "."},
		Lesson:   trace.Text{EN: "Taking a try back also takes back all that followed from it.", TR: "Bir deneme geri alınınca ondan çıkan her şey de geri alınır."},
	})
	erase = puzzle.Declare(trace.Reason{
		Code: "student-erase", Kind: trace.Undo, Args: moveArgs, Flat: true,
		Name:     trace.Text{EN: "Erasure", TR: "Silme"},
		Sentence: trace.Text{EN: "The solver clears {place}.", TR: "Çözücü şurayı siliyor: {place}."},
		Lesson:   trace.Text{EN: "A deduction may be rubbed out. Tries are taken back latest first.", TR: "Bir çıkarım silinebilir. Denemeler ise sondan başa geri alınır."},
	})
	conclude = puzzle.Declare(trace.Reason{
		Code: "student-conclude", Kind: trace.Conclude, Weight: trace.Key,
		Name:     trace.Text{EN: "Conclusion", TR: "Sonuç"},
		Sentence: trace.Text{EN: "The solver states a result.", TR: "Çözücü bir sonuç bildiriyor."},
		Lesson:   trace.Text{EN: "A result in the solver's own words cannot be checked.", TR: "Çözücünün kendi sözleriyle bildirdiği bir sonuç denetlenemez."},
	})
)

var byKind = map[trace.Kind]*puzzle.Reason{
	trace.Choose: choose, trace.Try: try, trace.Suppose: suppose, trace.Reject: reject, trace.Deduce: deduce,
}

// Strategy returns the strategy that a student's steps belong to. It has no Solve.
func Strategy(name string) *puzzle.Strategy {
	return &puzzle.Strategy{
		ID: "student", Name: trace.Same(name),
		Idea: trace.Text{
			EN: "These steps come from a student's own solver. The words in quotation marks are theirs.",
			TR: "Bu adımlar bir öğrencinin kendi çözücüsünden geliyor. Tırnak içindeki sözler ona aittir.",
		},
		Pseudocode: []puzzle.Line{
			{Text: trace.Text{EN: "choose a place", TR: "bir yer seç"}, Reasons: []*puzzle.Reason{choose, chooseOutside}},
			{Text: trace.Text{EN: "rule a move out", TR: "bir hamleyi ele"}, Reasons: []*puzzle.Reason{reject, rejectOutside}},
			{Text: trace.Text{EN: "try a move", TR: "bir hamle dene"}, Reasons: []*puzzle.Reason{try, suppose, tryOutside}},
			{Text: trace.Text{EN: "deduce a move", TR: "bir hamleyi çıkarımla bul"}, Reasons: []*puzzle.Reason{deduce}},
			{Text: trace.Text{EN: "take a move back", TR: "bir hamleyi geri al"}, Reasons: []*puzzle.Reason{undo, erase, undoOutside}},
			{Text: trace.Text{EN: "state a result", TR: "bir sonuç bildir"}, Reasons: []*puzzle.Reason{conclude}},
		},
	}
}
