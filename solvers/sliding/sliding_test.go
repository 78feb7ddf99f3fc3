package sliding_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/conformance"
	"example.com/glassbox/solvers/internal/verify"
	"example.com/glassbox/solvers/puzzle"
	"example.com/glassbox/solvers/sliding"
	"example.com/glassbox/solvers/sliding/check"
)

// TestMain keeps the pattern databases out of the user's own cache folder.
func TestMain(m *testing.M) {
	folder, err := os.MkdirTemp("", "sliding")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(folder)
	for _, name := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		os.Setenv(name, folder)
	}
	m.Run()
}

var heuristics = []string{"misplaced", "manhattan", "conflict", "pattern"}

var suite = conformance.Suite{Puzzle: sliding.Puzzle, Checker: check.New, Random: func(random *rand.Rand) (string, puzzle.Options) {
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	rows, columns := 2+random.IntN(2), 2+random.IntN(2)
	return written(random.Perm(rows*columns), columns), puzzle.Options{
		"goal": pick("blank-last", "blank-first", "spiral"), "heuristic": pick(heuristics...), "weight": pick("1", "1", "1.5", "2"),
	}
}}

func written(tiles []int, columns int) string {
	var out strings.Builder
	for cell, tile := range tiles {
		if fmt.Fprint(&out, " ", tile); (cell+1)%columns == 0 {
			out.WriteByte('\n')
		}
	}
	return out.String()
}

func TestConformance(t *testing.T) { conformance.Run(t, suite) }

// checked records a run, and fails unless every step of it is true.
func checked(t *testing.T, strategy, text string, options puzzle.Options) trace.Summary {
	t.Helper()
	run := conformance.Record(t, sliding.Puzzle, strategy, text, options, 0)
	if result := suite.Verify(t, run); result.Flaw != nil || result.Unchecked > 0 {
		t.Fatalf("%s on %q with %v: %+v, %+v", strategy, text, options, result, result.Flaw)
	}
	return run.Summary
}

func TestEveryHeuristicAgreesWithBreadthFirstSearch(t *testing.T) {
	solved := 0
	for seed := range uint64(24) {
		random := rand.New(rand.NewPCG(seed, 1))
		columns := 2 + random.IntN(2)
		text, goal := written(random.Perm(6), columns), written(random.Perm(6), columns)
		want := checked(t, "bfs", text, puzzle.Options{"goal": goal})
		if want.Outcome != trace.Solved {
			continue
		}
		solved++
		for _, heuristic := range heuristics {
			for _, strategy := range []string{"ida", "astar"} {
				if got := checked(t, strategy, text, puzzle.Options{"goal": goal, "heuristic": heuristic}); *got.Cost != *want.Cost {
					t.Errorf("%s with %s on %q: %v moves, want %v", strategy, heuristic, text, *got.Cost, *want.Cost)
				}
			}
		}
	}
	if solved < 6 || solved > 18 {
		t.Errorf("%d of 24 boards were solvable; want about half", solved)
	}
}

func TestBetterHeuristicsTryLessOnTheHardestEightPuzzle(t *testing.T) {
	example, _ := sliding.Puzzle.Example("hardest")
	most := puzzle.DefaultMaxSteps
	for _, heuristic := range heuristics[1:] {
		sum := checked(t, "ida", example.Text, puzzle.Options{"heuristic": heuristic})
		if *sum.Cost != 31 || sum.Kinds["try"] >= most {
			t.Errorf("%s: %v moves after %d tries; want 31 after fewer than %d", heuristic, *sum.Cost, sum.Kinds["try"], most)
		}
		most = sum.Kinds["try"]
	}
}

func TestPatternsServeAGoalWithTheGapInside(t *testing.T) {
	const board = "2 13 3 4\n1 14 15 5\n12 0 8 6\n11 10 7 9"
	want := checked(t, "ida", board, puzzle.Options{"goal": "spiral", "heuristic": "conflict"})
	if got := checked(t, "ida", board, puzzle.Options{"goal": "spiral"}); got.Outcome != trace.Solved || *got.Cost != *want.Cost {
		t.Errorf("got %+v, want %+v", got.Ending, want.Ending)
	}
}

func TestTheDefaultExampleRaisesItsBoundTwice(t *testing.T) {
	if rises := checked(t, "", sliding.Puzzle.Examples[0].Text, nil).Reasons["next-bound"]; rises != 2 {
		t.Errorf("the bound rose %d times", rises)
	}
}

func TestLevelsAreMeasured(t *testing.T) {
	for level, want := range map[string][2]float64{"easy": {5, 10}, "medium": {11, 18}, "hard": {19, 30}} {
		texts, err := sliding.Puzzle.Generate(t.Context(), 1, 5, puzzle.Options{"level": level})
		if err != nil {
			t.Fatal(err)
		}
		for _, text := range texts {
			if moves := *checked(t, "astar", text, nil).Cost; moves < want[0] || moves > want[1] {
				t.Errorf("%s: %v moves for %q", level, moves, text)
			}
		}
	}
}

// BenchmarkFifteen compares recording IDA* with verifying the recording.
func BenchmarkFifteen(b *testing.B) {
	example, _ := sliding.Puzzle.Example("fifteen")
	record := func() *trace.Run { return conformance.Record(b, sliding.Puzzle, "ida", example.Text, nil, 0) }
	run := record()
	check := func() verify.Result { return suite.Verify(b, run) }
	check() // builds the checker's tables
	b.Run("record", func(b *testing.B) {
		for b.Loop() {
			record()
		}
	})
	b.Run("verify", func(b *testing.B) {
		for b.Loop() {
			check()
		}
	})
}
