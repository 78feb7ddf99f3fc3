package story

import (
	"context"

	"example.com/glassbox/recorder/trace"
)

const (
	unfoldedChapter = 100 // steps
	// Besides key steps and the first of each reason, one step in this many has a board.
	unfoldedFigure = 25
)

// Unfolded hands over every step of a range, a chapter at a time.
func Unfolded(ctx context.Context, run *trace.Run, book *trace.Book, steps trace.Range, tell func(Chapter) error) error {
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
	err := run.Each(ctx, steps, func(c *trace.Cursor) error {
		step := c.Step().Clone()
		reason := book.Reason(step)
		if len(items) == unfoldedChapter || !reason.Chapter.IsZero() {
			if err := flush(); err != nil {
				return err
			}
		}
		it := &Item{First: step.N, Last: step.N, Step: step, firstOfReason: !seen[step.Reason]}
		it.Figure = it.firstOfReason || reason.Weight == trace.Key || (len(items)+1)%unfoldedFigure == 0
		seen[step.Reason], items = true, append(items, it)
		return nil
	})
	if err != nil {
		return err
	}
	return flush()
}
