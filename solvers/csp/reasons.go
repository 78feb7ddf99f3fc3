package csp

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// Arguments that several reasons have.
var (
	nameArg    = trace.Arg{Name: "name", Type: nameType, Role: trace.Subject}
	placedArg  = trace.Arg{Name: "name", Type: nameType, Role: trace.Subject, Value: "value"}
	valueArg   = trace.Arg{Name: "value", Type: valueType}
	valuesArg  = trace.Arg{Name: "values", Type: "[]" + valueType}
	stuckArg   = trace.Arg{Name: "stuck", Type: nameType, Role: trace.Clash}
	equalsArg  = trace.Arg{Name: "equals", Type: "[]" + nameType, Role: trace.Tie}
	commentArg = trace.Arg{Name: "comment", Type: commentType}
	countsArg  = trace.Arg{Name: "counts", Type: countsType}
	queueArg   = trace.Arg{Name: "queue", Type: arcsType}

	rejectionArgs = []trace.Arg{placedArg, valueArg, constraintArg(trace.Clash), commentArg, {Name: "others", Type: "[]" + clashType}}
	strikeArgs    = []trace.Arg{
		nameArg, valuesArg, constraintArg(trace.Because), commentArg,
		{Name: "others", Type: "[]" + domainType}, {Name: "left", Type: "[]" + valueType},
	}
)

func constraintArg(role trace.Role) trace.Arg {
	return trace.Arg{Name: "constraint", Type: constraintType, Role: role}
}

var nextName = puzzle.Declare(trace.Reason{
	Code: "next-name", Kind: trace.Choose, Weight: trace.Routine,
	Args:     []trace.Arg{nameArg},
	Name:     trace.Msg("Next name"),
	Sentence: trace.Msg("Go on to {name}, the first name that has no value yet."),
	Brief:    trace.Msg("on to {name}"),
	Lesson:   trace.Msg("Every name needs a value, so any order will do. The simplest is the order in which they are declared."),
})

var fewestValues = puzzle.Declare(trace.Reason{
	Code: "fewest-values", Kind: trace.Choose,
	Args:      []trace.Arg{nameArg, valuesArg},
	Name:      trace.Msg("Minimum remaining values"),
	Sentence:  trace.Msg("Choose {name}, which has the fewest values that still fit: {values|none|only {values}|{values}}."),
	Brief:     trace.Msg("{name} has the fewest values"),
	Lesson:    trace.Msg("The fewer values a name has left, the fewer guesses it can take, and the sooner a mistake shows."),
	Questions: []trace.Question{{Topic: trace.WhichPlace, Answer: "name", Prompt: trace.Msg("Of the names with no value, which has the fewest values that still fit?")}},
})

var fewestThenDegree = puzzle.Declare(trace.Reason{
	Code: "fewest-then-degree", Kind: trace.Choose,
	Args:      []trace.Arg{nameArg, {Name: "degree"}, equalsArg, {Name: "count"}, {Name: "ties", Type: "[]" + nameType}},
	Name:      trace.Msg("Fewest values, then degree"),
	Sentence:  trace.Msg("Choose {name}. It ties with {ties} for the fewest values that fit ({count}), and {equals|has the most open neighbours ({degree})|with {equals} for the most open neighbours ({degree}), but is declared first|with {equals} for the most open neighbours ({degree}), but is declared first}."),
	Brief:     trace.Msg("{name} has the fewest values"),
	Lesson:    trace.Msg("Take the name with the fewest values left. On a tie, take the one that shares constraints with the most open names, since it narrows the most."),
	Questions: []trace.Question{{Topic: trace.WhichPlace, Answer: "name", Ties: "equals", Prompt: trace.Msg("Of the open names with the fewest values that fit, which has the most open neighbours?")}},
})

var highestDegree = puzzle.Declare(trace.Reason{
	Code: "highest-degree", Kind: trace.Choose,
	Args:      []trace.Arg{nameArg, {Name: "degree"}, equalsArg},
	Name:      trace.Msg("Highest degree"),
	Sentence:  trace.Msg("Choose {name}, which has the most open neighbours: {degree}.{equals|| {equals} has as many, but is declared later.| {equals} have as many, but are declared later.}"),
	Brief:     trace.Msg("{name} has the highest degree"),
	Lesson:    trace.Msg("Neighbours are names that share a constraint. A value for the name with the most open ones narrows the most."),
	Questions: []trace.Question{{Topic: trace.WhichPlace, Answer: "name", Ties: "equals", Prompt: trace.Msg("Which open name shares constraints with the most other open names?")}},
})

var leastConstraining = puzzle.Declare(trace.Reason{
	Code: "least-constraining", Kind: trace.Choose,
	Args:     []trace.Arg{nameArg, countsArg},
	Name:     trace.Msg("Least-constraining value"),
	Sentence: trace.Msg("Try the values of {name} in order of how few values each takes from its open neighbours: {counts}."),
	Brief:    trace.Msg("{name}: {counts}"),
	Lesson:   trace.Msg("One solution is enough, so try first the value that leaves the others most room. Ties keep their declared order."),
})

