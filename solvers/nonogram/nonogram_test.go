package nonogram

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/conformance"
	"example.com/glassbox/solvers/nonogram/check"
	"example.com/glassbox/solvers/puzzle"
)

var suite = conformance.Suite{
	Puzzle: Puzzle, Checker: check.New,
	Random: func(random *rand.Rand) (string, puzzle.Options) { return scrambled(random, 7).id(), nil },
}

func TestConformance(t *testing.T) { conformance.Run(t, suite) }

func TestAnEndingNeedsNoAnswer(t *testing.T) {
	run := conformance.Record(t, Puzzle, "", examples[0].Text, nil, 0)
	if run.Summary.Answer = ""; suite.Verify(t, run).Flaw != nil {
		t.Error("a solved board with no answer was called false")
	}
}

func TestBlocksAreNamedByPosition(t *testing.T) {
	clue := append([]int{3}, slices.Repeat([]int{1}, 22)...)
	for block, want := range map[int]trace.Text{
		0:  {EN: "1st block (3 cells)", TR: "1. blok (3 hücre)"},
		1:  {EN: "2nd block (1 cell)", TR: "2. blok (1 hücre)"},
		11: {EN: "12th block (1 cell)", TR: "12. blok (1 hücre)"},
		22: {EN: "23rd block (1 cell)", TR: "23. blok (1 hücre)"},
	} {
		if got := blockName(clue, block); got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func noise(random *rand.Rand, width, height int, ink float64) picture {
	p := picture{width: width, rows: make([]bitset, height)}
	for cell := range width * height {
		if random.Float64() < ink {
			p.rows[cell/width] = p.rows[cell/width].or(only(cell % width))
		}
	}
	return p
}

// scrambled returns the clues of some noise, at times with two rows swapped, which may leave no solution.
func scrambled(random *rand.Rand, side int) *clues {
	c := noise(random, side, side-1, 0.4).clues()
	if random.IntN(3) == 0 {
		c.lines[0], c.lines[2] = c.lines[2], c.lines[0]
	}
	return newClues(c.lines[:c.height], c.lines[c.height:])
}

func recordVerified(t *testing.T, strategy, text string) trace.Summary {
	t.Helper()
	run := conformance.Record(t, Puzzle, strategy, text, nil, 0)
	if result := suite.Verify(t, run); result.Flaw != nil || result.Unchecked > 0 {
		t.Fatalf("%s on %s: %+v, %d unchecked", strategy, text, result.Flaw, result.Unchecked)
	}
	return run.Summary
}

func TestEveryReasonOccursAndHolds(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 0))
	for _, strategy := range Puzzle.Strategies {
		seen := map[string]int{}
		for i := range 120 {
			side := 4 + i%4
			if strategy == logic {
				side = 6 + i%12
			}
			for code, count := range recordVerified(t, strategy.ID, scrambled(random, side).id()).Reasons {
				seen[code] += count
			}
		}
		for _, reason := range Puzzle.Messages(strategy).Reasons {
			// It is rare for the clues to be impossible in a way that only guessing shows.
			if seen[reason.Code] == 0 && (strategy != logic || reason.Code != "impossible-cell") {
				t.Errorf("%s never gave the reason %s", strategy.ID, reason.Code)
			}
		}
	}
}

func TestExamplesTeachWhatTheySay(t *testing.T) {
	for _, want := range []struct {
		id, hardest string
		outcome     trace.Outcome
		unique      bool
	}{
		{"duck", "joining", trace.Solved, true},
		{"cat", "complete-block", trace.Solved, true},
		{"smile", "suppose", trace.Solved, true},
		{"ambiguous", "guess", trace.Solved, false},
		{"impossible", "complete-block", trace.Unsolvable, false},
	} {
		example, err := Puzzle.Example(want.id)
		if err != nil {
			t.Fatal(err)
		}
		got := recordVerified(t, "logic", example.Text)
		if unique := got.Unique != nil && *got.Unique; got.Outcome != want.outcome || got.Hardest.Reason != want.hardest || unique != want.unique {
			t.Errorf("%s: %s by %s, unique: %t", want.id, got.Outcome, got.Hardest.Reason, unique)
		}
	}
}

func TestFinishedCluesAreStruckOff(t *testing.T) {
	run := conformance.Record(t, Puzzle, "logic", "3x2:1/1/2/1.1/2", nil, 0)
	cursor := trace.NewCursor(run)
	// The first step finishes row 1 and column 1, but not row 2, column 2 or column 3.
	for step, want := range map[int][]int{1: {3, 3, 2, 3, 1, 2}, run.Summary.Steps: {3, 3, 4, 3, 3, 4}} {
		if err := cursor.Seek(step); err != nil {
			t.Fatal(err)
		}
		if got := cursor.Board()[6:12]; !slices.Equal(got, want) {
			t.Errorf("after step %d the clues hold %v, want %v", step, got, want)
		}
	}
}

// largest returns the first painting of the greatest size that lines alone solve.
func largest() picture {
	for random := rand.New(rand.NewPCG(1, 0)); ; {
		p := paint(random, maxSide, maxSide, 0)
		if g := newGrid(p.clues()); g.followAll() == trace.None && g.openCells() == 0 {
			return p
		}
	}
}

func TestLargestPuzzle(t *testing.T) {
	p := largest()
	answer := recordVerified(t, "logic", p.clues().id()).Answer
	for y, row := range p.rows {
		drawn := strings.NewReplacer("1", "#", "0", ".").Replace(answer[y*maxSide : (y+1)*maxSide])
		if parsePicture([]string{drawn}).rows[0] != row {
			t.Fatalf("row %d is wrong", y+1)
		}
	}
}

func TestStudentMove(t *testing.T) {
	in, err := read(puzzle.Source{Text: "3x2:1/1/2/1.1/2"})
	if err != nil {
		t.Fatal(err)
	}
	for value, want := range map[string]int{"1": filled, "Filled": filled, "0": empty, "boş": empty, "": trace.None} {
		if got, err := studentMove(in, in.Start, "R2C3", value); err != nil || got[0] != (trace.Change{Slot: 5, Value: want}) {
			t.Errorf("%q gives %v, %v", value, got, err)
		}
	}
	for _, bad := range [][2]string{{"r3c1", "1"}, {"r1c0", "1"}, {"r1c1x", "1"}, {"a1", "1"}, {"r1c1", "2"}} {
		if _, err := studentMove(in, in.Start, bad[0], bad[1]); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}

func BenchmarkRecord(b *testing.B) {
	for _, c := range []struct{ name, strategy, text string }{
		{"largest", "logic", largest().clues().id()},
		{"noise", "logic", noise(rand.New(rand.NewPCG(1, 0)), 25, 25, 0.45).clues().id()},
		{"backtrack", "backtrack", noise(rand.New(rand.NewPCG(1, 0)), 20, 20, 0.45).clues().id()},
	} {
		const limit = 500_000
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				conformance.Record(b, Puzzle, c.strategy, c.text, nil, limit)
			}
		})
		b.Run(c.name+"/verify", func(b *testing.B) {
			run := conformance.Record(b, Puzzle, c.strategy, c.text, nil, limit)
			for b.Loop() {
				suite.Verify(b, run)
			}
		})
	}
}
