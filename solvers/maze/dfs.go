package maze

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/frontier"
	"example.com/glassbox/solvers/puzzle"
)

var dfs = &puzzle.Strategy{
	ID:         "dfs",
	Name:       trace.Msg("Depth-first search"),
	Idea:       trace.Msg("Keep going from the last cell, trying up, right, down and left in turn. At a dead end, go back to the last turning that was not taken."),
	Cost:       trace.Msg("It is a matter of luck: it may walk straight to the goal, or visit the whole maze first."),
	Weakness:   trace.Msg("It keeps the first path that it finds, however much that winds."),
	Pseudocode: byMostMoves.pseudocode(trace.Msg("visit the frontier cell that is the most moves from the start"), trace.Msg("turn the arrows of its waiting neighbours here too"), unsureByDepth),
	Solve:      byMostMoves.solve,
}

var byMostMoves = &method{
	order:   frontier.DepthFirst,
	verdict: func(*maze) frontier.Verdict { return unsureByDepth },
	visits: visitWording{
		code:      "dfs",
		scores:    []trace.Arg{{Name: "moves"}},
		name:      trace.Msg("The deepest cell"),
		lesson:    trace.Msg("The deepest cells on the frontier are those found last. So the search follows one line to its end before it tries another."),
		brief:     briefMoves,
		whichCell: trace.Msg("Which of these frontier cells does depth-first search visit next?"),
		sentences: map[frontier.Margin]trace.Text{
			frontier.Alone:  trace.Msg("Go on from {cell}: {moves} {moves|move|moves} from the start. Nothing else is on the frontier. {arrived|{added|{cell} has no new neighbours.|From {cell}, the neighbour {added} joins the frontier.|From {cell}, the neighbours {added} join the frontier.}{rerouted|| The arrow of {rerouted} turns to point at {cell}.| The arrows of {rerouted} turn to point at {cell}.}|{cell} is the goal.|}"),
			frontier.Better: trace.Msg("Go on from {cell}: {moves} {moves|move|moves} from the start, the most on the frontier. Next best is {rival}, with {next}. {arrived|{added|{cell} has no new neighbours.|From {cell}, the neighbour {added} joins the frontier.|From {cell}, the neighbours {added} join the frontier.}{rerouted|| The arrow of {rerouted} turns to point at {cell}.| The arrows of {rerouted} turn to point at {cell}.}|{cell} is the goal.|}"),
			frontier.Older:  trace.Msg("Go on from {cell}: {moves} {moves|move|moves} from the start, the most on the frontier. {rival} ties with it, but joined the frontier later. {arrived|{added|{cell} has no new neighbours.|From {cell}, the neighbour {added} joins the frontier.|From {cell}, the neighbours {added} join the frontier.}{rerouted|| The arrow of {rerouted} turns to point at {cell}.| The arrows of {rerouted} turn to point at {cell}.}|{cell} is the goal.|}"),
		},
	}.declare(),
}

var unsureByDepth = frontier.Unsure("unsure-by-depth", trace.Msg("{result} It is not sure to be the shortest: depth-first search keeps the first path that it finds, and compares it with no other."), trace.Msg("Depth-first search finds a path if there is one. In a maze with loops, it may be far from the shortest."))
