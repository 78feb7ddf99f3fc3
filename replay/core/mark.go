package core

import (
	"cmp"
	"context"
	"io"
	"maps"
	"slices"
	"sync"

	"example.com/glassbox/recorder"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/markup"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

// Marker marks a class's traces of one puzzle, one at a time.
type Marker struct {
	Store *recorder.Store
	Lang  trace.Lang // of the notes that it leaves on runs
	// Job is the puzzle with our own solver of the expected kind, or failing that the default one.
	Job *puzzle.Job

	assignment *solvers.Assignment
	expect     string
	exact      *puzzle.Job // finds the cheapest solution
	solving    sync.Mutex
	solved     map[*puzzle.Job]trace.Summary
}

// Marked is the result for one file.
type Marked struct {
	solvers.Mark
	File    string
	Summary trace.Summary // of its stored run; zero if it is unreadable
	Best    *float64      // the least that Cost could be, if our solver finds that within its limit
}

// Marker sets one of the input's puzzles, to be solved by the expected algorithm, or with "" by any.
func (in Input) Marker(src puzzle.Source, expect string) (m *Marker, err error) {
	m = &Marker{expect: expect, solved: map[*puzzle.Job]trace.Summary{}}
	if m.Job, err = in.Prepare(src, strategyOrDefault(in.Puzzle, expect)); err != nil {
		return nil, err
	}
	if m.assignment, err = solvers.NewAssignment(m.Job.Header, in.Options, expect); err != nil {
		return nil, err
	}
	in.Options = maps.Clone(in.Options)
	for _, option := range in.Puzzle.Options {
		if option.Tuning { // a weight would spoil the answer
			delete(in.Options, option.Key)
		}
	}
	m.exact, err = in.Prepare(src, strategyOrDefault(in.Puzzle, "dijkstra"))
	return m, err
}

func strategyOrDefault(p *puzzle.Puzzle, id string) *puzzle.Strategy {
	return p.Strategies[max(0, slices.IndexFunc(p.Strategies, func(s *puzzle.Strategy) bool { return s.ID == id }))]
}

// solve runs one of our own solvers, once.
func (m *Marker) solve(ctx context.Context, job *puzzle.Job) (summary trace.Summary, err error) {
	m.solving.Lock()
	defer m.solving.Unlock()
	summary, known := m.solved[job]
	if !known {
		if summary, err = (Solver{}).One(ctx, job); err == nil && ctx.Err() == nil {
			m.solved[job] = summary
		}
	}
	return summary, cmp.Or(err, ctx.Err())
}

// Mark marks a trace, or the last run of a database, and stores it under the file's name.
// Whatever is wrong with the file is in the result: an error is this computer's, or an interrupt.
func (m *Marker) Mark(ctx context.Context, name string, file io.Reader) (Marked, error) {
	run, mark, err := m.judge(ctx, file)
	switch {
	case ctx.Err() != nil:
		return Marked{}, ctx.Err()
	case err != nil:
		return Unreadable(name, err), nil
	case mark.Standing == solvers.Unreadable:
		return Marked{Mark: mark, File: name}, nil
	}
	marked := Marked{Mark: mark, File: name}
	Retitle(run, name)
	run.Header.Notes = nil // a student's would pass for the teacher's
	if mark.Standing == solvers.Departs {
		run.Header.Notes = map[int]string{mark.Step: markup.Paragraph(mark.Problem.In(m.Lang))}
	}
	summaries, err := m.Store.Add(run)
	if err != nil {
		return marked, err
	}
	if marked.Summary = summaries[0]; mark.Cost != nil {
		var ours trace.Summary
		ours, err = m.solve(ctx, m.exact)
		marked.Best = ours.Cost
	}
	return marked, err
}

// Unreadable is the result for a file that could not be read.
func Unreadable(name string, cause error) Marked {
	problem := trace.Msgf("The file cannot be read: %s.", trace.ErrorText(cause))
	return Marked{File: name, Mark: solvers.Mark{Standing: solvers.Unreadable, Problem: problem}}
}

func (m *Marker) judge(ctx context.Context, file io.Reader) (run *trace.Run, mark solvers.Mark, err error) {
	defer func() { // even a fault of ours in one file must not stop the rest
		if caught := recover(); caught != nil {
			err = &solvers.BugError{Cause: caught}
		}
	}()
	runs, err := Import(ctx, file)
	if err != nil {
		return nil, mark, err
	}
	if len(runs) == 0 {
		return nil, mark, trace.Msg("the database holds no runs").Err()
	}
	run = runs[len(runs)-1]
	mark, err = m.assignment.Mark(ctx, run)
	return run, mark, err
}
