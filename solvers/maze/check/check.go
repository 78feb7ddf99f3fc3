// Package check verifies recorded searches of mazes. It shares no code with the solver.
package check

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	paths "example.com/glassbox/solvers/internal/frontier/check"
	"example.com/glassbox/solvers/internal/verify"
)

type checker struct {
	verify.Base
	*maze
	frontier *paths.Frontier

	arrived   *paths.Node
	path      []*paths.Node // once it is traced back
	walked    int           // moves along it
	lastLeg   int           // the step that walked them
	concluded bool

	costsToGoal map[int]int // by cell, as an attempt needs them
}

// New returns a checker for the run that h begins.
func New(h *trace.Header) (verify.Checker, error) {
	m, err := readMaze(h)
	if err != nil {
		return nil, err
	}
	if !slices.Equal(h.Start, m.startingBoard()) {
		return nil, paths.WrongStart()
	}
	estimate := func(cell int) int { return m.guess(cell, m.nearestGoal(cell)) * m.weight / 100 }
	return &checker{maze: m, costsToGoal: map[int]int{}, frontier: paths.New(m.order, m.start, estimate)}, nil
}

// searches gives, by order, how the codes of its visits begin, the name of its score, and the code of its waves.
var searches = [...]struct{ prefix, score, wave string }{
	paths.AStar: {"astar", "f", "wave-by-total"}, paths.Dijkstra: {"dijkstra", "g", "wave-by-cost"}, paths.BreadthFirst: {"bfs", "moves", "wave-by-moves"},
	paths.DepthFirst: {prefix: "dfs", score: "moves"}, paths.Greedy: {prefix: "greedy", score: "h"},
}

func orderOf(h *trace.Header) paths.Order {
	for order, search := range searches {
		if verify.Declares(h, search.prefix+"-alone", search.prefix+"-best", search.prefix+"-older") {
			return paths.Order(order)
		}
	}
	return paths.Unknown
}

func (c *checker) Rules() map[string]verify.Rule {
	if c.order == paths.Unknown {
		return nil
	}
	rules := paths.Verdicts(c.verdict(), c.weight, c.result, "shortest-by-cost", "unsure-by-estimate", "unsure-by-costs", "unsure-by-depth")
	rules["first-estimate"], rules["weighted"] = c.firstEstimate, paths.Weighted(c.weight)
	rules["trace-back"], rules["walk"] = c.traceBack, c.walk
	whileSearching := map[string]verify.Rule{
		"set-out": c.setOut, searches[c.order].wave: c.wave, "detour": c.detour, "progress": c.progress, "sealed-off": c.sealedOff,
	}
	for _, margin := range []string{"alone", "best", "nearer", "older"} {
		whileSearching[searches[c.order].prefix+"-"+margin] = func(s *verify.Step) error { return c.visit(s, margin) }
	}
	for code, rule := range whileSearching {
		rules[code] = func(s *verify.Step) error {
			if c.arrived != nil || c.concluded || (code == "set-out") != (c.frontier.Visited == 0) {
				return paths.OutOfTurn()
			}
			err := rule(s)
			c.frontier.WantTable(s, paths.WithParent)
			return err
		}
	}
	return rules
}

// verdict returns the code of what the search has shown about its path.
func (c *checker) verdict() string {
	switch c.order {
	case paths.Dijkstra:
		return "shortest-by-cost"
	case paths.DepthFirst:
		return "unsure-by-depth"
	case paths.Greedy:
		return "unsure-by-greed"
	case paths.BreadthFirst:
		if c.directions == 8 || c.isRough() {
			return "unsure-by-costs"
		}
		return "shortest-by-moves"
	}
	switch {
	case c.directions == 8 && c.heuristic == "manhattan":
		return "unsure-by-estimate"
	case c.weight > 100:
		return "unsure-by-weight"
	}
	return "shortest-by-total"
}

func (c *checker) setOut(s *verify.Step) error {
	n, _, err := c.frontier.Take(s)
	if err == nil {
		c.expand(s, n)
	}
	return err
}

