package walkthrough

import (
	"context"
	"fmt"
	"io"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/slides"
	"example.com/glassbox/replay/internal/story"
)

// MaxSlides is the most steps that slides can be asked to show.
const MaxSlides = 200

// How many key steps slides show, at normal detail and in a summary.
const normalSlides, summarySlides = 12, 5

// Slides writes one HTML file of 16:9 slides, which asks the network for nothing: the puzzle,
// its rules, the key steps and the solution. Each step shows its board, and its reason at the
// next click. Options that name steps give a slide to each, and may name up to [MaxSlides].
func Slides(ctx context.Context, w io.Writer, run *trace.Run, o Options) error {
	book, err := trace.NewBook(run.Header)
	if err != nil {
		return err
	}
	steps, err := o.namedSteps(run)
	switch {
	case err != nil:
	case len(steps) > 0:
		run, err = run.Until(steps[len(steps)-1])
	case o.Detail == Summary:
		steps, err = story.KeySteps(ctx, run, book, summarySlides)
	default:
		steps, err = story.KeySteps(ctx, run, book, normalSlides)
	}
	if err != nil {
		return err
	}
	return slides.Write(ctx, w, run, book, steps, o.Lang.OrEnglish())
}

// namedSteps returns the steps that the options ask slides of, in order, or none if they leave that open.
func (o Options) namedSteps(run *trace.Run) ([]int, error) {
	if err := o.Detail.check(); err != nil {
		return nil, err
	}
	steps := slices.Compact(slices.Sorted(slices.Values(o.Only)))
	if len(steps) > 0 && steps[0] < 1 {
		return nil, &trace.RangeError{Step: steps[0], Steps: run.Summary.Steps}
	}
	if len(steps) == 0 && (o.Detail == All || o.Steps != trace.Range{}) {
		every, err := run.Clip(o.Steps)
		if err != nil {
			return nil, err
		}
		for n := every.From; n <= every.To && len(steps) <= MaxSlides; n++ {
			steps = append(steps, n)
		}
	}
	if len(steps) > MaxSlides {
		return nil, fmt.Errorf("slides show at most %d steps", MaxSlides)
	}
	return steps, nil
}
