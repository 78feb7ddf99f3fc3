package play_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/nuts"
	"example.com/glassbox/solvers/play"
	"example.com/glassbox/solvers/puzzle"
	"example.com/glassbox/solvers/sudoku"
)

func (b board) lastRung() play.Hint {
	b.tb.Helper()
	hint, err := b.Hint(b.tb.Context(), play.LevelMove)
	if err != nil {
		b.tb.Fatal(err)
	}
	return hint
}

func TestEachWrongCentreHasAProof(t *testing.T) {
	wrong := 0
	for nut := range strings.SplitSeq("ABCDEFG", "") {
		hint := openExample(t, nuts.Puzzle, "classic", "centre="+nut).lastRung()
		if hint.State != play.Mistake {
			continue
		}
		if wrong++; len(hint.Steps) < 3 || strings.Contains(hint.Text.EN, "search") {
			t.Errorf("%s: %s", nut, hint.Text.EN)
		}
		// Any other nut can meet the centre, so a case must begin with each.
		for other := range strings.SplitSeq(strings.Replace("ABCDEFG", nut, "", 1), "") {
			if !slices.ContainsFunc(hint.Steps, func(r play.Remark) bool { return strings.Contains(r.Text.EN, ": nut "+other+" in place 1") }) {
				t.Errorf("centre %s: no case for nut %s", nut, other)
			}
		}
	}
	if wrong != 6 {
		t.Errorf("%d centres are wrong", wrong)
	}
}

// rulesOfHints solves a puzzle by hints, and returns the codes of the steps that lead up to their moves.
func rulesOfHints(t *testing.T, options puzzle.Options) (codes []string) {
	t.Helper()
	const needsAnXWing = "1.....569492.561.8.561.924...964.8.1.64.1....218.356.4.4.5...169.5.614.2621.....5"
	for b := open(t, sudoku.Puzzle, puzzle.Source{Text: needsAnXWing, Options: options}); !b.Status().Solved; {
		hint := b.lastRung()
		for _, step := range hint.Steps {
			if codes = append(codes, step.Rule.Code); strings.Contains(step.Text.EN, "solver") {
				t.Errorf("a person is told: %s", step.Text.EN)
			}
		}
		b.do(*hint.Action)
	}
	return codes
}

func TestHintsKeepToTheSyllabus(t *testing.T) {
	if codes := rulesOfHints(t, nil); !slices.Contains(codes, "x-wing") {
		t.Fatalf("with every technique: %v", codes)
	}
	if codes := rulesOfHints(t, puzzle.Options{"without": "x-wing"}); slices.Contains(codes, "x-wing") {
		t.Errorf("without the X-Wing: %v", codes)
	}
	if codes := rulesOfHints(t, puzzle.Options{"up-to": "naked-single"}); slices.Contains(codes, "x-wing") || !slices.Contains(codes, "suppose") {
		t.Errorf("with singles and proofs: %v", codes)
	}
}

func TestAReviewCallsATurnATurn(t *testing.T) {
	b := openExample(t, nuts.Puzzle, "classic", "centre=A", "2=C")
	pose := b.Board()[2]
	b.do(b.parse("4=D"), play.Action{Kind: play.Move, Slot: 2, Value: (pose-1)/6*6 + pose%6 + 1})
	run, err := b.Record(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	book, err := trace.NewBook(run.Header)
	if err != nil {
		t.Fatal(err)
	}
	var told string
	err = run.Each(t.Context(), trace.Range{}, func(c *trace.Cursor) error {
		told += book.Sentence(c.Step(), trace.English) + "\n"
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(told, "You turned nut C in place 2") || strings.Contains(told, "You changed") {
		t.Errorf("the review says:\n%s", told)
	}
}
