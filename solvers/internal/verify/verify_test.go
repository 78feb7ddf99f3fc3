package verify

import (
	"context"
	"errors"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
)

// lamps is a checker for three lamps, whose one rule each test supplies.
type lamps struct {
	Base
	rule Rule
}

func (c *lamps) Rules() map[string]Rule      { return map[string]Rule{"light": c.rule} }
func (*lamps) End([]int, trace.Ending) error { return nil }

// light lights the step's "square".
func light(s *Step) error {
	s.Allow(s.Int("square"), 1)
	return nil
}

// runOf has a step for each list of arguments: a lamp, and then a counted list of
// pairs. One with no arguments has a reason that the checker does not know.
func runOf(t *testing.T, args ...[]int) *trace.Run {
	t.Helper()
	tape := trace.NewTape(&trace.Header{
		Start: make([]int, 3),
		View: &trace.View{
			Width: 1, Height: 1, Layers: []trace.Layer{{Name: "lamps", Grid: &trace.Grid{Columns: 3, Rows: 1, Size: 1}}},
			Types: map[string]trace.Type{
				"lamp": {Pattern: trace.Same("{x}"), Columns: 3, Rows: 1}, "colour": {Names: []trace.Text{{}, trace.Same("red")}},
				"pair": {Fields: []trace.Arg{{Name: "colour", Type: "colour"}, {Name: "lamps", Type: "[]lamp"}}},
			},
		},
		Messages: &trace.Messages{Reasons: []trace.Reason{
			{Code: "light", Kind: trace.Deduce, Args: []trace.Arg{{Name: "square", Type: "lamp"}, {Name: "pairs", Type: "[]pair"}}},
			{Code: "hunch", Kind: trace.Deduce},
		}},
	})
	for i, ints := range args {
		step := &trace.Step{N: i + 1, Reason: 1, Args: ints}
		if len(ints) > 0 {
			step.Reason, step.Set = 0, []trace.Change{{Slot: i, Value: 1}}
		}
		if err := tape.Write(step); err != nil {
			t.Fatal(err)
		}
	}
	run, err := tape.Finish(trace.Ending{Outcome: trace.Stopped})
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func (c *lamps) verify(ctx context.Context, run *trace.Run) (Result, error) {
	return Run(ctx, run, func(*trace.Header) (Checker, error) { return c, nil }, func(*trace.Reason) bool { return true }, nil)
}

func TestArgumentsAreHeldToTheirTypes(t *testing.T) {
	for _, test := range []struct {
		args []int
		want string
	}{
		{[]int{0, 0}, ""}, {[]int{0, 6, 1, 2, 0, 2, 1, 0}, ""},
		{[]int{1, 0}, "it leaves"}, {[]int{3, 0}, "“square”"}, {[]int{trace.None, 0}, "“square”"},
		{[]int{0, 3, 1, 1, 3}, "“pairs”"},  // no such lamp
		{[]int{0, 3, 0, 1, 2}, "“pairs”"},  // a colour with no name
		{[]int{0, 3, 1, 5, 2}, "“pairs”"},  // a list longer than what holds it
		{[]int{0, 3, 1, -1, 2}, "“pairs”"}, // or shorter than nothing
		{[]int{0, 1, 1}, "“pairs”"},        // half a pair
	} {
		c := &lamps{rule: func(s *Step) error {
			s.List("pairs")
			return light(s)
		}}
		got, err := c.verify(t.Context(), runOf(t, test.args))
		if err != nil || (got.Flaw == nil) != (test.want == "") || got.Flaw != nil && !strings.Contains(got.Flaw.Problem.EN, test.want) {
			t.Errorf("%v: got %+v, %v; want %q", test.args, got.Flaw, err, test.want)
		}
	}
}

func TestACheckersBugIsNoFalseStep(t *testing.T) {
	for bug, rule := range map[string]Rule{
		"an index out of range": func(s *Step) error { return False("%d", s.Board[99]) },
		"a misspelt argument":   func(s *Step) error { return False("%d", s.Int("sxxxxe")) },
	} {
		got, err := (&lamps{rule: rule}).verify(t.Context(), runOf(t, []int{0, 0}))
		if crash, ok := errors.AsType[*BugError](err); !ok || crash.Step != 1 || got.Flaw != nil {
			t.Errorf("%s: got %+v, %v", bug, got, err)
		}
		got, err = (&lamps{rule: rule}).verify(t.Context(), runOf(t, nil, []int{1, 0}))
		if err != nil || got != (Result{Unchecked: 2, EndingUnchecked: true}) {
			t.Errorf("%s after an unknown step: got %+v, %v", bug, got, err)
		}
	}
}

func TestSearchesShareOneBudget(t *testing.T) {
	const effort = 1_000_000
	var b Base
	granted := 0
	for range 100 {
		for b.BeginSearch(); b.Spend(effort); {
			granted += effort
		}
	}
	if granted > runEffort || granted < runEffort-searchEffort || !b.GaveUp() {
		t.Errorf("100 searches were granted %d", granted)
	}
}

func TestCancellingEndsALongRule(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	c := &lamps{}
	c.rule = func(*Step) error {
		for cancel(); ; {
			c.Poll()
		}
	}
	if got, err := c.verify(ctx, runOf(t, []int{0, 0})); !errors.Is(err, context.Canceled) || got.Flaw != nil {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAPlaceFailsOnlyWhenEveryValueHas(t *testing.T) {
	var levels Levels[string]
	levels.Open("run")
	if levels.Top().WantExhausted() == nil {
		t.Error("no place is chosen, yet one has failed")
	}
	levels.Top().Choose(7, 1<<2|1<<5)
	if value, err := levels.Top().Next(); value != 2 || err != nil || levels.Top().WantExhausted() == nil {
		t.Errorf("the first value is %d, %v", value, err)
	}
	levels.Try("branch")
	if _, err := levels.Top().Next(); err == nil {
		t.Error("a new branch has a value to try")
	}
	levels.Close()
	top := levels.Top()
	if top.Take(2) == nil || top.Take(trace.None) == nil || top.Take(5) != nil || top.WantExhausted() != nil || top.Tried != 1 || top.Notes != "run" {
		t.Errorf("got %+v", top)
	}
}
