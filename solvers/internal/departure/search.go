package departure

import (
	"context"
	"math"
	"slices"
	"strconv"

	"example.com/glassbox/recorder/trace"
	paths "example.com/glassbox/solvers/internal/frontier/check"
)

// node is a state that a search has found.
type node struct {
	state   int
	edges   []edge // known once it has been visited
	visited bool
	// The cheapest way to it and the shortest, through the states visited so far.
	cost  float64
	moves int
}

type edge struct {
	to   *node
	cost float64
}

// visit is a node, with the step that visited it.
type visit struct {
	*node
	step int
}

// order is one variant of a frontier search. It has visited the start before it is asked anything.
type order interface {
	// visit is called before n counts as visited, and may be given a state for the second time.
	visit(step int, n *node) *Departure
	// undo is told that the search has taken a visit back.
	undo(step int, v visit) *Departure
	// waiting returns a state that the search has still to visit, or nil.
	waiting() *node
}

// search follows a frontier search, in which each try visits a state.
type search struct {
	Space
	algorithm string
	nodes     []*node // by state
	start     *node
	goal      *node   // the first to be visited, as it was then
	open      []visit // the tries that can be taken back
	visits    int
	orders    variants[order]
}

func newSearch(puzzle Searchable, h *trace.Header, algorithm string) (*search, error) {
	space, err := puzzle.Space()
	if err != nil {
		return nil, err
	}
	weight, err := paths.Weight(h, paths.AStar)
	if err != nil {
		return nil, err
	}
	s := &search{Space: space, algorithm: algorithm}
	s.start = s.node(s.Start())
	s.start.cost, s.start.moves = 0, 0
	s.expand(s.start)
	s.settle(s.start)
	switch algorithm {
	case "":
	case dfs:
		s.orders.kept = []order{newRecursion(s), newStack(s)}
	default:
		s.orders.kept = []order{newBestFirst(s, float64(weight)/100)}
	}
	return s, nil
}

func (s *search) node(state int) *node {
	if missing := state + 1 - len(s.nodes); missing > 0 {
		s.nodes = append(s.nodes, make([]*node, missing)...)
	}
	if s.nodes[state] == nil {
		s.nodes[state] = &node{state: state, cost: math.Inf(1), moves: math.MaxInt32}
	}
	return s.nodes[state]
}

func (s *search) expand(n *node) {
	if n.edges == nil {
		n.edges = make([]edge, 0, 4)
		for state, cost := range s.Successors(n.state) {
			n.edges = append(n.edges, edge{s.node(state), cost})
		}
	}
}

// settle counts a node as visited, and passes its cost on to its neighbours.
func (s *search) settle(n *node) {
	for _, e := range n.edges {
		e.to.cost, e.to.moves = min(e.to.cost, n.cost+e.cost), min(e.to.moves, n.moves+1)
	}
	if n.visited = true; s.goal == nil && s.IsGoal(n.state) {
		s.goal = new(*n)
	}
}

func (s *search) follow(ctx context.Context, run *trace.Run, book *trace.Book) (Result, error) {
	err := run.Each(ctx, trace.Range{}, func(c *trace.Cursor) error {
		step := c.Step()
		switch reason := book.Reason(step); {
		case reason.Kind == trace.Try, reason.Kind == trace.Suppose, reason.Kind == trace.Deduce && s.goal == nil:
			n := s.node(s.Visited(c.Board(), subject(book, step).Slot))
			if s.visit(step.N, n); reason.OpensBranch() {
				s.open = append(s.open, visit{n, step.N})
			}
		case reason.ClosesBranch():
			last := s.open[len(s.open)-1]
			if s.open = s.open[:len(s.open)-1]; s.goal == nil {
				s.orders.judge(func(o order) *Departure { return o.undo(step.N, last) })
			}
		}
		return nil
	})
	if err != nil {
		return Result{}, err
	}
	cost := s.end(run.Summary.Steps, run.Summary.Ending)
	return Result{s.orders.departure, cost}, nil
}

