package solvers

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/departure"
	"example.com/glassbox/solvers/internal/verify"
	"example.com/glassbox/solvers/puzzle"
)

// Standing is the verdict on a student's solver.
type Standing string

// The standings. A trace gets the first that applies.
const (
	Unreadable  Standing = "unreadable"
	WrongPuzzle Standing = "wrong-puzzle"
	Illegal     Standing = "illegal" // a step or the ending is false
	Departs     Standing = "departs" // from the algorithm that was set
	Unfinished  Standing = "unfinished"
	Right       Standing = "right"
)

// Mark is how one run meets an [Assignment].
type Mark struct {
	Standing Standing
	Step     int        // the one at fault, or 0
	Problem  trace.Text // whole sentences, said to the student
	Cost     *float64   // of the path found, in a puzzle that has costs
}

// Assignment is a puzzle that a class was asked to solve, and perhaps with which algorithm.
type Assignment struct {
	entry
	header   *trace.Header
	given    puzzle.Options
	identity string // empty if the checker gives none
	expect   string
}

// Algorithms lists those that solvers of a puzzle can be held to.
func Algorithms(p *puzzle.Puzzle) []string {
	e, err := find(p.ID)
	if err != nil || p.Move == nil {
		return nil
	}
	// The checker's type tells, and only a puzzle makes a checker.
	job, err := p.Prepare(puzzle.Source{Text: p.Examples[0].Text, Options: p.Examples[0].Options}, p.Strategies[0])
	if err != nil {
		return nil
	}
	checker, err := e.checker(job.Header)
	if err != nil {
		return nil
	}
	return departure.Algorithms(checker)
}

// NewAssignment sets the puzzle that h holds. Given are the options that the teacher chose,
// and expect is one of [Algorithms], or "" for any.
func NewAssignment(h *trace.Header, given puzzle.Options, expect string) (*Assignment, error) {
	e, err := find(h.Puzzle)
	if err != nil {
		return nil, err
	}
	a := &Assignment{entry: e, header: h, given: given, expect: expect}
	checker, err := e.checker(a.withTuning(h, nil))
	if err != nil {
		return nil, asInputError(err)
	}
	switch algorithms := departure.Algorithms(checker); {
	case expect == "" || slices.Contains(algorithms, expect):
	case len(algorithms) == 0:
		return nil, puzzle.Errorf(0, "solvers of %s cannot be held to an algorithm; expect none, and their moves and answers are still marked", h.Puzzle)
	default:
		return nil, puzzle.Unknown(trace.Msg("algorithm"), expect, algorithms)
	}
	if searchable, ok := checker.(departure.Searchable); ok {
		if _, err := searchable.Space(); err != nil {
			return nil, asInputError(err)
		}
	}
	if identified, ok := checker.(departure.Identified); ok {
		a.identity = identified.Identity()
	}
	return a, nil
}

func asInputError(problem error) error { return puzzle.Errorf(0, "%s", problemText(problem)) }

func problemText(err error) trace.Text {
	if problem, ok := errors.AsType[verify.Problem](err); ok {
		return trace.Text(problem)
	}
	return trace.ErrorText(err)
}

// withTuning returns a header with the options that steer the search as the teacher gave them.
// If the teacher named no heuristic, a student may name theirs, unless it estimates nothing or cannot be checked.
func (a *Assignment) withTuning(h *trace.Header, declared map[string]string) *trace.Header {
	tuned := *h
	tuned.Options = map[string]string{}
	maps.Copy(tuned.Options, withoutTuning(a.puzzle, h.Options))
	if name := declared["heuristic"]; name != "" && name != "zero" && name != "pattern" {
		tuned.Options["heuristic"] = name
	}
	for _, option := range a.puzzle.Options {
		if value, given := a.given[option.Key]; given && option.Tuning {
			tuned.Options[option.Key] = value
		}
	}
	return &tuned
}

