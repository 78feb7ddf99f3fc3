package solvers

import (
	"context"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/student"
	"example.com/glassbox/solvers/internal/verify"
)

// Verdict says how far a run holds. Checking ends at the first false step.
type Verdict struct {
	Checked   int         // steps shown to be true
	Unchecked int         // steps whose reason the checker does not know
	Flaw      *trace.Flaw // nil if no step is false
}

// Verify checks each step of a run against the puzzle's rules, with code that
// did not produce it. It calls progress, if set, with the steps done so far.
func Verify(ctx context.Context, run *trace.Run, progress func(done int)) (Verdict, error) {
	e, _ := find(run.Header.Puzzle)
	if e.checker == nil {
		return Verdict{Unchecked: run.Summary.Steps}, nil
	}
	var known []trace.Reason
	for _, s := range e.puzzle.Strategies {
		known = append(known, e.puzzle.Messages(s).Reasons...)
	}
	known = append(known, e.puzzle.Messages(student.Strategy("")).Reasons...)
	result, err := verify.Run(ctx, run, e.checker, known, progress)
	return Verdict(result), err
}
