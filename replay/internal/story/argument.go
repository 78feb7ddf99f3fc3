package story

import (
	"slices"

	"example.com/glassbox/recorder/trace"
)

const (
	maxMoves    = 8 // in an argument
	maxFailures = 8 // for one move
)

// Argument is a finished search in a few lines: the first moves that stand, each
// with what failed in its place before it.
type Argument struct {
	Moves        []Move
	LaterGuesses int // the guesses that stand besides
}

// Move is a step that stands. With no Step, every option failed and there is no solution.
type Move struct {
	Step     *trace.Step
	Failures []Failure
	More     bool // there were more failures than these
}

func (m Move) tookBack() bool {
	return slices.ContainsFunc(m.Failures, func(f Failure) bool { return f.Closer != nil })
}

// Failure is an option that was rejected, or that was tried and then taken back by Closer.
type Failure struct{ Step, Closer *trace.Step }

// argumentBuilder gathers an argument from the steps of the line that survives.
type argumentBuilder struct {
	moves   []Move // guesses and the deductions between them, while they are few
	guesses []Move
	later   int
	next    Move // the failures since the last choice or guess
}

// choose begins a new set of options.
func (a *argumentBuilder) choose() { a.next = Move{} }

func (a *argumentBuilder) fail(step, closer *trace.Step) {
	if len(a.next.Failures) == maxFailures {
		a.next.More = true
		return
	}
	failure := Failure{Step: step.Clone()}
	if closer != nil {
		failure.Closer = closer.Clone()
	}
	a.next.Failures = append(a.next.Failures, failure)
}

func (a *argumentBuilder) guess(step *trace.Step) {
	if len(a.guesses) == maxMoves {
		a.later++
		return
	}
	a.next.Step = step.Clone()
	a.moves, a.guesses, a.next = append(a.moves, a.next), append(a.guesses, a.next), Move{}
}

func (a *argumentBuilder) deduce(step *trace.Step) {
	if len(a.moves) <= maxMoves && len(step.Set) > 0 {
		a.moves = append(a.moves, Move{Step: step.Clone()})
	}
}

func (a *argumentBuilder) finish(outcome trace.Outcome) Argument {
	switch {
	case outcome == trace.Unsolvable && len(a.guesses) == 0 && a.next.tookBack():
		return Argument{Moves: []Move{a.next}}
	case outcome != trace.Solved || len(a.guesses) == 0:
		return Argument{}
	case len(a.moves) == 1 && !a.moves[0].tookBack(): // testing whole arrangements argues nothing
		return Argument{}
	case len(a.moves) <= maxMoves:
		return Argument{a.moves, a.later}
	}
	return Argument{a.guesses, a.later}
}
