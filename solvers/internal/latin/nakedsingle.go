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
	Sentence: trace.Msg("{cell} can only be {digit}: {units|{seen|every other digit has been struck from its marks|it cannot repeat the digit at {seen}, and the rest have been struck from its marks|it cannot repeat the digits at {seen}, and the rest have been struck from its marks}|{units} already holds every other digit|between them, {units} already hold every other digit}."),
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

// putNakedSingle points to the peers that hold the cell's other digits, and marks those that
// were struck out instead. It names the peers' units only if they hold every other digit.
func (s *solver) putNakedSingle(cell int) {
	c, cited := s.only(cell), s.groundsOf(s.premiseOf(cell))
	units, seen := make([]int, 0, MaxSize), make([]int, 0, MaxSize)
	var struck Set
	for other := range (s.Digits() &^ SetOf(c.Digit)).All() {
		if holder, unit := s.citedHolder(Candidate{cell, other}, cited); holder >= 0 {
			units, seen = append(units, unit), append(seen, holder)
		} else {
			struck |= SetOf(other)
		}
	}
	if slices.Sort(units); struck != 0 {
		units = nil
	}
	s.log.Step(nakedSingle, cell, c.Digit).List(slices.Compact(units)...).List(seen...).RestsOn(cited...)
	for other := range struck.All() {
		s.log.Mark(trace.Removed, s.MarkSlot(cell), other)
	}
	s.put(c)
}
