package kenken

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/conformance"
	"example.com/glassbox/solvers/internal/student"
	"example.com/glassbox/solvers/kenken/check"
	"example.com/glassbox/solvers/puzzle"
)

var suite = conformance.Suite{
	Puzzle: Puzzle, Checker: check.New,
	Random: func(random *rand.Rand) (string, puzzle.Options) {
		size := 3 + random.IntN(3)
		cages := randomCages(random, size, levels[random.IntN(len(levels))])
		if first := cages[0]; random.IntN(3) == 0 && first.sign != equals {
			first.sign, first.target = sign(1+random.IntN(4)), 1+random.IntN(6)
		}
		return normalForm(size, cages), nil
	},
}

func TestConformance(t *testing.T) { conformance.Run(t, suite) }

func TestLessonsMentionNoBoxes(t *testing.T) {
	for _, strategy := range Puzzle.Strategies {
		for _, r := range Puzzle.Messages(strategy).Reasons {
			if strings.Contains(r.Lesson.EN, "box") || strings.Contains(r.Lesson.TR, "kutu") {
				t.Errorf("%s: %v", r.Code, r.Lesson)
			}
		}
	}
}

func TestExamplesTeachWhatTheySay(t *testing.T) {
	for id, reason := range map[string]string{
		"lesson": "line-sum", "tiny": "cage-partners", "products": "line-product", "proof": "suppose", "impossible": "impossible",
	} {
		example, _ := Puzzle.Example(id)
		if got := conformance.Record(t, Puzzle, "", example.Text, nil, 0).Summary; got.Reasons[reason] == 0 || got.Kinds["try"] > 0 {
			t.Errorf("%s: got %v", id, got.Reasons)
		}
	}
}

func TestNoDeductionRemovesATrueDigit(t *testing.T) {
	for _, level := range levels {
		texts, err := Puzzle.Generate(t.Context(), 7, 3, puzzle.Options{"level": level})
		if err != nil {
			t.Fatal(err)
		}
		for _, text := range texts {
			answer := conformance.Record(t, Puzzle, "backtrack", text, nil, 0).Summary.Answer
			run := conformance.Record(t, Puzzle, "logic", text, nil, 0)
			if proofs := run.Summary.Kinds["suppose"]; (proofs > 0) != (level == "expert") {
				t.Errorf("%s has %d proofs, but is %s", text, proofs, level)
			}
			for cursor := trace.NewCursor(run); cursor.Next(); {
				for cell, symbol := range answer {
					digit, board := int(symbol-'0'), cursor.Board()
					if cursor.Step().Depth == 0 && board[cell] != digit && board[len(answer)+cell]>>digit&1 == 0 {
						t.Fatalf("%s: step %d loses the %d of cell %d", text, cursor.N(), digit, cell)
					}
				}
			}
		}
	}
}

// oneCage is a whole grid as a single cage, which is far too large to survey.
func oneCage(size, target int) string {
	return fmt.Sprintf("%sa: %d+", strings.Repeat(strings.Repeat("a", size)+"\n", size), target)
}

func TestLargeCages(t *testing.T) {
	for text, want := range map[string]trace.Outcome{oneCage(5, 75): trace.Solved, oneCage(5, 200): trace.Unsolvable} {
		for _, strategy := range Puzzle.Strategies {
			run := conformance.Record(t, Puzzle, strategy.ID, text, nil, 100_000)
			if flaw := suite.Verify(t, run).Flaw; run.Summary.Outcome != want || flaw != nil {
				t.Errorf("%s on %q: got %s, %+v", strategy.ID, text, run.Summary.Outcome, flaw)
			}
		}
	}
}

func TestStudentMoves(t *testing.T) {
	example, _ := Puzzle.Example("tiny")
	for moves, problem := range map[string]string{
		"deduce r1c3 4; try r1c1 2; undo r1c1; reject r1c1 2": "",
		"try r1c1 1; try r1c2 2":                              "the cage at r1c1 cannot make 4",
		"try r1c3 4; try r1c4 4":                              "r1c3",
	} {
		lines := fmt.Sprintf(`{"glassbox": 1, "puzzle": "kenken", "strategy": "mine", "input": %q}`, example.Text)
		for move := range strings.SplitSeq(moves, "; ") {
			words := append(strings.Fields(move), "")
			lines += fmt.Sprintf("\n"+`{"kind": %q, "place": %q, "value": %q}`, words[0], words[1], words[2])
		}
		reader, err := trace.NewReader(strings.NewReader(lines))
		if err != nil {
			t.Fatal(err)
		}
		run, err := student.Record(t.Context(), Puzzle, reader)
		if err != nil {
			t.Fatal(err)
		}
		if flaw := suite.Verify(t, run).Flaw; (flaw == nil) != (problem == "") || flaw != nil && !strings.Contains(flaw.Problem.EN, problem) {
			t.Errorf("%s: got %+v, want %q", moves, flaw, problem)
		}
	}
}

func BenchmarkLogic(b *testing.B) {
	example, _ := Puzzle.Example("products")
	for b.Loop() {
		conformance.Record(b, Puzzle, "logic", example.Text, nil, 0)
	}
}

func BenchmarkBacktrack(b *testing.B) {
	example, _ := Puzzle.Example("products")
	b.Run("record", func(b *testing.B) {
		for b.Loop() {
			conformance.Record(b, Puzzle, "backtrack", example.Text, nil, 0)
		}
	})
	b.Run("verify", func(b *testing.B) {
		run := conformance.Record(b, Puzzle, "backtrack", example.Text, nil, 0)
		for b.Loop() {
			suite.Verify(b, run)
		}
	})
}
