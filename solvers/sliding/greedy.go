package sliding

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/frontier"
	"example.com/glassbox/solvers/puzzle"
)

var greedy = &puzzle.Strategy{
	ID:         "greedy",
	Name:       trace.Msg("Greedy best-first search"),
	Idea:       trace.Msg("Always go on from the board that looks nearest to the goal (h), however many moves it took to make."),
	Cost:       trace.Msg("On a hard board it visits far fewer boards than A* does."),
	Weakness:   trace.Msg("Its solutions wander, and can be several times as long as the best."),
	Pseudocode: byEstimate.pseudocode(trace.Msg("visit the frontier board with the lowest estimate"), frontier.UnsureByGreed),
	Solve:      solver(byEstimate.explore, frontier.UnsureByGreed),
}

var byEstimate = &method{
	order: frontier.Greedy,
	visit: declareVisit(trace.Reason{
		Code: "lowest-estimate", Args: estimateArgs,
		Name:     trace.Msg("The lowest estimate"),
		Sentence: trace.Msg("{margin|Slide {tile} {direction}: that is move {g}, and leaves an estimate of {h}. Nothing else is on the frontier.|Slide {tile} {direction}: that is move {g}, and leaves an estimate of {h}, the lowest on the frontier. Next best has {next}.|Slide {tile} {direction}: that is move {g}, and leaves an estimate of {h}, the lowest on the frontier. Another board ties with it, but joined later.}{arrived| The estimate is {source}.||} {arrived|{added|No new board joins|1 new board joins|{added} new boards join} the frontier.|This is the goal.|}"),
		Brief:    trace.Msg("tile {tile} {direction} ({h} to go)"),
		Lesson:   trace.Msg("Greedy search takes the board that looks nearest to the goal. The moves made so far play no part."),
	}, "total"),
}
