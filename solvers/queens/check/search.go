package check

import (
	"math/bits"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

// notes is what is known of a branch, besides its choice. The place of that choice
// is a row or, at a dead end, may be n + a column.
type notes struct {
	base int // how many queens there were before the try
	next int // the first column of the chosen row not yet looked at
}

func (c *checker) choose(s *verify.Step, row int) error {
	if row == trace.None {
		return verify.False("every row already has a queen")
	}
	s.Want("row", row)
	l := c.levels.Top()
	l.Choose(row, c.safeColumns(c.queens, row))
	l.Notes.next = 0
	return nil
}

// openRows returns the set of rows with no queen, as bits.
func (c *checker) openRows() uint64 {
	open := uint64(1)<<c.n - 1
	for _, q := range c.queens {
		open &^= 1 << q.row
	}
	return open
}

func (c *checker) nextRow(s *verify.Step) error {
	if open := c.openRows(); open != 0 {
		return c.choose(s, bits.TrailingZeros64(open))
	}
	return c.choose(s, trace.None)
}

// chooseTightest expects the lowest of the rows with the fewest safe squares, and returns those squares.
func (c *checker) chooseTightest(s *verify.Step) ([]square, error) {
	rows, fewest, open := []int{trace.None}, c.n+1, c.openRows()
	for row := range c.n {
		switch count := bits.OnesCount64(c.safeColumns(c.queens, row)); {
		case open>>row&1 == 0:
		case count < fewest:
			rows, fewest = append(rows[:0], row), count
		case count == fewest:
			rows = append(rows, row)
		}
	}
	if err := c.choose(s, rows[0]); err != nil {
		return nil, err
	}
	s.WantList("ties", rows[1:])
	return c.safeInLine(c.queens, rows[0], trace.None)
}

func (c *checker) fewestSquares(s *verify.Step) error {
	safe, err := c.chooseTightest(s)
	s.Want("count", len(safe))
	s.WantList("safe", c.slots(safe))
	return err
}

func (c *checker) blockedRow(s *verify.Step) error {
	return noneSafe(c.chooseTightest(s))
}

func noneSafe(safe []square, err error) error {
	if len(safe) > 0 {
		return verify.False("%s is still safe", safe[0])
	}
	return err
}

// safeInLine returns the safe squares of a row or a column that needs a queen.
func (c *checker) safeInLine(queens []square, row, column int) ([]square, error) {
	if (row == trace.None) == (column == trace.None) {
		return nil, verify.False("it must name either a row or a column")
	}
	var safe []square
	for i := range c.n {
		p := square{i, row}
		if row == trace.None {
			p = square{column, i}
		}
		if slices.Contains(queens, p) {
			return nil, verify.False("that line already has a queen, on %s", p)
		}
		if isSafe(queens, p) {
			safe = append(safe, p)
		}
	}
	return safe, nil
}

// safeByGrounds is safeInLine for a step whose grounds must leave no more squares safe than the board does.
func (c *checker) safeByGrounds(s *verify.Step, row, column int) ([]square, error) {
	safe, err := c.safeInLine(c.queens, row, column)
	if err != nil || !s.HasGrounds() {
		return safe, err
	}
	var queens []square
	for _, ground := range s.Grounds() {
		for _, e := range ground.Effects {
			if e.Value == queen {
				queens = append(queens, c.square(e.Slot))
			}
		}
	}
	if grounded, _ := c.safeInLine(queens, row, column); len(grounded) != len(safe) {
		return safe, verify.ErrUngrounded
	}
	return safe, nil
}

func (c *checker) tryQueen(s *verify.Step) error {
	l := c.levels.Top()
	if err := clash(c.queens, c.square(s.Int("square"))); err != nil {
		return err
	}
	column, err := l.Next()
	if err != nil {
		return err
	}
	p := square{column, l.Place}
	l.Notes.next = column + 1
	s.Want("spare", l.Remaining())
	c.levels.Try(notes{base: len(c.queens)})
	c.place(s, p)
	return nil
}

func (c *checker) place(s *verify.Step, p square) {
	s.Want("square", c.slot(p))
	s.Want("piece", queen)
	s.Allow(c.slot(p), queen)
	c.queens = append(c.queens, p)
	if !c.crossesOut {
		return
	}
	for slot, held := range s.Board[:c.n*c.n] {
		if other := c.square(slot); held == empty && other != p && p.lineTo(other) != trace.None {
			s.Allow(slot, crossed)
		}
	}
}

func (c *checker) attacked(s *verify.Step) error {
	l := c.levels.Top()
	if l.Place == trace.None || l.Notes.next == c.n {
		return verify.False("no chosen row has a square left to look at")
	}
	l.Notes.next++
	return c.wantAttack(s, c.queens, square{l.Notes.next - 1, l.Place})
}

// wantAttack expects the step to show one of the queens attacking p.
func (c *checker) wantAttack(s *verify.Step, queens []square, p square) error {
	s.Want("square", c.slot(p))
	s.Want("piece", queen)
	s.WantMark(trace.Link, c.slot(p), trace.None)
	attacker := c.square(s.Int("attacker"))
	line := attacker.lineTo(p)
	if line == trace.None || !slices.Contains(queens, attacker) {
		return verify.False("no queen attacks %s from %s", p, attacker)
	}
	s.Want("line", line)
	return nil
}

func (c *checker) onlySquare(s *verify.Step) error {
	safe, err := c.safeByGrounds(s, s.Optional("row"), s.Optional("column"))
	if err != nil {
		return err
	}
	if len(safe) != 1 {
		return verify.False("that line has %d safe squares, not one", len(safe))
	}
	c.levels.Top().Choose(trace.None, 0) // a choice made before this queen no longer holds
	c.place(s, safe[0])
	return nil
}

func (c *checker) deadEnd(s *verify.Step) error {
	row, column, l := s.Optional("row"), s.Optional("column"), c.levels.Top()
	if l.Choose(row, 0); row == trace.None {
		l.Place = c.n + column
	}
	l.Notes.next = c.n
	return noneSafe(c.safeByGrounds(s, row, column))
}

// wantCovered expects the step to name a line in which every safe square has failed.
func (c *checker) wantCovered(s *verify.Step) error {
	l := c.levels.Top()
	if l.Untried != 0 {
		return verify.False("%s is safe and has not been tried", square{l.Lowest(), l.Place})
	}
	if err := l.WantExhausted(); err != nil {
		return err
	}
	row, column := l.Place, trace.None
	if row >= c.n {
		row, column = trace.None, row-c.n
	}
	s.Want("row", row)
	s.Want("column", column)
	s.Want("tried", l.Tried)
	return nil
}

func (c *checker) takeBack(s *verify.Step) error {
	s.Want("square", s.Opener().Int("square"))
	s.Want("piece", queen)
	if err := c.wantCovered(s); err != nil {
		return err
	}
	c.queens = c.queens[:c.levels.Top().Notes.base]
	c.levels.Close()
	return nil
}

func (c *checker) impossible(s *verify.Step) error {
	if s.Opener() != nil {
		return verify.False("a guess is still on the board")
	}
	c.refuted = true
	return c.wantCovered(s)
}
