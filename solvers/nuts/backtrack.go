package nuts

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/backtrack"
	"example.com/glassbox/solvers/puzzle"
)

var backtracking = &puzzle.Strategy{
	ID:       "backtrack",
	Name:     trace.Msg("Backtracking"),
	Idea:     trace.Msg("Work as a person does. Pick a centre and go round it, turning each unused nut to meet the centre and checking it against the nut before. When nothing fits, step back."),
	Cost:     trace.Msg("Usually a few hundred nuts tested, because one early clash rules out thousands of arrangements."),
	Weakness: trace.Msg("It looks only at the next place, so it can go a long way round a ring whose last place is already hopeless."),
	Pseudocode: searchLines(solvedLine,
		puzzle.Line{Indent: 1, Text: trace.Msg("take the first empty place: the centre, then 1 to 6"), Reasons: []*puzzle.Reason{centreFirst, nextPlace}}),
	Grounds: true,
	Solve: func(in *puzzle.Instance, log *puzzle.Log) trace.Ending {
		return newSearch(in, log).run(backtrack.FirstOpen, explainNext, nil)
	},
}

func explainNext(s *search, c backtrack.Choice) {
	s.log.Step(nextPlace, c.Place)
	s.addMatches(c.Place)
	s.log.Emit()
}

var nextPlace = puzzle.Declare(trace.Reason{
	Code: "next-place", Kind: trace.Choose, Args: []trace.Arg{placeArg, matchesArg}, Weight: trace.Routine,
	Name:     trace.Msg("Next place"),
	Sentence: trace.Msg("Place {place} is the first empty place, going clockwise. Its nut must show {matches}."),
	Brief:    trace.Msg("on to place {place}"),
	Lesson:   trace.Msg("Going round in order gives each new nut a neighbour to be checked against. The last must also match the first."),
})
