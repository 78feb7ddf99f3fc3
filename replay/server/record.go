package server

import (
	"cmp"
	"context"
	"strconv"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/words"
	"example.com/glassbox/solvers/puzzle"
)

func runURL(id int) string { return "/runs/" + strconv.Itoa(id) }

// record solves the form's puzzle with one strategy, and leads on to the player.
func (s *Server) record(ctx context.Context, t *task) error {
	job, err := t.job(ctx)
	if err != nil {
		return err
	}
	summary, err := s.solve(ctx, t, job)
	if err != nil {
		return err
	}
	if summary.Outcome == trace.Stopped {
		t.notify(trace.InEach(func(lang trace.Lang) string { return words.Verdict(&summary, lang) }),
			trace.Msg("The steps so far are kept, and can be played."))
	}
	t.Result = runURL(summary.Run)
	return nil
}

// solve stores one job's steps, as far as the form's limit.
func (s *Server) solve(ctx context.Context, t *task, job *puzzle.Job) (trace.Summary, error) {
	limit, err := t.Form.number("max-steps", job.DefaultLimit(), 1, maxSteps)
	if err != nil {
		return trace.Summary{}, err
	}
	recording, err := s.store.Begin(job.Header)
	if err != nil {
		return trace.Summary{}, err
	}
	t.begin(job.Header.Messages.Strategy)
	summary, solveErr := job.Solve(ctx, recording, puzzle.Limits{MaxSteps: limit, Progress: t.report})
	recording.Finish(summary)
	summary, err = recording.Commit()
	return summary, cmp.Or(solveErr, err)
}
