package check

import (
	"fmt"
	"slices"

	"example.com/glassbox/solvers/internal/departure"
)

// Models implements [departure.Fillable]. They differ in how far mrv looks into a cage as it counts.
// In each, a digit that leaves its cage no filling need not be tried.
func (c *checker) Models() (models []departure.Model) {
	fillable := c.canFill(true)
	for _, counted := range []func(board []int, cell, digit int) bool{
		func(board []int, cell, digit int) bool { return c.forbids(board, cell, digit) == nil },
		nil, // by the row and the column alone
		c.unlessFullAndWrong,
		c.unless(func(k *cage, digits []int) bool { // each empty cell adds at least 1
			return k.op == '+' && total('+', digits)+len(k.cells)-len(digits) > k.target
		}),
		c.unless(func(k *cage, digits []int) bool {
			return k.op == '+' && len(digits) < len(k.cells) && total('+', digits) == k.target
		}),
		c.unless((*cage).isHopeless), c.canFill(false), fillable,
	} {
		model := c.Model(fillable)
		model.Count = c.Model(counted).Count
		models = append(models, model)
	}
	return models
}

// unless allows the legal digits, but for those that make their cage fail a test.
func (c *checker) unless(fails func(k *cage, digits []int) bool) func(board []int, cell, digit int) bool {
	return func(board []int, cell, digit int) bool {
		k := c.cageOf[cell]
		return c.forbids(board, cell, digit) == nil && !fails(k, k.held(append(make([]int, 0, 16), digit), board))
	}
}

// A solver is not expected to list the fillings of a cage with more cells than this.
const mostCellsListed = 6

// canFill allows the digits with which their cage can still be filled, perhaps only with digits that their lines allow.
func (c *checker) canFill(byLines bool) func(board []int, cell, digit int) bool {
	hopeful := c.unless((*cage).isHopeless)
	return func(board []int, cell, digit int) bool {
		k := c.cageOf[cell]
		if len(k.cells) > mostCellsListed {
			return hopeful(board, cell, digit)
		}
		if k.all == nil {
			k.all = k.fillings(func(int, int) bool { return true })
		}
		return slices.ContainsFunc(k.all, func(filling []int) bool {
			for i, other := range k.cells {
				if other == cell && filling[i] != digit || board[other] != 0 && board[other] != filling[i] {
					return false
				}
			}
			for i, other := range k.cells {
				if byLines && board[other] == 0 && c.Clashes(board, other, filling[i]) {
					return false
				}
			}
			return true
		})
	}
}

// Identity implements [departure.Identified]: it is each cell's clue, and the first cell of its cage.
func (c *checker) Identity() string {
	var identity []byte
	for _, k := range c.cageOf {
		identity = fmt.Appendf(identity, "%d%c%d ", k.target, k.op, slices.Min(k.cells))
	}
	return string(identity)
}
