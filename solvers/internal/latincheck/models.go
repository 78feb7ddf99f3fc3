package latincheck

import (
	"fmt"
	"math/bits"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/departure"
)

// Models implements [departure.Fillable].
func (c *Checker) Models() []departure.Model { return []departure.Model{c.Model(nil)} }

// Model returns the model whose options are the digits that no peer holds and that allows, if set, lets through.
func (c *Checker) Model(allows func(board []int, cell, digit int) bool) departure.Model {
	digits := func(board []int, cell int) int {
		set := c.fitting(board, cell)
		for rest := set; allows != nil && rest != 0; rest &= rest - 1 {
			if digit := bits.TrailingZeros(uint(rest)); !allows(board, cell, digit) {
				set &^= 1 << digit
			}
		}
		return set
	}
	return departure.Model{
		Places: c.Cells,
		Name:   func(cell int) trace.Text { return trace.Same(c.CellName(cell)) },
		Filled: func(board []int, cell int) bool { return board[cell] != 0 },
		Count:  func(board []int, cell int) int { return bits.OnesCount(uint(digits(board, cell))) },
		Options: func(board []int, cell int) (options []trace.Change) {
			for _, digit := range Members(digits(board, cell)) {
				options = append(options, trace.Change{Slot: cell, Value: digit})
			}
			return options
		},
	}
}

// Identity implements [departure.Identified]: it is the shape, the givens, and the digits that each cell may take.
func (c *Checker) Identity() string {
	options := make([]int, c.Cells)
	for cell := range options {
		options[cell] = c.fitting(c.Givens, cell)
	}
	return fmt.Sprint(c.BoxRows, c.BoxColumns, c.Givens, options)
}
