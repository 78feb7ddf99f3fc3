package solvers

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"slices"
	"time"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/student"
	"example.com/glassbox/solvers/internal/verify"
	"example.com/glassbox/solvers/puzzle"
)

var (
	noEnding = trace.Msg("The trace gives no ending.")
	cutShort = trace.Msg("The export was cut short.")
)

// hasOurWording reports whether one of our strategies, whatever the run calls it,
// has the run's messages and view for that puzzle, and could end with its remark.
func hasOurWording(ctx context.Context, run *trace.Run) bool {
	p, err := Find(run.Header.Puzzle)
	if err != nil {
		return false
	}
	if verify.IsAttempt(run.Header) {
		return isOurReview(ctx, p, run)
	}
	theirs := *run.Header.Messages
	for _, s := range slices.Concat(p.Strategies, []*puzzle.Strategy{student.Strategy(run.Header.Strategy)}) {
		if p.Messages(s).Strategy != theirs.Strategy {
			continue
		}
		job, err := prepare(p, s, run.Header)
		if err != nil {
			continue
		}
		if theirs.Rules == p.Rules { // the general rules are ours too, where the puzzle has fuller ones
			theirs.Rules = job.Header.Messages.Rules
		}
		if sameJSON(&theirs, job.Header.Messages) && sameView(*run.Header.View, job.Header.View) {
			return isOurRemark(ctx, job, s.Solve != nil, &run.Summary)
		}
	}
	return false
}

func prepare(p *puzzle.Puzzle, s *puzzle.Strategy, h *trace.Header) (*puzzle.Job, error) {
	return p.Prepare(puzzle.Source{Text: h.Input, Options: h.Options}, s)
}

// sameView allows a type to be one of ours under another name, as a student's run has two.
func sameView(theirs trace.View, ours *trace.View) bool {
	theirs.Types, theirs.Table = maps.Clone(theirs.Types), cmp.Or(theirs.Table, ours.Table) // a trace need show no table
	maps.DeleteFunc(theirs.Types, func(name string, t trace.Type) bool {
		_, shared := ours.Types[name]
		return !shared && slices.ContainsFunc(append(slices.Collect(maps.Values(ours.Types)), trace.Type{}), func(our trace.Type) bool { return sameJSON(t, our) })
	})
	return sameJSON(&theirs, ours)
}

// sameJSON compares as a trace does, which cannot tell an empty list from none.
func sameJSON(a, b any) bool {
	first, _ := json.Marshal(a) // views and messages are plain data
	second, _ := json.Marshal(b)
	return bytes.Equal(first, second)
}

// isOurRemark asks the solver, since a remark can name the answer: stopped at once
// by an interrupt or a timeout, and then allowed as many steps as the run has.
func isOurRemark(ctx context.Context, job *puzzle.Job, canSolve bool, sum *trace.Summary) bool {
	if sum.Remark.IsZero() || sum.Outcome == trace.Stopped && (sum.Remark == noEnding || sum.Remark == cutShort) {
		return true
	}
	interrupted, interrupt := context.WithCancel(ctx)
	interrupt()
	timedOut, release := context.WithDeadline(ctx, time.Time{})
	defer release()
	return canSolve && slices.ContainsFunc([]context.Context{interrupted, timedOut, ctx}, func(ctx context.Context) bool {
		ours, err := job.Solve(ctx, nil, puzzle.Limits{MaxSteps: max(sum.Steps, 1)})
		return err == nil && ours.Outcome == sum.Outcome && ours.Remark == sum.Remark
	})
}

// hasOurTypes reports whether a run's types allow just the integers that ours do, however they are worded.
func hasOurTypes(p *puzzle.Puzzle, h *trace.Header) bool {
	job, err := prepare(p, student.Strategy(""), h)
	if err != nil {
		return false
	}
	for name, ours := range job.Header.View.Types {
		t, used := h.View.Types[name]
		if used && (t.Columns != ours.Columns || t.Rows != ours.Rows || t.Pattern.IsZero() != ours.Pattern.IsZero() || t.Item != ours.Item ||
			!slices.Equal(t.Fields, ours.Fields) || !slices.EqualFunc(t.Names, ours.Names, func(a, b trace.Text) bool { return (a.EN == "") == (b.EN == "") })) {
			return false
		}
	}
	layer := h.View.LayerAt(0)
	return layer != nil && layer.Len() == job.Header.View.LayerAt(0).Len()
}
