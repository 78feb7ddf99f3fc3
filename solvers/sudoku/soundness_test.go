package sudoku_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
	"example.com/glassbox/solvers/puzzle"
	"example.com/glassbox/solvers/sudoku"
	"example.com/glassbox/solvers/sudoku/internal/technique"
)

// drawn is a puzzle, and a solution that it was made from.
type drawn struct {
	text     string
	options  puzzle.Options
	solution []int
}

// drawPuzzle strikes wrong candidates out of an empty grid for as long as it has
// several solutions, or for less if it may be ambiguous. Such grids need far
// harder techniques than grids of givens do.
func drawPuzzle(random *rand.Rand, boxRows, boxColumns int, ambiguous bool) drawn {
	shape := latin.NewShape(boxRows*boxColumns, boxRows, boxColumns)
	solution := latin.RandomFill(shape, random)
	q := &latin.Square{Shape: shape, Givens: make([]int, shape.Cells), Pencilled: make([]int, shape.Cells)}
	for cell, digit := range solution {
		q.Pencilled[cell] = 1 << digit
	}
	for i, n := range random.Perm(shape.Cells * shape.Size) {
		cell, before := n/shape.Size, q.Pencilled[n/shape.Size]
		q.Pencilled[cell] |= 1 << (n%shape.Size + 1)
		if keep := ambiguous && i%50 == 0; !keep && (q.Domain(cell).Len() > 4 || !new(latin.Game).IsUniqueWithin(q, 30)) {
			q.Pencilled[cell] = before
		}
	}
	var cells []string
	for cell := range shape.Cells {
		var marks []string
		for digit := range q.Domain(cell).All() {
			marks = append(marks, strconv.Itoa(digit))
		}
		cells = append(cells, "{"+strings.Join(marks, ",")+"}")
	}
	return drawn{strings.Join(cells, " "), puzzle.Options{"box": strconv.Itoa(boxRows) + "x" + strconv.Itoa(boxColumns)}, solution}
}

// drawPuzzles returns the same puzzles each time, of several shapes.
var drawPuzzles = sync.OnceValue(func() (puzzles []drawn) {
	random := rand.New(rand.NewPCG(5, 0))
	for i := range 60 {
		box := [][2]int{{3, 3}, {2, 3}, {3, 3}, {4, 2}, {3, 3}}[i%5]
		puzzles = append(puzzles, drawPuzzle(random, box[0], box[1], i%7 == 6))
	}
	return puzzles
})

// rare holds puzzles for the patterns that are too rare to leave to chance.
var rare = map[string]string{
	"colouring-clash":    ".5.7.6492....2.....3.4..6..9..6....5.1.2.3.6.2....5..7..1..7.5.....6....6495.2.3.",
	"unique-rectangle-2": "...9.37.1..7514.3...3.725....4...95.6.......7.29...6....645.1...9.1374..1.52.6...",
	"unique-rectangle-4": "..8...241.45.9...77..4.2...56...1...1.7...5.4...8...96...5.4..88...6.41.354...7..",
	"bug-plus-one":       ".857..1..12....59.....5......85...37..9.2.4..43...72......7.....73....51..6..937.",
}

// solveSoundly holds every step to the checker and, outside proofs and guesses, to the known solution.
func solveSoundly(t *testing.T, p drawn, strategy *puzzle.Strategy) *trace.Run {
	t.Helper()
	job, err := sudoku.Puzzle.Prepare(puzzle.Source{Text: p.text, Options: p.options}, strategy)
	if err != nil {
		t.Fatal(err)
	}
	run, err := job.Record(t.Context(), puzzle.Limits{})
	if err != nil {
		t.Fatal(err)
	}
	if result := suite.Verify(t, run); result.Flaw != nil || result.Unchecked > 0 || run.Summary.Outcome != trace.Solved {
		t.Fatalf("%s, %+v, %+v: %s", run.Summary.Outcome, result, result.Flaw, p.text)
	}
	for cursor := trace.NewCursor(run); cursor.Next(); {
		board := cursor.Board()
		for cell, digit := range p.solution {
			if cursor.Level() == 0 && board[cell] != digit && board[len(p.solution)+cell]>>digit&1 == 0 {
				t.Fatalf("step %d rules out the true digit of cell %d: %s", cursor.N(), cell, p.text)
			}
		}
	}
	return run
}

func TestLogicIsSound(t *testing.T) {
	for _, p := range drawPuzzles() {
		solveSoundly(t, p, sudoku.Puzzle.Strategies[0])
	}
}

// A technique that has no easier one before it fires often, and in odd positions.
func TestEachTechniqueIsSoundAloneAndItsLiesAreCaught(t *testing.T) {
	for _, stage := range technique.Stages {
		for _, one := range stage.Techniques {
			strategy := (&latin.Game{Stages: []latin.Stage{{Techniques: []latin.Technique{one}}}}).Logic()
			var wanted []string
			for _, r := range sudoku.Puzzle.Messages(strategy).Reasons {
				if strategy.Pseudocode[r.Line].Text.IsZero() && rare[r.Code] == "" { // the line of the one stage
					wanted = append(wanted, r.Code)
				}
			}
			testAlone(t, strategy, wanted)
		}
	}
}

func TestRareTechniquesAreSoundAndTheirLiesAreCaught(t *testing.T) {
	for code, text := range rare {
		run := solveSoundly(t, drawn{text: text}, sudoku.Puzzle.Strategies[0])
		if run.Summary.Reasons[code] == 0 {
			t.Fatalf("%s does not need %s", text, code)
		}
		forgeEachArgument(t, run, code)
	}
}

// testAlone solves puzzles until each wanted reason has been used often enough.
func testAlone(t *testing.T, strategy *puzzle.Strategy, wanted []string) {
	t.Helper()
	const enough = 3
	uses := map[string]int{}
	for _, p := range drawPuzzles() {
		run := solveSoundly(t, p, strategy)
		for _, code := range wanted {
			if uses[code] == 0 && run.Summary.Reasons[code] > 0 {
				forgeEachArgument(t, run, code)
			}
			uses[code] += run.Summary.Reasons[code]
		}
		if wanted = slices.DeleteFunc(wanted, func(code string) bool { return uses[code] >= enough }); len(wanted) == 0 {
			return
		}
	}
	for _, code := range wanted {
		if uses[code] == 0 {
			t.Errorf("no puzzle put %s to the test", code)
		}
	}
}

// forgeEachArgument changes each number of a reason's first step in turn, then drops each ground, and expects that step to be refused.
func forgeEachArgument(t *testing.T, run *trace.Run, code string) {
	t.Helper()
	var steps []*trace.Step
	for cursor := trace.NewCursor(run); cursor.Next(); {
		if steps = append(steps, cursor.Step().Clone()); run.Header.Messages.Reasons[cursor.Step().Reason].Code == code {
			break
		}
	}
	args := steps[len(steps)-1].Args
	for i := range args {
		args[i]++
		if forged, err := tape(run.Header, steps, trace.Ending{Outcome: trace.Stopped}); err == nil && suite.Verify(t, forged).Flaw == nil {
			t.Errorf("%s passes with number %d of %v forged", code, i, args)
		}
		args[i]--
	}
	dropEachGround(t, run.Header, steps)
}

// tape records steps. It fails if their arguments do not have the shape that their reasons declare.
func tape(h *trace.Header, steps []*trace.Step, ending trace.Ending) (*trace.Run, error) {
	tape := trace.NewTape(h)
	for _, step := range steps {
		if err := tape.Write(step); err != nil {
			return nil, err
		}
	}
	return tape.Finish(ending)
}
