package check

import (
	"slices"

	"example.com/glassbox/solvers/internal/verify"
)

// Follows implements [verify.InOrder].
func (c *checker) Follows(before, after []int, _, slot int) error {
	changes, err := c.Move(before, slot, after[slot])
	if err != nil {
		return err
	}
	board := slices.Clone(before)
	for _, change := range changes {
		board[change.Slot] = change.Value
	}
	// The jump that closes a tour also draws the trail home.
	board[trailLayer*c.squares+c.start] = after[trailLayer*c.squares+c.start]
	if !slices.Equal(board, after) {
		return verify.ErrOtherChanges
	}
	return nil
}

// Finishable implements [verify.InOrder].
func (c *checker) Finishable(board []int, _ int) (possible, settled bool) { return c.Solvable(board) }

// IsSolved implements [verify.InOrder].
func (c *checker) IsSolved(board []int) bool {
	_, err := c.tour(board)
	return err == nil
}
