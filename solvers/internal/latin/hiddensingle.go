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
	Name: trace.Msg("Hidden single"),
	Sentence: trace.Msg("In {unit}, the {digit} can only go in {cell}: {blockers|no other cell there has it as a pencil mark|" +
		"the {digit} at {blockers} keeps it out of every other empty cell|the {digit}s at {blockers} keep it out of every other empty cell}."),
	Brief:  trace.Msg("{cell} = {digit} (only place in {unit})"),
	Lesson: trace.Msg("Take a group of cells that must hold each digit once. If a digit has only one place left in that group, it goes there."),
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

func (s *solver) putHiddenSingle(unit, digit int) {
	c := Candidate{s.Units[unit][s.Spots(unit, digit).First()], digit}
	var blockers []int
	if !s.showsMarks {
		blockers = s.blockers(unit, c)
	}
	s.log.Step(hiddenSingle, c.Cell, digit, unit).List(blockers...)
	s.put(c)
}

// blockers returns placed digits that keep c's digit out of the unit's other empty cells.
func (s *solver) blockers(unit int, c Candidate) (blockers []int) {
	for _, cell := range s.Units[unit] {
		covered := slices.ContainsFunc(blockers, func(blocker int) bool { return s.Sees(blocker, cell) })
		if cell != c.Cell && s.IsOpen(cell) && !covered {
			blockers = append(blockers, s.Holder(s.log.Board(), cell, c.Digit))
		}
	}
	slices.Sort(blockers)
	return blockers
}
