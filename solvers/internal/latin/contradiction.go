package latin

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// Contradiction is one way for a grid to be impossible. It has three reasons: for
// meeting it, for taking back the try that led to it, and for ending a proof with it.
type Contradiction struct{ meet, undo, refute *puzzle.Reason }

// NewContradiction declares the reasons r.Code, "undo-"+r.Code and "refute-"+r.Code.
// It takes the Name, Lesson, Args and Questions of the first from r, whose
// Sentence is a clause in the present tense: "{stuck} runs out of digits". No
// argument may be called "cell" or "digit".
func NewContradiction(r trace.Reason) *Contradiction {
	clause := r.Sentence
	undo := trace.Reason{
		Code: "undo-" + r.Code, Kind: trace.Undo, Args: slices.Concat([]trace.Arg{CellArg, DigitArg}, r.Args),
		Name: trace.Text{EN: "Dead end", TR: "Çıkmaz"}, Lesson: undoLesson, Brief: clause,
		Sentence: trace.Textf("Take the {digit} back from {cell}. With it there, %s.",
			"{cell} hücresinden {digit} rakamını geri alın. O oradayken %s.", clause),
	}
	struck := trace.Arg{Name: "cell", Type: MarkType, Role: trace.Removed, Value: "digit"}
	refute := trace.Reason{
		Code: "refute-" + r.Code, Kind: trace.Deduce, Closes: true, Args: slices.Concat([]trace.Arg{struck, DigitArg}, r.Args),
		Name: trace.Text{EN: "End of proof", TR: "Kanıtın sonu"}, Brief: clause,
		Sentence: trace.Textf("So {cell} cannot be {digit}: with it there, %s. Go back to the board as it was, and strike that mark out.",
			"Demek ki {cell} hücresi {digit} olamaz: öyle olunca %s. Varsayımdan önceki tahtaya dönün ve bu adayı silin.", clause),
		Lesson: trace.Text{
			EN: "Every step after the supposition was forced, and they ended in something impossible. So the supposition was wrong.",
			TR: "Varsayımdan sonraki her adım zorunluydu ve sonunda olanaksız bir duruma varıldı. Öyleyse varsayım yanlıştır.",
		},
	}
	r.Kind, r.Weight, r.Sentence = trace.Conclude, trace.Key, trace.Textf("That is a contradiction: %s.", "Bu bir çelişki: %s.", clause)
	return &Contradiction{puzzle.Declare(r), puzzle.Declare(undo), puzzle.Declare(refute)}
}

// At returns the contradiction as found on a grid, with its leading plain arguments.
func (c *Contradiction) At(args ...int) *Deduction {
	return (&Deduction{reason: c.meet, contradiction: c}).Int(args...)
}

var emptyCell = NewContradiction(trace.Reason{
	Code: "no-digit", Args: []trace.Arg{stuckArg},
	Name:     trace.Text{EN: "No digit left", TR: "Rakam kalmadı"},
	Sentence: runsOut,
	Lesson: trace.Text{
		EN: "Every cell needs a digit. If an empty cell has no pencil mark left, the grid cannot be finished.",
		TR: "Her hücreye bir rakam gelmelidir. Boş bir hücrenin hiç adayı kalmadıysa tablo tamamlanamaz.",
	},
})

var homelessDigit = NewContradiction(trace.Reason{
	Code: "no-place", Args: []trace.Arg{{Name: "unit", Type: InUnitType, Role: trace.Clash}, {Name: "missing", Type: DigitType}},
	Name:     trace.Text{EN: "No place left", TR: "Yer kalmadı"},
	Sentence: trace.Text{EN: "{unit} runs out of places for its {missing}", TR: "{unit} {missing} rakamına yer kalmıyor"},
	Lesson: byRow(trace.Text{
		EN: "If a row has nowhere to put one of its digits, the grid cannot be finished.",
		TR: "Bir satırda rakamlardan birine yer kalmadıysa tablo tamamlanamaz.",
	}),
})

// starvation words a need that has no options.
func (s *Shape) starvation(need int) *Deduction {
	if need < s.Cells {
		return emptyCell.At(need)
	}
	return homelessDigit.At(s.unitNeed(need))
}

// contradictionReasons returns the three kinds of reason of all the game's contradictions.
func (game *Game) contradictionReasons() (meet, undo, refute []*puzzle.Reason) {
	for _, c := range append([]*Contradiction{emptyCell, homelessDigit}, game.Contradictions...) {
		meet, undo, refute = append(meet, c.meet), append(undo, c.undo), append(refute, c.refute)
	}
	return meet, undo, refute
}
