package check

import (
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
	case board[cell] >= visitedLook:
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

// Completes is never settled, since no visit makes a maze harder to finish.
func (*checker) Completes([]int, int, int, bool) (possible, settled bool) { return false, false }
