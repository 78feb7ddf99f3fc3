package nuts

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// moveArgs returns the arguments of a step about one nut in one place, and then more.
func moveArgs(more ...trace.Arg) []trace.Arg {
	return slices.Concat([]trace.Arg{
		{Name: "place", Type: "place", Role: trace.Subject, Value: "pose"}, {Name: "pose", Type: "pose"}, {Name: "nut", Type: "nut"},
	}, more)
}

var (
	placeArg   = trace.Arg{Name: "place", Type: "place", Role: trace.Subject}
	matchesArg = trace.Arg{Name: "matches", Type: "[]match"}
	stuckArg   = trace.Arg{Name: "stuck", Type: "place", Role: trace.Clash}
)

var centreFirst = puzzle.Declare(trace.Reason{
	Code: "centre-first", Kind: trace.Choose, Args: []trace.Arg{placeArg, {Name: "total"}},
	Name:     trace.Msg("Centre first"),
	Sentence: trace.Msg("There are {total} ways to arrange the nuts. Start with the centre, because it touches all six other places."),
	Lesson:   trace.Msg("The centre nut decides how every other nut must be turned. It is never turned itself: that would only turn the whole board."),
})

var tryCentre = puzzle.Declare(trace.Reason{
	Code: "try-centre", Kind: trace.Try, Args: moveArgs(trace.Arg{Name: "ways"}), Weight: trace.Key, Unfold: true,
	Name:     trace.Msg("Guess the centre"),
	Sentence: trace.Msg("Try nut {nut} in the centre. It is only a guess: the other six could stand round it in {ways} ways."),
	Brief:    trace.Msg("Nut {nut} in the centre leads nowhere."),
	Chapter:  trace.Msg("Nut {nut} in the centre"),
	Lesson:   trace.Msg("Nothing shows which nut belongs in the centre, so each gets its turn there, from A onwards."),
})

var tryBrief = trace.Msg("Trying nut {nut} in place {place} leads nowhere.")

var tryAlone = puzzle.Declare(trace.Reason{
	Code: "try-against-centre", Kind: trace.Try, Args: moveArgs(matchesArg), Brief: tryBrief,
	Name:     trace.Msg("Turn to meet the centre"),
	Sentence: trace.Msg("Try nut {nut} in place {place}, turned to show {matches}. It has no other neighbour yet, so nothing can clash."),
	Lesson:   trace.Msg("There is no need to test all six turns of a nut. Only a turn that matches the centre can be right."),
})

var tryBetween = puzzle.Declare(trace.Reason{
	Code: "try-fitting", Kind: trace.Try, Args: moveArgs(matchesArg, trace.Arg{Name: "fitting", Type: "[]nut"}), Brief: tryBrief, Weight: trace.Key,
	Name:      trace.Msg("It fits so far"),
	Sentence:  trace.Msg("Try nut {nut} in place {place}. It shows {matches}, and each of them shows the same back."),
	Lesson:    trace.Msg("A nut that fits now may still be wrong. If the ring cannot be finished, it will be taken back."),
	Questions: []trace.Question{{Topic: trace.WhichValue, Answer: "fitting", Prompt: trace.Msg("Which nut from the tray can be turned to fit place {place}?")}},
})

var edgesClash = puzzle.Declare(trace.Reason{
	Code: "edges-clash", Kind: trace.Reject,
	Args: moveArgs(
		trace.Arg{Name: "inner", Type: "symbol"}, trace.Arg{Name: "shows", Type: "symbol"}, trace.Arg{Name: "edge", Type: "edge", Role: trace.Clash},
		trace.Arg{Name: "other", Type: "nut"}, trace.Arg{Name: "needs", Type: "symbol"}, trace.Arg{Name: "facing", Type: "edge", Role: trace.Clash},
		trace.Arg{Name: "rest"}, trace.Arg{Name: "ways"},
		// What the nut's other turns would show there, if it has the inner symbol twice.
		trace.Arg{Name: "otherwise", Type: "[]symbol"}),
	Name:     trace.Msg("Edges clash"),
	Sentence: trace.Msg("{otherwise|Nut {nut} does not fit in place {place}.|Nut {nut} does not fit in place {place} this way round.|Nut {nut} does not fit in place {place} this way round.} Turned so that its {inner} meets the centre, it shows {shows} to nut {other}, which shows {needs}. {ways|That rules out one arrangement|This one clash rules out {ways} arrangements}."),
	Brief:    trace.Msg("nut {nut} ({shows} against {needs})"),
	Lesson:   trace.Msg("However the unused nuts were ordered and turned, these two edges would still clash. So none of those arrangements needs to be built."),
	Questions: []trace.Question{
		{Topic: trace.WhyFailed, Answer: "shows", Ties: "otherwise", Prompt: trace.Msg("Imagine nut {nut} in place {place}, turned so that its {inner} meets the centre. Which symbol does it show to nut {other}?")},
		{Topic: trace.WhichValue, Answer: "ways", Prompt: trace.Msg("Nut {nut} clashes in place {place}. {rest|No other nut is|One other nut is|{rest} other nuts are} unused, and a nut can be turned six ways. How many whole arrangements does this clash rule out?")},
	},
})

