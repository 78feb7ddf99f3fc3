package check

import (
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
	paths "example.com/glassbox/solvers/internal/frontier/check"
	"example.com/glassbox/solvers/internal/verify"
)

// verdict returns the code of what the search shows about its route.
func (c *checker) verdict() string {
	switch {
	case c.order == paths.Dijkstra:
		return "shortest-by-cost"
	case c.order == paths.DepthFirst:
		return "unsure-by-depth"
	case c.order == paths.Greedy:
		return "unsure-by-greed"
	case c.order == paths.BreadthFirst && len(c.edgeCosts) > 1:
		return "unsure-by-costs"
	case c.order == paths.BreadthFirst:
		return "shortest-by-moves"
	case c.firstTooHigh() >= 0:
		return "unsure-by-estimate"
	}
	return "shortest-by-total"
}

func (c *checker) traceBack(s *verify.Step) error {
	if c.arrived == nil || c.route != nil {
		return paths.OutOfTurn()
	}
	for node := c.arrived.State; node != c.start; node = c.ways[node].from {
		c.route, c.routeCost = append(c.route, node), c.routeCost+c.ways[node].cost
		s.Allow(node, routeLook)
		s.Allow(len(c.names)+node, c.ways[node].look+1)
	}
	c.route = append(c.route, c.start)
	slices.Reverse(c.route)
	s.Allow(c.start, routeLook)
	s.Want("goal", c.arrived.State)
	s.WantList("route", c.route)
	s.WantGrounds(c.arrived.Step)
	return nil
}

func (c *checker) result(s *verify.Step) error {
	if c.route == nil || c.concluded {
		return paths.OutOfTurn()
	}
	c.concluded = true
	s.WantList("result", []int{c.arrived.State, len(c.route) - 1, c.routeCost})
	if least := c.costToGoal(c.start); strings.HasPrefix(s.Code(), "shortest") && least != c.routeCost {
		return verify.False("another route costs only %s", s.Name("cost", least))
	}
	return nil
}

func (c *checker) noRoute(s *verify.Step) error {
	if c.arrived != nil || c.concluded || c.frontier.Waiting() > 0 {
		return paths.OutOfTurn()
	}
	c.concluded = true
	reached := 0
	for _, look := range s.Board[:len(c.names)] {
		if look == expandedLook {
			reached++
		}
	}
	s.Want("reached", reached)
	s.WantList("goals", c.goals)
	return nil
}

// JudgesCost implements [verify.Costed].
func (c *checker) JudgesCost() {}

func (c *checker) End(board []int, ending trace.Ending) error {
	if ending.Outcome == trace.Unsolvable {
		if c.costToGoal(c.start) != unreachable {
			return verify.False("the puzzle has a solution")
		}
		return nil
	}
	route, cost := c.route, c.routeCost
	isReached := func(node int) bool { return board[node] >= expandedLook || node == c.start }
	if ending.Answer != "" {
		var err error
		if route, cost, err = c.readRoute(ending.Answer); err != nil {
			return err
		}
	}
	switch {
	case c.route != nil && !slices.Equal(route, c.route):
		return verify.False("the answer is not the route that the search found")
	case route == nil && !slices.ContainsFunc(c.goals, isReached):
		return verify.False("no goal has been reached")
	case route == nil && ending.Cost != nil:
		return verify.ErrUnsettled
	}
	return paths.WantCost(ending, float64(cost)/unit)
}

// readRoute follows an answer's names, of which some may hold commas, from the start to a goal.
func (g *graph) readRoute(answer string) (route []int, cost int, err error) {
	rest, ways := strings.TrimSpace(answer)+",", []arc{{to: g.start}}
	for rest != "" {
		var best *arc
		for i, a := range ways {
			if name := g.names[a.to]; strings.HasPrefix(rest, name+",") && (best == nil || len(name) > len(g.names[best.to])) {
				best = &ways[i]
			}
		}
		if best == nil {
			name, _, _ := strings.Cut(rest, ",")
			return nil, 0, verify.False("the answer must name nodes from the start along edges, with commas between, and %.40q does not follow", name)
		}
		route, cost, ways = append(route, best.to), cost+best.cost, g.out[best.to]
		rest = strings.TrimSpace(rest[len(g.names[best.to])+1:])
	}
	if !g.isGoal[route[len(route)-1]] {
		return nil, 0, verify.False("the answer does not end at a goal")
	}
	return route, cost, nil
}
