package queens

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// Arguments that several reasons have. Where a reason has both a row and a
// column, one of them is trace.None, so "{row}{column}" words the other.
var (
	squareArg   = trace.Arg{Name: "square", Type: squareType, Role: trace.Subject, Value: "piece"}
	pieceArg    = trace.Arg{Name: "piece", Type: pieceType}
	attackerArg = trace.Arg{Name: "attacker", Type: squareType, Role: trace.Clash}
	bearingArg  = trace.Arg{Name: "line", Type: bearingType}
	tiesArg     = trace.Arg{Name: "ties", Type: "[]" + rowType, Role: trace.Tie}
)

func rowArg(role trace.Role) trace.Arg { return trace.Arg{Name: "row", Type: rowType, Role: role} }

func inRowArg(role trace.Role) trace.Arg { return trace.Arg{Name: "row", Type: inRowType, Role: role} }

func inColumnArg(role trace.Role) trace.Arg {
	return trace.Arg{Name: "column", Type: inColumnType, Role: role}
}

var nextRow = puzzle.Declare(trace.Reason{
	Code: "next-row", Kind: trace.Choose, Weight: trace.Routine,
	Args:     []trace.Arg{rowArg(trace.Subject)},
	Name:     trace.Msg("Next row"),
	Sentence: trace.Msg("Go on to {row}, the lowest row with no queen."),
	Brief:    trace.Msg("on to {row}"),
	Lesson:   trace.Msg("Every row needs exactly one queen, so the rows can be filled in any order. The simplest is from the bottom up."),
})

var fewestSquares = puzzle.Declare(trace.Reason{
	Code: "fewest-squares", Kind: trace.Choose,
	Args:     []trace.Arg{rowArg(trace.Subject), {Name: "count"}, {Name: "safe", Type: "[]" + squareType, Role: trace.Because}, tiesArg},
	Name:     trace.Msg("Fewest safe squares"),
	Sentence: trace.Msg("Go on to {row}, which has the fewest safe squares: {count|only {safe}|{safe}}{ties|.|; {ties} has just as few, but the lower row goes first.|. Another {#ties} rows have just as few; the lowest goes first.}"),
	Brief:    trace.Msg("{row} is tightest"),
	Lesson:   trace.Msg("The fewer squares a row has left, the fewer guesses it can take. Filling it first keeps the search narrow."),
	Questions: []trace.Question{
		{Topic: trace.WhichPlace, Answer: "row", Ties: "ties", Prompt: trace.Msg("Of the rows with no queen, which has the fewest safe squares?")},
		{Topic: trace.WhichValue, Answer: "count", Prompt: trace.Msg("How many squares of {row} are safe for a queen?")},
	},
})

var blockedRow = puzzle.Declare(trace.Reason{
	Code: "blocked-row", Kind: trace.Choose,
	Args:      []trace.Arg{rowArg(trace.Subject), tiesArg},
	Name:      trace.Msg("Blocked row"),
	Sentence:  trace.Msg("Look at {row}: it needs a queen, but every square in it is attacked.{ties|| The same goes for {ties}.| The same goes for {ties}.}"),
	Brief:     trace.Msg("{row} is blocked"),
	Lesson:    trace.Msg("A row with no safe square can never get its queen, so one of the queens on the board must be wrong."),
	Questions: []trace.Question{{Topic: trace.WhyFailed, Answer: "row", Ties: "ties", Prompt: trace.Msg("This is a dead end. Which row has no queen, and no safe square for one?")}},
})

var tryQueen = puzzle.Declare(trace.Reason{
	Code: "try-queen", Kind: trace.Try,
	Args:     []trace.Arg{squareArg, pieceArg, {Name: "spare"}},
	Name:     trace.Msg("Try a queen"),
	Sentence: trace.Msg("Put a queen on {square}, where nothing attacks her. {spare|The row has no other square left to try.|It is a guess: the row has one more safe square.|It is a guess: the row has {spare} more safe squares.}"),
	Brief:    trace.Msg("A queen on {square} leads nowhere."),
	Lesson:   trace.Msg("A safe square is not always a right one. Only filling the other rows will tell."),
})

