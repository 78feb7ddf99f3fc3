// Package check verifies recorded searches of graphs. It shares no code with the solver.
package check

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	paths "example.com/glassbox/solvers/internal/frontier/check"
	"example.com/glassbox/solvers/internal/verify"
)

type checker struct {
	verify.Base
	*graph
	order    paths.Order
	frontier *paths.Frontier
	ways     []arc // by node: the arc that it is reached by
	costs    []int // by node: its g

	arrived   *paths.Node
	route     []int // once it is traced back
	routeCost int
	concluded bool
}

// searches gives, by order, the code of its expansions and the name of their score.
var searches = [...]struct{ code, score string }{
	paths.AStar: {"lowest-total", "f"}, paths.Dijkstra: {"lowest-cost", "g"}, paths.BreadthFirst: {"fewest-moves", "moves"},
	paths.DepthFirst: {"most-moves", "moves"}, paths.Greedy: {"lowest-estimate", "h"},
}

// New returns a checker for the run that h begins.
func New(h *trace.Header) (verify.Checker, error) {
	g, err := readGraph(h.Input)
	if err != nil {
		return nil, err
	}
	if !slices.Equal(h.Start, g.startingBoard()) {
		return nil, paths.WrongStart()
	}
	c := &checker{graph: g, ways: make([]arc, len(g.names)), costs: make([]int, len(g.names))}
	for order, search := range searches {
		if verify.Declares(h, search.code) {
			c.order = paths.Order(order)
		}
	}
	c.frontier = paths.New(c.order, g.start, func(node int) int { return g.estimates[node] })
	return c, nil
}

func (c *checker) Rules() map[string]verify.Rule {
	if c.order == paths.Unknown {
		return nil
	}
	rules := paths.Verdicts(c.verdict(), 0, c.result, "shortest-by-cost", "unsure-by-estimate", "unsure-by-costs", "unsure-by-depth")
	for _, code := range []string{"no-estimates", "consistent", "inconsistent", "not-admissible"} {
		rules[code] = c.judgeEstimates
	}
	for _, code := range []string{"set-out", "reopen", searches[c.order].code} {
		rules[code] = c.expand
	}
	rules["trace-back"], rules["no-route"] = c.traceBack, c.noRoute
	return rules
}

func (c *checker) expand(s *verify.Step) error {
	if c.arrived != nil || (s.Code() == "set-out") != (c.frontier.Visited == 0) {
		return paths.OutOfTurn()
	}
	n, runnerUp, err := c.frontier.Take(s)
	if err != nil {
		return err
	}
	s.Want("node", n.State)
	s.WantGrounds()
	s.Allow(n.State, expandedLook)
	if n.Parent != nil {
		c.wantChoice(s, n, runnerUp)
	}
	if reopens := c.wantNews(s, n); reopens != (s.Code() == "reopen") {
		return verify.False("it is wrong about whether a node is reopened")
	}
	c.frontier.WantTable(s, paths.WithParent)
	return nil
}

func (c *checker) wantChoice(s *verify.Step, n, runnerUp *paths.Node) {
	if c.order == paths.AStar {
		s.Want("g", n.Cost)
		s.Want("h", n.Estimate)
	}
	s.Want(searches[c.order].score, c.frontier.Score(n))
	margin, next := c.frontier.Margin(n, runnerUp), 0
	if margin == "best" {
		next = c.frontier.Score(runnerUp)
	}
	s.Want("next", next)
	for _, list := range [...]struct{ margin, name string }{{"best", "behind"}, {"nearer", "further"}, {"older", "later"}} {
		var rival []int
		if margin == list.margin {
			rival = []int{runnerUp.State}
		}
		s.WantList(list.name, rival)
	}
}

// wantNews expects what expanding n does to the board and to the frontier.
func (c *checker) wantNews(s *verify.Step, n *paths.Node) (reopens bool) {
	var goal, added, deeper, cheaper, reopened []int
	arcs := c.out[n.State]
	if c.isGoal[n.State] {
		c.arrived, goal, arcs = n, []int{n.State}, nil
	}
	for _, a := range arcs {
		gain := []int{a.to, c.costs[a.to], n.Cost + a.cost}
		switch next, isNew := c.frontier.Offer(n, a.to, a.cost); {
		case isNew:
			added = append(added, a.to)
		case next != nil && c.order == paths.DepthFirst:
			deeper = append(deeper, a.to)
		case next != nil:
			cheaper = append(cheaper, gain...)
		case c.order == paths.AStar && c.frontier.Reopen(n, a.to, a.cost):
			reopened = append(reopened, gain...)
		default:
			continue
		}
		c.ways[a.to], c.costs[a.to] = a, n.Cost+a.cost
		s.Allow(a.to, frontierLook)
		s.Allow(len(c.names)+a.to, a.look)
	}
	var news []int
	for _, list := range [][]int{goal, added, deeper, cheaper, reopened} {
		news = append(append(news, len(list)), list...)
	}
	s.WantList("news", news)
	return len(reopened) > 0
}
