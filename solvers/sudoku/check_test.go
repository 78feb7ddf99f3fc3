package sudoku_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/conformance"
	"example.com/glassbox/solvers/internal/verify"
	"example.com/glassbox/solvers/sudoku"
	"example.com/glassbox/solvers/sudoku/check"
)

const ambiguous = "..343412..434321" // the four blanks form a rectangle whose digits can swap

func TestFalseRecordingsAreRefused(t *testing.T) {
	for want, forge := range map[string]func(*trace.Run){
		"second solution": func(run *trace.Run) { run.Summary.Unique = new(true) },
		"the answer":      func(run *trace.Run) { run.Summary.Answer = "2134341212434321" },
		"no step shows":   func(run *trace.Run) { run.Summary.Outcome = trace.Unsolvable },
		"starting board":  func(run *trace.Run) { run.Header.Input = "1" + ambiguous[1:] },
		"not a Sudoku":    func(run *trace.Run) { run.Header.Input = "12345" },
		"clashes":         func(run *trace.Run) { run.Header.Input = "3" + ambiguous[1:] },
		"is empty":        func(run *trace.Run) { run.Summary.Steps = 3 },
	} {
		run := conformance.Record(t, sudoku.Puzzle, "mrv", ambiguous, nil, 0)
		forge(run)
		if flaw := suite.Verify(t, run).Flaw; flaw == nil || !strings.Contains(flaw.Problem.EN, want) {
			t.Errorf("got %+v, want %q", flaw, want)
		}
	}
}

func TestASearchMayNotSkipADigit(t *testing.T) {
	run := recordExample(t, "tiny", "backtrack")
	var steps []*trace.Step
	for cursor := trace.NewCursor(run); cursor.Next(); {
		steps = append(steps, cursor.Step().Clone())
	}
	skipped := slices.IndexFunc(steps, func(s *trace.Step) bool { return run.Header.Messages.Reasons[s.Reason].Kind == trace.Reject })
	steps[skipped+1].N--
	forged, err := tape(run.Header, append(steps[:skipped], steps[skipped+1]), trace.Ending{Outcome: trace.Stopped})
	if err != nil {
		t.Fatal(err)
	}
	if flaw := suite.Verify(t, forged).Flaw; flaw == nil || flaw.Step != skipped+1 {
		t.Errorf("got %+v, want step %d to be false", flaw, skipped+1)
	}
}

func TestStudentsMovesAreRefereed(t *testing.T) {
	h := recordExample(t, "classic", "backtrack").Header
	checker, err := check.New(h)
	if err != nil {
		t.Fatal(err)
	}
	const r1c1, r1c3 = 0, 2
	referee := checker.(verify.Referee)
	if _, err := referee.Move(h.Start, r1c3, 7); err == nil || !strings.Contains(err.Error(), "r1c5") {
		t.Errorf("a second 7 in row 1: got %v", err)
	}
	if _, err := referee.Move(h.Start, r1c1, 1); err == nil {
		t.Error("a given was overwritten")
	}
	for digit, want := range map[int]bool{1: false, 4: true} {
		with, settled := referee.Completes(h.Start, r1c3, digit, true)
		without, _ := referee.Completes(h.Start, r1c3, digit, false)
		if with != want || without == want || !settled {
			t.Errorf("%d in r1c3: with it %t, without it %t, settled %t", digit, with, without, settled)
		}
	}
}
