// Package verify runs a puzzle's checker over a recording.
//
// What is common to all puzzles is checked here: that a step changes the board
// by exactly what its rule allows, that closing a branch restores the board, and
// that its parent, depth and marks are the expected ones. A checker holds the
// rules of one puzzle, and shares no rule code with the solver.
package verify

import (
	"slices"

	"example.com/glassbox/recorder/trace"
)

// NewChecker reads the puzzle from h.Input and h.Options with code of its own.
// It returns a [Problem] if it cannot, or if h.Start is not that puzzle's board.
type NewChecker func(h *trace.Header) (Checker, error)

// Checker knows the rules of one puzzle, and follows one run.
type Checker interface {
	// Rules returns the rule for each reason code that the checker knows.
	Rules() map[string]Rule
	// End judges an ending that is solved or unsolvable, given the last board.
	// Unless it has [Base.Followed] the steps, it is asked only about a solved one.
	// An empty answer or a missing cost claims nothing. It may return [ErrUnsettled].
	End(board []int, ending trace.Ending) error
}

// A Rule establishes that one step is true. It looks at every argument, and
// declares the changes and extra marks that the reason allows.
type Rule func(s *Step) error

// Referee is a checker that can also judge a student's moves, which come with
// no reason that it knows.
type Referee interface {
	// Move returns the changes that putting value in slot makes to board, or a
	// [Problem] that names the clash if the rules forbid it.
	Move(board []int, slot, value int) ([]trace.Change, error)
	// Completes reports whether board leads to a solution that has value in slot
	// or, if with is false, to one that has not. It is not settled if that would
	// take too long to find out, or has no meaning for the puzzle.
	Completes(board []int, slot, value int, with bool) (possible, settled bool)
	// Solvable reports whether the starting board leads to any solution.
	Solvable(start []int) (solvable, settled bool)
}

// Jumper is a referee whose students may give the whole board that their search visits next.
type Jumper interface {
	// Jump returns a [Problem] unless board has been reached, or is one move from a board that has.
	Jump(board []int) error
	// Reached is told of each board that a student's move or jump leaves.
	Reached(board []int)
}

// Costed is a checker whose End judges a cost. Any other puzzle's ending may give none.
type Costed interface{ JudgesCost() }

// Bounded is a referee whose students name places by coordinates, and so can name one past the edge.
type Bounded interface {
	// Holds reports whether x,y is on the board.
	Holds(x, y int) bool
}

// Declares reports whether a run's header has a reason with one of the codes. That, and
// never the strategy's name, which is anybody's to choose, says what kind of search it is.
func Declares(h *trace.Header, codes ...string) bool {
	return slices.ContainsFunc(h.Messages.Reasons, func(r trace.Reason) bool { return slices.Contains(codes, r.Code) })
}

// Problem is what is wrong with a step or an ending.
type Problem trace.Text

func (p Problem) Error() string { return p.EN }

// False returns a [Problem], formatted as by [trace.Msgf]. Word it as a clause
// without a full stop, which a pupil can check against the board.
func False(msg trace.MsgID, args ...any) error { return Problem(trace.Msgf(msg, args...)) }
