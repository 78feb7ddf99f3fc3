package sliding

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/frontier"
	"example.com/glassbox/solvers/puzzle"
)

// The reasons of IDA*.

var boundChapter = trace.Msg("The round with bound {bound}")

var firstBound = puzzle.Declare(trace.Reason{
	Code: "first-bound", Kind: trace.Conclude, Args: []trace.Arg{{Name: "bound", Type: "total"}},
	Name: trace.Msg("The first bound"), Chapter: boundChapter,
	Sentence: trace.Msg("The first bound is the estimate of the start: {bound}. A line of moves is given up as soon as its total goes over that."),
	Lesson:   trace.Msg("A total is the moves made plus the moves estimated. If estimates are never too high, no solution along that line can be shorter than its total."),
})

var nextBound = puzzle.Declare(trace.Reason{
	Code: "next-bound", Kind: trace.Conclude, Weight: trace.Key,
	Args: []trace.Arg{{Name: "old", Type: "total"}, {Name: "tries"}, {Name: "bound", Type: "total"}},
	Name: trace.Msg("A higher bound"), Chapter: boundChapter,
	Sentence: trace.Msg("No line reaches the goal within the bound of {old}{tries|: not even one slide fits|, after 1 slide tried|, after {tries} slides tried}. The lowest total that went over was {bound}, so begin again with that as the bound."),
	Lesson:   trace.Msg("The bound rises only as far as it must to let one more line through. So it never jumps past a solution."),
})

var boundArgs = slices.Concat(slideArgs, []trace.Arg{
	{Name: "g"}, {Name: "h", Type: "total"}, {Name: "f", Type: "total"}, {Name: "bound", Type: "total"}, {Name: "source", Type: "source"},
})

var whichRule = trace.Msg("Which rule is this?")

var withinBound = puzzle.Declare(trace.Reason{
	Code: "within-bound", Kind: trace.Try, Args: boundArgs,
	Name:      trace.Msg("Within the bound"),
	Sentence:  trace.Msg("Slide {tile} {direction}: {g} made + {h} estimated = {f}, within the bound of {bound}. {h|That is the goal.|The estimate is {source}.|The estimate is {source}.}"),
	Brief:     trace.Msg("Sliding {tile} {direction} as move {g} leads nowhere within the bound."),
	Lesson:    trace.Msg("A slide is worth trying while its total is within the bound. Slides are taken in the order up, right, down, left, and none undoes the one before."),
	Questions: []trace.Question{estimateAfter, {Topic: trace.WhichRule, Prompt: whichRule, Unlike: []string{"over-bound", "slide-back", "next-bound"}}},
})

var overBound = puzzle.Declare(trace.Reason{
	Code: "over-bound", Kind: trace.Reject, Args: boundArgs,
	Name:      trace.Msg("Over the bound"),
	Sentence:  trace.Msg("Do not slide {tile} {direction}: {g} made + {h} estimated = {f}, over the bound of {bound}. The estimate would be {source}."),
	Brief:     trace.Msg("tile {tile} {direction} ({g} + {h} = {f})"),
	Lesson:    trace.Msg("One total over the bound rules out every line that begins this way, for this round."),
	Questions: []trace.Question{{Topic: trace.WhyFailed, Answer: "f", Prompt: trace.Msg("Sliding {tile} {direction} would be move {g}, and is ruled out by the bound of {bound}. What would moves made + estimate come to?")}},
})

var slideBack = puzzle.Declare(trace.Reason{
	Code: "slide-back", Kind: trace.Undo,
	Args: []trace.Arg{
		{Name: "cell", Type: "cell", Role: trace.Subject, Value: "tile"}, {Name: "tile", Type: "tile"},
		{Name: "bound", Type: "total"}, {Name: "least", Type: "total"},
	},
	Name:     trace.Msg("Sliding back"),
	Sentence: trace.Msg("Slide {tile} back to {cell}. Every line after that move went over the bound of {bound}, to {least} at best."),
	Brief:    trace.Msg("every further slide goes over the bound of {bound}"),
	Lesson:   trace.Msg("When no slide from a board fits the bound or leads on to the goal, the move that made that board is taken back."),
})

var shortestByBound = frontier.Sure("shortest-by-bound", trace.Msg("{result} No way is shorter: the estimate is never too high, and the bound began at the estimate and rose only when every line within it had failed."), trace.Msg("A shorter solution would have kept within a lower bound all the way, so an earlier round would have found it."))
