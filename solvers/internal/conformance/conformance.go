// Package conformance is the test suite that every listed puzzle passes.
package conformance

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
	"example.com/glassbox/solvers/puzzle"
)

const (
	tinyLimit = 100_000
	// otherLimit keeps the suite quick. A run that stops there is checked as far as it went.
	otherLimit    = 20_000
	randomPuzzles = 8
)

// Suite is what the tests need to know about a puzzle.
type Suite struct {
	Puzzle  *puzzle.Puzzle
	Checker verify.NewChecker
	// Random returns a small puzzle, which may be impossible or have many solutions.
	Random func(*rand.Rand) (text string, options puzzle.Options)
	// CanFinish stands in for a checker that is no referee. It says by brute force whether
	// a person's board, after so many moves, is solved or can still be.
	CanFinish func(h *trace.Header, moves int, board []int) bool
}

// Run tests every strategy on every example and on seeded random puzzles.
func Run(t *testing.T, s Suite) {
	t.Helper()
	t.Run("wording", s.testWording)
	t.Run("examples", s.testExamples)
	t.Run("random", s.testRandom)
	t.Run("lies", s.testLies)
	t.Run("grounds", s.testGrounds)
	t.Run("nonsense", s.testNonsense)
	t.Run("play", s.testPlay)
	if s.Puzzle.Generator != nil {
		t.Run("generator", s.testGenerator)
	}
}

// Record solves a puzzle into memory, stopping after maxSteps unless that is 0.
func Record(tb testing.TB, p *puzzle.Puzzle, strategy, text string, options puzzle.Options, maxSteps int) *trace.Run {
	tb.Helper()
	s, err := p.Strategy(strategy)
	if err != nil {
		tb.Fatal(err)
	}
	job, err := p.Prepare(puzzle.Source{Text: text, Options: options}, s)
	if err != nil {
		tb.Fatalf("reading %q: %v", text, err)
	}
	run, err := job.Record(tb.Context(), puzzle.Limits{MaxSteps: maxSteps})
	if err != nil {
		tb.Fatal(err)
	}
	return run
}

func knowsAll(*trace.Reason) bool { return true }

// Verify returns what the checker makes of a run.
func (s Suite) Verify(tb testing.TB, run *trace.Run) verify.Result {
	tb.Helper()
	result, err := verify.Run(tb.Context(), run, s.Checker, knowsAll, nil)
	if err != nil {
		tb.Fatal(err)
	}
	return result
}

func (s Suite) testExamples(t *testing.T) {
	if _, err := s.Puzzle.Example("tiny"); err != nil {
		t.Error(err)
	}
	for _, example := range s.Puzzle.Examples {
		t.Run(example.ID, func(t *testing.T) {
			limit := otherLimit
			if example.ID == "tiny" {
				limit = tinyLimit
			}
			for _, sum := range s.testStrategies(t, example.Text, example.Options, limit) {
				if example.ID == "tiny" && (sum.Outcome != trace.Solved || sum.Steps < 2) {
					t.Errorf("%s: %s after %d steps", sum.Strategy, sum.Outcome, sum.Steps)
				}
			}
		})
	}
}

func (s Suite) testRandom(t *testing.T) {
	for seed := range uint64(randomPuzzles) {
		text, options := s.Random(rand.New(rand.NewPCG(seed, 0)))
		t.Run(strconv.FormatUint(seed, 10), func(t *testing.T) {
			t.Logf("options %v, puzzle:\n%s", options, text)
			s.testStrategies(t, text, options, otherLimit)
		})
	}
}

// testStrategies checks a run of each strategy, and that they agree.
func (s Suite) testStrategies(t *testing.T, text string, options puzzle.Options, limit int) (summaries []trace.Summary) {
	t.Helper()
	for _, strategy := range s.Puzzle.Strategies {
		t.Run(strategy.ID, func(t *testing.T) {
			run := Record(t, s.Puzzle, strategy.ID, text, options, limit)
			summaries = append(summaries, run.Summary)
			if again := Record(t, s.Puzzle, strategy.ID, run.Header.Input, options, 1); again.Header.Input != run.Header.Input ||
				!slices.Equal(again.Header.Start, run.Header.Start) {
				t.Errorf("the normal form %q does not read back as itself", run.Header.Input)
			}
			testSteps(t, run, limit)
			// The checker's verdict on the ending includes that the last board is the answer.
			if result := s.Verify(t, run); result.Flaw != nil {
				t.Errorf("step %d is false: %s", result.Flaw.Step, result.Flaw.Problem.EN)
			} else if result.Checked != run.Summary.Steps {
				t.Errorf("%d steps are unchecked", result.Unchecked)
			}
		})
	}
	ended := slices.DeleteFunc(slices.Clone(summaries), func(sum trace.Summary) bool { return sum.Outcome == trace.Stopped })
	for _, sum := range ended {
		if first := ended[0]; sum.Outcome != first.Outcome || sum.Unique != nil && first.Unique != nil && *sum.Unique != *first.Unique {
			t.Errorf("%s and %s disagree on whether there is a solution, or only one", first.Strategy, sum.Strategy)
		}
	}
	return summaries
}

func (s Suite) testGenerator(t *testing.T) {
	const count = 3
	texts, err := s.Puzzle.Generate(t.Context(), 1, count, nil)
	if err != nil {
		t.Fatal(err)
	}
	if again, _ := s.Puzzle.Generate(t.Context(), 1, count, nil); !slices.Equal(texts, again) {
		t.Error("the seed does not decide the puzzles")
	}
	for _, text := range texts {
		sum := Record(t, s.Puzzle, "", text, nil, puzzle.DefaultMaxSteps).Summary
		if sum.Outcome != trace.Solved || sum.Unique != nil && !*sum.Unique {
			t.Errorf("%s, or not unique:\n%s", sum.Outcome, text)
		}
		if s.Puzzle.Generator.OneLine && strings.Contains(strings.TrimSpace(text), "\n") {
			t.Errorf("not one line:\n%s", text)
		}
	}
}
