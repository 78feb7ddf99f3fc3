package core

import (
	"cmp"
	"context"
	"iter"
	"runtime"
	"sync"
	"time"

	"example.com/glassbox/recorder"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// backlog is how many results may wait for an earlier one, or for their commit.
const backlog = 4096

// Solver solves puzzles, one or many, and stores them if asked to.
type Solver struct {
	Store    *recorder.Store   // nil to store nothing
	MaxSteps *int              // nil for each puzzle's default
	Timeout  time.Duration     // for each puzzle; 0 for none
	Started  func(*puzzle.Job) // if set, told of each solve as it begins
	Progress func(puzzle.Progress)
}

// One solves a puzzle.
func (s Solver) One(ctx context.Context, job *puzzle.Job) (trace.Summary, error) {
	if s.Store == nil {
		return s.solve(ctx, job, nil)
	}
	return s.Store.Record(job.Header, func(sink trace.Sink) (trace.Summary, error) { return s.solve(ctx, job, sink) })
}

// Runs stores one job at a time, so that their times can be compared, and opens their
// runs. It tells stored, if set, of each. After an interrupt it begins no other.
func (s Solver) Runs(ctx context.Context, jobs []*puzzle.Job, stored func(trace.Summary) error) ([]*trace.Run, error) {
	runs := make([]*trace.Run, len(jobs))
	for i, job := range jobs {
		summary, err := s.One(ctx, job)
		if err == nil && stored != nil {
			err = stored(summary)
		}
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		if runs[i], err = s.Store.Run(summary.Run); err != nil {
			return nil, err
		}
	}
	return runs, nil
}

func (s Solver) solve(ctx context.Context, job *puzzle.Job, sink trace.Sink) (trace.Summary, error) {
	if s.Started != nil {
		s.Started(job)
	}
	limits := puzzle.Limits{MaxSteps: job.DefaultLimit(), Progress: s.Progress}
	if s.MaxSteps != nil {
		limits.MaxSteps = *s.MaxSteps
	}
	if s.Timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, s.Timeout)
		defer cancel()
	}
	return job.Solve(ctx, sink, limits)
}

// task is one puzzle of many.
type task struct {
	job       *puzzle.Job
	recording *recorder.Recording
	solved    chan struct{}
	summary   trace.Summary
	err       error
}

// All solves puzzles on every core, and yields their results in order. Runs are
// numbered in that order too. A puzzle that could not be read yields its error.
func (s Solver) All(ctx context.Context, jobs iter.Seq2[*puzzle.Job, error]) iter.Seq2[trace.Summary, error] {
	return func(yield func(trace.Summary, error) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		ordered := make(chan *task, backlog)
		go s.dispatch(ctx, jobs, ordered)
		wanted := true
		for t := range ordered {
			summary, err := t.result()
			if wanted = wanted && yield(summary, err); !wanted {
				cancel() // and go on, so that every recording that has begun is finished
			}
		}
	}
}

func (s Solver) dispatch(ctx context.Context, jobs iter.Seq2[*puzzle.Job, error], ordered chan<- *task) {
	defer close(ordered)
	// A few tasks wait for the workers, so that none of them waits for this goroutine.
	work := make(chan *task, 8)
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for t := range work {
				s.perform(ctx, t)
			}
		})
	}
	var last *recorder.Recording
	defer func() {
		close(work)
		if workers.Wait(); last != nil {
			_, _ = last.Commit() // spares the wait for a regular commit; its task reports any fault
		}
	}()
	for job, err := range jobs {
		if ctx.Err() != nil {
			return
		}
		t := &task{job: job, err: err, solved: make(chan struct{})}
		if t.err == nil && s.Store != nil {
			t.recording, t.err = s.Store.Begin(job.Header)
		}
		last = cmp.Or(t.recording, last)
		work <- t
		ordered <- t
	}
}

func (s Solver) perform(ctx context.Context, t *task) {
	switch {
	case t.err != nil:
	case t.recording == nil:
		t.summary, t.err = s.solve(ctx, t.job, nil)
	default:
		t.summary, t.err = s.solve(ctx, t.job, t.recording)
		t.recording.Finish(t.summary)
	}
	t.job = nil
	close(t.solved)
}

func (t *task) result() (trace.Summary, error) {
	<-t.solved
	if t.recording == nil {
		return t.summary, t.err
	}
	summary, err := t.recording.Wait()
	return summary, cmp.Or(t.err, err)
}
