package knight

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/chessboard"
	"example.com/glassbox/solvers/internal/conformance"
	"example.com/glassbox/solvers/internal/verify"
	"example.com/glassbox/solvers/knight/check"
	"example.com/glassbox/solvers/puzzle"
)

var suite = conformance.Suite{Puzzle: Puzzle, Checker: check.New, Random: func(random *rand.Rand) (string, puzzle.Options) {
	b := chessboard.Board{Ranks: 2 + random.IntN(4), Files: 3 + random.IntN(4)}
	return fmt.Sprintf("%dx%d", b.Ranks, b.Files), puzzle.Options{"from": b.Name(random.IntN(b.Squares())), "closed": strconv.FormatBool(random.IntN(4) == 0)}
}}

func TestConformance(t *testing.T) { conformance.Run(t, suite) }

// Neither a colouring argument nor the search may rule out a start that has a tour.
func TestStartsWithATour(t *testing.T) {
	for b, want := range map[chessboard.Board]int{
		{Ranks: 1, Files: 1}: 1, {Ranks: 3, Files: 3}: 0, {Ranks: 3, Files: 4}: 6, {Ranks: 3, Files: 7}: 10,
		{Ranks: 4, Files: 4}: 0, {Ranks: 4, Files: 5}: 10, {Ranks: 6, Files: 4}: 12, {Ranks: 5, Files: 5}: 13,
	} {
		got := 0
		for start := range b.Squares() {
			run := conformance.Record(t, Puzzle, "", fmt.Sprintf("%dx%d", b.Ranks, b.Files), puzzle.Options{"from": b.Name(start)}, 0)
			if run.Summary.Outcome == trace.Solved {
				got++
			}
			if flaw := suite.Verify(t, run).Flaw; flaw != nil {
				t.Errorf("%v from %s: step %d is false: %s", b, b.Name(start), flaw.Step, flaw.Problem.EN)
			}
		}
		if got != want {
			t.Errorf("%v has tours from %d squares, want %d", b, got, want)
		}
	}
}

func TestWarnsdorffNeverStepsBackFromACorner(t *testing.T) {
	for side := 5; side <= chessboard.MaxSide; side++ {
		if sum := conformance.Record(t, Puzzle, "", strconv.Itoa(side), nil, 10_000).Summary; sum.Outcome != trace.Solved || sum.Kinds["undo"] > 0 {
			t.Errorf("side %d: %s after %d steps back", side, sum.Outcome, sum.Kinds["undo"])
		}
	}
}

func TestLookingAheadTamesHardBoards(t *testing.T) {
	for size, closed := range map[string]string{"26": "true", "16": "true", "3x10": "true", "4x26": "false", "15x4": "false"} {
		run := conformance.Record(t, Puzzle, "", size, puzzle.Options{"closed": closed}, 20_000)
		if flaw := suite.Verify(t, run).Flaw; run.Summary.Outcome != trace.Solved || flaw != nil {
			t.Errorf("%s: %s, with flaw %v", size, run.Summary.Outcome, flaw)
		}
	}
}

func TestStudentMoves(t *testing.T) {
	job, err := Puzzle.Prepare(puzzle.Source{Text: "3x4"}, warnsdorff)
	if err != nil {
		t.Fatal(err)
	}
	checker, err := check.New(job.Header)
	if err != nil {
		t.Fatal(err)
	}
	referee, board := checker.(verify.Referee), job.Header.Start
	for _, c := range []struct{ place, value, problem string }{
		{"b3", "", ""}, {"C2", "2", ""}, {"b2", "", "cannot jump from a1 to b2"}, {"b3", "5", "square 2 of the tour"}, {"a1", "2", "already"},
	} {
		changes, err := studentMove(job.Instance, board, c.place, c.value)
		if err != nil {
			t.Fatal(err)
		}
		allowed, err := referee.Move(board, changes[0].Slot, changes[0].Value)
		if c.problem == "" && !slices.Equal(allowed, changes) || c.problem != "" && !strings.Contains(fmt.Sprint(err), c.problem) {
			t.Errorf("%s %s: allowed %v, problem %v", c.place, c.value, allowed, err)
		}
	}
	const b3, c2 = 1, 6
	for square, want := range map[int]bool{b3: false, c2: true} {
		if possible, settled := referee.Completes(board, square, 2, true); possible != want || !settled {
			t.Errorf("a tour through square %d: possible %v, settled %v", square, possible, settled)
		}
	}
}

func TestCheckerRefusesAnOpenTourAsClosed(t *testing.T) {
	run := conformance.Record(t, Puzzle, "", "3x4", nil, 0)
	run.Header.Options = map[string]string{"closed": "true"}
	if flaw := suite.Verify(t, run).Flaw; flaw == nil || !strings.Contains(flaw.Problem.EN, "to a1") {
		t.Errorf("got %v", flaw)
	}
}

func TestOnlyTiesAreDweltOn(t *testing.T) {
	run := conformance.Record(t, Puzzle, "", "8", nil, 0)
	dwelt := 0
	for _, reason := range run.Header.Messages.Reasons {
		if reason.Weight != trace.Routine {
			dwelt += run.Summary.Reasons[reason.Code]
		}
	}
	if ties := run.Summary.Reasons["tied-onward"]; ties == 0 || dwelt != ties+1 || dwelt > run.Summary.Steps/4 {
		t.Errorf("%d of %d steps are not routine, with %d ties", dwelt, run.Summary.Steps, ties)
	}
}