// Mark judges a run that [Import] or [Adopt] returned.
func (a *Assignment) Mark(ctx context.Context, run *trace.Run) (Mark, error) {
	if run.Header.Puzzle != a.header.Puzzle {
		return Mark{Standing: WrongPuzzle, Problem: trace.Msgf("Your trace is of %.40q, but the puzzle that was set is %q.", run.Header.Puzzle, a.header.Puzzle)}, nil
	}
	if verify.IsAttempt(run.Header) || a.hasUnknownSteps(run) {
		return Mark{Standing: Unreadable, Problem: trace.Msg("Its steps are not a solver's moves that glassbox can check. Write the trace in the short form.")}, nil
	}
	h := a.withTuning(run.Header, run.Header.Options)
	checker, err := a.checker(h)
	if err != nil || !a.isSamePuzzle(h, checker) {
		return Mark{Standing: WrongPuzzle, Problem: a.difference(h)}, nil //nolint:nilerr // a puzzle that cannot be read is not the one that was set
	}
	sum := &run.Summary
	illegal := Mark{Standing: Illegal}
	if sum.Flaw != nil {
		illegal.Step, illegal.Problem = sum.Flaw.Step, trace.Msgf("Step %s is false: %s.", trace.Count(sum.Flaw.Step), sum.Flaw.Problem)
		if gaveUp, err := a.onlyGaveUpWrongly(ctx, run); !gaveUp {
			return illegal, err
		}
	}
	found, err := departure.Find(ctx, run, h, checker, a.expect)
	switch {
	case err != nil:
		return Mark{}, err
	case found.Departure != nil:
		return Mark{Departs, found.Departure.Step, found.Departure.Why, found.Cost}, nil
	case sum.Flaw != nil:
		return illegal, nil
	case sum.Outcome != trace.Solved && sum.Outcome != trace.Unsolvable:
		return Mark{Standing: Unfinished, Step: sum.Steps, Problem: trace.Msg("Your trace stops here, before the puzzle is solved or shown to have no solution.")}, nil
	case sum.Outcome == trace.Unsolvable && sum.EndingUnchecked && a.expect == "":
		return Mark{Standing: Unfinished, Step: sum.Steps, Problem: trace.Msg("Your trace says that there is no solution, which could not be shown true or false.")}, nil
	}
	return Mark{Standing: Right, Cost: cmp.Or(found.Cost, sum.Cost)}, nil
}

// onlyGaveUpWrongly reports whether every step holds, in a run that calls a puzzle unsolvable when it is not.
// The option that it skipped then tells the student more than the false ending does.
func (a *Assignment) onlyGaveUpWrongly(ctx context.Context, run *trace.Run) (bool, error) {
	if sum := &run.Summary; a.expect == "" || sum.Outcome != trace.Unsolvable || sum.Flaw.Step < sum.Steps {
		return false, nil
	}
	result, err := check(ctx, run, nil)
	return result.FalseEnding, err
}

func (a *Assignment) hasUnknownSteps(run *trace.Run) bool {
	return slices.ContainsFunc(run.Header.Messages.Reasons, func(r trace.Reason) bool {
		return run.Summary.Reasons[r.Code] > 0 && !knownReasons()[signature(a.puzzle.ID, &r)]
	})
}

func (a *Assignment) isSamePuzzle(h *trace.Header, checker verify.Checker) bool {
	if identified, ok := checker.(departure.Identified); ok {
		return identified.Identity() == a.identity
	}
	return SamePuzzle(a.header, h)
}

// differingOption returns the first option, tuning apart, that a header has otherwise than the assignment, or "".
func (a *Assignment) differingOption(h *trace.Header) string {
	for _, option := range a.puzzle.Options {
		if !option.Tuning && h.Options[option.Key] != a.header.Options[option.Key] {
			return option.Key
		}
	}
	return ""
}

func (a *Assignment) difference(h *trace.Header) trace.Text {
	if key := a.differingOption(h); key != "" && h.Input == a.header.Input {
		return trace.Msgf("Your trace has the option %s as %.40q, but it was set as %q.", key, h.Options[key], a.header.Options[key])
	}
	return trace.Msg("The input in your trace's header is not the puzzle that was set.")
}
