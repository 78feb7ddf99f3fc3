package check

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	paths "example.com/glassbox/solvers/internal/frontier/check"
	"example.com/glassbox/solvers/internal/verify"
)

// Move judges a student's visit: an open cell, not visited before, one move from
// the start or from a visited cell.
func (c *checker) Move(board []int, cell, look int) ([]trace.Change, error) {
	arrow := look - visitedLook
	switch {
	case c.cost(cell) == 0:
		return nil, verify.False("%s is a wall", c.name(cell))
	case board[cell] >= visitedLook, cell == c.start && c.hasLeftStart(board):
		return nil, verify.False("%s has been visited already", c.name(cell))
	case cell == c.start && arrow == noArrow:
	case arrow < 0 || arrow >= noArrow || cell == c.start:
		return nil, verify.False("%s is not reached by one move from a visited cell", c.name(cell))
	default:
		from, ok := c.follow(cell, arrow)
		if !ok {
			return nil, c.noMove(cell+arrows[arrow].y*c.width+arrows[arrow].x, cell)
		}
		if board[from] < frontierLook {
			return nil, verify.False("it comes from %s, which has not been visited", c.name(from))
		}
	}
	return []trace.Change{{Slot: cell, Value: look}}, nil
}

// Holds reports whether x,y is in the maze.
func (c *checker) Holds(x, y int) bool { return c.inside(point{x, y}) }

// hasLeftStart reports whether the start counts as visited, though no step need say so.
func (c *checker) hasLeftStart(board []int) bool {
	for arrow := range c.directions {
		if to, ok := c.follow(c.start, arrow); ok && board[to] >= visitedLook {
			return true
		}
	}
	return false
}

func (c *checker) Solvable([]int) (solvable, settled bool) {
	return c.cheapestGoal(func(int) bool { return true }) != nil, true
}

// cheapestGoal returns the end of the cheapest path through usable cells, with its cost in fine units, or nil.
func (c *checker) cheapestGoal(usable func(cell int) bool) *paths.Node {
	return c.cheapestGoalFrom(c.start, usable)
}

func (c *checker) cheapestGoalFrom(start int, usable func(cell int) bool) *paths.Node {
	for frontier := paths.New(paths.Dijkstra, start, func(int) int { return 0 }); frontier.Waiting() > 0; c.Poll() {
		n := frontier.Pop(1)
		if slices.Contains(c.goals, n.State) {
			return n
		}
		for arrow := range c.directions {
			if to, ok := c.follow(n.State, arrow); ok && usable(to) {
				frontier.Offer(n, to, c.fineCost(to, arrow))
			}
		}
	}
	return nil
}

// A rejection is settled by looking at no more than maxPocket cells, each charged as cellEffort.
const maxPocket, cellEffort = 2500, 100

// Completes settles only that a cell is a dead end: visited cells cut it off from
// every goal. That holds for all that a depth-first search has backed out of.
// Passing over any other cell is no mistake, since it may be visited later.
func (c *checker) Completes(board []int, cell, _ int, with bool) (possible, settled bool) {
	if !with {
		return false, false
	}
	c.BeginSearch()
	pocket, seen := []int{cell}, map[int]bool{cell: true, c.start: true}
	for i := 0; i < len(pocket); i++ {
		if i == maxPocket || !c.Spend(cellEffort) || slices.Contains(c.goals, pocket[i]) {
			return false, false
		}
		for arrow := range c.directions {
			if to, ok := c.follow(pocket[i], arrow); ok && !seen[to] && board[to] < visitedLook {
				pocket, seen[to] = append(pocket, to), true
			}
		}
	}
	return false, true
}
