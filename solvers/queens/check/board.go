package check

import (
	"fmt"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

// square is counted from 0 at a1.
type square struct{ column, row int }

func (p square) String() string { return fmt.Sprintf("%c%d", 'a'+p.column, p.row+1) }

// lineNames is in the order of a step's "line" argument, which never names a row.
var lineNames = []trace.Text{
	trace.Msg("column"), trace.Msg("diagonal"), trace.Msg("diagonal"), trace.Msg("row"),
}

// lineTo returns the line that two squares share, or trace.None.
func (p square) lineTo(q square) int {
	switch across, up := q.column-p.column, q.row-p.row; {
	case across == 0:
		return 0
	case across == up:
		return 1
	case across == -up:
		return 2
	case up == 0:
		return 3
	}
	return trace.None
}

func isSafe(queens []square, p square) bool {
	for _, q := range queens {
		if q.lineTo(p) != trace.None {
			return false
		}
	}
	return true
}

// clash names a queen that attacks p, if there is one.
func clash(queens []square, p square) error {
	for _, q := range queens {
		if q == p {
			return verify.False("%s already has a queen", p)
		}
		if line := q.lineTo(p); line != trace.None {
			return verify.False("the queen on %s attacks %s along a %s", q, p, lineNames[line])
		}
	}
	return nil
}

func (c *checker) slot(p square) int { return (c.n-1-p.row)*c.n + p.column }

func (c *checker) square(slot int) square { return square{slot % c.n, c.n - 1 - slot/c.n} }

func (c *checker) slots(squares []square) []int {
	slots := make([]int, len(squares))
	for i, p := range squares {
		slots[i] = c.slot(p)
	}
	return slots
}

// queensOn returns the queens of a board, from the bottom up.
func (c *checker) queensOn(board []int) []square {
	var queens []square
	for i := range c.n * c.n {
		if p := (square{i % c.n, i / c.n}); board[c.slot(p)] == queen {
			queens = append(queens, p)
		}
	}
	return queens
}

// safeColumns returns the set of columns in which a row is safe, as bits.
func (c *checker) safeColumns(queens []square, row int) uint64 {
	safe := uint64(1)<<c.n - 1
	for _, q := range queens {
		away := max(row-q.row, q.row-row)
		if away == 0 {
			return 0
		}
		own := uint64(1) << q.column
		safe &^= own | own<<away | own>>away
	}
	return safe
}
