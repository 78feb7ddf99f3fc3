package check

import (
	"math/bits"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

// queenEffort is what a search is charged for trying one queen.
const queenEffort = 600

func (c *checker) Move(board []int, slot, value int) ([]trace.Change, error) {
	if slot < 0 || slot >= c.n*c.n || value != queen {
		return nil, verify.False("the only move is to put a queen on a square")
	}
	return []trace.Change{{Slot: slot, Value: queen}}, clash(c.queensOn(board), c.square(slot))
}

func (c *checker) Completes(board []int, slot, value int, with bool) (possible, settled bool) {
	if slot < 0 || slot >= c.n*c.n || value != queen {
		return false, false
	}
	p, queens := c.square(slot), c.queensOn(board)
	search := completion{checker: c, barred: square{row: trace.None}}
	switch stands := board[slot] == queen; {
	case stands && !with, !stands && with && !isSafe(queens, p):
		return false, true
	case !with:
		search.barred = p
	case !stands:
		queens = append(queens, p)
	}
	c.BeginSearch()
	possible = search.from(queens)
	return possible, possible || !c.GaveUp()
}

// Solvable needs no search: it is a theorem that only two and three queens have no solution.
func (c *checker) Solvable([]int) (solvable, settled bool) { return c.n != 2 && c.n != 3, true }

// completion looks for any solution that keeps the queens on the board.
type completion struct {
	*checker
	barred square
}

func (s *completion) from(queens []square) bool {
	var filled, fewest uint64
	for _, q := range queens {
		filled |= 1 << q.row
	}
	tightest := trace.None
	for row := range s.n {
		safe := s.safeColumns(queens, row)
		if row == s.barred.row {
			safe &^= 1 << s.barred.column
		}
		if filled>>row&1 == 0 && (tightest == trace.None || bits.OnesCount64(safe) < bits.OnesCount64(fewest)) {
			tightest, fewest = row, safe
		}
	}
	for ; fewest != 0 && s.Spend(queenEffort); fewest &= fewest - 1 {
		if s.from(append(queens, square{bits.TrailingZeros64(fewest), tightest})) {
			return true
		}
	}
	return tightest == trace.None
}
