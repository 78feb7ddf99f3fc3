package sudoku_test

import (
	"slices"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/conformance"
	"example.com/glassbox/solvers/sudoku"
	"example.com/glassbox/solvers/sudoku/internal/technique"
)

func sentences(t *testing.T, run *trace.Run) (all []string) {
	t.Helper()
	book, err := trace.NewBook(run.Header)
	if err != nil {
		t.Fatal(err)
	}
	for cursor := trace.NewCursor(run); cursor.Next(); {
		all = append(all, book.Sentence(cursor.Step(), trace.English))
	}
	return all
}

func TestTheEasiestSingleComesFirst(t *testing.T) {
	for _, c := range []struct{ name, grid, want string }{
		{"full house", "123.............", "r1c4 is the last empty cell in row 1, and the digit still missing there is 4."},
		{"hidden single", "......1..1......", "In box 1, the 1 can only go in r1c1: the 1s at r2c3 and r3c2 keep it out of the other places that were left."},
		{"naked single", "...12.......3.....4.....5...........", "r1c1 can only be 6: between them, row 1 and column 1 already hold every other digit."},
		{"no single", "12..............", "Pencil into each empty cell the digits that would not clash with one already placed. That makes 44 marks in 14 cells."},
	} {
		if got := sentences(t, conformance.Record(t, sudoku.Puzzle, "logic", c.grid, nil, 1))[0]; got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestTechniquesComeInTheOrderOfTheirRanks(t *testing.T) {
	var ranks []int
	for _, r := range sudoku.Puzzle.Messages(sudoku.Puzzle.Strategies[0]).Reasons {
		if r.Rank > 0 {
			ranks = append(ranks, r.Rank)
		}
	}
	if !slices.IsSorted(ranks) || len(ranks) < len(technique.Stages) {
		t.Errorf("the ranks are %v", ranks)
	}
}

func TestExamplesTeachWhatTheySay(t *testing.T) {
	for id, want := range map[string]struct {
		outcome trace.Outcome
		reasons []string // the last is the hardest
	}{
		"wings":      {trace.Solved, []string{"pointing", "naked-pair", "x-wing", "xy-wing"}},
		"classic":    {trace.Solved, []string{"hidden-single"}},
		"diabolical": {trace.Solved, []string{"aic", "als-xz", "suppose"}},
		"impossible": {trace.Unsolvable, []string{"impossible", "hidden-single"}},
		"inkala":     {trace.Solved, []string{"guess"}},
	} {
		sum := recordExample(t, id, "logic").Summary
		unused := slices.ContainsFunc(want.reasons, func(code string) bool { return sum.Reasons[code] == 0 })
		if sum.Outcome != want.outcome || unused || sum.Hardest.Reason != want.reasons[len(want.reasons)-1] {
			t.Errorf("%s: %s by %v", id, sum.Outcome, sum.Reasons)
		}
	}
}

func TestAnAmbiguousPuzzleIsGuessedAndSaysSo(t *testing.T) {
	sum := conformance.Record(t, sudoku.Puzzle, "logic", ambiguous, nil, 0).Summary
	if sum.Outcome != trace.Solved || *sum.Unique || sum.Reasons["guess"] != 1 {
		t.Errorf("%s, unique %t, by %v", sum.Outcome, *sum.Unique, sum.Reasons)
	}
}
