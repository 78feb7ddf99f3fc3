package server

import (
	"cmp"
	"context"
	"strconv"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/core"
	"example.com/glassbox/replay/internal/words"
	"example.com/glassbox/solvers/puzzle"
)

func runURL(id int) string { return "/runs/" + strconv.Itoa(id) }

// record solves the form's puzzle with one strategy, and leads on to the player.
func (s *Server) record(ctx context.Context, t *task) error {
	solver, jobs, err := s.prepare(ctx, t, t.Form.Value("strategy"))
	if err != nil {
		return err
	}
	summary, err := solver.One(ctx, jobs[0])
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

// prepare returns the form's jobs, and a solver that stores them as far as the form's limit.
func (s *Server) prepare(ctx context.Context, t *task, strategies ...string) (core.Solver, []*puzzle.Job, error) {
	solver := core.Solver{Store: s.store, Progress: t.report, Started: func(job *puzzle.Job) { t.begin(job.Header.Messages.Strategy) }}
	limit, badLimit := t.Form.number("max-steps", 0, maxSteps)
	if limit > 0 {
		solver.MaxSteps = &limit
	}
	jobs, err := t.jobs(ctx, strategies...)
	return solver, jobs, cmp.Or(err, badLimit)
}
