package check

import (
	"fmt"
	"iter"
	"math"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/departure"
)

// space is the maze as a student's search sees it. Its states are the cells.
type space struct{ *maze }

// Space implements [departure.Searchable].
func (c *checker) Space() (departure.Space, error) { return space{c.maze}, nil }

func (s space) Start() int { return s.start }

func (s space) IsGoal(cell int) bool { return slices.Contains(s.goals, cell) }

func (s space) Successors(cell int) iter.Seq2[int, float64] {
	return func(yield func(int, float64) bool) {
		for arrow := range s.directions {
			if to, ok := s.follow(cell, arrow); ok && !yield(to, s.moveCost(cell, to)) {
				return
			}
		}
	}
}

// Estimate is in floating point, as students' are, and not in the solver's whole units.
func (s space) Estimate(cell int) float64 {
	across, down := s.apart(cell, s.nearestGoal(cell))
	switch s.heuristic {
	case "manhattan":
		return float64(across + down)
	case "octile":
		return float64(max(across, down)) + (math.Sqrt2-1)*float64(min(across, down))
	case "euclidean":
		return math.Hypot(float64(across), float64(down))
	}
	return 0
}

func (space) Visited(_ []int, cell int) int { return cell }

func (s space) Route(answer string) []int {
	cells, _, _ := s.readPath(answer) // it has been accepted
	return cells
}

func (s space) Name(cell int) trace.Text { return trace.Same("(" + s.name(cell) + ")") }

// Identity implements [departure.Identified]: it is the ends, and the cost and the moves of every cell.
func (m *maze) Identity() string {
	identity := fmt.Append(nil, m.width, m.start, m.goals)
	for cell := range m.size() {
		var moves byte
		for arrow := range m.directions {
			if _, ok := m.follow(cell, arrow); ok && m.cost(cell) > 0 {
				moves |= 1 << arrow
			}
		}
		identity = append(identity, byte(m.cost(cell)), moves)
	}
	return string(identity)
}
