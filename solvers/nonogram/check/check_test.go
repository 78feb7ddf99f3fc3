package check_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/conformance"
	"example.com/glassbox/solvers/internal/verify"
	"example.com/glassbox/solvers/nonogram"
	"example.com/glassbox/solvers/nonogram/check"
)

const (
	oneSolution  = "3x2:1/1/2/1.1/2"
	twoSolutions = "2x2:1/1/1/1"
	noSolution   = "2x2:2//2/"
)

var suite = conformance.Suite{Puzzle: nonogram.Puzzle, Checker: check.New}

func wantFlaw(t *testing.T, run *trace.Run, want string) {
	t.Helper()
	if flaw := suite.Verify(t, run).Flaw; flaw == nil || !strings.Contains(flaw.Problem.EN, want) {
		t.Errorf("got %+v, want %q", flaw, want)
	}
}

func TestFalseHeadersAndEndings(t *testing.T) {
	for _, c := range []struct {
		puzzle, want string
		forge        func(*trace.Run)
	}{
		{oneSolution, "not a nonogram", func(r *trace.Run) { r.Header.Input = "3x2:1/1/2/1.1/999999" }},
		{oneSolution, "blank board", func(r *trace.Run) { r.Header.Start[0] = 1 }},
		{oneSolution, "not the picture", func(r *trace.Run) { r.Summary.Answer = "011101" }},
		{oneSolution, "second solution", func(r *trace.Run) { r.Summary.Unique = new(false) }},
		{oneSolution, "no step shows", func(r *trace.Run) { r.Summary.Outcome = trace.Unsolvable }},
		{twoSolutions, "second solution", func(r *trace.Run) { r.Summary.Unique = new(true) }},
		{noSolution, "does not match its clue", func(r *trace.Run) { r.Summary.Outcome = trace.Solved }},
	} {
		run := conformance.Record(t, nonogram.Puzzle, "logic", c.puzzle, nil, 0)
		c.forge(run)
		wantFlaw(t, run, c.want)
	}
}

func TestADeadEndMustBeShown(t *testing.T) {
	for strategy, c := range map[string]struct{ dropped, want string }{
		"backtrack": {"no-room", "every one of its options"},
		"propagate": {"too-many-filled", "no line has been shown to break"},
	} {
		run := conformance.Record(t, nonogram.Puzzle, strategy, noSolution, nil, 0)
		tape, n := trace.NewTape(run.Header), 0
		err := run.Each(t.Context(), trace.Range{}, func(cursor *trace.Cursor) error {
			step := cursor.Step().Clone()
			if run.Header.Messages.Reasons[step.Reason].Code == c.dropped {
				return nil
			}
			n++
			step.N, step.RestsOn = n, nil
			return tape.Write(step)
		})
		if err != nil {
			t.Fatal(err)
		}
		shortened, err := tape.Finish(run.Summary.Ending)
		if err != nil {
			t.Fatal(err)
		}
		wantFlaw(t, shortened, c.want)
	}
}

func TestReferee(t *testing.T) {
	const filled, empty = 1, 2
	refereeOf := func(text string) (verify.Referee, []int) {
		h := conformance.Record(t, nonogram.Puzzle, "logic", text, nil, 1).Header
		c, err := check.New(h)
		if err != nil {
			t.Fatal(err)
		}
		return c.(verify.Referee), slices.Clone(h.Start)
	}
	referee, board := refereeOf(oneSolution)
	if changes, err := referee.Move(board, 0, filled); err != nil || !slices.Equal(changes, []trace.Change{{Slot: 0, Value: filled}}) {
		t.Errorf("a legal move gives %v, %v", changes, err)
	}
	if _, err := referee.Move(board, 2, empty); err == nil || !strings.Contains(err.Error(), "row 1") {
		t.Errorf("a move that breaks row 1 gives %v", err)
	}
	if possible, settled := referee.Completes(board, 3, empty, false); possible || !settled {
		t.Error("r2c1 is not found to be forced")
	}
	referee, board = refereeOf(twoSolutions)
	if possible, _ := referee.Completes(board, 0, filled, false); !possible {
		t.Error("the second solution is missed")
	}
}
