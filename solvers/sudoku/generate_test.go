package sudoku_test

import (
	"errors"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/conformance"
	"example.com/glassbox/solvers/puzzle"
	"example.com/glassbox/solvers/sudoku"
)

func TestGeneratedPuzzlesMeetTheRequest(t *testing.T) {
	for _, c := range []struct {
		options                 puzzle.Options
		cells, easiest, hardest int
	}{
		{puzzle.Options{"size": "4"}, 16, 1, 3},
		{puzzle.Options{"size": "6", "level": "medium"}, 36, 10, 23},
		{puzzle.Options{"level": "easy"}, 81, 1, 3},
		{puzzle.Options{"level": "hard"}, 81, 30, 52},
		{puzzle.Options{"level": "expert"}, 81, 60, 70},
		{puzzle.Options{"technique": "x-wing"}, 81, 30, 30},
		{puzzle.Options{"size": "16"}, 256, 10, 23},
	} {
		texts, err := sudoku.Puzzle.Generate(t.Context(), 3, 2, c.options)
		if err != nil {
			t.Fatalf("%v: %v", c.options, err)
		}
		for _, text := range texts {
			run := conformance.Record(t, sudoku.Puzzle, "logic", text, nil, 0)
			counted := conformance.Record(t, sudoku.Puzzle, "propagate", text, nil, 0).Summary
			if rank := hardestRank(run); rank < c.easiest || rank > c.hardest || len(text) != c.cells || !*counted.Unique {
				t.Errorf("%v: rank %d, unique %t: %s", c.options, rank, *counted.Unique, text)
			}
		}
	}
}

func hardestRank(run *trace.Run) (rank int) {
	for _, r := range run.Header.Messages.Reasons {
		if run.Summary.Reasons[r.Code] > 0 {
			rank = max(rank, r.Rank)
		}
	}
	return rank
}

func TestRequestsThatCannotBeMetAreRefused(t *testing.T) {
	for _, options := range []puzzle.Options{
		{"size": "4", "level": "diabolical"}, {"level": "easy", "technique": "x-wing"}, {"size": "7"}, {"technique": "guess"},
	} {
		_, err := sudoku.Puzzle.Generate(t.Context(), 1, 1, options)
		if _, refused := errors.AsType[*puzzle.InputError](err); !refused {
			t.Errorf("%v: got %v", options, err)
		}
	}
}
