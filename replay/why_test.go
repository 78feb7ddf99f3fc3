package replay

import (
	"slices"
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

// In the classic nuts, C is tried in place 3 only under centres that fail.
func TestWhyIgnoresBranchesThatWereTakenBack(t *testing.T) {
	nuts, _ := solvers.Find("nuts")
	job, _ := nuts.Prepare(puzzle.Source{Text: nuts.Examples[0].Text}, nuts.Strategies[0])
	run, _ := job.Record(t.Context(), puzzle.Limits{})
	end := trace.NewCursor(run)
	if err := end.Seek(run.Summary.Steps); err != nil {
		t.Fatal(err)
	}
	line := end.Openers() // the centre, then places 1 to 6
	if got, err := Why(t.Context(), run, Question{Place: "3", Value: "C", Step: end.N()}); !slices.Contains(line, got.Step) || got.Fits {
		t.Errorf("got %+v (%v), want one of the tries that stand, %v", got, err, line)
	}
	if got, err := Why(t.Context(), run, Question{Place: "center", Value: "c", Step: end.N()}); got.Step != line[0]-1 || !got.Direct {
		t.Errorf("got %+v (%v), want step %d, which took it back", got, err, line[0]-1)
	}
}

// Brute force chooses its first centre in step 1, so the answer lies behind every other step.
func TestWhyReportsItsProgressBackThroughChunks(t *testing.T) {
	const steps = 50_000
	nuts, _ := solvers.Find("nuts")
	brute, _ := nuts.Strategy("brute")
	job, _ := nuts.Prepare(puzzle.Source{Text: nuts.Examples[0].Text}, brute)
	run, _ := job.Record(t.Context(), puzzle.Limits{MaxSteps: steps})
	var told []int
	got, err := Why(t.Context(), run, Question{Place: "centre", Step: steps, Progress: func(n int) { told = append(told, n) }})
	if got.Step != 1 {
		t.Errorf("got %+v (%v), want step 1", got, err)
	}
	if len(told) < 2 || !slices.IsSorted(told) || told[len(told)-1] != steps {
		t.Errorf("progress was %v, want it to rise to %d", told, steps)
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
