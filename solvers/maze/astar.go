package maze

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/frontier"
	"example.com/glassbox/solvers/puzzle"
)

var astar = &puzzle.Strategy{
	ID:         "astar",
	Name:       trace.Msg("A* search"),
	Idea:       trace.Msg("Give each cell a total: what it costs to walk there (g), plus an estimate of what is left (h). Always go on from the cell with the lowest total (f)."),
	Cost:       trace.Msg("It visits every cell whose total is below the cost of the best path. The better the estimate, the fewer those are."),
	Weakness:   trace.Msg("The estimate cannot see walls, so A* fills every dead end that points at the goal. If estimates can be too high, it may miss the shortest path."),
	Pseudocode: byTotal.pseudocode(trace.Msg("visit the frontier cell with the lowest walked + estimated"), rerouteIfCheap, frontier.ShortestByTotal, frontier.UnsureByWeight, unsureByEstimate),
	Solve:      byTotal.solve,
}

var byTotal = &method{
	order: frontier.AStar,
	verdict: func(m *maze) frontier.Verdict {
		switch {
		case m.overestimates():
			return unsureByEstimate
		case m.weight != frontier.Unweighted:
			return m.weight.Verdict()
		}
		return frontier.ShortestByTotal
	},
	visits: visitWording{
		code:      "astar",
		scores:    []trace.Arg{{Name: "g", Type: "cost"}, {Name: "h", Type: "cost"}, {Name: "f", Type: "cost"}},
		name:      trace.Msg("The lowest total"),
		lesson:    trace.Msg("Walked plus estimated is what a path through the cell would cost if nothing more got in the way. The lowest total is the best hope."),
		brief:     trace.Msg("{cell} with {g} + {h} = {f}"),
		whichCell: trace.Msg("Which of these frontier cells does A* visit next?"),
		questions: []trace.Question{{Topic: trace.WhichValue, Answer: "h", Prompt: trace.Msg("It costs {g} to walk to {cell}. What is the estimate from there to the goal?")}},
		sentences: map[frontier.Margin]trace.Text{
			frontier.Alone:  trace.Msg("Go on from {cell}: {g} walked + {h} estimated = {f}. Nothing else is on the frontier. {arrived|{added|{cell} has no new neighbours.|From {cell}, the neighbour {added} joins the frontier.|From {cell}, the neighbours {added} join the frontier.}{rerouted|| The arrow of {rerouted} turns to point at {cell}.| The arrows of {rerouted} turn to point at {cell}.}|{cell} is the goal.|}"),
			frontier.Better: trace.Msg("Go on from {cell}: {g} walked + {h} estimated = {f}, the lowest on the frontier. Next best is {rival}, with {next}. {arrived|{added|{cell} has no new neighbours.|From {cell}, the neighbour {added} joins the frontier.|From {cell}, the neighbours {added} join the frontier.}{rerouted|| The arrow of {rerouted} turns to point at {cell}.| The arrows of {rerouted} turn to point at {cell}.}|{cell} is the goal.|}"),
			frontier.Nearer: trace.Msg("Go on from {cell}: {g} walked + {h} estimated = {f}, the lowest on the frontier. {rival} has {f} too, but loses the tie with a larger estimate, {next}. {arrived|{added|{cell} has no new neighbours.|From {cell}, the neighbour {added} joins the frontier.|From {cell}, the neighbours {added} join the frontier.}{rerouted|| The arrow of {rerouted} turns to point at {cell}.| The arrows of {rerouted} turn to point at {cell}.}|{cell} is the goal.|}"),
			frontier.Older:  trace.Msg("Go on from {cell}: {g} walked + {h} estimated = {f}, the lowest on the frontier. {rival} ties with it, but joined the frontier later. {arrived|{added|{cell} has no new neighbours.|From {cell}, the neighbour {added} joins the frontier.|From {cell}, the neighbours {added} join the frontier.}{rerouted|| The arrow of {rerouted} turns to point at {cell}.| The arrows of {rerouted} turn to point at {cell}.}|{cell} is the goal.|}"),
		},
	}.declare(),
	wave: declareWave("cost", trace.Reason{
		Code:     "wave-by-total",
		Chapter:  trace.Msg("No path costs less than {bound}"),
		Sentence: trace.Msg("Every cell with a total below {bound} has been visited without reaching the goal, so no path costs less than that. The next wave begins at {cell}. So far {visited} {visited|cell is|cells are} visited, and {waiting} {waiting|waits|wait} on the frontier."),
		Lesson:   trace.Msg("A total rises when walls or rough ground make the way worse than estimated. A* tries all the lower totals before it accepts that."),
	}),
}

var unsureByEstimate = frontier.Unsure("unsure-by-estimate", trace.Msg("{result} It is not sure to be the shortest: the Manhattan estimate counts a diagonal move as 2, which is more than it costs."), trace.Msg("A* is sure of its path only if no estimate is too high. With diagonal moves, the octile estimate is safe."))
