package check

import (
	"math/bits"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/departure"
)

// Models implements [departure.Fillable]. The places to fill are the rows, or else the columns.
func (c *checker) Models() []departure.Model {
	rows := c.lines(func(p square) square { return p })
	rows.Name = func(row int) trace.Text { return trace.Msgf("row %d", row+1) }
	columns := c.lines(func(p square) square { return square{p.row, p.column} })
	columns.Name = func(column int) trace.Text { return trace.Msgf("column %c", 'a'+column) }
	return []departure.Model{rows, columns}
}

// lines returns the model whose places are the rows of the board as flip shows it.
func (c *checker) lines(flip func(square) square) departure.Model {
	var shown []int // the board that queens were read from
	var queens []square
	queensOn := func(board []int) []square {
		if !slices.Equal(shown, board) {
			shown, queens = append(shown[:0], board...), c.queensOn(board)
			for i, q := range queens {
				queens[i] = flip(q)
			}
		}
		return queens
	}
	return departure.Model{
		Places:  c.n,
		PlaceOf: func(slot int) int { return flip(c.square(slot)).row },
		Filled: func(board []int, row int) bool {
			return slices.ContainsFunc(queensOn(board), func(q square) bool { return q.row == row })
		},
		Count: func(board []int, row int) int { return bits.OnesCount64(c.safeColumns(queensOn(board), row)) },
		Options: func(board []int, row int) (options []trace.Change) {
			for safe := c.safeColumns(queensOn(board), row); safe != 0; safe &= safe - 1 {
				options = append(options, trace.Change{Slot: c.slot(flip(square{bits.TrailingZeros64(safe), row})), Value: queen})
			}
			return options
		},
	}
}
