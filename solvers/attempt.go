package solvers

import (
	"context"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/play"
	"example.com/glassbox/solvers/puzzle"
)

// isOurReview reports whether playing an attempt's actions again gives the same words.
// Its explanations are in its header, so nothing less would vouch for them.
func isOurReview(ctx context.Context, p *puzzle.Puzzle, theirs *trace.Run) bool {
	position, err := play.Resume(ctx, p, theirs)
	if err != nil {
		return false
	}
	ours, err := position.Record(ctx)
	if err != nil || !theirs.Summary.Remark.IsZero() || ours.Summary.Steps != theirs.Summary.Steps ||
		!sameJSON(ours.Header.Messages, theirs.Header.Messages) || !sameJSON(ours.Header.View, theirs.Header.View) {
		return false
	}
	a, b := trace.NewCursor(ours), trace.NewCursor(theirs)
	for a.Next() && b.Next() {
		if x, y := a.Step(), b.Step(); x.Reason != y.Reason || x.Said != y.Said || !slices.Equal(x.Args, y.Args) || !slices.Equal(x.Marks, y.Marks) {
			return false
		}
	}
	return a.Err() == nil && b.Err() == nil
}