var tryValue = puzzle.Declare(trace.Reason{
	Code: "try-value", Kind: trace.Try,
	Args:     []trace.Arg{placedArg, valueArg, {Name: "spare"}},
	Name:     trace.Msg("Assign a value"),
	Sentence: trace.Msg("Set {name} to {value}. {spare|It has no other value left to try.|It is a guess: one more value is still to be looked at.|It is a guess: {spare} more values are still to be looked at.}"),
	Brief:    trace.Msg("Setting {name} to {value} leads nowhere."),
	Lesson:   trace.Msg("A value that breaks no constraint yet may still be wrong. Only the other names will tell."),
})

var mustDiffer = puzzle.Declare(trace.Reason{
	Code: "must-differ", Kind: trace.Reject,
	Args:     rejectionArgs,
	Name:     trace.Msg("Must differ"),
	Sentence: trace.Msg("{name} cannot be {value}: {others}, and they must differ{comment}."),
	Brief:    trace.Msg("{value} ({others})"),
	Lesson:   trace.Msg("Two names that must differ cannot have the same value."),
})

var breaks = puzzle.Declare(trace.Reason{
	Code: "breaks-constraint", Kind: trace.Reject,
	Args:     rejectionArgs,
	Name:     trace.Msg("Broken constraint"),
	Sentence: trace.Msg("{name} cannot be {value}: {others||{others}, so |{others}, so }that breaks {constraint}{comment}."),
	Brief:    trace.Msg("{value} (breaks {constraint})"),
	Lesson:   trace.Msg("A constraint can be checked as soon as all its names have values."),
})

var whichStruck = []trace.Question{{
	Topic: trace.WhichValue, Answer: "values", Decoys: "left",
	Prompt: trace.Msg("Given that {others|only this constraint counts|{others}|{others}}, which value does {constraint} strike from {name}?"),
}}

var strikeTaken = puzzle.Declare(trace.Reason{
	Code: "strike-taken", Kind: trace.Deduce,
	Args:      strikeArgs,
	Name:      trace.Msg("Value taken"),
	Sentence:  trace.Msg("Strike {values} from {name}: {others}, and they must {others|differ|all differ}{comment}.{left|| That leaves only {left}.| That leaves {left}.}"),
	Brief:     trace.Msg("{values} from {name} ({others})"),
	Lesson:    trace.Msg("Once a name can have only one value, no name that must differ from it can have that value."),
	Questions: whichStruck,
})

var strikeUnsupported = puzzle.Declare(trace.Reason{
	Code: "strike-unsupported", Kind: trace.Deduce,
	Args:      strikeArgs,
	Name:      trace.Msg("Value with no partner"),
	Sentence:  trace.Msg("Strike {values} from {name}: {others||{others}, so |{others}, so }{values|it|each} would break {constraint}{comment}.{left|| That leaves only {left}.| That leaves {left}.}"),
	Brief:     trace.Msg("{values} from {name} ({constraint})"),
	Lesson:    trace.Msg("A value can stay only while the constraint's other names have values left that go with it."),
	Questions: whichStruck,
})

var deadEnd = puzzle.Declare(trace.Reason{
	Code: "dead-end", Kind: trace.Conclude,
	Args:      []trace.Arg{stuckArg},
	Name:      trace.Msg("Dead end"),
	Sentence:  trace.Msg("This is a dead end: every value of {stuck} has been struck."),
	Lesson:    trace.Msg("Every name needs a value. If one has none left, the values given so far are part of no solution."),
	Questions: []trace.Question{{Topic: trace.WhyFailed, Answer: "stuck", Prompt: trace.Msg("This is a dead end. Which name has no value left?")}},
})

var takeBack = puzzle.Declare(trace.Reason{
	Code: "take-back", Kind: trace.Undo,
	Args:     []trace.Arg{placedArg, valueArg, stuckArg, {Name: "tried"}},
	Name:     trace.Msg("Take back"),
	Sentence: trace.Msg("Take {value} back from {name}. With it, {tried|{stuck} ran out of values|the only value that fitted {stuck} led nowhere|{tried} values fitted {stuck}, and each led nowhere}."),
	Brief:    stuckBrief,
	Lesson:   trace.Msg("At a dead end, take back the guess and all that followed from it, then try that name's next value."),
})

var stuckBrief = trace.Msg("{stuck} runs out of values")

var solved = puzzle.Declare(trace.Reason{
	Code: "solved", Kind: trace.Conclude, Weight: trace.Key,
	Args:     []trace.Arg{{Name: "solution", Type: "[]" + pairType}},
	Name:     trace.Msg("Solved"),
	Sentence: trace.Msg("Solved: every constraint holds with {solution}."),
	Lesson:   trace.Msg("Check it: put the values into each constraint in turn."),
})

var impossible = puzzle.Declare(trace.Reason{
	Code: "impossible", Kind: trace.Conclude, Weight: trace.Key,
	Args:     []trace.Arg{stuckArg, {Name: "tried"}},
	Name:     trace.Msg("No solution"),
	Sentence: trace.Msg("There is no solution: {tried|no value fits {stuck}|the only value that fitted {stuck} led nowhere|{tried} values fitted {stuck}, and each led nowhere}."),
	Lesson:   trace.Msg("A search that has covered every option is a proof that nothing works."),
})