var symbolMissing = puzzle.Declare(trace.Reason{
	Code: "symbol-missing", Kind: trace.Reject,
	Args:     moveArgs(trace.Arg{Name: "needs", Type: "symbol"}, trace.Arg{Name: "facing", Type: "edge", Role: trace.Clash}, trace.Arg{Name: "ways"}),
	Name:     trace.Msg("Symbol missing"),
	Sentence: trace.Msg("Nut {nut} does not fit in place {place}: the centre shows {needs} there, and this nut has no {needs} at all. That rules out {ways} arrangements."),
	Brief:    trace.Msg("nut {nut} (it has no {needs})"),
	Lesson:   trace.Msg("A nut without the centre's symbol clashes in all six of its turns."),
})

var equalNut = puzzle.Declare(trace.Reason{
	Code: "equal-nut", Kind: trace.Reject, Args: moveArgs(trace.Arg{Name: "twin", Type: "nut", Role: trace.Because}),
	Name:     trace.Msg("Equal nuts"),
	Sentence: trace.Msg("Skip nut {nut}. It has the same symbols in the same order as nut {twin}, which has already failed in this place."),
	Brief:    trace.Msg("nut {nut} (the same as {twin})"),
	Lesson:   trace.Msg("Swapping two equal nuts changes nothing, so only the first needs testing."),
})

var undoLesson = trace.Msg("At a dead end, take back only the latest guess and go on to its next option. Nothing is missed, and nothing is tried twice.")

// Place 0 is the centre, so a sentence gives the centre the form for zero.
var undoNothingFits = puzzle.Declare(trace.Reason{
	Code: "undo-nothing-fits", Kind: trace.Undo, Args: moveArgs(stuckArg, trace.Arg{Name: "alsoStuck", Type: "[]place"}), Lesson: undoLesson,
	Name:      trace.Msg("Dead end"),
	Sentence:  trace.Msg("{place|Take nut {nut} back from the centre.|Take nut {nut} back from place {place}.|Take nut {nut} back from place {place}.} With it there, no nut was left that fits place {stuck}."),
	Brief:     trace.Msg("no unused nut fits place {stuck}"),
	Questions: []trace.Question{{Topic: trace.WhichPlace, Answer: "stuck", Ties: "alsoStuck", Prompt: trace.Msg("This is a dead end. Which empty place can no nut from the tray fill?")}},
})

var allFailedBrief = trace.Msg("every option for place {stuck} fails")

var undoAllFailed = puzzle.Declare(trace.Reason{
	Code: "undo-all-failed", Kind: trace.Undo, Args: moveArgs(stuckArg, trace.Arg{Name: "tried"}), Lesson: undoLesson, Brief: allFailedBrief,
	Name:     trace.Msg("nuts::Every option failed"),
	Sentence: trace.Msg("{place|Take nut {nut} back from the centre.|Take nut {nut} back from place {place}.|Take nut {nut} back from place {place}.} With it there, {tried|the only option for place {stuck}|each of the {tried} options for place {stuck}} led to a dead end."),
})

var undoCentre = puzzle.Declare(trace.Reason{
	Code: "undo-centre", Kind: trace.Undo, Args: moveArgs(stuckArg, trace.Arg{Name: "tried"}, trace.Arg{Name: "ways"}), Brief: allFailedBrief,
	Name:     trace.Msg("Wrong centre"),
	Sentence: trace.Msg("Nut {nut} cannot be the centre: {tried|the only option for place {stuck}|each of the {tried} options for place {stuck}} led to a dead end. All {ways} arrangements round it are ruled out."),
	Lesson:   trace.Msg("Every place must be filled. If no option for one place works out, the guess before it was wrong."),
})

var solved = puzzle.Declare(trace.Reason{
	Code: "solved", Kind: trace.Conclude, Args: []trace.Arg{placeArg, {Name: "nut", Type: "nut"}}, Weight: trace.Key,
	Name:     trace.Msg("Solved"),
	Sentence: trace.Msg("Solved, with nut {nut} in the centre. All twelve pairs of touching edges match."),
	Lesson:   trace.Msg("Six pairs of edges meet at the centre, and six more round the ring."),
})

var noCentreWorks = puzzle.Declare(trace.Reason{
	Code: "no-centre-works", Kind: trace.Conclude, Weight: trace.Key,
	Name:     trace.Msg("No solution"),
	Sentence: trace.Msg("There is no solution. One of the seven nuts would have to be the centre, and each has been ruled out."),
	Lesson:   trace.Msg("A search that has covered every option is a proof."),
})

// searchLines returns the pseudocode of a search, given the lines that come before it tries a nut.
func searchLines(choosing ...puzzle.Line) []puzzle.Line {
	return slices.Concat([]puzzle.Line{{Text: trace.Msg("fill:")}}, choosing, []puzzle.Line{
		{Indent: 1, Text: trace.Msg("for each unused nut, turned to meet the centre:")},
		{Indent: 2, Text: trace.Msg("if it clashes, or its twin has failed: skip it"), Reasons: []*puzzle.Reason{edgesClash, symbolMissing, equalNut}},
		{Indent: 2, Text: trace.Msg("put it in the place"), Reasons: []*puzzle.Reason{tryCentre, tryAlone, tryBetween}},
		{Indent: 2, Text: trace.Msg("if fill succeeds: succeed")},
		{Indent: 2, Text: trace.Msg("take it back"), Reasons: []*puzzle.Reason{undoNothingFits, undoAllFailed, undoCentre, undoNutLeftOver}},
		{Indent: 1, Text: trace.Msg("fail"), Reasons: []*puzzle.Reason{noCentreWorks}},
	})
}

var solvedLine = puzzle.Line{Indent: 1, Text: trace.Msg("if every place is full: succeed"), Reasons: []*puzzle.Reason{solved}}
