package verify

import (
	"slices"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
)

// echo is a checker that allows every change, and notes the board that the last step's grounds give.
type echo struct {
	hasGrounds bool
	grounded   []int
}

func (*echo) End([]int, trace.Ending) error { return nil }

func (c *echo) Rules() map[string]Rule {
	rule := func(s *Step) error {
		for slot, value := range s.Board {
			s.Allow(slot, value)
		}
		for _, change := range s.step.Set {
			s.Allow(change.Slot, change.Value)
		}
		c.hasGrounds, c.grounded = s.HasGrounds(), slices.Clone(s.Grounded())
		return nil
	}
	return map[string]Rule{"deduce": rule, "suppose": rule, "refute": rule}
}

// verifyProof checks a run with one proof in it, whose last step has the given grounds.
// The board is a value and a set of bits.
func verifyProof(t *testing.T, recordsGrounds bool, grounds ...int) (*echo, *trace.Flaw) {
	t.Helper()
	const deduce, suppose, refute = 0, 1, 2
	grid := &trace.Grid{Columns: 1, Rows: 1, Size: 1}
	tape := trace.NewTape(&trace.Header{
		Grounds: recordsGrounds, Start: []int{0, 0b111},
		View: &trace.View{Width: 1, Height: 1, Layers: []trace.Layer{{Name: "value", Grid: grid}, {Name: "bits", First: 1, Grid: grid, Bits: true}}},
		Messages: &trace.Messages{Reasons: []trace.Reason{
			{Code: "deduce", Kind: trace.Deduce}, {Code: "suppose", Kind: trace.Suppose}, {Code: "refute", Kind: trace.Deduce, Closes: true},
		}},
	})
	set := func(slot, value int) trace.Change { return trace.Change{Slot: slot, Value: value} }
	for i, step := range []trace.Step{
		{Reason: deduce, Set: []trace.Change{set(1, 0b110)}},
		{Reason: suppose, Depth: 1, Set: []trace.Change{set(0, 2), set(1, 0b100)}},
		{Reason: deduce, Depth: 1, Parent: 2, RestsOn: []int{2}},
		{Reason: refute, Parent: 2, RestsOn: []int{2, 3}, Set: []trace.Change{set(0, 0)}}, // the bit stays struck
		{Reason: deduce, Set: []trace.Change{set(0, 3)}},
		{Reason: deduce, RestsOn: grounds},
	} {
		step.N = i + 1
		if err := tape.Write(&step); err != nil {
			t.Fatal(err)
		}
	}
	run, err := tape.Finish(trace.Ending{Outcome: trace.Stopped})
	if err != nil {
		t.Fatal(err)
	}
	c := &echo{}
	result, err := Run(t.Context(), run, func(*trace.Header) (Checker, error) { return c, nil }, func(*trace.Reason) bool { return true }, nil)
	if err != nil {
		t.Fatal(err)
	}
	return c, result.Flaw
}

func TestAGroundGivesOnlyWhatItEstablished(t *testing.T) {
	for _, test := range []struct{ grounds, want []int }{
		{nil, []int{0, 0b111}}, {[]int{1}, []int{0, 0b110}}, {[]int{4}, []int{0, 0b101}}, {[]int{1, 4, 5}, []int{3, 0b100}},
	} {
		if c, flaw := verifyProof(t, true, test.grounds...); flaw != nil || !c.hasGrounds || !slices.Equal(c.grounded, test.want) {
			t.Errorf("steps %v give %v, want %v; flaw %+v", test.grounds, c.grounded, test.want, flaw)
		}
	}
}

func TestAGroundMustStillStand(t *testing.T) {
	for _, ground := range []int{2, 3} {
		if _, flaw := verifyProof(t, true, 1, ground); flaw == nil || flaw.Step != 6 || !strings.Contains(flaw.Problem.EN, "taken back") {
			t.Errorf("resting on step %d gives %+v", ground, flaw)
		}
	}
}

func TestARunWithoutGroundsIsHeldOnlyToThoseItNames(t *testing.T) {
	if c, _ := verifyProof(t, false); c.hasGrounds {
		t.Error("a step that names none is held to its grounds")
	}
	if c, _ := verifyProof(t, false, 1); !c.hasGrounds {
		t.Error("a step that names one is not held to it")
	}
}
