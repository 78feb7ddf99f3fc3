package check

import (
	"slices"

	"example.com/glassbox/solvers/internal/latincheck"
	"example.com/glassbox/solvers/internal/verify"
)

var errTotal = verify.False("the cages and digits that it names do not account for those lines")

func (c *checker) lineTotal(s *verify.Step, op rune) error {
	lines := s.List("lines")
	if len(lines) == 0 || len(lines) > 2 || !latincheck.Ascending(lines) || lines[0]/c.Size != lines[len(lines)-1]/c.Size {
		return errTotal
	}
	var cells, everyDigit []int
	for _, line := range lines {
		cells, everyDigit = append(cells, c.Units[line]...), append(everyDigit, latincheck.Members(c.Domain(0))...)
	}
	slices.Sort(cells)
	whole := total(op, everyDigit)
	hidden := &cage{size: c.Size, op: op, target: whole}
	cells, err := c.takeShares(s, hidden, cells)
	if err != nil {
		return err
	}
	for _, cell := range cells {
		if s.Board[cell] == 0 {
			hidden.cells = append(hidden.cells, cell)
		} else if !hidden.takeAway(s.Board[cell]) {
			return errTotal
		}
	}
	if len(hidden.cells) == 0 {
		return errTotal
	}
	c.Premise(c.AllDigits(), cells...)
	s.Want("total", whole)
	s.Want("rest", hidden.target)
	s.WantList("cells", hidden.cells)
	s.WantList("placed", placed(s.Board, cells))
	f, err := c.analyse(s, hidden)
	if err != nil {
		return err
	}
	s.WantList("left", f.spellAll(unordered(f.fillings)))
	_, err = c.StrikeAll(s, f.cells, func(cell, digit int) bool { return !f.gives(cell, digit) })
	return err
}

// takeShares takes the cages that the step names away from the hidden cage's target, and returns the cells that they leave.
func (c *checker) takeShares(s *verify.Step, hidden *cage, cells []int) ([]int, error) {
	var shares []int
	for rest := s.List("shares"); len(rest) > 0; rest = rest[3+rest[2]:] {
		f, err := c.analyse(s, c.cages[rest[0]])
		if err != nil {
			return nil, err
		}
		amount, before := rest[1], len(cells)
		cells = slices.DeleteFunc(cells, func(cell int) bool { return c.cageOf[cell] == f.cage })
		if before-len(cells) != len(f.cells) || len(f.fillings) == 0 || !hidden.takeAway(amount) ||
			slices.ContainsFunc(f.fillings, func(filling []int) bool { return total(hidden.op, filling) != amount }) {
			return nil, errTotal
		}
		var working []int
		if f.op != hidden.op {
			c.Premise(c.AllDigits(), f.cells...)
			working = hidden.spellAll(unordered(f.fillings))
		}
		shares = slices.Concat(shares, rest[:2], counted(working))
	}
	s.WantList("shares", shares)
	return cells, nil
}

// takeAway lowers the target of a sum or a product, and reports whether it comes out whole.
func (k *cage) takeAway(n int) bool {
	switch {
	case k.op == '+':
		k.target -= n
	case n > 0 && k.target%n == 0:
		k.target /= n
	default:
		return false
	}
	return true
}
