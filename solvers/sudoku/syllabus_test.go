package sudoku_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/glassbox/solvers/puzzle"
	"example.com/glassbox/solvers/sudoku"
)

func TestLogicKeepsToTheSyllabus(t *testing.T) {
	example, err := sudoku.Puzzle.Example("wings")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		options      puzzle.Options
		used, unused []string
	}{
		{puzzle.Options{"without": "x-wing, xy-wing"}, []string{"naked-pair"}, []string{"x-wing", "xy-wing", "guess"}},
		{puzzle.Options{"up-to": "naked-pair"}, []string{"naked-pair", "suppose"}, []string{"hidden-pair", "x-wing", "xy-wing", "guess"}},
		{puzzle.Options{"up-to": "naked-single", "without": "suppose"}, []string{"guess"}, []string{"pointing", "suppose"}},
	} {
		reasons := solveSoundly(t, drawn{text: example.Text, options: c.options}, sudoku.Puzzle.Strategies[0]).Summary.Reasons
		for _, code := range slices.Concat(c.used, c.unused) {
			if (reasons[code] > 0) != slices.Contains(c.used, code) {
				t.Errorf("%v: %s is used %d times", c.options, code, reasons[code])
			}
		}
	}
}

func TestLogicIsSoundWithoutAnyTechniques(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 0))
	names := sudoku.Puzzle.Options[slices.IndexFunc(sudoku.Puzzle.Options, func(o puzzle.Option) bool { return o.Key == "without" })].Values
	for _, p := range drawPuzzles() {
		banned := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name == "suppose" || random.IntN(2) == 0 })
		p.options = maps.Clone(p.options)
		p.options["without"] = strings.Join(banned, ",")
		reasons := solveSoundly(t, p, sudoku.Puzzle.Strategies[0]).Summary.Reasons
		if i := slices.IndexFunc(banned, func(code string) bool { return reasons[code] > 0 }); i >= 0 {
			t.Errorf("%s is used under %v", banned[i], p.options)
		}
	}
}

func TestAnUnknownTechniqueIsRefusedWithTheList(t *testing.T) {
	for _, options := range []puzzle.Options{{"without": "x-wing,z-wing"}, {"up-to": "z-wing"}} {
		_, err := sudoku.Puzzle.Prepare(puzzle.Source{Text: ambiguous, Options: options}, sudoku.Puzzle.Strategies[0])
		if err == nil || !strings.Contains(err.Error(), `"z-wing"`) || !strings.Contains(err.Error(), "pointing, claiming") {
			t.Errorf("%v: got %v", options, err)
		}
	}
}
