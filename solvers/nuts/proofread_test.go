package nuts

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

func hasSolution(t *testing.T, typed []string) bool {
	t.Helper()
	in, err := read(puzzle.Source{Text: strings.Join(typed, " "), Line: 1})
	if err != nil {
		t.Fatal(err)
	}
	return in.Data.(*set).solutions(func() {}) > 0
}

func TestCorrectionsAreJustTheChangesThatGiveASolution(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for tested := 0; tested < 4; {
		var typed []string
		for range count {
			symbols := []byte("123456")
			random.Shuffle(sides, func(i, j int) { symbols[i], symbols[j] = symbols[j], symbols[i] })
			typed = append(typed, string(symbols))
		}
		corrections, solvable, complete := findCorrections(typed)
		if solvable != hasSolution(t, typed) || !complete {
			t.Fatalf("%v: solvable %t, complete %t", typed, solvable, complete)
		}
		if solvable {
			continue
		}
		tested++
		for nut, was := range typed {
			changes := []correction{{nut, wholeNut, string([]byte{was[0], was[5], was[4], was[3], was[2], was[1]})}}
			for position := range sides {
				for _, symbol := range "123456" {
					changes = append(changes, correction{nut, position, was[:position] + string(symbol) + was[position+1:]})
				}
			}
			for _, m := range changes {
				changed := slices.Clone(typed)
				if changed[nut] = m.symbols; hasSolution(t, changed) != slices.Contains(corrections, m) {
					t.Errorf("%v: %v is among the corrections: %t", typed, m, slices.Contains(corrections, m))
				}
			}
		}
	}
}

func TestTheResultNamesTheSlip(t *testing.T) {
	for _, c := range []struct{ text, direction, says string }{
		{"123456 143652 146235 162453 164253 142356 165432", "clockwise", "nut F, 142356, is read the other way round: 165324."},
		{"123456 143652 146235 162453 164253 142356 165432", "counterclockwise", "nut F, 142356, is read the other way round: 165324."},
		{"123456 143652 146235 162453 164253 165324 165433", "clockwise", "several candidates"},
		{"123456 143652 146235 162453 164253 165324 165433", "clockwise", "nut G, 165433, has 2 in place of 3 at edge 6: 165432."},
		{"111111 222222 333333 444444 555555 666666 777777", "clockwise", "even with one of them"},
	} {
		job, err := Puzzle.Prepare(puzzle.Source{Text: c.text, Options: puzzle.Options{"direction": c.direction}}, backtracking)
		if err != nil {
			t.Fatal(err)
		}
		summary, err := job.Solve(t.Context(), nil, puzzle.Limits{})
		if err != nil || summary.Outcome != trace.Unsolvable || !strings.Contains(summary.Remark.EN, c.says) {
			t.Errorf("%s: %s, %q, %v", c.text, summary.Outcome, summary.Remark.EN, err)
		}
	}
}