func (c *checker) firstEstimate(s *verify.Step) error {
	goal := c.nearestGoal(c.start)
	across, down := c.apart(c.start, goal)
	s.Want("cell", c.start)
	s.Want("goal", goal)
	s.Want("across", across)
	s.Want("down", down)
	s.Want("heuristic", slices.Index([]string{"manhattan", "octile", "euclidean", "zero"}, c.heuristic))
	s.Want("h", c.guess(c.start, goal))
	return nil
}

func (c *checker) visit(s *verify.Step, margin string) error {
	n, runnerUp, err := c.frontier.Take(s)
	if err != nil {
		return err
	}
	s.Want("cell", n.State)
	if c.order == paths.AStar {
		s.Want("g", n.Cost)
		s.Want("h", n.Estimate)
	}
	s.Want(searches[c.order].score, c.frontier.Score(n))
	if margin != c.frontier.Margin(n, runnerUp) {
		return paths.WrongMargin()
	}
	if runnerUp != nil {
		s.Want("rival", runnerUp.State)
	}
	switch margin {
	case "best":
		s.Want("next", c.frontier.Score(runnerUp))
	case "nearer":
		s.Want("next", runnerUp.Estimate)
	}
	c.expand(s, n)
	return nil
}

// expand expects what visiting n does to the board and to the frontier.
func (c *checker) expand(s *verify.Step, n *paths.Node) {
	s.Want("cell", n.State)
	c.allow(s, n, visitedLook, 0)
	arrived, directions := 0, c.directions
	if slices.Contains(c.goals, n.State) {
		c.arrived, arrived, directions = n, 1, 0
	}
	var added, rerouted []int
	for arrow := range directions {
		to, ok := c.follow(n.State, arrow)
		if !ok {
			continue
		}
		length := c.unit
		if arrow >= 4 {
			length = fineDiagonal
		}
		next, isNew := c.frontier.Offer(n, to, length*c.cost(to))
		switch {
		case next == nil:
			continue
		case isNew:
			added = append(added, to)
		default:
			rerouted = append(rerouted, to)
		}
		c.allow(s, next, frontierLook, c.frontier.Score(next))
	}
	s.Want("arrived", arrived)
	s.WantList("added", added)
	s.WantList("rerouted", rerouted)
}

func (c *checker) allow(s *verify.Step, n *paths.Node, look, score int) {
	arrow := noArrow
	if n.Parent != nil {
		arrow = c.arrow(n.State, n.Parent.State)
	}
	s.Allow(n.State, look+arrow)
	if searches[c.order].score != "moves" {
		score = (2*score + c.unit) / (2 * c.unit)
	}
	if c.hasNumbers() {
		s.Allow(c.size()+1+len(c.goals)+n.State, score)
	}
}

func (c *checker) wave(s *verify.Step) error {
	if c.order == paths.AStar && c.verdict() != "shortest-by-total" {
		return paths.NoBound()
	}
	if next := c.frontier.First(); next != nil {
		s.Want("cell", next.State)
	}
	return c.frontier.WantWave(s)
}

func (c *checker) detour(s *verify.Step) error {
	last, next := c.frontier.Last, c.frontier.First()
	if next == nil {
		return paths.ErrEmpty
	}
	left, taken := last.Path(), next.Path()
	shared := 0
	for shared < len(left) && left[shared] == taken[shared] {
		shared++
	}
	if shared == len(left) {
		return verify.False("the search goes straight on from %s", c.name(last.State))
	}
	s.Want("cell", next.State)
	s.Want("last", last.State)
	s.Want("fork", left[shared-1].State)
	s.Want("moves", len(left)-shared)
	c.frontier.WantCounts(s)
	return nil
}

func (c *checker) progress(s *verify.Step) error {
	s.Want("cell", c.frontier.Last.State)
	s.Want("moves", c.frontier.Last.Depth)
	c.frontier.WantCounts(s)
	return nil
}
