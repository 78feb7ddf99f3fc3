package latincheck

import (
	"fmt"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

const noCell = -1

var errNothingStruck = verify.False("it strikes nothing out")

// CellName words a cell.
func (c *Checker) CellName(cell int) string {
	return fmt.Sprintf("r%dc%d", cell/c.Size+1, cell%c.Size+1)
}

// Marks returns a cell's pencil marks before the step.
func (c *Checker) Marks(s *verify.Step, cell int) int { return s.Board[c.Cells : 2*c.Cells][cell] }

// Spots returns the cells of a unit that have digit as a pencil mark before the step.
func (c *Checker) Spots(s *verify.Step, unit, digit int) (cells []int) {
	for _, cell := range c.Units[unit] {
		if Has(c.Marks(s, cell), digit) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// In reports whether all the cells lie in a unit.
func (c *Checker) In(unit int, cells ...int) bool {
	return !slices.ContainsFunc(cells, func(cell int) bool { return !slices.Contains(c.unitsOf[cell], unit) })
}

// Sees reports whether a cell shares a unit with each of the others, and is none of them.
func (c *Checker) Sees(cell int, others ...int) bool {
	return !slices.ContainsFunc(others, func(other int) bool { return other == cell || c.firstShared(cell, other) < 0 })
}

func (c *Checker) firstShared(a, b int) int {
	for kind, unit := range c.unitsOf[a] {
		if c.unitsOf[b][kind] == unit {
			return unit
		}
	}
	return -1
}

// holder returns the first peer of a cell that holds digit, or noCell.
func (c *Checker) holder(board []int, cell, digit int) int {
	for _, peer := range c.peers[cell] {
		if board[peer] == digit {
			return peer
		}
	}
	return noCell
}

// Domain returns the digits that the puzzle itself allows in an empty cell.
func (c *Checker) Domain(cell int) int {
	all := c.AllDigits()
	if c.Pencilled != nil {
		return all & c.Pencilled[cell]
	}
	return all
}

// fitting returns the digits of a cell's domain that no peer holds; none if it is filled.
func (c *Checker) fitting(board []int, cell int) int {
	if board[cell] != 0 {
		return 0
	}
	digits := c.Domain(cell)
	for _, peer := range c.peers[cell] {
		digits &^= 1 << board[peer]
	}
	return digits
}

// options returns what a cell may take: its pencil marks, or without those, whatever fits.
func (c *Checker) options(s *verify.Step, cell int) int {
	if c.hasMarks {
		return c.Marks(s, cell)
	}
	return c.fitting(s.Board, cell)
}

// Clashes reports whether a peer of the cell holds digit on board.
func (c *Checker) Clashes(board []int, cell, digit int) bool {
	return c.holder(board, cell, digit) != noCell
}

func (c *Checker) clash(board []int, cell, digit int) error {
	if other := c.holder(board, cell, digit); other != noCell {
		return verify.False("the %s in %s clashes with the one in %s", c.Symbols[digit-1], c.CellName(cell), c.CellName(other))
	}
	return nil
}

// legal holds a digit to every rule of the puzzle.
func (c *Checker) legal(board []int, cell, digit int) error {
	if err := c.clash(board, cell, digit); err != nil || c.Forbids == nil {
		return err
	}
	return c.Forbids(board, cell, digit)
}

// put passes on the changes of placing a digit that its cell and its units allow.
func (c *Checker) put(board []int, cell, digit int, change func(slot, value int)) error {
	if board[:c.Cells][cell] != 0 {
		return verify.False("%s is already filled", c.CellName(cell))
	}
	if err := c.clash(board, cell, digit); err != nil {
		return err
	}
	marks := board[c.Cells:]
	if !Has(c.Domain(cell), digit) || c.hasMarks && !Has(marks[cell], digit) {
		return c.notMarked(cell, digit)
	}
	change(cell, digit)
	if c.hasMarks {
		change(c.Cells+cell, 0)
		for _, peer := range c.peers[cell] {
			if Has(marks[peer], digit) {
				change(c.Cells+peer, marks[peer]-1<<digit)
			}
		}
	}
	return nil
}

func (c *Checker) notMarked(cell, digit int) error {
	return verify.False("%s has no pencil mark %s", c.CellName(cell), c.Symbols[digit-1])
}

// Place allows the changes of placing a digit that the step has shown to be forced.
func (c *Checker) Place(s *verify.Step, cell, digit int) error {
	if s.Opener() == nil {
		c.unforced--
	}
	return c.put(s.Board, cell, digit, s.Allow)
}

// StrikeTargets allows the step to strike its "digit" from its "targets", each of
// which must be ruled out.
func (c *Checker) StrikeTargets(s *verify.Step, ruledOut func(cell int) bool) error {
	return c.strike(s, s.Int("digit"), s.List("targets"), func(cell, _ int) bool { return ruledOut(cell) })
}

// StrikeRemoved allows the step to strike out the candidates in its "removed",
// each of which must be ruled out.
func (c *Checker) StrikeRemoved(s *verify.Step, ruledOut func(cell, digit int) bool) error {
	rest := s.List("removed")
	if len(rest) == 0 {
		return errNothingStruck
	}
	for {
		middle := 1 + rest[0]
		end := middle + 1 + rest[middle]
		digits, cells := rest[1:middle], rest[middle+1:end]
		if len(digits) == 0 {
			return errNothingStruck
		}
		for _, digit := range digits {
			if err := c.strike(s, digit, cells, ruledOut); err != nil {
				return err
			}
		}
		if rest = rest[end:]; len(rest) == 0 {
			return nil
		}
	}
}

func (c *Checker) strike(s *verify.Step, digit int, cells []int, ruledOut func(cell, digit int) bool) error {
	for _, cell := range cells {
		slot := c.Cells + cell
		switch {
		case !Has(c.Marks(s, cell)&s.After(slot), digit):
			return c.notMarked(cell, digit)
		case !ruledOut(cell, digit):
			return verify.False("its evidence does not rule out %s in %s", c.Symbols[digit-1], c.CellName(cell))
		}
		s.Allow(slot, s.After(slot)-1<<digit)
	}
	if len(cells) == 0 {
		return errNothingStruck
	}
	return nil
}

// Move implements [verify.Referee].
func (c *Checker) Move(board []int, cell, digit int) (changes []trace.Change, err error) {
	if digit < 1 || digit > c.Size {
		return nil, verify.False("%d is not one of the puzzle's digits", digit)
	}
	err = c.put(board, cell, digit, func(slot, value int) { changes = append(changes, trace.Change{Slot: slot, Value: value}) })
	if err == nil {
		err = c.legal(board, cell, digit)
	}
	return changes, err
}

// Completes implements [verify.Referee].
func (c *Checker) Completes(board []int, cell, digit int, with bool) (possible, settled bool) {
	t := c.newCounter(board, 1)
	if with {
		t.domains[cell] &= 1 << digit
	} else {
		t.domains[cell] &^= 1 << digit
	}
	return t.findOne()
}
