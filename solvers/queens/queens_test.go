package queens

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/conformance"
	"example.com/glassbox/solvers/internal/verify"
	"example.com/glassbox/solvers/puzzle"
	"example.com/glassbox/solvers/queens/check"
)

var suite = conformance.Suite{Puzzle: Puzzle, Checker: check.New, Random: func(random *rand.Rand) (string, puzzle.Options) {
	return strconv.Itoa(1 + random.IntN(10)), nil
}}

func TestConformance(t *testing.T) { conformance.Run(t, suite) }

func TestKnownCounts(t *testing.T) {
	for _, c := range []struct {
		strategy, size, answer, kind string
		count                        int
	}{
		{"backtrack", "8", "a1 e2 h3 f4 c5 g6 b7 d8", "try", 113},
		{"backtrack", "6", "b1 d2 f3 a4 c5 e6", "try", 31},
		{"backtrack", "3", "", "try", 5},
		{"brute", "4", "b1 d2 a3 c4", "reject", 1*64 + 3*16 + 0*4 + 2},
		{"brute", "3", "", "reject", 27},
	} {
		if got := conformance.Record(t, Puzzle, c.strategy, c.size, nil, 0).Summary; got.Answer != c.answer || got.Kinds[c.kind] != c.count {
			t.Errorf("%+v: got %q and %v", c, got.Answer, got.Kinds)
		}
	}
}

func TestRefusesAnOblongBoard(t *testing.T) {
	if _, err := Puzzle.Prepare(puzzle.Source{Text: "5x6"}, mrv); !strings.Contains(fmt.Sprint(err), "square board") {
		t.Errorf("got %v", err)
	}
}

func TestCheckerRefusesFalseEndings(t *testing.T) {
	for name, forge := range map[string]func(*trace.Ending){
		"another solution": func(e *trace.Ending) { e.Answer = "c1 a2 d3 b4" },
		"unique":           func(e *trace.Ending) { e.Unique = new(true) },
		"unsolvable":       func(e *trace.Ending) { e.Outcome = trace.Unsolvable },
	} {
		run := conformance.Record(t, Puzzle, "", "4", nil, 0)
		forge(&run.Summary.Ending)
		if suite.Verify(t, run).Flaw == nil {
			t.Errorf("%s: the ending passed", name)
		}
	}
}

func TestReferee(t *testing.T) {
	job, err := Puzzle.Prepare(puzzle.Source{Text: "4"}, mrv)
	if err != nil {
		t.Fatal(err)
	}
	checker, err := check.New(job.Header)
	if err != nil {
		t.Fatal(err)
	}
	referee, board := checker.(verify.Referee), job.Header.Start
	slot := func(place string) int {
		changes, err := studentMove(job.Instance, board, place, "Q")
		if err != nil {
			t.Fatal(err)
		}
		return changes[0].Slot
	}
	if possible, settled := referee.Completes(board, slot("a1"), queen, true); possible || !settled {
		t.Error("no solution of four queens uses a corner")
	}
	board[slot("b1")] = queen
	if _, err := referee.Move(board, slot("d3"), queen); !strings.Contains(fmt.Sprint(err), "b1 attacks d3 along a diagonal") {
		t.Errorf("got %v", err)
	}
	for with, want := range map[bool]bool{true: true, false: false} {
		if possible, settled := referee.Completes(board, slot("d2"), queen, with); possible != want || !settled {
			t.Errorf("b1 forces d2, but with=%v gives possible %v, settled %v", with, possible, settled)
		}
	}
}

func BenchmarkBacktracking(b *testing.B) {
	record := func(b *testing.B) *trace.Run { return conformance.Record(b, Puzzle, "backtrack", "16", nil, 0) }
	b.Run("record", func(b *testing.B) {
		for b.Loop() {
			record(b)
		}
	})
	b.Run("verify", func(b *testing.B) {
		run := record(b)
		for b.Loop() {
			suite.Verify(b, run)
		}
	})
}

// A last step that rubbed out the crosses would be cited as the reason for every empty square.
func TestTheLastStepChangesNothing(t *testing.T) {
	for _, strategy := range Puzzle.Strategies {
		run := conformance.Record(t, Puzzle, strategy.ID, "5", nil, 0)
		cursor := trace.NewCursor(run)
		if err := cursor.Seek(run.Summary.Steps); err != nil {
			t.Fatal(err)
		}
		if changes := cursor.Step().Set; len(changes) > 0 {
			t.Errorf("%s: the last step changes %v", strategy.ID, changes)
		}
	}
}
