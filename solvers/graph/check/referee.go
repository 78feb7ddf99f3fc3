package check

import (
	"iter"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/departure"
	"example.com/glassbox/solvers/internal/verify"
)

// Move judges a student's expansion: of the start, or of a neighbour of an expanded node.
// A node may be expanded again, as A* must when it reopens one.
func (c *checker) Move(board []int, node, look int) ([]trace.Change, error) {
	isFound := node == c.start || slices.ContainsFunc(c.in[node], func(a arc) bool { return board[a.from] != unseenLook })
	if !isFound || look != expandedLook {
		return nil, verify.False("no edge leads to %s from an expanded node", c.names[node])
	}
	return []trace.Change{{Slot: node, Value: look}}, nil
}

// Completes settles only that a node leads to no goal. Passing over any other is
// no mistake, since it may be expanded later.
func (c *checker) Completes(_ []int, node, _ int, with bool) (possible, settled bool) {
	return false, with && c.costToGoal(node) == unreachable
}

func (c *checker) Solvable([]int) (solvable, settled bool) {
	return c.costToGoal(c.start) != unreachable, true
}

// Space implements [departure.Searchable].
func (c *checker) Space() (departure.Space, error) { return space{c.graph}, nil }

type space struct{ *graph }

func (s space) Start() int                    { return s.start }
func (s space) IsGoal(node int) bool          { return s.isGoal[node] }
func (s space) Estimate(node int) float64     { return float64(s.estimates[node]) / unit }
func (s space) Visited(_ []int, slot int) int { return slot }
func (s space) Name(node int) trace.Text      { return trace.Same(s.names[node]) }

func (s space) Successors(node int) iter.Seq2[int, float64] {
	return func(yield func(int, float64) bool) {
		for _, a := range s.out[node] {
			if !yield(a.to, float64(a.cost)/unit) {
				return
			}
		}
	}
}

func (s space) Route(answer string) []int {
	route, _, _ := s.readRoute(answer) // the checker has accepted it
	return route
}
