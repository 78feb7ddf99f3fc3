package latin

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

var nakedSingle = puzzle.Declare(trace.Reason{
	Code: "naked-single", Kind: trace.Deduce, Rank: 3, Weight: trace.Routine,
	Args: []trace.Arg{
		CellArg, DigitArg, {Name: "units", Type: "[]" + InUnitType}, {Name: "seen", Type: "[]" + CellType, Role: trace.Because},
	},
	Name:     trace.Msg("Naked single"),
	Sentence: trace.Msg("{cell} can only be {digit}: {units|that is its last pencil mark|{units} already holds every other digit|between them, {units} already hold every other digit}."),
	Brief:    trace.Msg("{cell} = {digit} (only digit left)"),
	Lesson:   trace.Msg("Every cell needs a digit. If all but one are ruled out for a cell, it takes the one that is left."),
	Questions: []trace.Question{
		{Topic: trace.WhichValue, Answer: "digit", Prompt: trace.Msg("Only one digit is left for {cell}. Which?")},
		NameTheRule("hidden-single", "naked-single"),
	},
})

// putFirstNakedSingle fills a cell that has one candidate, and reports whether there was one.
func (s *solver) putFirstNakedSingle() bool {
	for cell := range s.Cells {
		if s.isSingle(cell) {
			s.putNakedSingle(cell)
			return true
		}
	}
	return false
}

func (s *solver) putNakedSingle(cell int) {
	c := s.only(cell)
	var units, seen []int
	if !s.showsMarks {
		for other := range (s.Digits() &^ SetOf(c.Digit)).All() {
			holder := s.Holder(s.log.Board(), cell, other)
			units, seen = append(units, s.Shared(cell, holder)), append(seen, holder)
		}
		slices.Sort(units)
	}
	s.log.Step(nakedSingle, cell, c.Digit).List(slices.Compact(units)...).List(seen...)
	s.put(c)
}
