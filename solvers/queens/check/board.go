package check

import (
	"fmt"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

// spot is a square, counted from 0 at a1.
type spot struct{ column, row int }

func (p spot) String() string { return fmt.Sprintf("%c%d", 'a'+p.column, p.row+1) }

// lineNames is in the order of a step's "line" argument, which never names a row.
var lineNames = []trace.Text{
	{EN: "column", TR: "sütun"}, {EN: "diagonal", TR: "çapraz"}, {EN: "diagonal", TR: "çapraz"}, {EN: "row", TR: "satır"},
}

// lineTo returns the line that two squares share, or trace.None.
func (p spot) lineTo(q spot) int {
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

func isSafe(queens []spot, p spot) bool {
	for _, q := range queens {
		if q.lineTo(p) != trace.None {
			return false
		}
	}
	return true
}

// clash names a queen that attacks p, if there is one.
func clash(queens []spot, p spot) error {
	for _, q := range queens {
		if q == p {
			return verify.False("%s already has a queen", "%s karesinde zaten bir vezir var", p)
		}
		if line := q.lineTo(p); line != trace.None {
			return verify.False("the queen on %s attacks %s along a %s", "%s karesindeki vezir, %s karesini %s boyunca tehdit ediyor", q, p, lineNames[line])
		}
	}
	return nil
}

func (c *checker) slot(p spot) int { return (c.n-1-p.row)*c.n + p.column }

func (c *checker) spot(slot int) spot { return spot{slot % c.n, c.n - 1 - slot/c.n} }

func (c *checker) slots(spots []spot) []int {
	slots := make([]int, len(spots))
	for i, p := range spots {
		slots[i] = c.slot(p)
	}
	return slots
}

// queensOn returns the queens of a board, from the bottom up.
func (c *checker) queensOn(board []int) []spot {
	var queens []spot
	for i := range c.n * c.n {
		if p := (spot{i % c.n, i / c.n}); board[c.slot(p)] == queen {
			queens = append(queens, p)
		}
	}
	return queens
}

// safeColumns returns the set of columns in which a row is safe, as bits.
func (c *checker) safeColumns(queens []spot, row int) uint64 {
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
