package knight

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

var backtracking = &puzzle.Strategy{
	ID:       "backtrack",
	Name:     trace.Msg("Backtracking"),
	Idea:     trace.Msg("Jump to the first free square in reading order. At a dead end, step back and try the next one."),
	Cost:     trace.Msg("With up to seven choices at each jump, the number of paths explodes: even a small board can take millions of steps."),
	Weakness: trace.Msg("It can cut a square off early on, and not find out until it has tried every way through the rest of the board."),
	Pseudocode: []puzzle.Line{
		colouringLine, solvedLine, homeLine, loopLine,
		{Indent: 1, Text: trace.Msg("take the first in reading order")},
		jumpLine, backLine, failLine,
	},
	Solve: func(in *puzzle.Instance, log *puzzle.Log) trace.Ending { return solve(in, log, false) },
}

// The lines of pseudocode that both strategies share.
var (
	colouringLine = puzzle.Line{
		Text:    trace.Msg("if the colours rule a tour out, stop"),
		Reasons: []*puzzle.Reason{oddLoop, rarerColour, fourLinesLoop, fourLinesStart},
	}
	solvedLine = puzzle.Line{Text: trace.Msg("if no square is free, stop: solved"), Reasons: []*puzzle.Reason{openTour, closedTour}}
	homeLine   = puzzle.Line{Text: trace.Msg("on a closed tour, keep the last way home free"), Reasons: []*puzzle.Reason{wayHome}}
	loopLine   = puzzle.Line{Text: trace.Msg("while there are untried squares a jump away:")}
	jumpLine   = puzzle.Line{Indent: 1, Text: trace.Msg("jump there, and finish the tour"), Reasons: []*puzzle.Reason{tryJump}}
	backLine   = puzzle.Line{Indent: 1, Text: trace.Msg("if that fails, step back"), Reasons: []*puzzle.Reason{stepBack}}
	failLine   = puzzle.Line{Text: trace.Msg("no square worked: fail"), Reasons: []*puzzle.Reason{noTour}}
)
