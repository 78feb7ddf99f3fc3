package knight

import (
	"cmp"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

var warnsdorff = &puzzle.Strategy{
	ID:   "warnsdorff",
	Name: trace.Text{EN: "Warnsdorff’s rule", TR: "Warnsdorff kuralı"},
	Idea: trace.Text{
		EN: "Always jump to the square with the fewest onward moves. Awkward squares are then visited while they can still be reached, and the easy ones are kept for the end.",
		TR: "Hep devam hamlesi en az olan kareye sıçrar. Böylece zor karelere henüz ulaşılabiliyorken uğranır, kolay kareler sona kalır.",
	},
	Cost: trace.Text{
		EN: "It counts at up to eight squares for each jump, and seldom has to step back.",
		TR: "Her sıçrayışta en çok sekiz kare için sayım yapar ve nadiren geri dönmek zorunda kalır.",
	},
	Weakness: trace.Text{
		EN: "It is a rule of thumb, not a proof. It does not steer towards home on a closed tour, and an early mistake can take very long to undo.",
		TR: "Bir kanıt değil, pratik bir kuraldır. Kapalı turda başlangıca doğru yönelmez; başlarda yapılan bir hatayı geri almak çok uzun sürebilir.",
	},
	Pseudocode: []puzzle.Line{
		colouringLine, solvedLine,
		{Text: trace.Text{EN: "if a free square is stranded, fail", TR: "boş bir karenin yolu kesildiyse başarısız"}, Reasons: []*puzzle.Reason{stranded, twoEnds}},
		{Text: trace.Text{EN: "on a board four across, do not stay inside too soon", TR: "bir kenarı dört olan tahtada vaktinden önce içte kalma"}, Reasons: []*puzzle.Reason{innerJump}},
		homeLine, loopLine,
		{Indent: 1, Text: trace.Text{EN: "take the one with the fewest onward moves", TR: "devam hamlesi en az olanı seç"}, Reasons: []*puzzle.Reason{fewestOnward, tiedOnward}},
		jumpLine, backLine, failLine,
	},
	Solve: func(in *puzzle.Instance, log *puzzle.Log) trace.Ending {
		return solve(in, log, true)
	},
}

// pickFewestOnward gives a tie to the square farthest from the centre, and then to the first.
func (t *tour) pickFewestOnward(options []int) int {
	best := slices.MinFunc(options, func(a, b int) int {
		return cmp.Or(t.onward(a)-t.onward(b), t.remoteness(b)-t.remoteness(a))
	})
	fewest := t.onward(best)
	var room [len(offsets)]int
	ties := slices.DeleteFunc(append(room[:0], options...), func(square int) bool { return square == best || t.onward(square) != fewest })
	if len(ties) == 0 {
		t.log.Step(fewestOnward, best, fewest)
	} else {
		asRemote := 0
		if slices.ContainsFunc(ties, func(square int) bool { return t.remoteness(square) == t.remoteness(best) }) {
			asRemote = 1
		}
		t.log.Step(tiedOnward, best, fewest).List(ties...).Arg("remote", asRemote)
	}
	t.log.List(options...).Open()
	for _, square := range options {
		t.log.Int(square, onwardLook(t.onward(square)))
	}
	t.log.Close().Emit()
	return slices.Index(options, best)
}

var fewestOnward = declareChoice(trace.Reason{
	Code: "fewest-onward", Weight: trace.Routine,
	Name: trace.Text{EN: "Fewest onward moves", TR: "En az devam hamlesi"},
	Sentence: trace.Text{
		EN: "Count the onward moves from {counts}. Take {square}, which has the fewest.",
		TR: "Devam hamlelerini sayın: {counts}. En azı {square} karesinde; onu seçin.",
	},
	Lesson: trace.Text{
		EN: "An onward move is a jump to a free square. A square with few of them is close to being cut off, so visit it now.",
		TR: "Devam hamlesi, boş bir kareye yapılabilecek sıçrayıştır. Devam hamlesi az olan karenin yolu kapanmak üzeredir; ona hemen uğramak gerekir.",
	},
}, "")

var tiedOnward = declareChoice(trace.Reason{
	Code: "tied-onward",
	Args: []trace.Arg{{Name: "ties", Type: squaresType, Role: trace.Tie}, {Name: "remote"}},
	Name: trace.Text{EN: "A tie for the fewest", TR: "Devam hamlelerinde eşitlik"},
	Sentence: trace.Text{
		EN: "Count the onward moves from {counts}. {remote|So {ties|{square} and {ties}|{square}, {ties}} tie for the fewest; take {square}, by reading order, as distance from the centre does not settle it.|So {ties|{square} and {ties}|{square}, {ties}} tie for the fewest; take {square}, which is {ties|farther|farthest} from the centre.}",
		TR: "Devam hamlelerini sayın: {counts}. {remote|En azı {ties|{square} ve {ties}|{square}, {ties}} karelerinde; merkeze uzaklık da eşitliği bozmadığı için okuma sırasına göre {square} karesini seçin.|En azı {ties|{square} ve {ties}|{square}, {ties}} karelerinde; merkezden {ties|daha|en} uzak olan {square} karesini seçin.}",
	},
	Lesson: trace.Text{
		EN: "An onward move is a jump to a free square. Of squares with equally few, take the one farthest from the centre, since the edge is the hardest to come back to.",
		TR: "Devam hamlesi, boş bir kareye yapılabilecek sıçrayıştır. Sayılar eşitse merkezden en uzak kare seçilir; çünkü kenarlara sonradan dönmek daha zordur.",
	},
}, "ties")

// declareChoice completes a reason that picks a square by its onward moves.
// Ties names its argument with the squares that have as few, if it has one.
func declareChoice(r trace.Reason, ties string) *puzzle.Reason {
	r.Kind = trace.Choose
	r.Args = slices.Concat([]trace.Arg{{Name: "square", Type: squareType, Role: trace.Subject}, {Name: "count"}}, r.Args,
		[]trace.Arg{{Name: "options", Type: squaresType}, {Name: "counts", Type: optionsType}})
	r.Brief = trace.Text{EN: "{square} has the fewest onward moves ({count})", TR: "en az devam hamlesi {square} karesinde ({count})"}
	r.Questions = []trace.Question{
		{Topic: trace.WhichPlace, Answer: "square", Ties: ties, Prompt: trace.Text{
			EN: "The knight can jump to {options}. Which of them has the fewest onward moves?",
			TR: "At {options} karelerine sıçrayabilir. Bunlardan hangisinin devam hamlesi en az?",
		}},
		{Topic: trace.WhichValue, Answer: "count", Prompt: trace.Text{
			EN: "If the knight jumps to {square}, how many free squares can it reach from there?",
			TR: "At {square} karesine sıçrarsa oradan kaç boş kareye gidebilir?",
		}},
	}
	return puzzle.Declare(r)
}
