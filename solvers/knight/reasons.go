package knight

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

var (
	squareArg = trace.Arg{Name: "square", Type: squareType, Role: trace.Subject, Value: "number"}
	numberArg = trace.Arg{Name: "number", Type: numberType}
	tourArgs  = []trace.Arg{{Name: "count"}, {Name: "last", Type: squareType, Role: trace.Subject}, {Name: "start", Type: squareType, Role: trace.Because}}
)

var tryJump = puzzle.Declare(trace.Reason{
	Code: "jump", Kind: trace.Try, Weight: trace.Routine,
	Args:     []trace.Arg{{Name: "from", Type: squareType, Role: trace.From}, {Name: "to", Type: squareType, Role: trace.Link}, squareArg, numberArg, {Name: "spare"}},
	Name:     trace.Msg("Jump"),
	Sentence: trace.Msg("Jump from {from} to {square}, square {number} of the tour. {spare|There is no other jump left to try.|If it fails, there is one more jump to try.|If it fails, there are {spare} more jumps to try.}"),
	Brief:    trace.Msg("Jumping to {square} leads nowhere."),
	Lesson:   trace.Msg("Any free square a jump away is allowed. Whether it was a good one shows only later, so the others are kept in mind."),
})

var wayHome = puzzle.Declare(trace.Reason{
	Code: "way-home", Kind: trace.Reject,
	Args:      []trace.Arg{squareArg, numberArg, startArg, {Name: "left"}},
	Name:      trace.Msg("Keep a way home"),
	Sentence:  trace.Msg("Not {square} yet: it is the last free square from which the knight can get home to {start}, and {left|one other square is|{left} other squares are} still to be visited."),
	Brief:     trace.Msg("{square} (the last way home)"),
	Lesson:    trace.Msg("A closed tour ends one jump from its start, so one of those squares must stay free until the very end."),
	Questions: []trace.Question{{Topic: trace.WhyFailed, Answer: "square", Prompt: trace.Msg("The tour must get back to {start}. Which free square must be kept for last?")}},
})

var stepBack = puzzle.Declare(trace.Reason{
	Code: "step-back", Kind: trace.Undo,
	Args:     []trace.Arg{squareArg, numberArg, {Name: "from", Type: squareType}, {Name: "failed"}, {Name: "left"}},
	Name:     trace.Msg("noun::Step back"),
	Sentence: trace.Msg("Step back from {square} to {from}. With {left} {left|square|squares} still to visit, {failed|that was a dead end|the only jump onward failed|each of the {failed} jumps onward failed}."),
	Brief:    trace.Msg("the knight meets a dead end on {square}, with {left} {left|square|squares} to go"),
	Lesson:   trace.Msg("At a dead end, take back the latest jump and try another from the square before."),
})

var openTour = puzzle.Declare(trace.Reason{
	Code: "open-tour", Kind: trace.Conclude, Weight: trace.Key, Args: tourArgs,
	Name:     trace.Msg("Tour complete"),
	Sentence: trace.Msg("{count|The board has only {start}, so the tour is over at once|The tour is complete: from {start} to {last}, the knight has visited all {count} squares}."),
	Lesson:   trace.Msg("Check it by following the numbers: each is one jump from the one before."),
})

var closedTour = puzzle.Declare(trace.Reason{
	Code: "closed-tour", Kind: trace.Conclude, Weight: trace.Key, Args: tourArgs,
	Name:     trace.Msg("Tour closed"),
	Sentence: trace.Msg("The tour is closed: the knight has visited all {count} squares, and from {last} one more jump takes it home to {start}."),
	Lesson:   trace.Msg("A closed tour is a loop, so it gives a tour from any square, in either direction."),
})

var noTour = puzzle.Declare(trace.Reason{
	Code: "no-tour", Kind: trace.Conclude, Weight: trace.Key, Args: []trace.Arg{startArg, {Name: "failed"}},
	Name:     trace.Msg("No tour"),
	Sentence: trace.Msg("There is no such tour from {start}: {failed|it is a dead end before the first jump|the only first jump leads to a dead end|each of the {failed} first jumps leads to a dead end}."),
	Lesson:   trace.Msg("The search has followed every path that the knight could take, which proves that none is a tour."),
})
