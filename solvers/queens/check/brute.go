package check

import (
	"slices"

	"example.com/glassbox/solvers/internal/verify"
)

// arrange expects the next arrangement in counting order. It returns its queens
// from the bottom up, and how many of them come before the first that is attacked.
func (c *checker) arrange(s *verify.Step) (queens []square, safe int, err error) {
	if c.isLastArrangement() {
		return nil, 0, verify.False("every arrangement has been tested already")
	}
	if c.columns == nil {
		c.columns = make([]int, c.n)
	} else {
		for row, carry := c.n-1, true; carry; row-- {
			s.Allow(c.slot(square{c.columns[row], row}), empty)
			c.columns[row] = (c.columns[row] + 1) % c.n
			carry = c.columns[row] == 0
		}
	}
	c.arrangements++
	s.Want("number", c.arrangements)
	queens = make([]square, c.n)
	for row, column := range c.columns {
		queens[row] = square{column, row}
		s.Allow(c.slot(queens[row]), queen)
	}
	for safe < c.n && isSafe(queens[:safe], queens[safe]) {
		safe++
	}
	return queens, safe, nil
}

func (c *checker) isLastArrangement() bool { return c.columns != nil && slices.Min(c.columns) == c.n-1 }

func (c *checker) arrangementFails(s *verify.Step) error {
	queens, safe, err := c.arrange(s)
	if err != nil {
		return err
	}
	if safe == c.n {
		return verify.False("no two queens of this arrangement attack each other")
	}
	return c.wantAttack(s, queens[:safe], queens[safe])
}

func (c *checker) arrangementHolds(s *verify.Step) error {
	queens, safe, err := c.arrange(s)
	if err != nil {
		return err
	}
	if safe < c.n {
		return clash(queens[:safe], queens[safe])
	}
	s.Want("square", c.slot(queens[c.n-1]))
	s.Want("piece", queen)
	return nil
}

func (c *checker) noArrangement(s *verify.Step) error {
	if !c.isLastArrangement() || s.Opener() != nil {
		return verify.False("not every arrangement has failed")
	}
	s.Want("count", c.arrangements)
	c.refuted = true
	return nil
}
