package student

import (
	"fmt"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// OutsideError is what a puzzle's Move returns for coordinates past the edge of
// its board. They are readable, so the step is stored, though it has no slot to mark.
type OutsideError struct{ X, Y int }

func (e *OutsideError) Error() string { return fmt.Sprintf("%d,%d is outside the board", e.X, e.Y) }

var (
	chooseOutside = outside("student-choose-outside", trace.Choose,
		trace.Msg("Choice past the edge"),
		trace.Msg("The solver turns to x = {x}, y = {y}."))
	rejectOutside = outside("student-reject-outside", trace.Reject,
		trace.Msg("Rejection past the edge"),
		trace.Msg("The solver rules out x = {x}, y = {y}."))
	tryOutside = outside("student-try-outside", trace.Try,
		trace.Msg("Try past the edge"),
		trace.Msg("The solver tries x = {x}, y = {y}."))
	undoOutside = outside("student-undo-outside", trace.Undo,
		trace.Msg("Undo past the edge"),
		trace.Msg("The solver takes back x = {x}, y = {y}."))
)

var outsideByKind = map[trace.Kind]*puzzle.Reason{
	trace.Choose: chooseOutside, trace.Reject: rejectOutside, trace.Undo: undoOutside,
	trace.Try: tryOutside, trace.Suppose: tryOutside, trace.Deduce: tryOutside,
}

func outside(code string, kind trace.Kind, name, sentence trace.Text) *puzzle.Reason {
	return puzzle.Declare(trace.Reason{
		Code: code, Kind: kind, Name: name, Sentence: sentence, Args: []trace.Arg{{Name: "x"}, {Name: "y"}},
		Flat:   kind == trace.Try || kind == trace.Undo, // nothing can follow from a move that was never made
		Lesson: trace.Msg("This place is past the edge of the board, so no move leads to it."),
	})
}
