package sudoku_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/conformance"
	"example.com/glassbox/solvers/internal/latin"
	"example.com/glassbox/solvers/puzzle"
	"example.com/glassbox/solvers/sudoku"
	"example.com/glassbox/solvers/sudoku/check"
)

var suite = conformance.Suite{Puzzle: sudoku.Puzzle, Checker: check.New, Random: randomPuzzle}

func TestConformance(t *testing.T) { conformance.Run(t, suite) }

// randomPuzzle blanks most of a full grid, and may then give a cell a wrong digit that clashes with nothing.
func randomPuzzle(random *rand.Rand) (string, puzzle.Options) {
	box := [][2]int{{2, 2}, {2, 3}, {3, 2}, {3, 3}}[random.IntN(4)]
	shape := latin.NewShape(box[0]*box[1], box[0], box[1])
	digits := latin.RandomFill(shape, random)
	for _, cell := range random.Perm(shape.Cells)[:shape.Cells*3/5] {
		digits[cell] = 0
	}
	for range random.IntN(6) {
		if cell, digit := random.IntN(shape.Cells), 1+random.IntN(shape.Size); shape.Holder(digits, cell, digit) < 0 {
			digits[cell] = digit
		}
	}
	text := make([]byte, shape.Cells)
	for cell, digit := range digits {
		text[cell] = ".123456789"[digit]
	}
	return fmt.Sprintf("%dx%d %s", box[0], box[1], text), nil
}

func recordExample(tb testing.TB, id, strategy string) *trace.Run {
	tb.Helper()
	example, err := sudoku.Puzzle.Example(id)
	if err != nil {
		tb.Fatal(err)
	}
	return conformance.Record(tb, sudoku.Puzzle, strategy, example.Text, nil, 0)
}

func TestSeeingIsExplainedWhereItIsUsed(t *testing.T) {
	sees := regexp.MustCompile(`\bsees\b|see each other`)
	for _, r := range recordExample(t, "tiny", "logic").Header.Messages.Reasons {
		if sees.MatchString(r.Sentence.EN) && (!strings.Contains(r.Lesson.EN, "“see”") || !strings.Contains(r.Lesson.TR, "“görür”")) {
			t.Errorf("the lesson of %s does not say what seeing is", r.Code)
		}
	}
}

func TestTextbookCounts(t *testing.T) {
	for _, want := range []struct {
		example, strategy string
		tries, undos      int
	}{
		{"classic", "backtrack", 4208, 4157}, {"classic", "mrv", 51, 0}, {"classic", "propagate", 0, 0}, {"classic", "logic", 0, 0},
		{"inkala", "backtrack", 49558, 49498}, {"inkala", "mrv", 10101, 10041},
	} {
		kinds := recordExample(t, want.example, want.strategy).Summary.Kinds
		if kinds["try"] != want.tries || kinds["undo"] != want.undos {
			t.Errorf("got %v, want %+v", kinds, want)
		}
	}
}
