package queens

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/backtrack"
	"example.com/glassbox/solvers/puzzle"
)

var backtracking = &puzzle.Strategy{
	ID:       "backtrack",
	Name:     trace.Msg("Backtracking"),
	Idea:     trace.Msg("Fill the rows from the bottom up, each with a queen on its leftmost safe square. When a row has no safe square, move the queen before it on."),
	Cost:     trace.Msg("One clash rules out every arrangement that contains it, so 8 queens take 113 tries. The work still grows steeply with the board."),
	Weakness: trace.Msg("It does not see that a higher row is already blocked until it gets there, so it runs into the same dead end again and again."),
	Pseudocode: []puzzle.Line{
		stopLine,
		{Text: trace.Msg("take the lowest row with no queen"), Reasons: []*puzzle.Reason{nextRow}},
		{Text: trace.Msg("for each square in it, from the left:")},
		{Indent: 1, Text: trace.Msg("if a queen attacks it, pass on"), Reasons: []*puzzle.Reason{attacked}},
		tryLine, undoLine, failLine,
	},
	Grounds: true,
	Solve: func(in *puzzle.Instance, log *puzzle.Log) trace.Ending {
		s := newSearch(newPosition(in), log, false)
		return s.run(backtrack.FirstOpen, nil)
	},
}

// The lines of pseudocode that the backtracking strategies share.
var (
	stopLine = puzzle.Line{Text: trace.Msg("if every row has a queen, stop: solved"), Reasons: []*puzzle.Reason{solved}}
	tryLine  = puzzle.Line{Indent: 1, Text: trace.Msg("put a queen there, and solve the rest"), Reasons: []*puzzle.Reason{tryQueen}}
	undoLine = puzzle.Line{Indent: 1, Text: trace.Msg("if that fails, take her back"), Reasons: []*puzzle.Reason{takeBack}}
	failLine = puzzle.Line{Text: trace.Msg("no square worked: fail"), Reasons: []*puzzle.Reason{impossible}}
)
