package csp

import (
	"context"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/grounds"
	"example.com/glassbox/solvers/internal/highlight"
	"example.com/glassbox/solvers/puzzle"
)

// shortProof is the most steps that a person is asked to follow.
const shortProof = 12

var play = &puzzle.Play{
	Strategies: []*puzzle.Strategy{propagate}, Reasons: rejectLine.Reasons,
	Did: trace.Msg("You set {place} to {value}"),
	New: func(in *puzzle.Instance, n *puzzle.Narrator) puzzle.Game {
		return &game{problem: in.Data.(*problem), narrator: n}
	},
}

// game is a problem whose names a person gives values to, in any order.
type game struct {
	*problem
	narrator *puzzle.Narrator
}

var lastValue = puzzle.Rule{
	Code: "last-value", Name: trace.Msg("Last value left"),
	Lesson: trace.Msg("Strike each value that a constraint rules out. When a name has one left, it must take that one."),
}

func (g *game) Controls() trace.Controls {
	c := trace.Controls{Gesture: trace.Keypad, Layer: namesLayer, Help: trace.Msg("Pick a name, and then one of its values.")}
	for v := range g.values[1:] {
		c.Values = append(c.Values, v+1)
	}
	return c
}

func (g *game) Apply(_ puzzle.State, m puzzle.Move) ([]trace.Change, error) {
	if m.Value < 1 || m.Value >= len(g.values) {
		return nil, puzzle.Errorf(0, "there is no value number %d", m.Value)
	}
	if name := g.names[m.Slot]; !g.has(m.Slot, name.domain, m.Value) {
		return nil, &puzzle.Refusal{Remark: puzzle.Remark{
			Text:  trace.Msgf("%s cannot be %s: its values are %s.", name.text, g.values[m.Value].text, g.listed(name.values)),
			Marks: []trace.Mark{highlight.Place(trace.Subject, m.Slot)},
		}}
	}
	return g.assignment(m.Slot, m.Value), nil
}

func (g *game) Name(_ puzzle.State, m puzzle.Move) puzzle.MoveName {
	name, word := g.names[m.Slot].text, g.values[m.Value].text
	return puzzle.MoveName{Place: name, Value: word, Text: trace.Same(name + " = " + word)}
}

// Status lays a broken constraint to the latest of its moves.
func (g *game) Status(state puzzle.State) puzzle.Status {
	broken := g.narrator.Tell(state.Board, func(log *puzzle.Log) {
		s := newSearch(g.narrator.Instance(), log)
		for _, m := range state.Moves {
			s.reject(m.Slot, m.Value)
			s.assign(m.Slot, m.Value)
		}
	})
	return puzzle.Status{Broken: broken, Solved: len(broken) == 0 && len(state.Moves) == len(g.names)}
}

func (g *game) searchFrom(moves []puzzle.Move, log *puzzle.Log) *search {
	s := newSearch(g.narrator.Instance(), log)
	for _, m := range moves {
		s.assign(m.Slot, m.Value)
	}
	return s
}

// complete returns a search that has gone on from a position to a solution, or nil.
func (g *game) complete(ctx context.Context, state puzzle.State) (solution *search, settled bool) {
	g.narrator.Search(ctx, state.Board, 0, func(log *puzzle.Log) {
		s, found := g.searchFrom(state.Moves, log), false
		s.log = nil
		if found, settled = s.complete(nil); found {
			solution = s
		}
	})
	return solution, settled
}

func (g *game) Solvable(ctx context.Context, state puzzle.State) (possible, settled bool) {
	if status := g.Status(state); status.Solved || len(status.Broken) > 0 {
		return status.Solved, true
	}
	solution, settled := g.complete(ctx, state)
	return solution != nil, settled
}

// infer strikes what some moves rule out directly and then, unless that is enough, what AC-3 does.
func (g *game) infer(ctx context.Context, board []int, moves []puzzle.Move, enough func(*search) bool) (s *search, steps []*trace.Step) {
	s = newQuietSearch(g.problem, nil) // in case the context has ended already
	steps, _ = g.narrator.Steps(ctx, board, func(log *puzzle.Log) {
		s = g.searchFrom(moves, log)
		for i, a := range s.arcs {
			if !s.IsOpen(a.name) {
				continue
			}
			if values := s.broken(s.constraintOf(i), a.name, s.domain[a.name]); values != 0 && !s.strike(i, values) {
				return
			}
		}
		if !enough(s) {
			s.makeConsistent()
		}
	})
	return s, steps
}

// needed returns some steps, by their numbers, with all that they rest on.
func needed(steps []*trace.Step, numbers []int) (kept []*trace.Step) {
	end := len(steps) + 1
	for _, n := range grounds.Chain(end, func(n int) []int {
		if n == end {
			return numbers
		}
		return steps[n-1].RestsOn
	}) {
		if n != end {
			kept = append(kept, steps[n-1])
		}
	}
	return kept
}

