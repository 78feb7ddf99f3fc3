package sliding

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/frontier"
	"example.com/glassbox/solvers/puzzle"
)

var bfs = &puzzle.Strategy{
	ID:         "bfs",
	Name:       trace.Msg("Breadth-first search"),
	Idea:       trace.Msg("Visit every board one slide from the start, then every board two slides away, and so on, with no estimate at all."),
	Cost:       trace.Msg("The number of boards nearly doubles with each move of the solution."),
	Weakness:   trace.Msg("It cannot tell a good board from a bad one. It can cover all 181,440 boards of the 8-puzzle, but not a shuffled 15-puzzle."),
	Pseudocode: byFewestMoves.pseudocode(trace.Msg("visit the frontier board that is the fewest moves from the start"), frontier.ShortestByMoves),
	Solve:      solver(byFewestMoves.explore, frontier.ShortestByMoves),
}

var byFewestMoves = &method{
	order: frontier.BreadthFirst,
	visit: declareVisit(trace.Reason{
		Code:     "fewest-moves",
		Name:     trace.Msg("The fewest moves"),
		Sentence: trace.Msg("{margin|Slide {tile} {direction}: that is {g} {g|move|moves} from the start. Nothing else is on the frontier.|Slide {tile} {direction}: that is {g} {g|move|moves} from the start, the lowest on the frontier. Next best has {next}.|Slide {tile} {direction}: that is {g} {g|move|moves} from the start, the lowest on the frontier. Another board ties with it, but joined later.} {arrived|{added|No new board joins|1 new board joins|{added} new boards join} the frontier.|This is the goal.|}"),
		Brief:    trace.Msg("tile {tile} {direction} (move {g})"),
		Lesson:   trace.Msg("Breadth-first search finishes all the boards at one distance before it goes a move further."),
	}, ""),
	wave: declareSummary(trace.Reason{
		Code: "wave-by-moves", Args: []trace.Arg{{Name: "bound"}},
		Name:     trace.Msg("One move further"),
		Chapter:  trace.Msg("{bound} moves from the start"),
		Sentence: trace.Msg("Every board fewer than {bound} moves from the start has been visited, and none is the goal. So far {visited} boards are visited, and {waiting} {waiting|waits|wait} on the frontier."),
		Lesson:   trace.Msg("Each wave is all the boards at one distance from the start. Watch how fast the waves grow."),
	}),
}
