package mate

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/glassbox/solvers/puzzle"
)

const ladder = "7k/8/8/8/8/8/R7/1R4K1"

// readAll returns each puzzle of a file as "title: normal form", or as its error.
func readAll(file string, options puzzle.Options) (results []string) {
	for src, err := range Puzzle.Sources(strings.NewReader(file)) {
		var job *puzzle.Job
		if src.Options = options; err == nil {
			job, err = Puzzle.Prepare(src, plain)
		}
		if err != nil {
			results = append(results, err.Error())
		} else {
			results = append(results, job.Header.Title+": "+job.Header.Input)
		}
	}
	return results
}

var files = map[string][]string{
	ladder + " w - - 0 1": {": " + ladder + " w - -"},
	"Ladder\n# easy\n\nFEN: " + ladder + "\tW  –  -\r\n": {"Ladder: " + ladder + " w - -"},
	`7,"` + ladder + ` b - - 3 9",1500`:                  {": " + ladder + " b - -"},
	ladder + ` w - - bm Ra7; c0 "dm 7"; dm 2; id "One";`: {"One: " + ladder + " w - - dm 2;"},
	ladder + " w - -\n" + ladder + " b - -\n":            {": " + ladder + " w - -", ": " + ladder + " b - -"},
	"[Event \"Club\"]\n[FEN \"" + ladder + " w - - 0 1\"]\n[SetUp \"1\"]\n\n1. Ra7 Kg8 2. Rb8# 1-0\n\n[Event \"No position\"]\n\n1. e4 *\n": {
		"Club: " + ladder + " w - -", "line 7: this PGN game has no FEN tag to give the position",
	},
}

func TestRead(t *testing.T) {
	for file, want := range files {
		if got := readAll(file, nil); !slices.Equal(got, want) {
			t.Errorf("%q:\n got %q\nwant %q", file, got, want)
		}
	}
}

func TestOptionOutranksDM(t *testing.T) {
	in, err := read(puzzle.Source{Text: ladder + " w - - dm 30;", Options: puzzle.Options{"in": "3"}})
	if err != nil || in.Data.(problem).depth != 3 {
		t.Errorf("got %+v, %v", in, err)
	}
}

func TestReadRefuses(t *testing.T) {
	for text, want := range map[string]string{
		"mate in two":                           "not a FEN position",
		ladder:                                  "side to move",
		ladder + " white - -":                   "w or b",
		ladder + " w K -":                       "king on e1 and a rook on h1",
		ladder + " w - e6":                      "no pawn has just passed",
		ladder + " w - - dm 9;":                 "from 1 to 8",
		"7k/8/8/8/8/R7/1R4K1 w - -":             "8 ranks",
		"7k/8/8/8/8/8/R8/1R4K1 w - -":           "rank 2 has 9 squares",
		"7k/8/8/8/8/8/V7/1R4K1 w - -":           "'V' on rank 2",
		"8/8/8/8/8/8/8/K7 w - -":                "Black has no king",
		"7k/8/8/8/8/8/8/KK6 w - -":              "a1 b1",
		"7k/8/8/8/8/8/8/KP6 w - -":              "cannot stand on b1",
		"7k/8/8/8/8/8/PPPPPPPP/KQQ5 w - -":      "too many pieces",
		"7k/8/8/8/8/8/8/K6R w - -":              "in check from h1",
		"R6k/5N2/8/8/8/8/8/K6R b - -":           "from 3 pieces",
		"Title\n\n7k/8/8/8/8/8/8/K6R w - - 0 1": "line 3",
	} {
		if got := fmt.Sprint(readAll(text, nil)); !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %q", text, got, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(kiwipete)
	for file := range files {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file string) {
		readAll(file, nil)
		in, err := read(puzzle.Source{Text: file})
		if err != nil {
			return
		}
		if again, err := read(puzzle.Source{Text: in.Input}); err != nil || again.Data != in.Data {
			t.Errorf("%q does not read back as itself: %v", in.Input, err)
		}
	})
}
