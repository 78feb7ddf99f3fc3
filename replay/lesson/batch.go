package lesson

import (
	"context"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// Batch asks for a different puzzle for each pupil.
type Batch struct {
	Count    int
	Seed     uint64
	Strategy string         // for the worked example; "" for the puzzle's default
	Options  puzzle.Options // the generator's, such as level, and the puzzle's own
}

// SolveBatch generates puzzles and solves each in memory, ready for [Worksheets] and [AnswerKey].
func SolveBatch(ctx context.Context, p *puzzle.Puzzle, b Batch) ([]*trace.Run, error) {
	if b.Count < 1 || b.Count > MaxSheets {
		return nil, badCount(MaxSheets)
	}
	strategy, err := p.Strategy(b.Strategy)
	if err != nil {
		return nil, err
	}
	making, solving, err := splitOptions(p, b.Options)
	if err != nil {
		return nil, err
	}
	texts, err := p.Generate(ctx, b.Seed, b.Count, making)
	if err != nil {
		return nil, err
	}
	runs := make([]*trace.Run, len(texts))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, text := range texts {
		group.Go(func() error {
			job, err := p.Prepare(puzzle.Source{Text: text, Options: solving}, strategy)
			if err == nil {
				runs[i], err = job.Record(ctx, puzzle.Limits{MaxSteps: puzzle.DefaultMaxSteps})
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return runs, ctx.Err()
}

// splitOptions gives the generator the options that it knows, and the solver the rest.
func splitOptions(p *puzzle.Puzzle, options puzzle.Options) (making, solving puzzle.Options, err error) {
	var known []puzzle.Option
	if p.Generator != nil {
		known = p.Generator.Options
	}
	making, solving = puzzle.Options{}, puzzle.Options{}
	for key, value := range options {
		if slices.ContainsFunc(known, func(o puzzle.Option) bool { return o.Key == key }) {
			making[key] = value
		} else {
			solving[key] = value
		}
	}
	return making, solving, options.Check(slices.Concat(known, p.Options))
}
