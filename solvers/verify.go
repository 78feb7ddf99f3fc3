package solvers

import (
	"context"
	"errors"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

// Verdict says how far a run holds. Checking ends at the first false step.
type Verdict struct {
	Checked   int         // steps shown to be true
	Unchecked int         // steps whose reason the checker does not know, or that it could not settle
	Flaw      *trace.Flaw // nil if no step is false
	// EndingUnchecked says that some field of the ending was shown neither true nor false.
	EndingUnchecked bool
	// OwnWording repeats [trace.Summary.OwnWording], which is found when a run is imported.
	OwnWording bool
}

// Verify checks each step of a run against the puzzle's rules, with code that
// did not produce it. It calls progress, if set, with the steps done so far.
func Verify(ctx context.Context, run *trace.Run, progress func(done int)) (Verdict, error) {
	r, err := check(ctx, run, progress)
	return Verdict{r.Checked, r.Unchecked, r.Flaw, r.EndingUnchecked, run.Summary.OwnWording}, err
}

func check(ctx context.Context, run *trace.Run, progress func(done int)) (verify.Result, error) {
	e, _ := find(run.Header.Puzzle)
	if e.checker == nil {
		return verify.Result{Unchecked: run.Summary.Steps, EndingUnchecked: true}, nil
	}
	known := func(r *trace.Reason) bool { return knownReasons()[signature(e.puzzle.ID, r)] }
	if verify.IsAttempt(run.Header) {
		e.checker = verify.ForAttempts(e.checker)
	}
	result, err := verify.Run(ctx, run, e.checker, known, progress)
	if bug, crashed := errors.AsType[*verify.BugError](err); crashed && !hasOurTypes(e.puzzle, run.Header) {
		// The view's types say what an argument may be, so forged ones let anything through.
		return verify.Result{Flaw: &trace.Flaw{Step: max(bug.Step, min(1, run.Summary.Steps)), Problem: trace.Msg("the run's header has places or values that this puzzle does not have")}}, nil
	}
	return result, err
}
