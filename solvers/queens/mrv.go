package queens

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/backtrack"
	"example.com/glassbox/solvers/puzzle"
)

var mrv = &puzzle.Strategy{
	ID:       "mrv",
	Name:     trace.Msg("Tightest row first"),
	Idea:     trace.Msg("Cross out the squares that each queen attacks, and always fill the row with the fewest safe squares left. A mistake then shows early. Textbooks call this forward checking, with minimum remaining values."),
	Cost:     trace.Msg("Each choice means counting in every row, but on large boards far fewer queens are tried."),
	Weakness: trace.Msg("It watches the rows only, so it misses a column that has run out of safe squares."),
	Pseudocode: []puzzle.Line{
		stopLine, tightestLine,
		{Text: trace.Msg("if it has none, show what attacks each square"), Reasons: []*puzzle.Reason{blockedRow, attacked}},
		eachSafeLine, tryLine, undoLine, failLine,
	},
	Grounds: true,
	Solve: func(in *puzzle.Instance, log *puzzle.Log) trace.Ending {
		s := newSearch(newPosition(in), log, true)
		return s.run(backtrack.FewestLeft, nil)
	},
}

var (
	tightestLine = puzzle.Line{Text: trace.Msg("take the row with the fewest safe squares"), Reasons: []*puzzle.Reason{fewestSquares}}
	eachSafeLine = puzzle.Line{Text: trace.Msg("for each safe square in it, from the left:")}
)
