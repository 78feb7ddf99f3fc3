package sliding

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/frontier"
	"example.com/glassbox/solvers/puzzle"
)

var astar = &puzzle.Strategy{
	ID:         "astar",
	Name:       trace.Msg("A* search"),
	Idea:       trace.Msg("Give each board a total: the moves made to reach it (g), plus an estimate of the moves left (h). Always go on from the board with the lowest total (f)."),
	Cost:       trace.Msg("It visits every board whose total is below the length of the best solution, but each only once."),
	Weakness:   trace.Msg("It keeps every board that it finds, so a hard 15-puzzle fills its memory."),
	Pseudocode: byTotal.pseudocode(trace.Msg("visit the frontier board with the lowest moves + estimate"), frontier.ShortestByTotal, frontier.UnsureByWeight),
	Solve:      solver(byTotal.explore, frontier.ShortestByTotal),
}

var byTotal = &method{
	order: frontier.AStar,
	visit: declareVisit(trace.Reason{
		Code: "lowest-total", Args: slices.Concat(estimateArgs, []trace.Arg{{Name: "f", Type: "total"}, {Name: "nextEstimate", Type: "total"}}),
		Name:     trace.Msg("The lowest total"),
		Sentence: trace.Msg("{margin|Slide {tile} {direction}: {g} made + {h} estimated = {f}. Nothing else is on the frontier.|Slide {tile} {direction}: {g} made + {h} estimated = {f}, the lowest on the frontier. Next best has {next}.|Slide {tile} {direction}: {g} made + {h} estimated = {f}, the lowest on the frontier. {nextEstimate|Another board ties with it, but joined later.|Another board ties with it, but has a larger estimate, {nextEstimate}.|Another board ties with it, but has a larger estimate, {nextEstimate}.}}{arrived| The estimate is {source}.||} {arrived|{added|No new board joins|1 new board joins|{added} new boards join} the frontier.|This is the goal.|}"),
		Brief:    trace.Msg("tile {tile} {direction} ({g} + {h} = {f})"),
		Lesson:   trace.Msg("The board with the lowest total is the best hope of a short solution. A tie goes to the smaller estimate, and then to the board that has waited longest."),
	}, "total"),
	wave: declareSummary(trace.Reason{
		Code: "wave-by-total", Args: []trace.Arg{{Name: "bound", Type: "total"}},
		Name:     trace.Msg("A higher total"),
		Chapter:  trace.Msg("At least {bound} moves"),
		Sentence: trace.Msg("Every board with a total below {bound} has been visited without reaching the goal, so no solution is shorter than that. So far {visited} boards are visited, and {waiting} {waiting|waits|wait} on the frontier."),
		Lesson:   trace.Msg("A total rises when a slide does not lower the estimate. A* tries all the lower totals before it accepts that."),
	}),
}
