package student

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// The view of a student's run gains these two types, copied from the layer that
// the moves are made on.
const (
	placeType = "student-place"
	valueType = "student-value"
)

// moveArgs has the value as a list, which is empty where the student named none.
var moveArgs = []trace.Arg{{Name: "place", Type: placeType}, {Name: "value", Type: "[]" + valueType}}

// The move itself, as a noun phrase.
const (
	aMove = "{value|{place}|{value} at {place}|}"
)

var (
	choose = puzzle.Declare(trace.Reason{
		Code: "student-choose", Kind: trace.Choose, Args: moveArgs,
		Name:     trace.Msg("Choice"),
		Sentence: trace.Msg("The solver turns to {place}."),
		Lesson:   trace.Msg("Any place may come next. A good choice makes the search shorter."),
	})
	try = puzzle.Declare(trace.Reason{
		Code: "student-try", Kind: trace.Try, Args: moveArgs,
		Name:     trace.Msg("noun::Try"),
		Sentence: trace.Msg("The solver tries " + aMove + "."),
		Brief:    trace.Msg("The solver tries " + aMove + ", and later takes it back."),
		Lesson:   trace.Msg("A try must obey the rules, but may be taken back."),
	})
	suppose = puzzle.Declare(trace.Reason{
		Code: "student-suppose", Kind: trace.Suppose, Args: moveArgs, Unfold: true,
		Name:     trace.Msg("Supposition"),
		Sentence: trace.Msg("The solver supposes " + aMove + "."),
		Lesson:   trace.Msg("If a supposition leads to a contradiction, it is false."),
	})
	reject = puzzle.Declare(trace.Reason{
		Code: "student-reject", Kind: trace.Reject, Args: moveArgs,
		Name:     trace.Msg("Rejection"),
		Sentence: trace.Msg("The solver rules out " + aMove + "."),
		Brief:    trace.Msg(aMove),
		Lesson:   trace.Msg("A move may be ruled out if no solution has it."),
	})
	deduce = puzzle.Declare(trace.Reason{
		Code: "student-deduce", Kind: trace.Deduce, Args: moveArgs,
		Name:     trace.Msg("Deduction"),
		Sentence: trace.Msg("The solver deduces " + aMove + "."),
		Lesson:   trace.Msg("A deduction is a move that every solution from here must have."),
	})
	undo = puzzle.Declare(trace.Reason{
		Code: "student-undo", Kind: trace.Undo, Args: moveArgs,
		Name:     trace.Msg("noun::Undo"),
		Sentence: trace.Msg("The solver takes back " + aMove + "."),
		Lesson:   trace.Msg("Taking a try back also takes back all that followed from it."),
	})
	erase = puzzle.Declare(trace.Reason{
		Code: "student-erase", Kind: trace.Undo, Args: moveArgs, Flat: true,
		Name:     trace.Msg("Erasure"),
		Sentence: trace.Msg("The solver clears {place}."),
		Lesson:   trace.Msg("A deduction may be rubbed out. Tries are taken back latest first."),
	})
	jump = puzzle.Declare(trace.Reason{
		Code: "student-jump", Kind: trace.Try, Flat: true,
		Name:     trace.Msg("Next board"),
		Sentence: trace.Msg("The solver visits this board."),
		Lesson:   trace.Msg("A search may go on to any board that is one move from a board it has visited."),
	})
	glance = puzzle.Declare(trace.Reason{
		Code: "student-glance", Kind: trace.Choose,
		Name:     trace.Msg("Another board"),
		Sentence: trace.Msg("The solver considers a board without visiting it."),
		Lesson:   trace.Msg("Only a try visits a board."),
	})
	conclude = puzzle.Declare(trace.Reason{
		Code: "student-conclude", Kind: trace.Conclude, Weight: trace.Key,
		Name:     trace.Msg("Conclusion"),
		Sentence: trace.Msg("The solver states a result."),
		Lesson:   trace.Msg("A result in the solver's own words cannot be checked."),
	})
)

var byKind = map[trace.Kind]*puzzle.Reason{
	trace.Choose: choose, trace.Try: try, trace.Suppose: suppose, trace.Reject: reject, trace.Deduce: deduce,
}

// Strategy returns the strategy that a student's steps belong to. It has no Solve.
func Strategy(name string) *puzzle.Strategy {
	return &puzzle.Strategy{
		ID: "student", Name: trace.Same(name),
		Idea: trace.Msg("These steps come from a student's own solver. The words in quotation marks are theirs."),
		Pseudocode: []puzzle.Line{
			{Text: trace.Msg("choose a place"), Reasons: []*puzzle.Reason{choose, chooseOutside, glance}},
			{Text: trace.Msg("rule a move out"), Reasons: []*puzzle.Reason{reject, rejectOutside}},
			{Text: trace.Msg("try a move"), Reasons: []*puzzle.Reason{try, suppose, tryOutside, jump}},
			{Text: trace.Msg("deduce a move"), Reasons: []*puzzle.Reason{deduce}},
			{Text: trace.Msg("take a move back"), Reasons: []*puzzle.Reason{undo, erase, undoOutside}},
			{Text: trace.Msg("state a result"), Reasons: []*puzzle.Reason{conclude}},
		},
	}
}
