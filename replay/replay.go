// Package replay answers questions about a run that every view of it shares:
// where the next step of a kind is, and why a place holds what it does.
package replay

import (
	"context"

	"example.com/glassbox/recorder/trace"
)

// Find returns the first step after the given one whose reason matches, or 0 if
// there is none. It opens only the chunks that hold such a step.
func Find(ctx context.Context, run *trace.Run, after int, matches func(*trace.Reason) bool) (int, error) {
	spans, err := run.Chunks.Index()
	if err != nil {
		return 0, err
	}
	reasons := run.Header.Messages.Reasons
	for _, span := range spans {
		if span.Last() <= after || !holds(span, reasons, matches) {
			continue
		}
		found := 0
		err := run.Each(ctx, trace.Range{From: max(span.First, after+1), To: span.Last()}, func(c *trace.Cursor) error {
			if found == 0 && matches(&reasons[c.Step().Reason]) {
				found = c.N()
			}
			return nil
		})
		if found != 0 || err != nil {
			return found, err
		}
	}
	return 0, nil
}

func holds(span trace.Span, reasons []trace.Reason, matches func(*trace.Reason) bool) bool {
	for i, count := range span.Counts {
		if count > 0 && matches(&reasons[i]) {
			return true
		}
	}
	return false
}
