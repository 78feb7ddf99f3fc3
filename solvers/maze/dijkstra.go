package maze

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/frontier"
	"example.com/glassbox/solvers/puzzle"
)

var dijkstra = &puzzle.Strategy{
	ID:         "dijkstra",
	Name:       trace.Msg("Dijkstra's algorithm"),
	Idea:       trace.Msg("Always go on from the cell that is cheapest to walk to (g). The search spreads like water, slowly over rough ground."),
	Cost:       trace.Msg("It visits every cell that is cheaper to reach than the goal."),
	Weakness:   trace.Msg("It has no idea where the goal is, so it searches as hard away from it as towards it."),
	Pseudocode: byCost.pseudocode(trace.Msg("visit the frontier cell that is cheapest to walk to"), rerouteIfCheap, shortestByCost),
	Solve:      byCost.solve,
}

var byCost = &method{
	order:   frontier.Dijkstra,
	verdict: func(*maze) frontier.Verdict { return shortestByCost },
	visits: visitWording{
		code:      "dijkstra",
		scores:    []trace.Arg{{Name: "g", Type: "cost"}},
		name:      trace.Msg("The cheapest to reach"),
		lesson:    trace.Msg("The cheapest cell on the frontier cannot be reached more cheaply, since any other way passes through a cell that costs as much or more."),
		brief:     trace.Msg("{cell} at {g}"),
		whichCell: trace.Msg("Which of these frontier cells does Dijkstra's algorithm visit next?"),
		sentences: map[frontier.Margin]trace.Text{
			frontier.Alone:  trace.Msg("Go on from {cell}: it costs {g} to walk there. Nothing else is on the frontier. {arrived|{added|{cell} has no new neighbours.|From {cell}, the neighbour {added} joins the frontier.|From {cell}, the neighbours {added} join the frontier.}{rerouted|| The arrow of {rerouted} turns to point at {cell}.| The arrows of {rerouted} turn to point at {cell}.}|{cell} is the goal.|}"),
			frontier.Better: trace.Msg("Go on from {cell}: it costs {g} to walk there, the lowest on the frontier. Next best is {rival}, with {next}. {arrived|{added|{cell} has no new neighbours.|From {cell}, the neighbour {added} joins the frontier.|From {cell}, the neighbours {added} join the frontier.}{rerouted|| The arrow of {rerouted} turns to point at {cell}.| The arrows of {rerouted} turn to point at {cell}.}|{cell} is the goal.|}"),
			frontier.Older:  trace.Msg("Go on from {cell}: it costs {g} to walk there, the lowest on the frontier. {rival} ties with it, but joined the frontier later. {arrived|{added|{cell} has no new neighbours.|From {cell}, the neighbour {added} joins the frontier.|From {cell}, the neighbours {added} join the frontier.}{rerouted|| The arrow of {rerouted} turns to point at {cell}.| The arrows of {rerouted} turn to point at {cell}.}|{cell} is the goal.|}"),
		},
	}.declare(),
	wave: declareWave("cost", trace.Reason{
		Code:     "wave-by-cost",
		Chapter:  trace.Msg("The wave at cost {bound}"),
		Sentence: trace.Msg("Every cell that costs less than {bound} to reach has been visited, and none is a goal. The next wave begins at {cell}. So far {visited} {visited|cell is|cells are} visited, and {waiting} {waiting|waits|wait} on the frontier."),
		Lesson:   trace.Msg("Cells are visited in order of cost, so the visited region grows outwards in waves."),
	}),
}

var shortestByCost = frontier.Sure("shortest-by-cost", trace.Msg("{result} No way is shorter: every cell that is cheaper to reach was visited first, and none was a goal."), trace.Msg("Dijkstra's algorithm visits cells in order of cost, so the first goal that it visits is the cheapest, by the cheapest way."))
