package latin

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

var hiddenSingle = puzzle.Declare(trace.Reason{
	Code: "hidden-single", Kind: trace.Deduce, Rank: 2, Weight: trace.Routine,
	Args: []trace.Arg{
		CellArg, DigitArg, {Name: "unit", Type: InUnitType, Role: trace.Because}, {Name: "blockers", Type: "[]" + CellType, Role: trace.Because},
	},
	Name:     trace.Msg("Hidden single"),
	Sentence: trace.Msg("In {unit}, the {digit} can only go in {cell}: {blockers|its mark has been struck from every other empty cell there|the {digit} at {blockers} keeps it out of the other places that were left|the {digit}s at {blockers} keep it out of the other places that were left}."),
	Brief:    trace.Msg("{cell} = {digit} (only place in {unit})"),
	Lesson:   trace.Msg("Each row, column or box needs every digit. If a digit has only one place left in one of them, it goes there."),
	Questions: []trace.Question{
		{Topic: trace.WhichPlace, Answer: "cell", Prompt: trace.Msg("The {digit} has only one place left in {unit}. Where?")},
		NameTheRule("hidden-single", "naked-single"),
	},
})

// putFirstHiddenSingle places a digit that has one spot in a unit, and reports
// whether there was one. It looks in boxes first, where people see them soonest.
func (s *solver) putFirstHiddenSingle() bool {
	boxes := s.need(2*s.Size, 1)
	for _, span := range [...][2]int{{boxes, len(s.options)}, {s.Cells, boxes}} {
		for need := span[0]; need < span[1]; need++ {
			if s.isSingle(need) {
				s.putSingle(need)
				return true
			}
		}
	}
	return false
}

// putHiddenSingle points to the placed digits that keep the digit out of the unit's other
// empty cells. Where none does, it marks the candidate that was struck out.
func (s *solver) putHiddenSingle(unit, digit int) {
	need := s.need(unit, digit)
	c, cited := s.only(need), s.groundsOf(s.premiseOf(need))
	blockers, struck := make([]int, 0, MaxSize), make([]int, 0, MaxSize)
	for _, cell := range s.Units[unit] {
		if cell == c.Cell || !s.IsOpen(cell) || slices.ContainsFunc(blockers, func(blocker int) bool { return s.Sees(blocker, cell) }) {
			continue
		}
		if holder, _ := s.citedHolder(Candidate{cell, digit}, cited); holder >= 0 {
			blockers = append(blockers, holder)
		} else {
			struck = append(struck, cell)
		}
	}
	slices.Sort(blockers)
	s.log.Step(hiddenSingle, c.Cell, digit, unit).List(blockers...).RestsOn(cited...)
	for _, cell := range struck {
		s.log.Mark(trace.Removed, s.MarkSlot(cell), digit)
	}
	s.put(c)
}
