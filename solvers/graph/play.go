package graph

import (
	"context"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/highlight"
	"example.com/glassbox/solvers/puzzle"
)

var play = &puzzle.Play{
	Did: trace.Msg("You went to {place}"),
	New: func(in *puzzle.Instance, _ *puzzle.Narrator) puzzle.Game {
		in.View.Legend = slices.DeleteFunc(in.View.Legend, func(e trace.LegendEntry) bool { return e.Layer == "nodes" && e.Value < onRoute })
		g := in.Data.(*network)
		return &journey{network: g, ways: g.waysOn()}
	},
}

// journey is a graph that a person travels. A move is the node that they go to.
type journey struct {
	*network
	ways []wayOn
}

func (j *journey) Controls() trace.Controls {
	return trace.Controls{
		Gesture: trace.Tap, Layer: "nodes", InOrder: true,
		Help: trace.Msg("Pick a node that an edge leads to from where you are. Reach a goal as cheaply as you can."),
	}
}

func (j *journey) here(s puzzle.State) int {
	if len(s.Moves) == 0 {
		return j.start
	}
	return s.Moves[len(s.Moves)-1].Slot
}

func (j *journey) Apply(s puzzle.State, m puzzle.Move) ([]trace.Change, error) {
	from, to := j.here(s), m.Slot
	a, ok := j.arcBetween(from, to)
	if !ok {
		return nil, &puzzle.Refusal{Remark: puzzle.Remark{
			Text:  trace.Msgf("You are at %s, and no edge leads from there to %s.", j.names[from], j.names[to]),
			Marks: append(highlight.Places(trace.Because, from), highlight.Places(trace.Clash, to)...),
		}}
	}
	return []trace.Change{{Slot: to, Value: standing}, {Slot: from, Value: onRoute}, {Slot: j.arcSlot(to), Value: routeLook(a.id)}}, nil
}

func (j *journey) ParseMove(_ puzzle.State, place, value string) (puzzle.Move, error) {
	node, err := j.nodeOfMove(place, value)
	return puzzle.Move{Slot: node}, err
}

func (j *journey) Name(_ puzzle.State, m puzzle.Move) puzzle.MoveName {
	return puzzle.MoveName{Place: j.names[m.Slot], Text: trace.Msgf("the move to %s", j.names[m.Slot])}
}

// MovesTo goes to the node of a board that is nearest a goal, of those that a search has expanded, by the board's arcs.
func (j *journey) MovesTo(board []int) (moves []puzzle.Move, err error) {
	misfit := puzzle.Errorf(0, "that board shows no route from the start of this graph")
	if len(board) != len(j.startingBoard()) || board[j.start] == unseen {
		return nil, misfit
	}
	end := j.start
	for node, way := range j.ways {
		if board[node] >= expanded && way.exists && way.cost < j.ways[end].cost {
			end = node
		}
	}
	for node := end; node != j.start; {
		look := board[j.arcSlot(node)]
		if look < 1 || look > 4*len(j.edges) || len(moves) == len(j.names) {
			return nil, misfit
		}
		moves, node = append(moves, puzzle.Move{Slot: node}), j.tail(arcOf(look))
	}
	slices.Reverse(moves)
	return moves, nil
}

func (j *journey) Status(s puzzle.State) puzzle.Status {
	from, cost := j.start, 0
	for _, m := range s.Moves {
		a, _ := j.arcBetween(from, m.Slot)
		from, cost = m.Slot, cost+a.Cost
	}
	status := puzzle.Status{Solved: j.isGoal[from], Marks: highlight.Places(trace.Subject, from)}
	switch {
	case status.Solved && cost > j.ways[j.start].cost:
		status.Note = trace.Msgf("Your route costs %s. There is a cheaper one: can you find it?", worded(cost))
	case status.Solved:
		status.Note = trace.Msgf("Your route costs %s, and none is cheaper.", worded(cost))
	case len(s.Moves) > 0:
		status.Note = trace.Msgf("Your route so far costs %s.", worded(cost))
	}
	return status
}

func worded(cost int) trace.Text { return trace.Decimal(float64(cost)/unit, 4) }

func (j *journey) Solvable(_ context.Context, s puzzle.State) (possible, settled bool) {
	return j.ways[j.here(s)].exists, true
}

func (j *journey) Refute(_ context.Context, _ puzzle.State, m puzzle.Move) []puzzle.Remark {
	if len(j.out[m.Slot]) > 0 {
		return nil
	}
	return []puzzle.Remark{{
		Text:  trace.Msgf("No edge leads out of %s, and it is not a goal.", j.names[m.Slot]),
		Marks: highlight.Places(trace.Clash, m.Slot),
	}}
}

func (j *journey) Shortest(_ context.Context, s puzzle.State, m puzzle.Move) (shortest, settled bool) {
	here := j.here(s)
	a, _ := j.arcBetween(here, m.Slot)
	return j.ways[m.Slot].exists && j.ways[here].cost == a.Cost+j.ways[m.Slot].cost, true
}

var (
	onlyEdge = puzzle.Rule{
		Code: "only-way-on", Name: trace.Msg("The only way on"),
		Lesson: trace.Msg("Where only one edge leads on towards a goal, there is nothing to choose."),
	}
	cheapestEdge = puzzle.Rule{
		Code: "cheapest-way", Name: trace.Msg("The cheapest way"),
		Lesson: trace.Msg("The cheapest edge need not begin the cheapest route. Add to each edge the least that is left after it, and compare the sums."),
	}
)

// Next goes along a cheapest route.
func (j *journey) Next(_ context.Context, s puzzle.State) (puzzle.Advice, bool) {
	here := j.here(s)
	way := j.ways[here]
	first, _ := j.arcBetween(here, way.next)
	var live []int
	for _, a := range j.out[here] {
		if j.ways[a.To].exists {
			live = append(live, a.To)
		}
	}
	advice := puzzle.Advice{
		Move: puzzle.Move{Slot: way.next}, Rule: cheapestEdge,
		Where: puzzle.Remark{
			Text:  trace.Msgf("You are at %s. Follow each edge out of it with your eyes.", j.names[here]),
			Marks: highlight.Places(trace.Because, here),
		},
		Evidence: puzzle.Remark{
			Text:  trace.Msgf("The cheapest route from here to a goal costs %s.", worded(way.cost)),
			Marks: highlight.Places(trace.Tie, live...),
		},
		Steps: []puzzle.Remark{{
			Text: trace.Msgf("Go to %s. The edge costs %s, and a search shows that the rest costs %s. No other way costs less.",
				j.names[way.next], worded(first.Cost), worded(way.cost-first.Cost)),
			Marks: slices.Concat(highlight.Places(trace.Because, here), highlight.Places(trace.Subject, way.next)),
		}},
	}
	if len(live) == 1 {
		advice.Forced, advice.Rule, advice.Evidence.Marks = true, onlyEdge, advice.Where.Marks
	}
	return advice, true
}
