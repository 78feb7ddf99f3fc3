package check

import (
	"slices"

	"example.com/glassbox/solvers/internal/verify"
)

// Follows implements [verify.InOrder]. A person moves at the tile that slides.
func (c *checker) Follows(before, after []int, _, slot int) error {
	gap := slices.Index(before, 0)
	if !c.isBoard(before) {
		return verify.ErrOtherChanges
	}
	if _, err := c.Move(before, gap, before[slot]); err != nil {
		return err
	}
	board := slices.Clone(before)
	if board[gap], board[slot] = board[slot], 0; !slices.Equal(board, after) {
		return verify.ErrOtherChanges
	}
	return nil
}

// Finishable implements [verify.InOrder]. No slide changes the answer.
func (c *checker) Finishable([]int, int) (possible, settled bool) { return c.Solvable(nil) }

// IsSolved implements [verify.InOrder].
func (c *checker) IsSolved(board []int) bool { return slices.Equal(board, c.goal) }

// slideEffort is what a search is charged for trying one slide.
const slideEffort = 25

// Shortest implements [verify.Pathfinder]. A slide takes a board one move nearer the goal or one
// further, so it raises a bound until one of the two boards is within it.
func (c *checker) Shortest(before, after []int) (shortest, settled bool) {
	c.BeginSearch()
	for bound := 0; !c.GaveUp(); bound++ {
		for i, board := range [][]int{after, before} {
			if rows, columns := c.distance(board); c.isWithin(slices.Clone(board), slices.Index(board, 0), -1, rows+columns, bound) {
				return i == 0, true
			}
		}
	}
	return false, false
}

// isWithin reports whether the goal is at most so many moves away, given the tiles' distance from home.
func (l *layout) isWithin(tiles []int, gap, cameFrom, distance, moves int) bool {
	if distance > moves || !l.Spend(slideEffort) {
		return false
	}
	for direction := 0; direction < 4 && distance > 0; direction++ {
		from, ok := l.source(gap, direction)
		if !ok || from == cameFrom {
			continue
		}
		home := l.home[tiles[from]]
		tiles[gap], tiles[from] = tiles[from], 0
		found := l.isWithin(tiles, from, gap, distance+l.steps(gap, home)-l.steps(from, home), moves-1)
		if tiles[from], tiles[gap] = tiles[gap], 0; found {
			return true
		}
	}
	return distance == 0
}
