package story

import (
	"cmp"
	"context"

	"example.com/glassbox/recorder/trace"
)

const (
	unfoldedChapter = 100 // steps
	// Besides key steps and the first of each reason, one step in this many has a board.
	// In a list of no more than this, each has one.
	unfoldedFigure = 25
)

// Unfolded hands over every step of a range, or only those listed, a chapter at a time.
func Unfolded(ctx context.Context, run *trace.Run, book *trace.Book, steps trace.Range, only []int, tell func(Chapter) error) error {
	var items []*Item
	flush := func() error {
		if len(items) == 0 {
			return nil
		}
		chapter := titled(items, book)
		items = nil
		return tell(chapter)
	}
	seen := map[int]bool{}
	visit := func(c *trace.Cursor) error {
		step := c.Step().Clone()
		reason := book.Reason(step)
		if len(items) == unfoldedChapter || !reason.Chapter.IsZero() {
			if err := flush(); err != nil {
				return err
			}
		}
		it := &Item{First: step.N, Last: step.N, Step: step, firstOfReason: !seen[step.Reason]}
		it.Figure = it.firstOfReason || reason.Weight == trace.Key || (len(items)+1)%unfoldedFigure == 0 ||
			only != nil && (len(only) <= unfoldedFigure || step.N == steps.To)
		seen[step.Reason], items = true, append(items, it)
		return nil
	}
	if err := eachOf(ctx, run, steps, only, visit); err != nil {
		return err
	}
	return flush()
}

func eachOf(ctx context.Context, run *trace.Run, steps trace.Range, only []int, visit func(*trace.Cursor) error) error {
	if only == nil {
		return run.Each(ctx, steps, visit)
	}
	cursor := trace.NewCursor(run)
	for _, n := range only {
		if err := cmp.Or(ctx.Err(), cursor.Seek(n)); err != nil {
			return err
		}
		if err := visit(cursor); err != nil {
			return err
		}
	}
	return nil
}
