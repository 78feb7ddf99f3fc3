package play

import (
	"context"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/attempt"
	"example.com/glassbox/solvers/puzzle"
)

// recordedKinds numbers the kinds of action in recordings, so it may only grow at its end.
var recordedKinds = []Kind{Move, Erase, Mark, Unmark, Undo, Redo, Hinted, Check}

const (
	// An action is recorded as its kind, slot, value, origin, whether it is joined, and time.
	actionInts = 6
	// maxMillis is about 12 days, and bounds every number of an action so that a step can hold it.
	maxMillis = 1 << 30
)

func appendAction(ints []int, a Action) []int {
	joined := 0
	if a.Joined {
		joined = 1
	}
	for _, n := range [actionInts]int{slices.Index(recordedKinds, a.Kind), a.Slot, a.Value, a.From, joined, a.Millis} {
		ints = append(ints, min(max(n, 0), maxMillis))
	}
	return ints
}

// Resume returns the position that [Position.Record] made a run of, with all its actions.
func Resume(ctx context.Context, p *puzzle.Puzzle, run *trace.Run) (*Position, error) {
	book, err := trace.NewBook(run.Header)
	if err != nil {
		return nil, err
	}
	pos, err := New(p, puzzle.Source{Text: run.Header.Input, Options: run.Header.Options, Title: run.Header.Title})
	if err != nil {
		return nil, err
	}
	err = run.Each(ctx, trace.Range{}, func(c *trace.Cursor) error {
		if book.Reason(c.Step()).Code == attempt.Begin.Code {
			return pos.StartFrom(c.Board())
		}
		items, _ := book.Arg(c.Step(), "actions")
		for a := range slices.Chunk(slices.Concat(items...), actionInts) {
			if len(a) < actionInts || a[0] < 0 || a[0] >= len(recordedKinds) {
				return puzzle.Errorf(0, "step %d does not hold a person's actions", c.N())
			}
			if err := pos.Do(Action{Kind: recordedKinds[a[0]], Slot: a[1], Value: a[2], From: a[3], Joined: a[4] == 1, Millis: a[5]}); err != nil {
				return err
			}
		}
		return nil
	})
	return pos, err
}
