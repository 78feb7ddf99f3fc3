package maze

import (
	"math"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/frontier"
	"example.com/glassbox/solvers/puzzle"
)

// method is what a strategy adds to the frontier search.
type method struct {
	order   *frontier.Order
	visits  visitReasons
	wave    *puzzle.Reason // nil if its scores can fall
	verdict func(*maze) frontier.Verdict
}

func (me *method) estimates() bool { return me.order == frontier.AStar || me.order == frontier.Greedy }

// narrator tells a frontier search as steps on the maze.
type narrator struct {
	*maze
	*method
	log      *puzzle.Log
	search   frontier.Search
	chapters frontier.Chapters
	isGoal   map[int]bool
}

func (me *method) solve(in *puzzle.Instance, log *puzzle.Log) trace.Ending {
	m := in.Data.(*maze)
	s := &narrator{maze: m, method: me, log: log, isGoal: map[int]bool{}}
	for _, goal := range m.goals {
		s.isGoal[goal] = true
	}
	inflated := me.estimates() && (m.weight != frontier.Unweighted || m.overestimates())
	s.search = frontier.Search{Problem: s, Order: me.order}
	s.chapters = frontier.Chapters{Search: &s.search, Waves: me.wave != nil && !inflated, Pace: max(6, (m.width+m.height)/4), Summarise: s.summarise}
	s.search.Reserve(len(m.costs))
	if path := s.search.Solve(m.start()); path != nil {
		return s.walk(path)
	}
	return s.showSealed()
}

func (m *maze) Moves(cell int, moves []frontier.Move) []frontier.Move {
	for d := range nowhere {
		if d.isDiagonal() && !m.diagonals {
			break
		}
		if to, ok := m.step(cell, d); ok {
			moves = append(moves, frontier.Move{To: to, Cost: m.moveCost(to, d)})
		}
	}
	return moves
}

func (m *maze) Estimate(cell int) int {
	_, estimate := m.nearestGoal(cell)
	return m.weight.Times(estimate)
}

func (s *narrator) IsGoal(cell int) bool { return s.isGoal[cell] }

func (s *narrator) Visit(v *frontier.Visit) int {
	s.chapters.Before(v)
	if v.Parent == frontier.None {
		return s.setOut(v)
	}
	s.log.Step(s.visits[v.Margin], v.State).From(v.ParentStep, v.Depth)
	if s.order == frontier.AStar {
		s.log.Arg("g", v.Cost).Arg("h", v.Estimate)
	}
	s.log.Int(s.order.Score(v.Node))
	switch v.Margin {
	case frontier.Better:
		s.log.Arg("rival", v.RunnerUp.State).Arg("next", s.order.Score(v.RunnerUp))
	case frontier.Nearer:
		s.log.Arg("rival", v.RunnerUp.State).Arg("next", v.RunnerUp.Estimate)
	case frontier.Older:
		s.log.Arg("rival", v.RunnerUp.State)
	}
	return s.showExpansion(v)
}

func (s *narrator) setOut(v *frontier.Visit) int {
	s.log.Step(setOut, v.State)
	step := s.showExpansion(v)
	if s.estimates() {
		goal, estimate := s.nearestGoal(v.State)
		across, down := s.gap(v.State, goal)
		s.log.Step(firstEstimate, v.State, goal).Arg("across", across).Arg("down", down).Arg("heuristic", int(s.heuristic)).Arg("h", estimate).Emit()
		s.weight.Announce(s.log)
	}
	return step
}

// showExpansion ends a visit's step with what it does to the frontier.
func (s *narrator) showExpansion(v *frontier.Visit) int {
	arrived := 0
	if s.IsGoal(v.State) {
		arrived = 1
	}
	s.log.Arg("arrived", arrived).List(v.Added...).List(v.Rerouted...)
	s.show(v.State, visited+int(s.towards(v.State, v.Parent)), 0)
	for _, cells := range [...][]int{v.Added, v.Rerouted} {
		for _, cell := range cells {
			s.show(cell, waiting+int(s.towards(cell, v.State)), s.shownScore(cell))
		}
	}
	s.search.ShowTable(s.log, frontier.WithParent)
	return s.log.Emit()
}

func (s *narrator) show(cell, look, score int) {
	s.log.Set(cell, look)
	if s.isDetailed() {
		s.log.Set(s.scoreSlot(cell), score)
	}
}

// shownScore returns a cell's score as a whole number.
func (s *narrator) shownScore(cell int) int {
	score := s.order.Score(s.search.Node(cell))
	if s.order == frontier.BreadthFirst || s.order == frontier.DepthFirst {
		return score
	}
	return (score + s.unit/2) / s.unit
}

func (s *narrator) summarise(sum frontier.Summary) {
	switch sum.Trigger {
	case frontier.Wave:
		s.log.Step(s.wave, sum.Next.State).Arg("bound", s.order.Score(sum.Next))
	case frontier.Detour:
		s.log.Step(detour, sum.Next.State).Arg("last", sum.Last.State).Arg("fork", sum.Fork.State).Arg("moves", sum.Last.Depth-sum.Fork.Depth)
	case frontier.Progress:
		s.log.Step(progress, sum.Last.State).Arg("moves", sum.Last.Depth)
	}
	s.search.RepeatTable(s.log)
	s.log.Arg("visited", sum.Visited).Arg("waiting", sum.Waiting).Emit()
}

// walk follows the path from the start, one straight leg at a time.
func (s *narrator) walk(path []frontier.Node) trace.Ending {
	goal := path[len(path)-1]
	step := s.log.Step(traceBack, goal.State, s.start()).Arg("visited", s.chapters.Visited()).Arg("moves", goal.Depth).
		Set(s.start(), walked+int(nowhere)).Emit()
	heading := func(i int) direction { return s.towards(path[i].State, path[i+1].State) }
	for from, to := 0, 0; from < goal.Depth; from = to {
		d := heading(from)
		for to < goal.Depth && heading(to) == d {
			to++
		}
		s.log.Step(leg).Arg("to", path[to].State).Arg("from", path[from].State).
			Arg("direction", int(d)).Arg("moves", to-from).Arg("g", path[to].Cost).From(step, to)
		for _, n := range path[from:to] {
			s.log.Set(n.State, walked+int(d))
		}
		step = s.log.Set(path[to].State, walked+int(nowhere)).Emit()
	}

	names := make([]string, len(path))
	for i, n := range path {
		names[i] = s.name(n.State)
	}
	return trace.Ending{
		Outcome: trace.Solved, Answer: strings.Join(names, " "),
		Cost:   new(math.Round(float64(goal.Cost)/float64(s.unit)*1000) / 1000),
		Remark: s.verdict(s.maze).Give(s.log, goal.State, goal.Depth, goal.Cost),
	}
}

func (s *narrator) showSealed() trace.Ending {
	region := s.region(s.goals)
	s.log.Step(sealedOff, s.goals[0], s.chapters.Visited(), len(region))
	for _, cell := range region {
		s.log.Set(cell, sealed)
	}
	s.log.Emit()
	return trace.Ending{Outcome: trace.Unsolvable}
}
