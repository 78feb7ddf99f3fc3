package check

import (
	"math/bits"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

// completionBudget bounds the queens tried in judging one of a student's claims.
const completionBudget = 200_000

func (c *checker) Move(board []int, slot, value int) ([]trace.Change, error) {
	if slot < 0 || slot >= c.n*c.n || value != queen {
		return nil, verify.False("the only move is to put a queen on a square", "tek hamle, bir kareye vezir koymaktır")
	}
	return []trace.Change{{Slot: slot, Value: queen}}, clash(c.queensOn(board), c.spot(slot))
}

func (c *checker) Completes(board []int, slot, value int, with bool) (possible, settled bool) {
	if slot < 0 || slot >= c.n*c.n || value != queen {
		return false, false
	}
	p, queens := c.spot(slot), c.queensOn(board)
	search := completion{checker: c, budget: completionBudget, barred: spot{row: trace.None}}
	switch stands := board[slot] == queen; {
	case stands && !with, !stands && with && !isSafe(queens, p):
		return false, true
	case !with:
		search.barred = p
	case !stands:
		queens = append(queens, p)
	}
	possible = search.from(queens)
	return possible, possible || search.budget > 0
}

// completion looks for any solution that keeps the queens on the board.
type completion struct {
	*checker
	barred spot
	budget int
}

func (s *completion) from(queens []spot) bool {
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
	for ; fewest != 0 && s.budget > 0; fewest &= fewest - 1 {
		s.budget--
		if s.from(append(queens, spot{bits.TrailingZeros64(fewest), tightest})) {
			return true
		}
	}
	return tightest == trace.None
}
