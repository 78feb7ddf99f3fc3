package graph

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/frontier"
	"example.com/glassbox/solvers/puzzle"
)

// method is what a strategy adds to the frontier search.
type method struct {
	order  *frontier.Order
	expand *puzzle.Reason
	// sure is the verdict if the route is sure to be cheapest, and unsure if it is not.
	sure, unsure frontier.Verdict
}

func usesEstimates(order *frontier.Order) bool {
	return order == frontier.AStar || order == frontier.Greedy
}

// narrator tells a frontier search as steps on the graph.
type narrator struct {
	*network
	*method
	log    *puzzle.Log
	search frontier.Search
	costs  []int // by node: its g, as last told
	arcs   []int // by neighbour of the node in hand: the id of the arc to it
}

func (m *method) solve(in *puzzle.Instance, log *puzzle.Log) trace.Ending {
	g := in.Data.(*network)
	s := &narrator{network: g, method: m, log: log, costs: make([]int, len(g.names)), arcs: make([]int, len(g.names))}
	s.search = frontier.Search{Problem: s, Order: m.order, Reopen: m.order == frontier.AStar}
	isAdmissible := usesEstimates(m.order) && g.judgeEstimates(log)
	path := s.search.Solve(g.start)
	if path == nil {
		return s.giveUp()
	}
	verdict := m.unsure
	if m.order == frontier.Dijkstra || m.order == frontier.AStar && isAdmissible || m.order == frontier.BreadthFirst && g.hasEqualCosts() {
		verdict = m.sure
	}
	return s.traceBack(path, verdict)
}

func (s *narrator) Visit(v *frontier.Visit) int {
	switch {
	case v.Parent == frontier.None:
		s.log.Step(setOut, v.State)
	case len(v.Reopened) > 0:
		s.tellChoice(reopen, v)
	default:
		s.tellChoice(s.expand, v)
	}
	s.tellNews(v)
	s.search.ShowTable(s.log, frontier.WithParent)
	return s.log.Emit()
}

// tellChoice begins an expansion with the node's score, and with how the runner-up compares.
func (s *narrator) tellChoice(reason *puzzle.Reason, v *frontier.Visit) {
	s.log.Step(reason, v.State).From(v.ParentStep, v.Depth)
	if s.order == frontier.AStar {
		s.log.Arg("g", v.Cost).Arg("h", v.Estimate)
	}
	next := 0
	if v.Margin == frontier.Better {
		next = s.order.Score(v.RunnerUp)
	}
	s.log.Int(s.order.Score(v.Node)).Arg("next", next)
	for _, margin := range [...]frontier.Margin{frontier.Better, frontier.Nearer, frontier.Older} {
		if s.log.Open(); v.Margin == margin {
			s.log.Int(v.RunnerUp.State)
		}
		s.log.Close()
	}
}

// tellNews ends an expansion with what it does to the frontier.
func (s *narrator) tellNews(v *frontier.Visit) {
	for _, a := range s.out[v.State] {
		s.arcs[a.To] = a.id
	}
	s.log.Set(v.State, expanded).Open().Open()
	if s.isGoal[v.State] {
		s.log.Int(v.State)
	}
	s.log.Close().List(v.Added...)
	for _, node := range v.Added {
		s.reach(node)
	}
	cheaper, deeper := v.Rerouted, []int(nil)
	if s.order == frontier.DepthFirst {
		cheaper, deeper = deeper, cheaper
	}
	s.log.List(deeper...)
	for _, node := range deeper {
		s.reach(node)
	}
	s.log.Open()
	for _, node := range cheaper {
		s.tellGain(node)
	}
	s.log.Close().Open()
	for _, n := range v.Reopened {
		s.tellGain(n.State)
	}
	s.log.Close().Close()
}

func (s *narrator) tellGain(node int) {
	s.log.Int(node, s.costs[node], s.search.Node(node).Cost)
	s.reach(node)
}

// reach shows a neighbour of the node in hand as waiting, by way of it.
func (s *narrator) reach(node int) {
	s.costs[node] = s.search.Node(node).Cost
	s.log.Set(node, waiting).Set(s.arcSlot(node), searchLook(s.arcs[node]))
}

// traceBack adds the route up edge by edge. That can be less than the goal's g, if an
// estimate that is too high left a reopened node waiting.
func (s *narrator) traceBack(path []frontier.Node, verdict frontier.Verdict) trace.Ending {
	goal, route, cost := path[len(path)-1], []int{s.start}, 0
	s.log.Step(traceBack, goal.State).RestsOn(goal.Step).Set(s.start, onRoute)
	for _, n := range path[1:] {
		id := arcOf(s.log.Board()[s.arcSlot(n.State)])
		route, cost = append(route, n.State), cost+s.edges[id/2].cost
		s.log.Set(n.State, onRoute).Set(s.arcSlot(n.State), routeLook(id))
	}
	s.log.List(route...).Emit()
	return trace.Ending{
		Outcome: trace.Solved, Answer: s.namesOf(route), Cost: new(float64(cost) / unit),
		Remark: verdict.Give(s.log, goal.State, len(route)-1, cost),
	}
}

func (s *narrator) giveUp() trace.Ending {
	reached := 0
	for _, look := range s.log.Board()[:len(s.names)] {
		if look == expanded {
			reached++
		}
	}
	s.log.Step(noRoute, reached).List(s.goals...).Emit()
	return trace.Ending{Outcome: trace.Unsolvable}
}