func (s *search) visit(step int, n *node) {
	s.expand(n)
	s.orders.judge(func(o order) *Departure {
		switch {
		case s.goal == nil:
			return o.visit(step, n)
		case !n.visited && (s.algorithm == astar || s.algorithm == greedy): // the others may map all that they can reach
			return departs(step, "You visited %s after the goal. The search ends when it visits the goal.", s.Name(n.state))
		}
		return nil
	})
	s.settle(n)
	s.visits++
}

// end judges the ending, and returns the cost of the path found.
func (s *search) end(step int, ending trace.Ending) *float64 {
	if space, ok := s.Space.(Foreseeing); ending.Outcome == trace.Unsolvable && (!ok || !space.Foresees() || s.visits > 0) {
		s.orders.judge(func(o order) *Departure {
			if n := o.waiting(); n != nil && s.goal == nil {
				return departs(step, "You gave up while %s still waited to be visited.", s.Name(n.state))
			}
			return nil
		})
	}
	if ending.Outcome != trace.Solved {
		return nil
	}
	if s.goal == nil && !s.visitUnwrittenGoal(step) {
		s.orders.judge(func(order) *Departure {
			return departs(step, "You gave an answer before your search had found a goal.")
		})
		return nil
	}
	cost, moves := s.goal.cost, s.goal.moves
	if ending.Answer != "" {
		cost, moves = s.measure(s.Route(ending.Answer))
	} else if ending.Cost != nil && !paths.SameCost(*ending.Cost, cost) {
		if cost = *ending.Cost; s.hasUnitCosts() {
			moves = int(math.Round(cost))
		}
	}
	s.orders.judge(func(order) *Departure {
		switch {
		case (s.algorithm == astar || s.algorithm == dijkstra) && exceeds(cost, s.goal.cost):
			return departs(step, "Your path costs %s, but your search reached the goal at a cost of %s.", figure(cost), figure(s.goal.cost))
		case s.algorithm == bfs && moves > s.goal.moves:
			return departs(step, "Your path has %d moves, but your search reached the goal in %d.", moves, s.goal.moves)
		}
		return nil
	})
	return &cost
}

// visitUnwrittenGoal takes a solved ending for a visit to the nearest goal that waits, if one does.
func (s *search) visitUnwrittenGoal(step int) bool {
	var nearest *node
	for _, n := range s.nodes {
		if n != nil && !math.IsInf(n.cost, 1) && s.IsGoal(n.state) && (nearest == nil || n.cost < nearest.cost) {
			nearest = n
		}
	}
	if nearest != nil {
		s.visit(step, nearest)
	}
	return nearest != nil
}

func (s *search) measure(route []int) (cost float64, moves int) {
	for ; moves+1 < len(route); moves++ {
		from, cheapest := s.node(route[moves]), math.Inf(1)
		s.expand(from)
		for _, e := range from.edges {
			if e.to.state == route[moves+1] {
				cheapest = min(cheapest, e.cost)
			}
		}
		cost += cheapest
	}
	return cost, moves
}

func (s *search) hasUnitCosts() bool {
	return !slices.ContainsFunc(s.nodes, func(n *node) bool {
		return n != nil && slices.ContainsFunc(n.edges, func(e edge) bool { return e.cost != 1 })
	})
}

// exceeds lets sums that differ only by rounding tie.
func exceeds(a, b float64) bool { return a > b+1e-9*max(1, b) }

// figure words a number to two decimal places.
func figure(x float64) string { return strconv.FormatFloat(math.Round(100*x)/100, 'f', -1, 64) }

// figures words two numbers with as many decimal places as tell them apart.
func figures(a, b float64) (first, second string) {
	first, second = figure(a), figure(b)
	for places := 3; first == second && places < 12; places++ {
		first, second = strconv.FormatFloat(a, 'f', places, 64), strconv.FormatFloat(b, 'f', places, 64)
	}
	return first, second
}
