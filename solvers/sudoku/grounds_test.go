package sudoku_test

import (
	"slices"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/sudoku"
)

func stepsOf(run *trace.Run) (steps []*trace.Step) {
	for cursor := trace.NewCursor(run); cursor.Next(); {
		steps = append(steps, cursor.Step().Clone())
	}
	return steps
}

// dropEachGround expects the last of the steps to be refused without any one of its grounds.
func dropEachGround(t *testing.T, h *trace.Header, steps []*trace.Step) {
	t.Helper()
	last := steps[len(steps)-1]
	all := last.RestsOn
	for i, ground := range all {
		last.RestsOn = slices.Delete(slices.Clone(all), i, i+1)
		forged, err := tape(h, steps, trace.Ending{Outcome: trace.Stopped})
		if err != nil {
			t.Fatal(err)
		}
		if flaw := suite.Verify(t, forged).Flaw; flaw == nil || flaw.Step != last.N {
			t.Errorf("step %d (%s) without step %d: got %+v", last.N, h.Messages.Reasons[last.Reason].Code, ground, flaw)
		}
	}
	last.RestsOn = all
}

func TestEveryGroundIsNeeded(t *testing.T) {
	for _, id := range []string{"diabolical", "impossible"} {
		run := recordExample(t, id, "logic")
		steps := stepsOf(run)
		for i := range steps {
			dropEachGround(t, run.Header, steps[:i+1])
		}
	}
}

func TestNoStepRestsOnThePencilling(t *testing.T) {
	for _, strategy := range []string{"logic", "propagate"} {
		run := recordExample(t, "diabolical", strategy)
		steps := stepsOf(run)
		pencilling := 1 + slices.IndexFunc(steps, func(s *trace.Step) bool { return run.Header.Messages.Reasons[s.Reason].Code == "pencil-marks" })
		for _, s := range steps {
			if pencilling == 0 || slices.Contains(s.RestsOn, pencilling) {
				t.Fatalf("%s: step %d rests on %v, and step %d pencils the marks in", strategy, s.N, s.RestsOn, pencilling)
			}
		}
	}
}

func TestEveryHiddenSinglePointsToItsEvidence(t *testing.T) {
	example, err := sudoku.Puzzle.Example("")
	if err != nil {
		t.Fatal(err)
	}
	run := recordExample(t, example.ID, "logic")
	const blockers = 3 // where the count of the blockers is among the arguments
	struck := 0
	for _, s := range stepsOf(run) {
		if run.Header.Messages.Reasons[s.Reason].Code != "hidden-single" {
			continue
		}
		if struck += len(s.Marks); s.Args[blockers] == 0 && (len(s.Marks) == 0 || len(s.RestsOn) == 0) {
			t.Errorf("step %d names nothing that rules the other cells out", s.N)
		}
	}
	if struck == 0 {
		t.Error("no hidden single points to a mark that was struck")
	}
}
