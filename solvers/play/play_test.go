package play_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/kenken"
	"example.com/glassbox/solvers/nuts"
	"example.com/glassbox/solvers/play"
	"example.com/glassbox/solvers/puzzle"
	"example.com/glassbox/solvers/sudoku"
)

func exampleSource(tb testing.TB, p *puzzle.Puzzle, id string) puzzle.Source {
	tb.Helper()
	example, err := p.Example(id)
	if err != nil {
		tb.Fatal(err)
	}
	return puzzle.Source{Text: example.Text, Options: example.Options}
}

// board is a position that fails its test on any error.
type board struct {
	*play.Position
	tb testing.TB
}

func open(tb testing.TB, p *puzzle.Puzzle, src puzzle.Source, moves ...string) board {
	tb.Helper()
	position, err := play.New(p, src)
	if err != nil {
		tb.Fatal(err)
	}
	b := board{position, tb}
	for _, move := range moves {
		b.do(b.parse(move))
	}
	return b
}

func openExample(tb testing.TB, p *puzzle.Puzzle, id string, moves ...string) board {
	tb.Helper()
	return open(tb, p, exampleSource(tb, p, id), moves...)
}

func (b board) parse(move string) play.Action {
	b.tb.Helper()
	place, value, _ := strings.Cut(move, "=")
	action, err := b.ParseMove(place, value)
	if err != nil {
		b.tb.Fatal(err)
	}
	return action
}

func (b board) do(actions ...play.Action) {
	b.tb.Helper()
	for _, a := range actions {
		if err := b.Do(a); err != nil {
			b.tb.Fatal(err)
		}
	}
}

func (b board) hint(level int) play.Hint {
	b.tb.Helper()
	hint, err := b.Hint(b.tb.Context(), level)
	if err != nil {
		b.tb.Fatal(err)
	}
	return hint
}

func TestErasingAMoveBringsBackThePencilMarksThatItRubbedOut(t *testing.T) {
	b := openExample(t, sudoku.Puzzle, "classic")
	b.do(play.Action{Kind: play.Mark, Slot: 2, Value: 4}, play.Action{Kind: play.Mark, Slot: 5, Value: 4, Joined: true})
	pencilled := b.Board()
	b.do(b.parse("r1c3=4"))
	if b.Board()[81+5] != 0 {
		t.Error("a peer kept its mark")
	}
	b.do(play.Action{Kind: play.Erase, Slot: 2})
	if !slices.Equal(b.Board(), pencilled) {
		t.Error("the marks did not come back")
	}
	undo := play.Action{Kind: play.Undo}
	if b.do(undo, undo, undo); b.Status().CanUndo || !slices.Equal(b.Board(), b.Header().Start) {
		t.Error("three undos did not reach the start")
	}
	if b.do(play.Action{Kind: play.Redo}); !slices.Equal(b.Board(), pencilled) {
		t.Error("one redo did not bring back both joined marks")
	}
}

func TestAGivenIsRefusedAndAClashStands(t *testing.T) {
	b := openExample(t, sudoku.Puzzle, "classic", "r1c3=5")
	if _, ok := errors.AsType[*puzzle.Refusal](b.Do(b.parse("r1c1=1"))); !ok {
		t.Error("a given was changed")
	}
	broken := b.Status().Broken
	if len(broken) != 1 || broken[0].Text.EN != "5 cannot go in r1c3: row 1 already has its 5, at r1c1." {
		t.Errorf("broken: %v", broken)
	}
}

func TestTheFirstMistake(t *testing.T) {
	for _, c := range []struct {
		name    string
		b       board
		state   play.State
		wrongAt string
	}{
		{"the earlier of two", openExample(t, sudoku.Puzzle, "classic", "r9c1=3", "r1c3=1", "r1c4=2"), play.Mistake, "r1c3"},
		{"mended", openExample(t, sudoku.Puzzle, "classic", "r1c3=1", "r1c3=4"), play.Next, ""},
		{"one of several solutions", open(t, sudoku.Puzzle, puzzle.Source{Text: "1..............."}, "r1c2=4", "r4c4=3"), play.Next, ""},
		{"no solution to begin with", openExample(t, nuts.Puzzle, "impossible", "centre=A"), play.Impossible, ""},
		{"the ring before the centre", openExample(t, nuts.Puzzle, "classic", "3=146235", "centre=A"), play.Mistake, "centre"},
	} {
		hint := c.b.hint(play.LevelMove)
		if hint.State != c.state || c.state == play.Mistake && hint.Place != c.wrongAt {
			t.Errorf("%s: %s at %q: %s", c.name, hint.State, hint.Place, hint.Text.EN)
		}
	}
}

