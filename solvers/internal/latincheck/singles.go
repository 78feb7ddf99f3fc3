package latincheck

import (
	"math/bits"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

func (c *Checker) addSingleRules() {
	c.Add("pencil-marks", c.pencilMarks)
	c.Add("full-house", c.fullHouse)
	c.Add("hidden-single", c.hiddenSingle)
	c.Add("naked-single", c.nakedSingle)
}

func (c *Checker) pencilMarks(s *verify.Step) error {
	if c.hasMarks || s.Opener() != nil {
		return verify.False("pencil marks are written in once, before any try")
	}
	c.hasMarks = true
	var cells, marks int
	for cell, digit := range s.Board[:c.Cells] {
		if c.PremiseFilled(s, cell); digit == 0 {
			fitting := c.fitting(s.Board, cell)
			cells, marks = cells+1, marks+bits.OnesCount(uint(fitting))
			s.Allow(c.Cells+cell, fitting)
		}
	}
	s.Want("cells", cells)
	s.Want("marks", marks)
	return nil
}

// othersIn returns the empty cells of the step's "unit" other than its "cell", which must lie there.
func (c *Checker) othersIn(s *verify.Step) ([]int, error) {
	cell, unit := s.Int("cell"), s.Int("unit")
	others := slices.DeleteFunc(slices.Clone(c.Units[unit]), func(other int) bool { return other == cell || s.Board[other] != 0 })
	if !c.In(unit, cell) {
		return nil, verify.False("%s is not in %s", c.CellName(cell), s.Name("in-unit", unit))
	}
	return others, nil
}

func (c *Checker) fullHouse(s *verify.Step) error {
	others, err := c.othersIn(s)
	if err != nil {
		return err
	}
	if len(others) > 0 {
		return verify.False("%s is empty too", c.CellName(others[0]))
	}
	c.PremiseFilled(s, c.Units[s.Int("unit")]...)
	return c.Place(s, s.Int("cell"), s.Int("digit"))
}

// onlyPlace places the step's digit, if no other cell of its unit can take it.
func (c *Checker) onlyPlace(s *verify.Step) (others []int, err error) {
	if others, err = c.othersIn(s); err != nil {
		return nil, err
	}
	digit := s.Int("digit")
	for _, other := range others {
		if Has(c.options(s, other), digit) {
			return nil, verify.False("the %s could also go in %s", c.Symbols[digit-1], c.CellName(other))
		}
	}
	c.Premise(1<<digit, c.Units[s.Int("unit")]...)
	return others, c.Place(s, s.Int("cell"), digit)
}

func (c *Checker) hiddenSingle(s *verify.Step) error {
	others, err := c.onlyPlace(s)
	if err != nil {
		return err
	}
	blockers, board := s.List("blockers"), evidence(s)
	holds := Ascending(blockers)
	for _, blocker := range blockers {
		holds = holds && board[:c.Cells][blocker] == s.Int("digit") && c.SeesAny(blocker, others)
	}
	for _, other := range others {
		if c.SeesAny(other, blockers) {
			continue
		}
		holds = holds && c.hasMarks
		if s.HasGrounds() {
			holds = holds && c.holder(board, other, s.Int("digit")) == noCell
			s.WantMark(trace.Removed, c.Cells+other, s.Int("digit"))
		}
	}
	return Require(holds, "the digits that it points to do not block the other cells")
}

// SeesAny reports whether a cell shares a unit with one of the others.
func (c *Checker) SeesAny(cell int, others []int) bool {
	return slices.ContainsFunc(others, func(other int) bool { return c.Sees(cell, other) })
}

// onlyDigit places the step's digit, if its cell can take no other.
func (c *Checker) onlyDigit(s *verify.Step) error {
	cell, digit := s.Int("cell"), s.Int("digit")
	if others := Members(c.options(s, cell) &^ (1 << digit)); len(others) > 0 {
		return verify.False("%s could also be %s", c.CellName(cell), c.Symbols[others[0]-1])
	}
	c.Premise(c.AllDigits(), cell)
	return c.Place(s, cell, digit)
}

func (c *Checker) nakedSingle(s *verify.Step) error {
	if err := c.onlyDigit(s); err != nil {
		return err
	}
	cell, board := s.Int("cell"), evidence(s)
	others := Members(c.AllDigits() &^ (1 << s.Int("digit")))
	if c.hasMarks && !s.HasGrounds() { // it points to the pencil marks alone
		others = nil
	}
	var units, seen []int
	for _, other := range others {
		if holder := c.holder(board, cell, other); holder != noCell {
			units, seen = append(units, c.firstShared(cell, holder)), append(seen, holder)
		} else {
			s.WantMark(trace.Removed, c.Cells+cell, other)
		}
	}
	if slices.Sort(units); len(seen) < len(others) {
		units = nil
	}
	s.WantList("units", slices.Compact(units))
	s.WantList("seen", seen)
	return nil
}
