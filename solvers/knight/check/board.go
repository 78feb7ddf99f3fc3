package check

import (
	"fmt"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

func (c *checker) name(square int) string {
	return fmt.Sprintf("%c%d", 'a'+square%c.columns, c.rows-square/c.columns)
}

// apart returns how far b lies to the right of a, and how far below it.
func (c *checker) apart(a, b int) [2]int {
	return [2]int{b%c.columns - a%c.columns, b/c.columns - a/c.columns}
}

func (c *checker) isJump(a, b int) bool {
	d := c.apart(a, b)
	return d[0]*d[0]+d[1]*d[1] == 5
}

func (c *checker) noJump(from, to int) error {
	return verify.False("a knight cannot jump from %s to %s", c.name(from), c.name(to))
}

// trails is in the order of their looks, which begin at 1.
var trails = [][2]int{{-1, -2}, {1, -2}, {-2, -1}, {2, -1}, {-2, 1}, {2, 1}, {-1, 2}, {1, 2}}

func (c *checker) trail(from, to int) int { return slices.Index(trails, c.apart(to, from)) + 1 }

func (c *checker) changes(from, to, number int) [4]trace.Change {
	return [...]trace.Change{
		{Slot: to, Value: number},
		{Slot: trailLayer*c.squares + to, Value: c.trail(from, to)},
		{Slot: knightLayer*c.squares + from},
		{Slot: knightLayer*c.squares + to, Value: 1},
	}
}

// onward counts the free squares a jump away.
func (c *checker) onward(board []int, square int) (count int) {
	for _, other := range c.near[square] {
		if board[other] == 0 {
			count++
		}
	}
	return count
}

// fromCentre is the square of twice the distance, which keeps it whole.
func (c *checker) fromCentre(square int) int {
	opposite := c.apart(square, c.squares-1-square)
	return opposite[0]*opposite[0] + opposite[1]*opposite[1]
}

func (c *checker) isDark(square int) bool {
	d := c.apart((c.rows-1)*c.columns, square)
	return (d[0]+d[1])%2 == 0
}