// forced returns the open names that have one value left.
func (s *search) forced() (names []int) {
	for x, domain := range s.domain {
		if s.IsOpen(x) && domain.size() == 1 && !s.isUntold(x) {
			names = append(names, x)
		}
	}
	return names
}

// isUntold reports whether the log was stopped before it told of a strike from x.
func (s *search) isUntold(x int) bool { return slices.Contains(s.narrowedBy(x), grounds.Start) }

func (g *game) Next(ctx context.Context, state puzzle.State) (puzzle.Advice, bool) {
	s, steps := g.infer(ctx, state.Board, state.Moves, func(s *search) bool { return s.forced() != nil })
	if forced := s.forced(); forced != nil {
		proofOf := func(x int) []*trace.Step { return needed(steps, s.narrowedBy(x)) }
		x := slices.MinFunc(forced, func(a, b int) int { return len(proofOf(a)) - len(proofOf(b)) })
		return g.forcedAdvice(state, puzzle.Move{Slot: x, Value: s.single(x, s.domain[x])}, proofOf(x)), true
	}
	solution, _ := g.complete(ctx, state)
	if solution == nil {
		return puzzle.Advice{}, false
	}
	x := solution.assigned[len(state.Moves)]
	m, name, here := puzzle.Move{Slot: x, Value: solution.value[x]}, g.names[x].text, []trace.Mark{highlight.Place(trace.Because, x)}
	return puzzle.Advice{
		Move: m, Rule: fewestThenDegree.Rule(),
		Where:    puzzle.Remark{Marks: here, Text: trace.Msgf("No value is forced yet, so you have to choose. A good name for that is %s.", name)},
		Evidence: puzzle.Remark{Marks: here, Text: trace.Msgf("No open name has fewer values left than %s. Try one, and see what it leaves for the neighbours.", name)},
		Steps: []puzzle.Remark{{
			Text:  trace.Msgf("Set %s to %s. No rule forces this value, but a search shows that it leaves a solution.", name, g.values[m.Value].text),
			Marks: []trace.Mark{{Role: trace.Subject, Slot: x, Value: m.Value}},
		}},
	}, true
}

// forcedAdvice leads to the only value that some strikes leave a name.
func (g *game) forcedAdvice(state puzzle.State, m puzzle.Move, strikes []*trace.Step) puzzle.Advice {
	name, marks := g.names[m.Slot].text, []trace.Mark{highlight.Place(trace.Subject, m.Slot)}
	evidence := puzzle.Remark{Marks: slices.Clone(marks), Text: trace.Msgf("Go through the constraints on %s, and strike each value that they rule out. Just one is left.", name)}
	for _, step := range strikes {
		for _, cited := range g.narrator.Book().Marks(step) {
			if cited.Role == trace.Because && cited.Slot != m.Slot && !slices.Contains(evidence.Marks, cited) {
				evidence.Marks = append(evidence.Marks, cited)
			}
		}
	}
	return puzzle.Advice{
		Move: m, Forced: true, Rule: lastValue, Evidence: evidence,
		Where: puzzle.Remark{Text: trace.Msgf("Look at %s.", name), Marks: marks},
		Steps: append(g.tell(state.Board, strikes), puzzle.Remark{
			Text:  trace.Msgf("%s must be %s, the only value that it has left.", name, g.values[m.Value].text),
			Marks: []trace.Mark{{Role: trace.Subject, Slot: m.Slot, Value: m.Value}},
		}),
	}
}

// tell words some strikes, on boards that show no others.
func (g *game) tell(board []int, steps []*trace.Step) []puzzle.Remark {
	struck := slices.Clone(board)
	for _, step := range steps {
		step.Set = nil
		for _, m := range step.Marks {
			struck[m.Slot] &^= 1 << m.Value
			step.Set = append(step.Set, trace.Change{Slot: m.Slot, Value: struck[m.Slot]})
		}
	}
	return g.narrator.Remarks(board, steps)
}

func (g *game) Justify(ctx context.Context, state puzzle.State, m puzzle.Move) (puzzle.Rule, bool) {
	isForced := func(s *search) bool { return s.single(m.Slot, s.domain[m.Slot]) == m.Value }
	s, _ := g.infer(ctx, state.Board, state.Moves, isForced)
	return lastValue, isForced(s)
}

// Refute tells the strikes that lead from a move to a name with no value, if they are few.
func (g *game) Refute(ctx context.Context, state puzzle.State, m puzzle.Move) []puzzle.Remark {
	board := slices.Clone(state.Board)
	for _, c := range g.assignment(m.Slot, m.Value) {
		board[c.Slot] = c.Value
	}
	_, steps := g.infer(ctx, board, append(slices.Clip(state.Moves), m), func(*search) bool { return false })
	if len(steps) == 0 || g.narrator.Book().Reason(steps[len(steps)-1]).Code != deadEnd.Code() {
		return nil
	}
	if steps = needed(steps, []int{len(steps)}); len(steps) > shortProof {
		return nil
	}
	return g.tell(board, steps)
}
