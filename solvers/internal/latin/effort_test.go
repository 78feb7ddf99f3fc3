package latin

import (
	"context"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// solveWith runs logic on an empty square, with one technique that only does work.
func solveWith(ctx context.Context, t *testing.T, maxSteps int, work func(*Grid)) trace.Summary {
	t.Helper()
	costly := Technique{Reasons: NakedPair.Reasons, Find: func(g *Grid) *Deduction { work(g); return nil }}
	logic := (&Game{Stages: []Stage{{Techniques: []Technique{costly}}}}).Logic()
	q := &Square{Shape: NewShape(4, 0, 0), Symbols: strings.Split("1234", ""), Givens: make([]int, 16)}
	p := &puzzle.Puzzle{Read: func(puzzle.Source) (*puzzle.Instance, error) {
		return &puzzle.Instance{Start: q.Start(), View: NewView(q.Shape, q.Symbols, 0), Data: q}, nil
	}}
	job, err := p.Prepare(puzzle.Source{}, logic)
	if err != nil {
		t.Fatal(err)
	}
	summary, err := job.Solve(ctx, nil, puzzle.Limits{MaxSteps: maxSteps})
	if err != nil {
		t.Fatal(err)
	}
	return summary
}

func TestEffortIsBoundedByTheStepLimit(t *testing.T) {
	for maxSteps, want := range map[int]trace.Outcome{
		puzzle.DefaultMaxSteps: trace.Stopped, 100 * puzzle.DefaultMaxSteps: trace.Solved, 0: trace.Solved,
	} {
		got := solveWith(t.Context(), t, maxSteps, func(g *Grid) { g.Spend(effortPerStep * puzzle.DefaultMaxSteps) })
		if got.Outcome != want || strings.Contains(got.Remark.EN, "effort") != (want == trace.Stopped) {
			t.Errorf("with a limit of %d: got %+v", maxSteps, got.Ending)
		}
	}
}

func TestAnInterruptIsNoticedWithinATechnique(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	got := solveWith(ctx, t, 0, func(g *Grid) {
		interrupt()
		g.Spend(pollEffort)
		t.Error("the technique went on")
	})
	if got.Outcome != trace.Stopped {
		t.Errorf("got %+v", got.Ending)
	}
}
