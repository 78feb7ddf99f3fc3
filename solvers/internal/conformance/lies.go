package conformance

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"example.com/glassbox/recorder/trace"
)

const (
	// Lies are told about the first steps of a run, a few for each reason.
	liesWithin    = 1500
	liesPerReason = 4
	// One changed number can now and then leave a statement true, as when another
	// piece of evidence would do as well.
	oneLieMayPassIn = 50
)

// testLies corrupts an argument, a mark or a change, and expects the checker to notice.
func (s Suite) testLies(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	told := map[string]int{}
	var total int
	var passed []string
	for _, example := range s.Puzzle.Examples {
		for _, strategy := range s.Puzzle.Strategies {
			run := Record(t, s.Puzzle, strategy.ID, example.Text, example.Options, liesWithin)
			steps := allSteps(t, run)
			for _, i := range random.Perm(len(steps)) {
				key := strategy.ID + "/" + run.Header.Messages.Reasons[steps[i].Reason].Code
				if told[key] == liesPerReason {
					continue
				}
				told[key]++
				total++
				forged, lie := forge(run.Header, steps[i], random)
				if flaw := s.Verify(t, replace(t, run, steps, forged)).Flaw; flaw == nil || flaw.Step < forged.N {
					passed = append(passed, fmt.Sprintf("%s, %s, step %d: %s", example.ID, key, forged.N, lie))
				}
			}
		}
	}
	for _, lie := range passed {
		t.Log("not caught:", lie)
	}
	if len(passed) > total/oneLieMayPassIn {
		t.Errorf("%d of %d lies were not caught", len(passed), total)
	}
}

func allSteps(t *testing.T, run *trace.Run) (steps []*trace.Step) {
	t.Helper()
	if err := run.Each(t.Context(), trace.Range{}, func(c *trace.Cursor) error {
		steps = append(steps, c.Step().Clone())
		return nil
	}); err != nil {
		t.Fatal(err)
	}
	return steps
}

// forge returns the step with one number changed, or one change or mark too many or too few.
func forge(h *trace.Header, honest *trace.Step, random *rand.Rand) (forged *trace.Step, lie string) {
	s := honest.Clone()
	numbers := argNumbers(h, s)
	if len(s.Table) > 0 && random.IntN(4) == 0 {
		i := random.IntN(len(s.Table))
		s.Table[i] = nudged(s.Table[i])
		return s, fmt.Sprintf("the table %v for %v", s.Table, honest.Table)
	}
	if len(numbers) > 0 && random.IntN(4) > 0 {
		i := numbers[random.IntN(len(numbers))]
		s.Args[i] = nudged(s.Args[i])
		return s, fmt.Sprintf("arguments %v for %v", s.Args, honest.Args)
	}
	switch way := random.IntN(3); {
	case way == 0 && len(s.Set) > 0:
		s.Set = s.Set[1:]
		return s, "a change left out"
	case way == 1 && len(s.Set) > 0:
		c := &s.Set[random.IntN(len(s.Set))]
		c.Value = nudged(c.Value)
		return s, fmt.Sprintf("slot %d set to %d", c.Slot, c.Value)
	case len(s.Marks) > 0:
		m := &s.Marks[random.IntN(len(s.Marks))]
		m.Slot = nudged(m.Slot)
		return s, "a mark moved"
	}
	s.Marks = append(s.Marks, trace.Mark{Role: trace.Because, Slot: random.IntN(len(h.Start)), Value: trace.None})
	return s, "a mark added"
}

// argNumbers returns the indexes in s.Args that are not the count of an argument.
func argNumbers(h *trace.Header, s *trace.Step) (indexes []int) {
	at := 0
	for _, arg := range h.Messages.Reasons[s.Reason].Args {
		size := 1
		if h.View.IsCounted(arg.Type) {
			size = s.Args[at]
			at++
		}
		for range size {
			indexes = append(indexes, at)
			at++
		}
	}
	return indexes
}

func nudged(n int) int {
	if n > 1 {
		return n - 1
	}
	return n + 1
}

func replace(t *testing.T, run *trace.Run, steps []*trace.Step, forged *trace.Step) *trace.Run {
	t.Helper()
	tape := trace.NewTape(run.Header)
	for _, step := range steps {
		if step.N == forged.N {
			step = forged
		}
		if err := tape.Write(step); err != nil {
			t.Fatal(err)
		}
	}
	replaced, err := tape.Finish(run.Summary.Ending)
	if err != nil {
		t.Fatal(err)
	}
	return replaced
}
