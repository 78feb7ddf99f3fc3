package check

import (
	"math/bits"
	"slices"

	"example.com/glassbox/solvers/internal/latincheck"
	"example.com/glassbox/solvers/internal/verify"
)

func (c *checker) addBruteRules() {
	c.Add("arrangement-fails", c.arrangementFails)
	c.Add("arrangement-holds", c.arrangementHolds)
	c.Add("no-arrangement", c.noArrangement)
}

var errNoneLeft = verify.False("every arrangement has been tested already")

// next returns the arrangement whose turn it is, or nil if there are no more. It
// writes the number of those before it with a digit of that number in each empty cell.
func (c *checker) next() []int {
	digits, number := slices.Clone(c.Givens), c.arrangements
	for cell := c.Cells - 1; cell >= 0; cell-- {
		if digits[cell] != 0 {
			continue
		}
		domain := c.Domain(cell)
		base := bits.OnesCount(uint(domain))
		if base == 0 {
			return nil
		}
		for range number % base {
			domain &= domain - 1
		}
		digits[cell], number = bits.TrailingZeros(uint(domain)), number/base
	}
	if number > 0 {
		return nil
	}
	return digits
}

// show allows the step to show the next arrangement, and returns that with its first clashing cell, or -1.
func (c *checker) show(s *verify.Step) (digits []int, clashing int) {
	digits, clashing = c.next(), -1
	c.arrangements++
	for cell, digit := range digits {
		s.Allow(cell, digit)
		s.Allow(c.Cells+cell, 0)
		if clashing < 0 && c.Givens[cell] == 0 && c.Clashes(digits, cell, digit) {
			clashing = cell
		}
	}
	return digits, clashing
}

func (c *checker) arrangementFails(s *verify.Step) error {
	digits, cell := c.show(s)
	if digits == nil {
		return errNoneLeft
	}
	if cell < 0 {
		return verify.False("the arrangement has no clash")
	}
	s.Want("cell", cell)
	s.Want("digit", digits[cell])
	return c.WantClash(s, digits, cell, digits[cell])
}

func (c *checker) arrangementHolds(s *verify.Step) error {
	s.Want("failed", c.arrangements)
	digits, cell := c.show(s)
	if digits == nil {
		return errNoneLeft
	}
	c.arrangements-- // it did not fail, so it is never behind us
	return latincheck.Require(cell < 0, "the arrangement has a clash at %s", c.CellName(cell))
}

func (c *checker) noArrangement(s *verify.Step) error {
	s.Want("failed", c.arrangements)
	return c.GiveUp(latincheck.Require(c.next() == nil, "some arrangements have not been tested"))
}
