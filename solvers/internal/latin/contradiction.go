package latin

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// Contradiction is one way for a grid to be impossible. It has three reasons: for
// meeting it, for taking back the try that led to it, and for ending a proof with it.
type Contradiction struct{ meet, undo, refute *puzzle.Reason }

// Endings are the sentences of the two steps that can follow a contradiction.
type Endings struct {
	Undo, Refute trace.Text
	Brief        trace.Text // a clause in the present tense: "{stuck} runs out of digits"
}

// NewContradiction declares the reason r, and from endings the reasons "undo-"+r.Code
// and "refute-"+r.Code. No argument of r may be called "cell" or "digit".
func NewContradiction(r trace.Reason, endings Endings) *Contradiction {
	undo := trace.Reason{
		Code: "undo-" + r.Code, Kind: trace.Undo, Args: slices.Concat([]trace.Arg{CellArg, DigitArg}, r.Args),
		Name: trace.Text{EN: "Dead end", TR: "Çıkmaz"}, Sentence: endings.Undo, Brief: endings.Brief, Lesson: undoLesson,
	}
	struck := trace.Arg{Name: "cell", Type: MarkType, Role: trace.Removed, Value: "digit"}
	refute := trace.Reason{
		Code: "refute-" + r.Code, Kind: trace.Deduce, Closes: true, Args: slices.Concat([]trace.Arg{struck, DigitArg}, r.Args),
		Name: trace.Text{EN: "End of proof", TR: "Kanıtın sonu"}, Sentence: endings.Refute, Brief: endings.Brief,
		Lesson: trace.Text{
			EN: "Every step after the supposition was forced, and they ended in something impossible. So the supposition was wrong.",
			TR: "Varsayımdan sonraki her adım zorunluydu ve sonunda olanaksız bir duruma varıldı. Öyleyse varsayım yanlıştır.",
		},
	}
	r.Kind, r.Weight = trace.Conclude, trace.Key
	return &Contradiction{puzzle.Declare(r), puzzle.Declare(undo), puzzle.Declare(refute)}
}

// At returns the contradiction as found on a grid, with its leading plain arguments.
func (c *Contradiction) At(args ...int) *Deduction {
	return (&Deduction{reason: c.meet, contradiction: c}).Int(args...)
}

var emptyCell = NewContradiction(trace.Reason{
	Code: "no-digit", Args: []trace.Arg{stuckArg},
	Name: trace.Text{EN: "No digit left", TR: "Rakam kalmadı"},
	Sentence: trace.Text{
		EN: "That is a contradiction: {stuck} runs out of digits.",
		TR: "Bu bir çelişki: {stuck} hücresine rakam kalmıyor.",
	},
	Lesson: trace.Text{
		EN: "Every cell needs a digit. If an empty cell has no pencil mark left, the grid cannot be finished.",
		TR: "Her hücreye bir rakam gelmelidir. Boş bir hücrenin hiç adayı kalmadıysa tablo tamamlanamaz.",
	},
}, Endings{
	Undo: trace.Text{
		EN: "Take the {digit} back from {cell}. With it there, {stuck} runs out of digits.",
		TR: "{cell} hücresinden {digit} rakamını geri alın. O oradayken {stuck} hücresine rakam kalmıyor.",
	},
	Refute: trace.Text{
		EN: "So {cell} cannot be {digit}: with it there, {stuck} runs out of digits. Go back to the board as it was, and strike that mark out.",
		TR: "Demek ki {cell} hücresi {digit} olamaz: öyle olunca {stuck} hücresine rakam kalmıyor. Varsayımdan önceki tahtaya dönün ve bu adayı silin.",
	},
	Brief: runsOut,
})

var digitWithNoPlace = NewContradiction(trace.Reason{
	Code: "no-place", Args: []trace.Arg{{Name: "unit", Type: InUnitType, Role: trace.Clash}, {Name: "missing", Type: DigitType}},
	Name: trace.Text{EN: "No place left", TR: "Yer kalmadı"},
	Sentence: trace.Text{
		EN: "That is a contradiction: {unit} runs out of places for its {missing}.",
		TR: "Bu bir çelişki: {unit} {missing} rakamına yer kalmıyor.",
	},
	Lesson: trace.Text{
		EN: "If a group of cells that must hold each digit once has nowhere to put one of them, the grid cannot be finished.",
		TR: "Her rakamın bir kez bulunması gereken bir hücre grubunda rakamlardan birine yer kalmadıysa tablo tamamlanamaz.",
	},
}, Endings{
	Undo: trace.Text{
		EN: "Take the {digit} back from {cell}. With it there, {unit} runs out of places for its {missing}.",
		TR: "{cell} hücresinden {digit} rakamını geri alın. O oradayken {unit} {missing} rakamına yer kalmıyor.",
	},
	Refute: trace.Text{
		EN: "So {cell} cannot be {digit}: with it there, {unit} runs out of places for its {missing}. Go back to the board as it was, and strike that mark out.",
		TR: "Demek ki {cell} hücresi {digit} olamaz: öyle olunca {unit} {missing} rakamına yer kalmıyor. Varsayımdan önceki tahtaya dönün ve bu adayı silin.",
	},
	Brief: trace.Text{
		EN: "{unit} runs out of places for its {missing}",
		TR: "{unit} {missing} rakamına yer kalmıyor",
	},
})

// emptyDomainAt words a need that has no options.
func (s *Shape) emptyDomainAt(need int) *Deduction {
	if need < s.Cells {
		return emptyCell.At(need)
	}
	return digitWithNoPlace.At(s.unitNeed(need))
}

// contradictionReasons returns the three kinds of reason of all the game's contradictions.
func (game *Game) contradictionReasons() (meet, undo, refute []*puzzle.Reason) {
	for _, c := range append([]*Contradiction{emptyCell, digitWithNoPlace}, game.Contradictions...) {
		meet, undo, refute = append(meet, c.meet), append(undo, c.undo), append(refute, c.refute)
	}
	return meet, undo, refute
}
