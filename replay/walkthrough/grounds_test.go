package walkthrough_test

import (
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/walkthrough"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

// example solves a named example, or the first, with its puzzle's first strategy.
func example(t *testing.T, puzzleID, exampleID string) *trace.Run {
	t.Helper()
	p, err := solvers.Find(puzzleID)
	if err != nil {
		t.Fatal(err)
	}
	e, err := p.Example(exampleID)
	if err != nil {
		t.Fatal(err)
	}
	only := *p
	only.Examples = []puzzle.Example{e}
	return record(t, &only, "", 0)
}

func holds(t *testing.T, text string, want bool, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if strings.Contains(text, phrase) != want {
			t.Errorf("holding %q should be %t", phrase, want)
		}
	}
}

const (
	opensUp   = "This leaves one place for the 3 in box 4 (step 12)."
	notNeeded = "the solution does not rest on"
	noGrounds = "This recording holds no grounds"
)

func TestAHardStepAndItsSinglePointToEachOther(t *testing.T) {
	run := example(t, "sudoku", "wings")
	text := written(t, walkthrough.Markdown, run, walkthrough.Options{})
	holds(t, text, true, opensUp, "Step 8 struck the 3 from r4c1 and r6c1. Step 11 struck the 3 from r4c2 and r6c2.")
	holds(t, text, false, noGrounds)
	holds(t, written(t, walkthrough.HTML, run, walkthrough.Options{}), true, `<a href="#step=8">Step 8</a> struck`, `<a href="#step=8">8. adım</a>, r4c1 ve r6c1 hücrelerinden`)
	for last, want := range map[int]bool{11: false, 12: true} {
		holds(t, written(t, walkthrough.Markdown, run, walkthrough.Options{Steps: trace.Range{From: 9, To: last}}), want, opensUp, "step 12")
	}
}

func TestASingleIsDrawnWithItsMarks(t *testing.T) {
	holds(t, written(t, walkthrough.Markdown, example(t, "kenken", ""), walkthrough.Options{}), true, "r4c4: [1] -3- -4- -5-")
}

func TestIdleDeductionsFoldUnlessEveryStepIsAskedFor(t *testing.T) {
	run := example(t, "kenken", "")
	const idleStep = "The 7+ cage at r1c3 can be 2+5 or 3+4."
	folded, whole := written(t, walkthrough.Markdown, run, walkthrough.Options{}), written(t, walkthrough.Markdown, run, walkthrough.Options{Detail: walkthrough.All})
	holds(t, folded, true, notNeeded)
	holds(t, folded, false, idleStep)
	holds(t, whole, true, idleStep)
}

func TestARecordingWithoutGroundsSaysSoOnce(t *testing.T) {
	for _, id := range []string{"kenken", "nuts"} {
		run := example(t, id, "")
		run.Header.Grounds = false
		text := written(t, walkthrough.Markdown, run, walkthrough.Options{})
		holds(t, text, false, notNeeded, "This leaves", "thanks to", "The argument")
		if count := strings.Count(text, noGrounds); count != 1 {
			t.Errorf("%s: it says so %d times", id, count)
		}
	}
}

func TestASearchEndsWithItsArgument(t *testing.T) {
	run := example(t, "nuts", "classic")
	_, argument, _ := strings.Cut(written(t, walkthrough.Markdown, run, walkthrough.Options{}), "## The argument in short")
	holds(t, argument, true,
		"Nut A in the centre leads nowhere: every option for place 1 fails (step 91).", "Nut B in the centre leads", "Nut C in the centre leads",
		"**place 2: F", "nut A (1 against 5); nut E (4 against 5)", "**place 6: G", "no second solution")
}

func TestAnUnsolvableSearchGivesEveryOptionThatFailed(t *testing.T) {
	queens, err := solvers.Find("queens")
	if err != nil {
		t.Fatal(err)
	}
	three := *queens
	three.Examples = []puzzle.Example{{Text: "3"}}
	run := record(t, &three, "", 0)
	_, argument, _ := strings.Cut(written(t, walkthrough.Markdown, run, walkthrough.Options{}), "each of them fails")
	holds(t, argument, true, "A queen on a1 leads nowhere", "A queen on b1 leads nowhere", "A queen on c1 leads nowhere")
}
