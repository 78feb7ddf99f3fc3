package csp

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

var backtracking = &puzzle.Strategy{
	ID:         "backtrack",
	Name:       trace.Msg("Backtracking"),
	Idea:       trace.Msg("Give one name after another a value that breaks no constraint. When a name has none, take back the latest guess."),
	Cost:       trace.Msg("A step is cheap, but the number of steps can multiply with every name."),
	Weakness:   trace.Msg("It takes back the latest guess even when an earlier one is to blame, and so meets the same dead end again."),
	Pseudocode: []puzzle.Line{stopLine, chooseLine, eachValueLine, rejectLine, tryLine, undoLine, failLine},
	Grounds:    true,
	Solve: func(in *puzzle.Instance, log *puzzle.Log) trace.Ending {
		return newSearch(in, log).run(nil)
	},
}

// The lines of pseudocode that the searches share.
var (
	stopLine      = puzzle.Line{Text: trace.Msg("if every name has a value, stop: solved"), Reasons: []*puzzle.Reason{solved}}
	chooseLine    = puzzle.Line{Text: trace.Msg("choose an open name"), Reasons: []*puzzle.Reason{nextName, fewestValues, fewestThenDegree, highestDegree}}
	eachValueLine = puzzle.Line{Text: trace.Msg("for each of its values, in order:"), Reasons: []*puzzle.Reason{leastConstraining}}
	rejectLine    = puzzle.Line{Indent: 1, Text: trace.Msg("if it breaks a constraint, pass on"), Reasons: []*puzzle.Reason{mustDiffer, breaks}}
	tryLine       = puzzle.Line{Indent: 1, Text: trace.Msg("assign it, and solve the rest"), Reasons: []*puzzle.Reason{tryValue}}
	undoLine      = puzzle.Line{Indent: 1, Text: trace.Msg("if that fails, take the value back"), Reasons: []*puzzle.Reason{takeBack}}
	failLine      = puzzle.Line{Text: trace.Msg("no value worked: fail"), Reasons: []*puzzle.Reason{impossible}}
)
