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
		Name: trace.Msg("Dead end"), Sentence: endings.Undo, Brief: endings.Brief, Lesson: undoLesson,
	}
	struck := trace.Arg{Name: "cell", Type: MarkType, Role: trace.Removed, Value: "digit"}
	refute := trace.Reason{
		Code: "refute-" + r.Code, Kind: trace.Deduce, Closes: true, Args: slices.Concat([]trace.Arg{struck, DigitArg}, r.Args),
		Name: trace.Msg("End of proof"), Sentence: endings.Refute, Brief: endings.Brief,
		Lesson: trace.Msg("Every step after the supposition was forced, and they ended in something impossible. So the supposition was wrong."),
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
	Name:     trace.Msg("No digit left"),
	Sentence: trace.Msg("That is a contradiction: {stuck} runs out of digits."),
	Lesson:   trace.Msg("Every cell needs a digit. If an empty cell has no pencil mark left, the grid cannot be finished."),
}, Endings{
	Undo:   trace.Msg("Take the {digit} back from {cell}. With it there, {stuck} runs out of digits."),
	Refute: trace.Msg("So {cell} cannot be {digit}: with it there, {stuck} runs out of digits. Go back to the board as it was, and strike that mark out."),
	Brief:  runsOut,
})

var digitWithNoPlace = NewContradiction(trace.Reason{
	Code: "no-place", Args: []trace.Arg{{Name: "unit", Type: InUnitType, Role: trace.Clash}, {Name: "missing", Type: DigitType}},
	Name:     trace.Msg("No place left"),
	Sentence: trace.Msg("That is a contradiction: {unit} runs out of places for its {missing}."),
	Lesson:   trace.Msg("If a row, column or box has nowhere to put one of its digits, the grid cannot be finished."),
}, Endings{
	Undo:   trace.Msg("Take the {digit} back from {cell}. With it there, {unit} runs out of places for its {missing}."),
	Refute: trace.Msg("So {cell} cannot be {digit}: with it there, {unit} runs out of places for its {missing}. Go back to the board as it was, and strike that mark out."),
	Brief:  trace.Msg("{unit} runs out of places for its {missing}"),
})

// emptyDomainAt words a need that has no options.
func (s *Shape) emptyDomainAt(need int) *Deduction {
	p := s.premiseOf(need)
	if need < s.Cells {
		return emptyCell.At(need).Reading(p.cells, p.digits)
	}
	return digitWithNoPlace.At(s.unitNeed(need)).Reading(p.cells, p.digits)
}

// contradictionReasons returns the three kinds of reason of all the game's contradictions.
func (game *Game) contradictionReasons() (meet, undo, refute []*puzzle.Reason) {
	for _, c := range append([]*Contradiction{emptyCell, digitWithNoPlace}, game.Contradictions...) {
		meet, undo, refute = append(meet, c.meet), append(undo, c.undo), append(refute, c.refute)
	}
	return meet, undo, refute
}
