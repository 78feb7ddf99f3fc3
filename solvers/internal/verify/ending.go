package verify

import (
	"errors"

	"example.com/glassbox/recorder/trace"
)

// ErrUnsettled is what [Checker.End] returns if it finds nothing false, but cannot establish some field.
var ErrUnsettled = errors.New("the ending is not settled")

// Settle judges whether there is a second solution, given what a bounded search found.
func Settle(ending trace.Ending, unique, settled bool) error {
	switch {
	case ending.Unique == nil:
		return nil
	case !settled:
		return ErrUnsettled
	case unique != *ending.Unique:
		return False("it is wrong about whether there is a second solution")
	}
	return nil
}

func (v *verifier) judgeEnding(ending trace.Ending) error {
	v.spent = min(v.spent, runEffort-searchEffort) // the steps cannot use up the ending's share
	if ending.Outcome == trace.Solved {
		if _, costed := v.checker.(Costed); ending.Cost != nil && !costed {
			return False("this puzzle has no cost")
		}
		return v.checker.End(v.step.Board, ending)
	}
	var err error
	if ending.Outcome == trace.Unsolvable {
		err = v.judgeUnsolvable(ending)
	}
	claimsMore := ending.Answer != "" || ending.Cost != nil || ending.Unique != nil && (*ending.Unique || ending.Outcome != trace.Unsolvable)
	if claimsMore && (err == nil || errors.Is(err, ErrUnsettled)) {
		return False("only a solved run can have an answer, a cost or a unique solution")
	}
	return err
}

// judgeUnsolvable holds our own steps to proving it. For anyone else's, it looks for a solution.
func (v *verifier) judgeUnsolvable(ending trace.Ending) error {
	switch {
	case v.Followed() && (v.step.N > 0 || v.referee.Referee == nil):
		return v.checker.End(v.step.Board, ending)
	case v.referee.Referee == nil:
		return ErrUnsettled
	}
	switch solvable, settled := v.referee.Solvable(v.run.Header.Start); {
	case !settled:
		return ErrUnsettled
	case solvable:
		return False("the puzzle has a solution")
	}
	return nil
}
