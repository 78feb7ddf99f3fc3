package replay

import (
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

// Straight after a step that places, rejects or takes back a value, that step is the answer.
func TestWhyFindsTheStepThatJustDecided(t *testing.T) {
	for _, p := range solvers.All() {
		asked := 0
		for _, s := range p.Strategies {
			example, _ := p.Example("tiny")
			job, err := p.Prepare(puzzle.Source{Text: example.Text, Options: example.Options}, s)
			if err != nil {
				t.Fatal(err)
			}
			run, _ := job.Record(t.Context(), puzzle.Limits{MaxSteps: 60})
			book, _ := trace.NewBook(run.Header)
			_ = run.Each(t.Context(), trace.Range{}, func(c *trace.Cursor) error {
				if q, ok := questionAbout(book, c); ok {
					asked++
					if answer, err := Why(t.Context(), run, q); err != nil || answer.Step != c.N() {
						t.Errorf("%s/%s: %+v is answered by step %d (%v)", p.ID, s.ID, q, answer.Step, err)
					}
				}
				return nil
			})
		}
		if asked == 0 {
			t.Errorf("%s: nothing could be asked", p.ID)
		}
	}
}

func questionAbout(book *trace.Book, c *trace.Cursor) (Question, bool) {
	step := c.Step()
	subject, _ := book.Subject(step)
	row := book.Row(step, trace.Turkish)
	q := Question{Place: row.Place, Value: row.Value, Step: step.N}
	if book.Reason(step).Kind == trace.Reject {
		return q, row.Place != "" && row.Value != "" && book.Content(subject.Slot, c.Board()[subject.Slot], trace.Turkish) != row.Value
	}
	for _, change := range step.Set {
		if change.Slot == subject.Slot && !book.LayerAt(change.Slot).Bits {
			return q, row.Place != ""
		}
	}
	return q, false
}
