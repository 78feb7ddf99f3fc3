package mate

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/glassbox/solvers/internal/text/sliptest"
	"example.com/glassbox/solvers/puzzle"
)

const (
	ladder      = "7k/8/8/8/8/8/R7/1R4K1"
	lichessRows = "PuzzleId,FEN,Moves,Rating,Themes\nx1," + ladder + " b - - 0 9,h8g8 a2a7 g8h8 b1b8,700,mate mateIn2\n"
)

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
	"[Event \"Club\"]\n[FEN \"" + ladder + " w - - 0 1\"]\n[SetUp \"1\"]\n\n1. Ra7 Kg8 2. Rb8# 1-0\n\n[Event \"No position\"]\n\n*\n": {
		"Club: " + ladder + " w - -", "line 7: this PGN game has no FEN tag and no moves to give the position",
	},
	"One\n" + ladder + " w\nMate in 2\n\nTwo\n" + ladder + " w - - #3\nThree\n" + ladder + " w\n====\nBlack to play\n" + ladder: {
		"One: " + ladder + " w - - dm 2;", "Two: " + ladder + " w - - dm 3;", "Three: " + ladder + " w - -", "Black to play: " + ladder + " b - -",
	},
	"Mate in 6\nhttps://example.org/a/b/c/d\n====\nMate in 6\n" + ladder + " w - - ; in 1856": {
		`line 2: "https://example.org/a/b/c/d" is not a FEN position, which has 8 ranks with / between them`, "Mate in 6: " + ladder + " w - - dm 6;",
	},
	`7k/8/8/2pP4/8/8/8/K7 w - c6 bm dxc6; c0 "c6 is a square";`: {": 7k/8/8/2pP4/8/8/8/K7 w - c6"},
	lichessRows: {": 6k1/8/8/8/8/8/R7/1R4K1 w - -"},
	"position fen " + ladder + " w - - 0 1 moves a2a7 h8g8":             {": 6k1/R7/8/8/8/8/8/1R4K1 w - -"},
	"position startpos moves e2e4":                                      {": rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3"},
	"https://lichess.org/analysis/" + ladder + "_b_-_-_0_1?color=white": {": " + ladder + " b - -"},
	"[Event \"Game\"]\n[Variant \"Standard\"]\n\n1.e4 {a note;\n(still)} d5 (1... e5 2. f4) 2. exd5 $1 c6 ; why not\n3. dxc6 Nf6 4. cxb7 Nbd7 5. bxa8=N e6 6. Nf3 Be7 7. Be2 0-0! *": {
		"Game: N1bq1rk1/p2nbppp/4pn2/8/8/5N2/PPPPBPPP/RNBQK2R w KQ -",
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
		ladder + " w - - s#2":                   "selfmate",
		"Helpmate in 2\n" + ladder:              "line 1: \"Helpmate\" asks for",
		ladder + " w - -\n# ser-h=7":            "line 2: \"ser-h=7\" asks for",
		ladder + "[Qp] w - -":                   "Crazyhouse",
		ladder + " w - - 0 1 +2+0":              "Three-check",
		ladder + " w - - moves a2b3":            "\"a2b3\" is not a legal move for White",
		"[Variant \"Atomic\"]\n1. e4":           "variant \"Atomic\"",
		"[SetUp \"1\"]\n1. e4":                  "no FEN tag",
		"1. d4 d5\n2. Nf3 Nf6 3. Nd2":           "line 2: \"Nd2\" could be the move from",
		"1. d4 {d5\n2. Nf3":                     "line 1: a comment",
		ladder + " white - -":                   "w or b",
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

func TestWhatIsPassedOverIsWarnedOf(t *testing.T) {
	for text, want := range map[string]string{
		ladder + ` w - - bm Ra7; dm 2; pv Ra7 Kg8 Rb8#; id "x"; c0 "y";`: "",
		ladder:                                          "so White is",
		ladder + " w KQ -":                              "rights KQ were dropped",
		"7k/8/8/8/8/8/8/R3K3 w":                         "add Q to allow it",
		ladder + " w - - sm Ra7;":                       `"sm Ra7" on line 1 was not read`,
		ladder + " w - -\nCirce":                        `"Circe" on line 2 was not read`,
		ladder + " w - -,a2a7":                          `"a2a7" on line 1 was not read`,
		lichessRows:                                     "h8g8, was played",
		"Siyah oynar\n" + ladder + " w":                 "line 1 gives the move to the other side",
		"[FEN \"" + ladder + " w - -\"]\n1. Ra7 *":      "from line 2 on were not played",
		"[FEN \"" + ladder + " w - -\"]\n[SetUp \"0\"]": "line 2 says",
	} {
		in, err := read(puzzle.Source{Text: text, Line: 1})
		if err != nil {
			t.Errorf("%q: %v", text, err)
		} else if len(in.Warnings) != flag(want != "") || !strings.Contains(fmt.Sprint(in.Warnings), want) {
			t.Errorf("%q: got %v, want %q", text, in.Warnings, want)
		}
	}
}

func TestASlipIsBlamedOnItsLine(t *testing.T) {
	for name, text := range map[string]string{
		"FEN":     "Ladder\n" + ladder + " w - - 0 1\nMorphy\n" + examples[0].Text + "\n",
		"EPD":     ladder + " w - - bm Ra7; dm 2; id \"One\";\n" + kiwipete + " dm 3;\n",
		"UCI":     "Ladder\nposition fen " + ladder + " w - - 0 1 moves a2a7 h8g8\n",
		"Lichess": lichessRows,
		"PGN":     "[Event \"Club\"]\n[SetUp \"1\"]\n[FEN \"" + ladder + " w - - 0 1\"]\n[Result \"1-0\"]\n\n1. Ra7 Kg8 2. Rb8# 1-0\n",
		"game":    "[Event \"Club\"]\n[Result \"*\"]\n\n1. f3 e5 {weak} 2. g4 *\n",
	} {
		t.Run(name, func(t *testing.T) { sliptest.Check(t, Puzzle, text, nil) })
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
