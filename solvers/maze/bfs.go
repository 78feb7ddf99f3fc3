package maze

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/frontier"
	"example.com/glassbox/solvers/puzzle"
)

var bfs = &puzzle.Strategy{
	ID:         "bfs",
	Name:       trace.Msg("Breadth-first search"),
	Idea:       trace.Msg("Visit every cell one move from the start, then every cell two moves away, and so on. The frontier is a queue: first in, first out."),
	Cost:       trace.Msg("It visits every cell that is fewer moves away than the goal."),
	Weakness:   trace.Msg("It counts moves and not costs, so it marches straight through rough ground."),
	Pseudocode: byFewestMoves.pseudocode(trace.Msg("visit the frontier cell that is the fewest moves from the start"), trace.Text{}, frontier.ShortestByMoves, unsureByCosts),
	Solve:      byFewestMoves.solve,
}

var byFewestMoves = &method{
	order: frontier.BreadthFirst,
	verdict: func(m *maze) frontier.Verdict {
		if m.diagonals || m.isRough() {
			return unsureByCosts
		}
		return frontier.ShortestByMoves
	},
	visits: visitWording{
		code:      "bfs",
		scores:    []trace.Arg{{Name: "moves"}},
		name:      trace.Msg("The fewest moves"),
		lesson:    trace.Msg("Breadth-first search finishes all the cells at one distance before it goes a move further."),
		brief:     briefMoves,
		whichCell: trace.Msg("Which of these frontier cells does breadth-first search visit next?"),
		sentences: map[frontier.Margin]trace.Text{
			frontier.Alone:  trace.Msg("Go on from {cell}: {moves} {moves|move|moves} from the start. Nothing else is on the frontier. {arrived|{added|{cell} has no new neighbours.|From {cell}, the neighbour {added} joins the frontier.|From {cell}, the neighbours {added} join the frontier.}{rerouted|| The arrow of {rerouted} turns to point at {cell}.| The arrows of {rerouted} turn to point at {cell}.}|{cell} is the goal.|}"),
			frontier.Better: trace.Msg("Go on from {cell}: {moves} {moves|move|moves} from the start, the fewest on the frontier. Next best is {rival}, with {next}. {arrived|{added|{cell} has no new neighbours.|From {cell}, the neighbour {added} joins the frontier.|From {cell}, the neighbours {added} join the frontier.}{rerouted|| The arrow of {rerouted} turns to point at {cell}.| The arrows of {rerouted} turn to point at {cell}.}|{cell} is the goal.|}"),
			frontier.Older:  trace.Msg("Go on from {cell}: {moves} {moves|move|moves} from the start, the fewest on the frontier. {rival} ties with it, but joined the frontier later. {arrived|{added|{cell} has no new neighbours.|From {cell}, the neighbour {added} joins the frontier.|From {cell}, the neighbours {added} join the frontier.}{rerouted|| The arrow of {rerouted} turns to point at {cell}.| The arrows of {rerouted} turn to point at {cell}.}|{cell} is the goal.|}"),
		},
	}.declare(),
	wave: declareWave("", trace.Reason{
		Code:     "wave-by-moves",
		Chapter:  trace.Msg("{bound} {bound|move|moves} from the start"),
		Sentence: trace.Msg("Every cell fewer than {bound} {bound|move|moves} from the start has been visited, and none is a goal. The next wave begins at {cell}. So far {visited} {visited|cell is|cells are} visited, and {waiting} {waiting|waits|wait} on the frontier."),
		Lesson:   trace.Msg("Each wave is all the cells at one distance, like a ripple from a stone."),
	}),
}

var unsureByCosts = frontier.Unsure("unsure-by-costs", trace.Msg("{result} It is not sure to be the shortest: no path has fewer moves, but here some moves cost more than others, and breadth-first search ignores that."), trace.Msg("The fewest moves make the cheapest path only when all moves cost the same. Otherwise use Dijkstra's algorithm or A*."))
