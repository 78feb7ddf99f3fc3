package check

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

// Move judges a student's visit: an open cell, not visited before, one move from
// the start or from a visited cell.
func (c *checker) Move(board []int, cell, look int) ([]trace.Change, error) {
	arrow := look - visitedLook
	switch {
	case c.cost(cell) == 0:
		return nil, verify.False("%s is a wall", "%s bir duvar", c.name(cell))
	case board[cell] >= visitedLook, cell == c.start && c.hasLeftStart(board):
		return nil, verify.False("%s has been visited already", "%s hücresine zaten uğrandı", c.name(cell))
	case cell == c.start && arrow == noArrow:
	case arrow < 0 || arrow >= noArrow || cell == c.start:
		return nil, verify.False("%s is not reached by one move from a visited cell", "%s hücresine, uğranmış bir hücreden tek hamleyle gelinmiyor", c.name(cell))
	default:
		from, ok := c.follow(cell, arrow)
		if !ok {
			return nil, c.noMove(cell+arrows[arrow].y*c.width+arrows[arrow].x, cell)
		}
		if board[from] < frontierLook {
			return nil, verify.False("it comes from %s, which has not been visited", "%s hücresinden geliyor, oysa oraya uğranmadı", c.name(from))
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

// maxPocket is the most cells that are searched to settle one rejection.
const maxPocket = 2500

// Completes settles only that a cell is a dead end: visited cells cut it off from
// every goal. That holds for all that a depth-first search has backed out of.
// Passing over any other cell is no mistake, since it may be visited later.
func (c *checker) Completes(board []int, cell, _ int, with bool) (possible, settled bool) {
	if !with {
		return false, false
	}
	pocket, seen := []int{cell}, map[int]bool{cell: true, c.start: true}
	for i := 0; i < len(pocket); i++ {
		if i == maxPocket || slices.Contains(c.goals, pocket[i]) {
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
