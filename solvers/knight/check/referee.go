package check

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

// jumpEffort is what a search is charged for trying one jump.
const jumpEffort = 600

func (c *checker) knightOn(board []int) int { return slices.Index(board[knightLayer*c.squares:], 1) }

func (c *checker) Move(board []int, slot, number int) ([]trace.Change, error) {
	from := c.knightOn(board)
	switch {
	case slot == from && board[from] == 1 && number == 1: // a solver may begin by naming the start
		return nil, nil
	case board[slot] != 0:
		return nil, verify.False("the knight has been on %s already", c.name(slot))
	case !c.isJump(from, slot):
		return nil, c.noJump(from, slot)
	case number != board[from]+1:
		return nil, verify.False("%s would be square %d of the tour, not %d", c.name(slot), board[from]+1, number)
	}
	changes := c.changes(from, slot, number)
	return changes[:], nil
}

func (c *checker) Completes(board []int, slot, number int, with bool) (possible, settled bool) {
	search := completion{checker: c, board: slices.Clone(board[:c.squares])}
	search.accept = func() bool { return (search.board[slot] == number) == with }
	c.BeginSearch()
	possible = search.accepts(c.knightOn(board), number)
	return possible, possible || !c.GaveUp()
}

func (c *checker) Solvable(start []int) (solvable, settled bool) {
	if c.squares%2 == 1 && (c.closed || !c.isDark(c.start)) { // each jump changes the colour
		return false, true
	}
	return c.Completes(start, c.start, 1, true)
}

// completion looks for a tour that goes on from a board, and that accept likes
// once the square with a certain number is known.
type completion struct {
	*checker
	board  []int
	accept func() bool
}

func (s *completion) accepts(at, decisive int) bool {
	number := s.board[at]
	if number >= decisive && !s.accept() {
		return false
	}
	if number == s.squares {
		return !s.closed || s.isJump(at, s.start)
	}
	options := slices.Clone(s.near[at])
	slices.SortFunc(options, func(a, b int) int { return s.onward(s.board, a) - s.onward(s.board, b) })
	for _, next := range options {
		if s.board[next] != 0 || !s.Spend(jumpEffort) {
			continue
		}
		s.board[next] = number + 1
		if s.accepts(next, decisive) {
			return true
		}
		s.board[next] = 0
	}
	return false
}
