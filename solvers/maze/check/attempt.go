package check

import (
	"slices"

	"example.com/glassbox/solvers/internal/verify"
)

// walkerLook is the cell where a person stands, once they have moved.
const walkerLook = pathLook + noArrow

func (c *checker) walker(board []int) int {
	if cell := slices.Index(board[:c.size()], walkerLook); cell >= 0 {
		return cell
	}
	return c.start
}

// Follows implements [verify.InOrder].
func (c *checker) Follows(before, after []int, _, cell int) error {
	from := c.walker(before)
	if _, ok := c.follow(from, c.arrow(from, cell)); !ok {
		return c.noMove(from, cell)
	}
	for slot, look := range after {
		// Only the cell entered and those of the path so far may change.
		if look != before[slot] && (slot >= c.size() || look < visitedLook || slot != cell && slot != from && before[slot] < pathLook) {
			return verify.ErrOtherChanges
		}
	}
	if c.walker(after) != cell {
		return verify.ErrOtherChanges
	}
	return nil
}

// Finishable implements [verify.InOrder]. A person can always walk back, so no move changes the answer.
func (c *checker) Finishable([]int, int) (possible, settled bool) {
	cost, settled := c.costToGoal(c.start)
	return settled && cost >= 0, settled
}

// IsSolved implements [verify.InOrder].
func (c *checker) IsSolved(board []int) bool { return slices.Contains(c.goals, c.walker(board)) }

// Shortest implements [verify.Pathfinder].
func (c *checker) Shortest(before, after []int) (shortest, settled bool) {
	from, to := c.walker(before), c.walker(after)
	whole, settled := c.costToGoal(from)
	rest, restSettled := c.costToGoal(to)
	return whole == c.fineCost(to, c.arrow(from, to))+rest, settled && restSettled
}

func (c *checker) fineCost(to, arrow int) int {
	return c.cost(to) * [...]int{fine, fineDiagonal}[arrow/4]
}

// costToGoal returns the cost of the cheapest path from a cell, in fine units, or -1 if there is none.
func (c *checker) costToGoal(cell int) (cost int, settled bool) {
	if cost, known := c.costsToGoal[cell]; known {
		return cost, true
	}
	c.BeginSearch()
	cost = -1
	if goal := c.cheapestGoalFrom(cell, func(int) bool { return c.Spend(cellEffort) }); goal != nil {
		cost = goal.Cost
	}
	if c.GaveUp() {
		return 0, false
	}
	c.costsToGoal[cell] = cost
	return cost, true
}
