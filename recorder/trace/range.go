package trace

import (
	"context"
)

// Range is some consecutive steps of a run, both ends included. A zero From
// means the first step, and a zero To the last.
type Range struct{ From, To int }

// RangeError says that a step was asked for which the run does not have.
type RangeError struct{ Step, Steps int }

// Text returns the message in every language.
func (e *RangeError) Text() Text {
	return Msgf("there is no step %d: the run has %d steps", e.Step, e.Steps)
}

func (e *RangeError) Error() string { return e.Text().EN }

// Clip fills in the ends of a range, and cuts it off at the run's last step.
func (r *Run) Clip(steps Range) (Range, error) {
	total := r.Summary.Steps
	switch {
	case steps.From < 0 || steps.From > max(total, 1):
		return steps, &RangeError{steps.From, total}
	case steps.To < 0:
		return steps, &RangeError{steps.To, total}
	case steps.To == 0 || steps.To > total:
		steps.To = total
	}
	steps.From = max(steps.From, 1)
	return steps, nil
}

// Each calls visit for the steps in a range, with a cursor that stands after the
// step. It stops at the first error, or when ctx ends.
func (r *Run) Each(ctx context.Context, steps Range, visit func(*Cursor) error) error {
	steps, err := r.Clip(steps)
	if err != nil || steps.To < steps.From {
		return err
	}
	cursor := NewCursor(r)
	for err = cursor.Seek(steps.From); err == nil; err = cursor.Err() {
		if cursor.N()%1024 == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		if err := visit(cursor); err != nil || cursor.N() == steps.To {
			return err
		}
		cursor.Next()
	}
	return err
}

// Copy plays a run from a stranger into memory. The copy's keyframes, index and
// figures are made afresh from its steps, so none of them can disagree.
func (r *Run) Copy(ctx context.Context) (*Run, error) {
	tape := NewTape(r.Header)
	if err := r.Each(ctx, Range{}, func(c *Cursor) error { return tape.Write(c.Step()) }); err != nil {
		return nil, err
	}
	run, err := tape.Finish(r.Summary.Ending)
	if err != nil {
		return nil, err
	}
	run.Summary.Seconds = r.Summary.Seconds
	return run, nil
}
