package chessboard

import (
	"fmt"
	"strings"
	"testing"

	"example.com/glassbox/solvers/internal/text/sliptest"
	"example.com/glassbox/solvers/puzzle"
)

var sizes = map[string]Size{
	"8":                         {Board{8, 8}, "", 1},
	"N = 12":                    {Board{12, 12}, "", 1},
	"8 queens":                  {Board{8, 8}, "", 1},
	"5 X 6":                     {Board{5, 6}, "", 1},
	"5×6":                       {Board{5, 6}, "", 1},
	`"5";"6";;`:                 {Board{5, 6}, "", 1},
	"Lesson 3\n# a note\n\n3x4": {Board{3, 4}, "Lesson 3", 4},
}

func TestReadSize(t *testing.T) {
	for text, want := range sizes {
		if got, err := ReadSize(puzzle.Source{Text: text, Line: 1}); err != nil || got != want {
			t.Errorf("%q: got %+v, %v", text, got, err)
		}
	}
}

func TestReadSizeRefuses(t *testing.T) {
	for text, want := range map[string]string{
		"# nothing": "no board size", "eight": "not a board size", "8.5": "not a board size", "2x3x4": "not a board size",
		"0": "from 1 to 26", "-4": "from 1 to 26", "5x27": "not 27", "99999999999999999999999": "from 1 to 26", "8\n9": "line 2",
	} {
		if _, err := ReadSize(puzzle.Source{Text: text, Line: 1}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestASlipIsBlamedOnItsLine(t *testing.T) {
	sized := &puzzle.Puzzle{Split: SplitSizes, Read: func(src puzzle.Source) (*puzzle.Instance, error) {
		_, err := ReadSize(src)
		return &puzzle.Instance{}, err
	}}
	sliptest.Check(t, sized, "Lesson\n8\nN = 12\n5x6\n10 queens\n", nil)
}

func TestADamagedSizeIsRefusedAndNoTitle(t *testing.T) {
	var errs []error
	for src, unread := range (&puzzle.Puzzle{Split: SplitSizes}).Sources(strings.NewReader("5x\n8.5\n7B homework\n8")) {
		if unread != nil {
			t.Fatal(unread)
		}
		_, err := ReadSize(src)
		errs = append(errs, err)
	}
	if len(errs) != 3 || errs[0] == nil || errs[1] == nil || errs[2] != nil {
		t.Errorf("got %v", errs)
	}
}

func TestSquareNames(t *testing.T) {
	b := Board{Ranks: 12, Files: 3}
	for square := range b.Squares() {
		if got, err := b.Parse(strings.ToUpper(b.Name(square))); got != square || err != nil {
			t.Errorf("%s reads back as %d, %v", b.Name(square), got, err)
		}
	}
	for _, name := range []string{"", "a", "a0", "a01", "a13", "d1", "1a", "é1"} {
		if _, err := b.Parse(name); !strings.Contains(fmt.Sprint(err), "a1 to c12") {
			t.Errorf("%q: got %v", name, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	for text := range sizes {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		size, err := ReadSize(puzzle.Source{Text: text, Line: 1})
		if err == nil && (min(size.Ranks, size.Files) < 1 || max(size.Ranks, size.Files) > MaxSide) {
			t.Errorf("%q gives %+v", text, size)
		}
	})
}