var attacked = puzzle.Declare(trace.Reason{
	Code: "attacked", Kind: trace.Reject,
	Args:      []trace.Arg{squareArg, pieceArg, attackerArg, bearingArg},
	Name:      trace.Msg("Attacked square"),
	Sentence:  trace.Msg("No queen can go on {square}: the queen on {attacker} attacks it along her {line}."),
	Brief:     trace.Msg("{square} (attacked from {attacker})"),
	Lesson:    trace.Msg("Two queens may not share a column or a diagonal. Read from left to right, one diagonal rises and the other falls."),
	Questions: []trace.Question{{Topic: trace.WhyFailed, Answer: "attacker", Prompt: trace.Msg("Which queen attacks {square} along her {line}?")}},
})

var takeBack = puzzle.Declare(trace.Reason{
	Code: "take-back", Kind: trace.Undo,
	Args:     []trace.Arg{squareArg, pieceArg, inRowArg(trace.Clash), inColumnArg(trace.Clash), {Name: "tried"}},
	Name:     trace.Msg("Take back"),
	Sentence: trace.Msg("Take the queen back from {square}. With her there, {tried|{row}{column} ran out of safe squares|the only safe square of {row} led nowhere|{row} had {tried} safe squares, and each led to a dead end}."),
	Brief:    trace.Msg("{row}{column} runs out of {tried|safe squares|squares to try|squares to try}"),
	Lesson:   trace.Msg("At a dead end, take back the latest guess and all that followed from it, then try that row's next safe square."),
})

var onlySquare = puzzle.Declare(trace.Reason{
	Code: "only-square", Kind: trace.Deduce,
	Args:      []trace.Arg{squareArg, pieceArg, inRowArg(trace.Because), inColumnArg(trace.Because)},
	Name:      trace.Msg("Only safe square"),
	Sentence:  trace.Msg("A queen must go on {square}: it is the only safe square left in {row}{column}."),
	Brief:     trace.Msg("{square} (last in {row}{column})"),
	Lesson:    trace.Msg("There are as many queens as rows and as columns, so each row and each column gets one. With one safe square left, there is no choice."),
	Questions: []trace.Question{{Topic: trace.WhichPlace, Answer: "square", Prompt: trace.Msg("Where must the queen of {row}{column} go?")}},
})

var deadEnd = puzzle.Declare(trace.Reason{
	Code: "dead-end", Kind: trace.Conclude,
	Args:     []trace.Arg{rowArg(trace.Clash), {Name: "column", Type: columnType, Role: trace.Clash}},
	Name:     trace.Msg("Dead end"),
	Sentence: trace.Msg("This is a dead end: {row}{column} needs a queen, but every square in it is attacked."),
	Lesson:   trace.Msg("Each row and each column must get a queen. If one cannot, an earlier guess was wrong."),
})

var solved = puzzle.Declare(trace.Reason{
	Code: "solved", Kind: trace.Conclude, Weight: trace.Key,
	Args:     []trace.Arg{{Name: "queens", Type: "[]" + squareType}},
	Name:     trace.Msg("Solved"),
	Sentence: trace.Msg("Solved: {queens|a lone queen on {queens} has nobody to attack|the queens stand on {queens}, and none attacks another}."),
	Lesson:   trace.Msg("Check it: no row, column or diagonal holds two queens. Its mirror image is a solution too."),
})

var impossible = puzzle.Declare(trace.Reason{
	Code: "impossible", Kind: trace.Conclude, Weight: trace.Key,
	Args:     []trace.Arg{inRowArg(trace.Clash), inColumnArg(trace.Clash), {Name: "tried"}},
	Name:     noSolution,
	Sentence: trace.Msg("There is no solution: {row}{column} needs a queen, and each of its {tried} safe squares led to a dead end."),
	Lesson:   proofByCovering,
})

var (
	noSolution      = trace.Msg("No solution")
	proofByCovering = trace.Msg("A search that has covered every option is a proof that nothing works.")
)
