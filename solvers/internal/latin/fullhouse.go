package latin

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

var fullHouse = puzzle.Declare(trace.Reason{
	Code: "full-house", Kind: trace.Deduce, Rank: 1, Weight: trace.Routine,
	Args:      []trace.Arg{CellArg, DigitArg, {Name: "unit", Type: InUnitType, Role: trace.Because}},
	Name:      trace.Msg("Full house"),
	Sentence:  trace.Msg("{cell} is the last empty cell in {unit}, and the digit still missing there is {digit}."),
	Brief:     trace.Msg("{cell} = {digit} (completes {unit})"),
	Lesson:    trace.Msg("Each row, column or box needs every digit. If one has a single empty cell, that cell takes the digit that is missing."),
	Questions: []trace.Question{{Topic: trace.WhichValue, Answer: "digit", Prompt: trace.Msg("{cell} is the last empty cell in {unit}. Which digit goes there?")}},
})

// putFullHouse fills the last empty cell of a unit, and reports whether there was one.
func (s *solver) putFullHouse() bool {
	for cell := range s.Cells {
		if !s.isSingle(cell) {
			continue
		}
		for _, h := range s.homes[cell] {
			if s.emptyIn(h.unit) == 1 {
				c := s.only(cell)
				s.log.Step(fullHouse, c.Cell, c.Digit, h.unit)
				for _, other := range s.Units[h.unit] {
					s.log.RestsOn(s.ledger.By(other))
				}
				s.put(c)
				return true
			}
		}
	}
	return false
}

func (g *Grid) emptyIn(unit int) (n int) {
	for _, cell := range g.Units[unit] {
		if g.digits[cell] == 0 {
			n++
		}
	}
	return n
}