func TestAnErasedPencilMarkIsAMistakeWhileOthersRemain(t *testing.T) {
	b := openExample(t, sudoku.Puzzle, "classic")
	b.do(play.Action{Kind: play.Mark, Slot: 2, Value: 1})
	if hint := b.hint(play.LevelMove); hint.State != play.Next {
		t.Errorf("a mark not yet made: %s", hint.Text.EN)
	}
	b.do(play.Action{Kind: play.Mark, Slot: 2, Value: 4}, play.Action{Kind: play.Unmark, Slot: 2, Value: 4})
	if hint := b.hint(play.LevelMove); hint.State != play.Mistake || hint.Place != "r1c3" || hint.Value != "4" {
		t.Errorf("the needed mark erased: %s", hint.Text.EN)
	}
	b.do(play.Action{Kind: play.Unmark, Slot: 2, Value: 1})
	if hint := b.hint(play.LevelMove); hint.State != play.Next {
		t.Errorf("every mark erased: %s", hint.Text.EN)
	}
}

func TestHintsSolveHardSquaresAndHoldTheDigitBack(t *testing.T) {
	for _, b := range []board{openExample(t, sudoku.Puzzle, "diabolical"), openExample(t, sudoku.Puzzle, "wings"), openExample(t, kenken.Puzzle, "proof")} {
		for !b.Status().Solved {
			for level := play.LevelWhere; level < play.LevelMove; level++ {
				hint := b.hint(level)
				for _, r := range append(hint.Steps, hint.Remark) {
					if r.Board != nil || slices.ContainsFunc(r.Marks, func(m trace.Mark) bool { return m.Value != trace.None }) {
						t.Fatalf("level %d shows a value: %s", level, r.Text.EN)
					}
				}
			}
			hint := b.hint(play.LevelMove)
			if hint.State != play.Next {
				t.Fatalf("%s: %s", hint.State, hint.Text.EN)
			}
			b.do(*hint.Action)
		}
		review, err := b.Review(t.Context())
		if err != nil || len(review.Moves) == 0 {
			t.Fatalf("the review is %+v, %v", review, err)
		}
		for _, m := range review.Moves {
			if m.Quality != play.Forced {
				t.Errorf("%s is judged %s", m.Name.Text.EN, m.Quality)
			}
		}
	}
}

func TestANutIsTurnedAndMoved(t *testing.T) {
	b := openExample(t, nuts.Puzzle, "classic", "centre=D", "1=C")
	if status := b.Status(); len(status.Broken) != 0 || len(status.Marks) != 2 {
		t.Errorf("matching edges: %+v", status)
	}
	turned := play.Action{Kind: play.Move, Slot: 1, Value: b.Board()[1] + 1}
	if b.do(turned); len(b.Status().Broken) != 1 {
		t.Error("the turned nut does not clash")
	}
	turned.Slot = 4
	if b.do(turned); b.Board()[1] != 0 || b.Board()[4] != turned.Value {
		t.Errorf("after moving it: %v", b.Board()[:7])
	}
	if b.do(play.Action{Kind: play.Erase}, play.Action{Kind: play.Erase, Slot: 4}); !slices.Equal(b.Board(), b.Header().Start) {
		t.Error("the nuts are not back in the tray")
	}
}

func TestABoardSoFarMayBreakTheRules(t *testing.T) {
	for _, c := range []struct {
		b           board
		mine, place string
	}{
		{openExample(t, sudoku.Puzzle, "classic"), "535" + exampleSource(t, sudoku.Puzzle, "classic").Text[3:], "r1c3"},
		{openExample(t, nuts.Puzzle, "classic"), "D A . . . . .", "1"},
	} {
		if err := c.b.ReadBoard(strings.NewReader(c.mine), "mine.txt"); err != nil {
			t.Fatal(err)
		}
		if hint := c.b.hint(play.LevelMove); hint.State != play.Mistake || hint.Place != c.place {
			t.Errorf("%s: %s", c.mine, hint.Text.EN)
		}
	}
}

func TestAnAttemptIsLimited(t *testing.T) {
	b := openExample(t, sudoku.Puzzle, "tiny")
	b.do(slices.Repeat([]play.Action{{Kind: play.Check}}, 20_000)...)
	if b.Do(play.Action{Kind: play.Check}) == nil {
		t.Error("one action too many was taken")
	}
}

// BenchmarkHint sets a first hint beside a solve by logic. Both read the puzzle.
func BenchmarkHint(b *testing.B) {
	for _, id := range []string{"classic", "wings", "diabolical", "inkala"} {
		src := exampleSource(b, sudoku.Puzzle, id)
		b.Run(id+"/hint", func(b *testing.B) {
			for b.Loop() {
				open(b, sudoku.Puzzle, src).hint(play.LevelMove)
			}
		})
		b.Run(id+"/logic", func(b *testing.B) {
			for b.Loop() {
				job, err := sudoku.Puzzle.Prepare(src, sudoku.Puzzle.Strategies[0])
				if err == nil {
					_, err = job.Solve(b.Context(), nil, puzzle.Limits{})
				}
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
