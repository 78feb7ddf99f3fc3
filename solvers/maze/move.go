package maze

import (
	"fmt"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/student"
	"example.com/glassbox/solvers/puzzle"
)

// move is a student's visit to a cell. The value names the cell that it is reached
// from; without one, that is the first neighbour that has been reached.
func move(in *puzzle.Instance, board []int, place, value string) ([]trace.Change, error) {
	m := in.Data.(*maze)
	if x, y, ok := coordinates(place); ok && !m.holds(x, y) {
		return nil, &student.OutsideError{X: x, Y: y}
	}
	cell, ok := m.cellNamed(place)
	if !ok {
		return nil, fmt.Errorf("%.40q is not a cell; use x,y from 0,0 to %s", place, m.name(len(m.costs)-1))
	}
	if value == "" {
		return []trace.Change{{Slot: cell, Value: visited + int(m.wayBack(board, cell))}}, nil
	}
	from, ok := m.cellNamed(value)
	if !ok {
		return nil, fmt.Errorf("%.40q is not a cell; a value is the x,y that the place is reached from, or is left out", value)
	}
	return []trace.Change{{Slot: cell, Value: visited + int(m.towards(cell, from))}}, nil
}

func (m *maze) wayBack(board []int, cell int) direction {
	for d := range nowhere {
		if from, ok := m.step(cell, d); ok && cell != m.start() && board[from] >= waiting {
			return d
		}
	}
	return nowhere
}
