package mate

import (
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/conformance"
	"example.com/glassbox/solvers/mate/check"
	"example.com/glassbox/solvers/puzzle"
)

var suite = conformance.Suite{Puzzle: Puzzle, Checker: check.New, Random: randomProblem, CanFinish: canFinish}

func TestConformance(t *testing.T) { conformance.Run(t, suite) }

// randomProblem gives either side a few strong pieces, against a king on the edge.
func randomProblem(random *rand.Rand) (string, puzzle.Options) {
	for {
		p := position{turn: colour(random.IntN(2))}
		p.toggle(p.turn.other(), king, random.IntN(8))
		for i, k := range []kind{king, queen, rook, bishop + kind(random.IntN(3)), rook + kind(random.IntN(4))} {
			if square := random.IntN(40); !p.occupied().has(square) {
				p.toggle(p.turn^colour(i/4), k, square)
			}
		}
		if _, err := read(puzzle.Source{Text: p.fen()}); err == nil {
			return p.fen(), puzzle.Options{"in": "2"}
		}
	}
}

func sentences(t *testing.T, run *trace.Run, lang trace.Lang) string {
	t.Helper()
	book, err := trace.NewBook(run.Header)
	if err != nil {
		t.Fatal(err)
	}
	var all strings.Builder
	for cursor := trace.NewCursor(run); cursor.Next(); {
		all.WriteString(book.Sentence(cursor.Step(), lang) + "\n")
	}
	return all.String()
}

func TestProblems(t *testing.T) {
	for _, c := range []struct {
		name, fen, key string
		length         float64
		unique         bool
		lang           trace.Lang
		says           string
	}{
		{"zugzwang", "kbK5/pp6/1P6/8/8/8/8/R7 w - -", "a1a6", 2, true, trace.English, "This is zugzwang"},
		{"Turkish letters", "kbK5/pp6/1P6/8/8/8/8/R7 w - -", "a1a6", 2, true, trace.Turkish, "Anahtar hamle 1.Ka6!"},
		{"two keys", "7k/8/8/8/8/8/R7/1R4K1 w - -", "a2a7", 2, false, trace.English, "The key threatens 2.Rb8#"},
		{"underpromotion", "8/k1P5/2K5/8/8/8/8/8 w - -", "c7c8r", 2, true, trace.English, "1.c8=Q? takes away every move"},
		{"castling", "4rkr1/4p1p1/8/8/8/8/8/4K2R w K -", "h1f1", 1, false, trace.English, "1.Rf1# and 1.O-O#"},
		{"en passant", "5K1b/7k/5p1p/5Pp1/8/8/8/1B6 w - g6", "f5g6", 1, true, trace.English, "1.fxg6#"},
		{"Black to move", "3r2k1/3r4/8/8/8/8/5PPP/2R3K1 b - -", "d7d1", 2, true, trace.English, "the rook on d1 guards f1 and h1; his own pieces are on f2, g2 and h2"},
		{"remembered positions", "4r2k/6pp/8/6N1/2Q5/8/6PP/7K w - -", "g5f7", 4, true, trace.English, "has come up before"},
	} {
		t.Run(c.name, func(t *testing.T) {
			run := conformance.Record(t, Puzzle, "", c.fen, nil, 0)
			if got := run.Summary; got.Answer != c.key || *got.Cost != c.length || *got.Unique != c.unique {
				t.Errorf("got %s in %v, unique %v", got.Answer, *got.Cost, *got.Unique)
			}
			if !strings.Contains(sentences(t, run, c.lang), c.says) {
				t.Errorf("no step says %q", c.says)
			}
			if result := suite.Verify(t, run); result.Flaw != nil {
				t.Errorf("step %d is false: %s", result.Flaw.Step, result.Flaw.Problem.EN)
			}
		})
	}
}

func TestSilentHuntSettlesUniqueness(t *testing.T) {
	impatient := &puzzle.Strategy{ID: "impatient", Pseudocode: checksFirst.Pseudocode, Solve: func(in *puzzle.Instance, log *puzzle.Log) trace.Ending {
		s := newSearch(log, true)
		s.silentAfter = 0
		return s.solve(in)
	}}
	for fen, unique := range map[string]bool{examples[0].Text: true, ladder + " w - -": false} {
		job, err := Puzzle.Prepare(puzzle.Source{Text: fen}, impatient)
		if err != nil {
			t.Fatal(err)
		}
		run, err := job.Record(t.Context(), puzzle.Limits{})
		if err != nil {
			t.Fatal(err)
		}
		if got := run.Summary; *got.Unique != unique || got.Reasons["first-key"] != 1 || suite.Verify(t, run).Flaw != nil {
			t.Errorf("%s: unique %v, reasons %v", fen, *got.Unique, got.Reasons)
		}
	}
}

func TestCheckerRefusesFalseEndings(t *testing.T) {
	for name, forge := range map[string]func(*trace.Ending){
		"another key": func(e *trace.Ending) { e.Answer = "a1a7" },
		"quicker":     func(e *trace.Ending) { e.Cost = new(1.0) },
		"not unique":  func(e *trace.Ending) { e.Unique = new(false) },
		"no mate":     func(e *trace.Ending) { e.Outcome = trace.Unsolvable },
	} {
		run := conformance.Record(t, Puzzle, "", examples[0].Text, nil, 0)
		forge(&run.Summary.Ending)
		if suite.Verify(t, run).Flaw == nil {
			t.Errorf("%s: the ending passed", name)
		}
	}
}

func TestAFinishedGameIsNotSearched(t *testing.T) {
	for fen, want := range map[string]string{
		"R5k1/5ppp/8/8/8/8/8/6K1 b - -": "Black is already checkmated; should it be White to move?\n",
		"8/8/8/8/8/1q6/2k5/K7 w - -":    "White is already stalemated; should it be Black to move?\n",
	} {
		run := conformance.Record(t, Puzzle, "", fen, nil, 0)
		if got := sentences(t, run, trace.English); got != want || run.Summary.Outcome != trace.Unsolvable || suite.Verify(t, run).Flaw != nil {
			t.Errorf("%s: %s after %q, or a false step", fen, run.Summary.Outcome, got)
		}
	}
}

func TestTheEndingNamesTheKey(t *testing.T) {
	want := trace.Text{EN: "The key is 1.Ra6.", TR: "Anahtar hamle: 1.Ka6."}
	if got := conformance.Record(t, Puzzle, "", examples[0].Text, nil, 0).Summary.Remark; got != want {
		t.Errorf("got %+v", got)
	}
}

func TestAStopAfterTheKeyKeepsTheMate(t *testing.T) {
	whole := conformance.Record(t, Puzzle, "", ladder+" w - -", nil, 0)
	proved := 0
	for cursor := trace.NewCursor(whole); proved == 0 && cursor.Next(); {
		if step := cursor.Step(); whole.Header.Messages.Reasons[step.Reason].Code == "attack-works" {
			proved = step.N
		}
	}
	for limit, want := range map[int]string{proved - 1: "", proved: "a2a7", proved + 5: "a2a7", whole.Summary.Steps - 1: "a2a7"} {
		run := conformance.Record(t, Puzzle, "", ladder+" w - -", nil, limit)
		got := run.Summary
		if got.Answer != want || (got.Outcome == trace.Solved) != (want != "") || got.Steps != limit || !strings.Contains(got.Remark.EN, "step limit") {
			t.Errorf("after %d steps: %+v", limit, got.Ending)
		}
		if got.Unique != nil && *got.Unique || suite.Verify(t, run).Flaw != nil {
			t.Errorf("after %d steps: the key is called unique, or a step is false", limit)
		}
	}
}
