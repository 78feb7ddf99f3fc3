package knight

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/chessboard"
)

// course is a board, and the kind of tour that is wanted on it.
type course struct {
	chessboard.Board
	start  int
	closed bool
}

// offset is a jump, as the eye sees it.
type offset struct{ right, down int }

// offsets is in the reading order of the squares that they lead to.
var offsets = [...]offset{{-1, -2}, {1, -2}, {-2, -1}, {2, -1}, {-2, 1}, {2, 1}, {-1, 2}, {1, 2}}

// neighbours returns, for each square, those a jump away.
func (c course) neighbours() [][]int {
	all := make([][]int, c.Squares())
	for square := range all {
		for _, o := range offsets {
			if file, rank := c.File(square)+o.right, c.Rank(square)-o.down; c.Has(file, rank) {
				all[square] = append(all[square], c.Square(file, rank))
			}
		}
	}
	return all
}

// trail returns the look of the line that leads back from one square to another, or 0 if no jump does.
func (c course) trail(from, to int) int {
	return 1 + slices.Index(offsets[:], offset{c.File(from) - c.File(to), c.Rank(to) - c.Rank(from)})
}

// jump returns the changes that take the knight to the square with the given number in its tour.
func (c course) jump(from, to, number int) [4]trace.Change {
	return [...]trace.Change{
		{Slot: to, Value: number}, {Slot: c.slot(trailLayer, to), Value: c.trail(from, to)},
		{Slot: c.slot(knightLayer, from), Value: 0}, {Slot: c.slot(knightLayer, to), Value: 1},
	}
}

func (c course) slot(layer, square int) int { return layer*c.Squares() + square }

// remoteness grows with a square's distance from the centre.
func (c course) remoteness(square int) int {
	across, up := 2*c.File(square)-(c.Files-1), 2*c.Rank(square)-(c.Ranks-1)
	return across*across + up*up
}
