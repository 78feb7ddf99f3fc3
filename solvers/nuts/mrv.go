package nuts

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/backtrack"
	"example.com/glassbox/solvers/puzzle"
)

var fewestFirst = &puzzle.Strategy{
	ID:         "mrv",
	Name:       trace.Msg("Fewest options first"),
	Idea:       trace.Msg("Count the ways to fill each empty place, and take the place with the fewest. The ring grows at whichever end is tighter, and a hopeless place is noticed at once. Textbooks call this forward checking, with minimum remaining values."),
	Cost:       trace.Msg("Usually fewer tries than plain backtracking, but every empty place is counted before each choice."),
	Weakness:   trace.Msg("Counting is no help with the centre or the first nut beside it. Those are still blind guesses."),
	Pseudocode: searchLines(solvedLine, fewestLine),
	Grounds:    true,
	Solve: func(in *puzzle.Instance, log *puzzle.Log) trace.Ending {
		return newSearch(in, log).run(backtrack.FewestLeft, explainFewest, nil)
	},
}

var fewestLine = puzzle.Line{Indent: 1, Text: trace.Msg("take the empty place with the fewest options"), Reasons: []*puzzle.Reason{centreFirst, fewestOptions}}

func explainFewest(s *search, c backtrack.Choice) {
	s.log.Step(fewestOptions, c.Place, c.Left).List(nutsOf(s.options(c.Place))...).List(c.Ties...).Emit()
}

var fewestOptions = puzzle.Declare(trace.Reason{
	Code: "fewest-options", Kind: trace.Choose,
	Args:      []trace.Arg{placeArg, {Name: "left"}, {Name: "fitting", Type: "[]nut", Role: trace.Because}, {Name: "ties", Type: "[]place", Role: trace.Tie}},
	Name:      trace.Msg("Fewest options"),
	Sentence:  trace.Msg("Place {place} has the fewest options: {left|none at all|only nut {fitting}|{left}, from {fitting|nut|nuts} {fitting}}.{ties|| Place {ties} has just as few; this one comes first.| Places {ties} have just as few; this one comes first.}"),
	Lesson:    trace.Msg("An option is an unused nut in a turn that matches all its neighbours. The fewer there are, the sooner a wrong guess shows."),
	Questions: []trace.Question{{Topic: trace.WhichPlace, Answer: "place", Ties: "ties", Prompt: trace.Msg("Which empty place can be filled from the tray in the fewest ways?")}},
})
