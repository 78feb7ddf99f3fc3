package check

import (
	"slices"

	"example.com/glassbox/solvers/internal/verify"
)

// walker returns the node where a person stands.
func (c *checker) walker(board []int) int {
	if node := slices.Index(board[:len(c.names)], walkerLook); node >= 0 {
		return node
	}
	return c.start
}

// Follows implements [verify.InOrder].
func (c *checker) Follows(before, after []int, _, node int) error {
	a, ok := c.arc(c.walker(before), node)
	if !ok {
		return verify.False("no edge leads from %s to %s", c.names[c.walker(before)], c.names[node])
	}
	want := slices.Clone(before)
	want[a.from], want[node], want[len(c.names)+node] = routeLook, walkerLook, a.look+1
	if !slices.Equal(after, want) {
		return verify.ErrOtherChanges
	}
	return nil
}

// Finishable implements [verify.InOrder].
func (c *checker) Finishable(board []int, _ int) (possible, settled bool) {
	return c.costToGoal(c.walker(board)) != unreachable, true
}

// IsSolved implements [verify.InOrder].
func (c *checker) IsSolved(board []int) bool { return c.isGoal[c.walker(board)] }

// Shortest implements [verify.Pathfinder].
func (c *checker) Shortest(before, after []int) (shortest, settled bool) {
	a, _ := c.arc(c.walker(before), c.walker(after))
	return c.costToGoal(a.to) != unreachable && c.costToGoal(a.from) == a.cost+c.costToGoal(a.to), true
}
