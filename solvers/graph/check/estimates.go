package check

import (
	"slices"

	"example.com/glassbox/solvers/internal/verify"
)

// firstTooHigh returns the first node whose estimate is above its true cost, or -1.
func (g *graph) firstTooHigh() int {
	for node, estimate := range g.estimates {
		if cost := g.costToGoal(node); cost != unreachable && estimate > cost {
			return node
		}
	}
	return -1
}

func (c *checker) judgeEstimates(s *verify.Step) error {
	due, arcs := "consistent", slices.Concat(c.out...)
	steep := slices.IndexFunc(arcs, func(a arc) bool { return c.estimates[a.from]-c.estimates[a.to] > a.cost })
	node := c.firstTooHigh()
	switch {
	case slices.Max(c.estimates) == 0:
		due = "no-estimates"
	case node >= 0:
		due = "not-admissible"
	case steep >= 0:
		due = "inconsistent"
	}
	if s.N != 1 || s.Code() != due {
		return verify.False("it is wrong about whether the estimates are admissible and consistent, or is not the first step")
	}
	switch due {
	case "not-admissible":
		s.Want("node", node)
		s.Want("h", c.estimates[node])
		s.Want("cost", c.costToGoal(node))
	case "inconsistent":
		a := arcs[steep]
		s.Want("from", a.from)
		s.Want("to", a.to)
		s.Want("before", c.estimates[a.from])
		s.Want("after", c.estimates[a.to])
		s.Want("cost", a.cost)
	}
	return nil
}
