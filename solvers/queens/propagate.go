package queens

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/backtrack"
	"example.com/glassbox/solvers/puzzle"
)

var propagate = &puzzle.Strategy{
	ID:       "propagate",
	Name:     trace.Msg("Forced queens first"),
	Idea:     trace.Msg("Every row and every column needs a queen. After each move, place all the queens that have only one square left, and guess only when there are none. Textbooks call this constraint propagation."),
	Cost:     trace.Msg("It looks along every row and column after each queen, and in return guesses much less."),
	Weakness: trace.Msg("On an almost empty board nothing is forced, so the first queens are blind guesses."),
	Pseudocode: []puzzle.Line{
		{Text: trace.Msg("repeat while something is forced:")},
		{Indent: 1, Text: trace.Msg("if a row or column has no safe square, fail"), Reasons: []*puzzle.Reason{deadEnd}},
		{Indent: 1, Text: trace.Msg("if one has just one, put a queen there"), Reasons: []*puzzle.Reason{onlySquare}},
		stopLine, tightestLine, eachSafeLine, tryLine, undoLine, failLine,
	},
	Grounds: true,
	Solve: func(in *puzzle.Instance, log *puzzle.Log) trace.Ending {
		s := newSearch(newPosition(in), log, true)
		return s.run(backtrack.FewestLeft, s.placeForced)
	},
}

// placeForced places queens while any is forced. It returns false at a dead end.
func (s *search) placeForced() bool {
	for {
		if emptyDomain, _, found := s.lineWith(0); found {
			s.emptyDomain = emptyDomain
			s.log.Step(deadEnd, emptyDomain.row, emptyDomain.column).RestsOn(s.groundsIn(emptyDomain)...).Emit()
			return false
		}
		tight, safe, found := s.lineWith(1)
		if !found {
			return true
		}
		s.log.Step(onlySquare, safe[0], queen).Arg("row", tight.row).Arg("column", tight.column).RestsOn(s.groundsIn(tight)...)
		s.place(safe[0])
	}
}

// lineWith finds the first row, or else column, that has no queen and so many safe squares.
func (s *search) lineWith(count int) (l line, safe []int, found bool) {
	for row := range s.Ranks {
		if s.IsOpen(row) && len(s.safe(row)) == count {
			return line{row, trace.None}, s.scratch, true
		}
	}
	for column := range s.Files {
		s.scratch = s.safeInColumn(s.scratch[:0], column)
		if s.inLine[vertical][column] == trace.None && len(s.scratch) == count {
			return line{trace.None, column}, s.scratch, true
		}
	}
	return line{}, nil, false
}
