// Package latincheck checks the steps that Sudoku and KenKen share. It has no
// code in common with their solvers.
//
// A board holds the digits, then each cell's pencil marks with bit d for digit d,
// then a slot for each unit: the rows, the columns, and the boxes if there are any.
package latincheck

import (
	"math/bits"
	"slices"
	"strings"
	"unicode"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

// Puzzle is a puzzle as its checker has read it.
type Puzzle struct {
	Size                int
	BoxRows, BoxColumns int      // 0 if there are no boxes
	Symbols             []string // Symbols[d-1] shows digit d
	Givens              []int    // by cell, 0 for none
	Pencilled           []int    // nil, or by cell the pencil marks that the user gave
	ExtraSlots          []int    // what the puzzle's own slots hold at the start

	// Forbids, if set, returns a [verify.Problem] if the puzzle's own rules do not
	// let digit go in an empty cell. When that would fill the board, it must miss
	// nothing. It may read only the digits of board, and is called very often.
	Forbids func(board []int, cell, digit int) error
}

// Checker is a [verify.Checker] and a [verify.Referee], to which a puzzle adds its own rules.
type Checker struct {
	verify.Base
	Puzzle
	Cells int
	Units [][]int // the cells of each

	unitsOf [][]int // by cell
	peers   [][]int // by cell: the rest of its row, then of its column, then of its box
	rules   map[string]verify.Rule

	hasMarks  bool
	premises  []premise // of the step in hand
	levels    verify.Levels[notes]
	supposing []int            // the board before the open supposition
	unforced  int              // the empty cells that no deduction outside a branch has filled
	refuted   bool             // the run has shown that there is no solution
	solutions *solutionCounter // of the puzzle, once they have been counted
}

// New returns a checker for a run, if its starting board is that of p.
func New(h *trace.Header, p Puzzle) (*Checker, error) {
	c := &Checker{Puzzle: p, Cells: p.Size * p.Size, hasMarks: p.Pencilled != nil}
	c.levels.Open(notes{})
	c.layOut()
	start := make([]int, 2*c.Cells+len(c.Units))
	for cell, digit := range p.Givens {
		if digit == 0 {
			c.unforced++
		} else if err := c.clash(start, cell, digit); err != nil {
			return nil, err
		}
		start[cell] = digit
	}
	for cell := range p.Pencilled {
		start[c.Cells+cell] = c.fitting(start, cell)
	}
	if !slices.Equal(h.Start, append(start, p.ExtraSlots...)) {
		return nil, verify.False("the starting board is not that of the puzzle")
	}
	c.rules = map[string]verify.Rule{}
	c.addSearchRules()
	c.addSingleRules()
	c.addProofRules()
	c.addPatternRules()
	return c, nil
}

func (c *Checker) layOut() {
	n := c.Size
	c.Units, c.unitsOf, c.peers = make([][]int, 2*n), make([][]int, c.Cells), make([][]int, c.Cells)
	if c.BoxRows > 0 {
		c.Units = make([][]int, 3*n)
	}
	for cell := range c.Cells {
		row, column := cell/n, cell%n
		c.unitsOf[cell] = []int{row, n + column}
		if c.BoxRows > 0 {
			c.unitsOf[cell] = append(c.unitsOf[cell], 2*n+row/c.BoxRows*(n/c.BoxColumns)+column/c.BoxColumns)
		}
		for _, unit := range c.unitsOf[cell] {
			c.Units[unit] = append(c.Units[unit], cell)
		}
	}
	for cell, units := range c.unitsOf {
		for _, unit := range units {
			for _, other := range c.Units[unit] {
				if other != cell && c.firstShared(cell, other) == unit {
					c.peers[cell] = append(c.peers[cell], other)
				}
			}
		}
	}
}

// Rules implements [verify.Checker].
func (c *Checker) Rules() map[string]verify.Rule { return c.rules }

// Add adds the rule for a reason.
func (c *Checker) Add(code string, rule verify.Rule) { c.rules[code] = c.withGrounds(rule) }

// AddTechnique adds the rule for a reason that rests on the pencil marks.
func (c *Checker) AddTechnique(code string, rule verify.Rule) {
	c.Add(code, func(s *verify.Step) error {
		if !c.hasMarks {
			return verify.False("it speaks of pencil marks, but there are none yet")
		}
		return rule(s)
	})
}

// End implements [verify.Checker].
func (c *Checker) End(board []int, ending trace.Ending) error {
	if ending.Outcome == trace.Unsolvable {
		return Require(c.refuted, "no step shows that there is no solution")
	}
	if err := c.checkSolution(board); err != nil {
		return err
	}
	if ending.Answer != "" && !c.isAnswer(ending.Answer, board) { // a student may give none
		return verify.False("the answer is not the last board")
	}
	if ending.Unique == nil || c.unforced == 0 && c.Followed() {
		return verify.Settle(ending, true, true)
	}
	unique, settled := c.isUnique(c.BeginSearch)
	return verify.Settle(ending, unique, settled)
}

// isAnswer lets symbols of one character run together, or be grouped in any way.
func (c *Checker) isAnswer(answer string, board []int) bool {
	given := strings.FieldsFunc(answer, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
	if len(strings.Join(c.Symbols, "")) == c.Size {
		given = strings.Split(strings.Join(given, ""), "")
	}
	return slices.EqualFunc(given, board[:c.Cells], func(symbol string, digit int) bool { return symbol == c.Symbols[digit-1] })
}

// checkSolution puts the digits of board in one by one, by the rules.
func (c *Checker) checkSolution(board []int) error {
	rebuilt := make([]int, c.Cells)
	for cell, digit := range board[:c.Cells] {
		switch given := c.Givens[cell]; {
		case digit == 0:
			return verify.False("%s is empty", c.CellName(cell))
		case digit < 0, given != 0 && given != digit, given == 0 && !Has(c.Domain(cell), digit):
			return verify.False("%s holds a digit that the puzzle does not allow there", c.CellName(cell))
		}
		if err := c.legal(rebuilt, cell, digit); err != nil {
			return err
		}
		rebuilt[cell] = digit
	}
	return nil
}

// Require returns a [verify.Problem] unless a claim holds.
func Require(holds bool, msg trace.MsgID, args ...any) error {
	if holds {
		return nil
	}
	return verify.False(msg, args...)
}

// Has reports whether a set of digits, with bit d for digit d, has the given one.
func Has(set, digit int) bool { return set>>digit&1 == 1 }

// Members lists a set of digits.
func Members(set int) (digits []int) {
	for ; set != 0; set &= set - 1 {
		digits = append(digits, bits.TrailingZeros(uint(set)))
	}
	return digits
}

// Ascending reports whether a list is in order, with nothing in it twice.
func Ascending(list []int) bool {
	for i := 1; i < len(list); i++ {
		if list[i-1] >= list[i] {
			return false
		}
	}
	return true
}
