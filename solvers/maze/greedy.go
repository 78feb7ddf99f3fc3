package maze

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/frontier"
	"example.com/glassbox/solvers/puzzle"
)

var greedy = &puzzle.Strategy{
	ID:         "greedy",
	Name:       trace.Msg("Greedy best-first search"),
	Idea:       trace.Msg("Always go on from the cell that looks nearest to the goal (h), however long it took to get there."),
	Cost:       trace.Msg("On open ground it visits hardly more than the path itself."),
	Weakness:   trace.Msg("It runs into every trap that points at the goal, and keeps the detours in its path."),
	Pseudocode: byEstimate.pseudocode(trace.Msg("visit the frontier cell with the lowest estimate"), trace.Text{}, frontier.UnsureByGreed),
	Solve:      byEstimate.solve,
}

var byEstimate = &method{
	order:   frontier.Greedy,
	verdict: func(*maze) frontier.Verdict { return frontier.UnsureByGreed },
	visits: visitWording{
		code:      "greedy",
		scores:    []trace.Arg{{Name: "h", Type: "cost"}},
		name:      trace.Msg("The lowest estimate"),
		lesson:    trace.Msg("Greedy search takes the cell that looks nearest to the goal. What it cost to get there plays no part."),
		brief:     trace.Msg("{cell} with {h} to go"),
		whichCell: trace.Msg("Which of these frontier cells does greedy search visit next?"),
		sentences: map[frontier.Margin]trace.Text{
			frontier.Alone:  trace.Msg("Go on from {cell}: its estimate is {h}. Nothing else is on the frontier. {arrived|{added|{cell} has no new neighbours.|From {cell}, the neighbour {added} joins the frontier.|From {cell}, the neighbours {added} join the frontier.}{rerouted|| The arrow of {rerouted} turns to point at {cell}.| The arrows of {rerouted} turn to point at {cell}.}|{cell} is the goal.|}"),
			frontier.Better: trace.Msg("Go on from {cell}: its estimate is {h}, the lowest on the frontier. Next best is {rival}, with {next}. {arrived|{added|{cell} has no new neighbours.|From {cell}, the neighbour {added} joins the frontier.|From {cell}, the neighbours {added} join the frontier.}{rerouted|| The arrow of {rerouted} turns to point at {cell}.| The arrows of {rerouted} turn to point at {cell}.}|{cell} is the goal.|}"),
			frontier.Older:  trace.Msg("Go on from {cell}: its estimate is {h}, the lowest on the frontier. {rival} ties with it, but joined the frontier later. {arrived|{added|{cell} has no new neighbours.|From {cell}, the neighbour {added} joins the frontier.|From {cell}, the neighbours {added} join the frontier.}{rerouted|| The arrow of {rerouted} turns to point at {cell}.| The arrows of {rerouted} turn to point at {cell}.}|{cell} is the goal.|}"),
		},
	}.declare(),
}
