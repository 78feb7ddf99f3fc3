package puzzle

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"time"

	"example.com/glassbox/recorder/trace"
)

// DefaultMaxSteps is where a solve stops unless the user says otherwise.
const DefaultMaxSteps = 10_000_000

// Job is one puzzle paired with one strategy.
type Job struct {
	Header   *trace.Header
	Instance *Instance

	strategy  *Strategy
	catalogue *catalogue
}

// Limits bounds a solve, and lets it be watched. Time is bounded by its context.
type Limits struct {
	MaxSteps int            // 0 for no limit
	Progress func(Progress) // if set, it is called often and must be quick
}

// Progress says how far a solve has come.
type Progress struct {
	Task  trace.Text // what is being prepared; empty once steps are being counted
	Done  int
	Total int // 0 if there is no limit
}

func (l Limits) report(p Progress) {
	if l.Progress != nil {
		l.Progress(p)
	}
}

// Prepare reads a puzzle for strategy s, which need not be one of p's own.
func (p *Puzzle) Prepare(src Source, s *Strategy) (*Job, error) {
	if err := src.Options.Check(p.Options); err != nil {
		return nil, err
	}
	src.Strategy, src.Line = s.ID, max(src.Line, 1)
	in, err := p.Read(src)
	if err != nil {
		return nil, err
	}
	options := src.Options
	if len(in.Options) > 0 {
		options = maps.Clone(in.Options)
		maps.Copy(options, src.Options)
	}
	c := s.catalogue(p, cmp.Or(in.Rules, p.Rules))
	header := &trace.Header{
		Puzzle: p.ID, Strategy: s.ID, Input: in.Input, Options: options, Title: cmp.Or(in.Title, src.Title),
		Credit: in.Credit, Grounds: s.Grounds, Start: in.Start, View: in.View, Messages: c.messages,
	}
	return &Job{Header: header, Instance: in, strategy: s, catalogue: c}, nil
}

// DefaultLimit returns the step limit for a user who gave none.
func (j *Job) DefaultLimit() int {
	if j.Instance.SureToEnd {
		return 0
	}
	return DefaultMaxSteps
}

// Solve runs the strategy and sends each step to sink, which may be nil. A limit
// or a cancelled context ends the run as [trace.Stopped], or with what the strategy
// gave to [Log.Keep], and is no error.
func (j *Job) Solve(ctx context.Context, sink trace.Sink, limits Limits) (trace.Summary, error) {
	log := newLog(ctx, j, sink, limits)
	began := time.Now()
	ending, err := j.untilHalted(log)
	summary := log.tally.Summary(ending)
	summary.Seconds = float64(time.Since(began).Microseconds()) / 1e6
	return summary, err
}

// Record solves into memory, and returns a run that can be played.
func (j *Job) Record(ctx context.Context, limits Limits) (*trace.Run, error) {
	tape := trace.NewTape(j.Header)
	summary, err := j.Solve(ctx, tape, limits)
	if err != nil {
		return nil, err
	}
	run, err := tape.Finish(summary.Ending)
	if err != nil {
		return nil, err
	}
	run.Summary = summary
	return run, nil
}

func (j *Job) untilHalted(log *Log) (ending trace.Ending, err error) {
	defer func() {
		switch caught := recover().(type) {
		case nil:
		case halt:
			ending, err = trace.Ending{Outcome: trace.Stopped, Remark: caught.remark}, caught.err
			if log.kept != nil && err == nil {
				ending = *log.kept
				ending.Remark = trace.Msgf("%s %s", ending.Remark, caught.remark)
			}
		default:
			panic(caught)
		}
	}()
	log.Poll()
	return j.strategy.Solve(j.Instance, log), nil
}

func whyCancelled(ctx context.Context) trace.Text {
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return trace.Msg("Its time ran out.")
	}
	return trace.Msg("It was interrupted.")
}
