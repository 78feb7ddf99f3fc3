package maze_test

import (
	"errors"
	"strings"
	"testing"

	"example.com/glassbox/solvers/internal/conformance"
	"example.com/glassbox/solvers/internal/text/sliptest"
	"example.com/glassbox/solvers/maze"
	"example.com/glassbox/solvers/puzzle"
)

const (
	walled = "#####\n#S#G#\n#...#\n#####\n"
	open   = "S#.\n.#G\n...\n"
	mouse  = "o---o---o\n| S | G |\no   o   o\n|       |\no---o---o\n"
)

var readings = []struct{ name, text, file, want string }{
	{"spaces", "#####\n#S#G#\n#   #\n#####", "", walled},
	{"other symbols", "█████\n█a█b█\n█   █\n█████", "", walled},
	{"title, comments and blanks", "Page 2\n\n# my maze\n#####\n#S#G#\n\n#   #\n#####\n# the end\n\n", "", walled},
	{"margins", "  #####  \n  #S#G#  \n  #   #  \n  #####  ", "", walled},
	{"size line", "4 5\n" + walled, "", walled},
	{"spreadsheet", "Maze;;;;\n#;#;#;#;#\n#;S;#;G;#\n#;;;;#\n#;#;#;#;#\n;;;;\n", "", "#####\n#S#G#\n#...#\n#####\n"},
	{"one quoted column", "\"#####\",\n\"#S#G#\",\n\"#   #\",\n\"#####\",", "", walled},
	{"spaced cells", "S # .\n. # G\n. . .", "", open},
	{"trailing spaces after dots", "S#.  \n.#G  \n...  ", "", open},
	{"a row of spaces", "S# \n #G\n   ", "", open},
	{"short row", "S#\n.#G\n...", "", open},
	{"Pac-Man by content", "%%%%%\n%P%.%\n%   %\n%%%%%", "", walled},
	{"Pac-Man by name", "%%%%%\n%P%.%\n%Go %\n%%%%%", "small.LAY", walled},
	{"matrix", "0 1\n0 0", "", "S#\n.G\n"},
	{"matrix of reals", "```\n0.0,1.0\n0.00e+00,0.0\n```", "", "S#\n.G\n"},
	{"matrix with ends", "S,1,0\n0,1,G\n0,0,0", "", open},
	{"array", "maze = [[0, 1, 0],\n [0, 0, 0]]", "", "S#.\n..G\n"},
	{"costs that are all 1", "S11\n111\n11G", "", "S..\n...\n..G\n"},
	{"spaced walls", "# # # # #\n# S # G #\n#       #\n# # # # #", "", walled},
	{"spaced walls with a margin", " # # # # # \n # S # G # \n #       # \n # # # # # ", "", walled},
	{"a spreadsheet's empty column", "S,,#\n#,,G", "", "S.#\n#.G\n"},
	{"a corridor", "S   G", "", "S...G\n"},
	{"pasted cells", "S\t#\tG\n\t#\t\n\t\t\n", "", "S#G\n.#.\n...\n"},
	{"a margin beside open ground", "  S9\n  #9\n  G9", "", "S9\n#9\nG9\n"},
	{"a margin of tabs", "\t#####\n\t#S#G#\n\t#   #\n\t#####", "", walled},
	{"stars", "*****\n*S*E*\n*   *\n*****", "", walled},
	{"crosses", "SXG\n.X.\n...", "", "S#G\n.#.\n...\n"},
	{"a comment as wide as the maze", "# go on\n#S...G#", "", "#S...G#\n"},
	{"a list on each line", "[0, 1]\n[0, 0]", "", "S#\n.G\n"},
	{"NumPy", "[[0. 1. 0.]\n [0. 0.\n  0.]]", "", "S#.\n..G\n"},
	{"NumPy's repr", "array([[False,  True],\n       [False, False]], dtype=bool)", "", "S#\n.G\n"},
	{"array of characters", "maze = [\n ['S', '#', '.'], # top\n ['.', '#', 'G'],\n ['.', '.', '.'],\n]", "", open},
	{"list of strings", "maze = [\n  '#####',\n  '#S#G#',\n  '#   #',\n  '#####',\n]", "", walled},
	{"costs", "S1\n9G", "", "S.\n9G\n"},
	{"micromouse", "Round one\n+--+--+\n|S |G |\n\n+  +  +\n|     |\n+--+--+", "", mouse},
}

func read(text, file string, options puzzle.Options) (*puzzle.Instance, error) {
	return maze.Puzzle.Read(puzzle.Source{Text: text, Line: 1, File: file, Options: options, Strategy: "astar"})
}

func TestReadings(t *testing.T) {
	for _, c := range readings {
		if in, err := read(c.text, c.file, nil); err != nil {
			t.Errorf("%s: %v", c.name, err)
		} else if in.Input != c.want {
			t.Errorf("%s: read as\n%s", c.name, in.Input)
		}
	}
}

func TestTitleAndWarning(t *testing.T) {
	in, err := read("Round the wall\nS#\n.#G\n...", "", nil)
	if err != nil || in.Title != "Round the wall" || len(in.Warnings) != 1 || !strings.Contains(in.Warnings[0].EN, "line 2") {
		t.Errorf("got %+v, %v", in, err)
	}
}

func TestAGuessedReadingIsWarnedOf(t *testing.T) {
	for text, want := range map[string]string{
		"  S9\n  G9":                      "read as a margin",
		" S#G \n  #  ":                    "read as open ground",
		"S*G\n...":                        "each * was read as a wall",
		"S11\n111\n11G":                   "each 1 was read as open",
		"# # # # #\n# S   G #\n# # # # #": "every other column is blank",
	} {
		if in, err := read(text, "", nil); err != nil || len(in.Warnings) != 1 || !strings.Contains(in.Warnings[0].EN, want) {
			t.Errorf("%q: got %+v, %v", text, in, err)
		}
	}
}

func TestMovingAIMapsHaveDiagonalsAndNoLetters(t *testing.T) {
	const text = "type octile\nheight 2\nwidth 4\nmap\n.GST\n@..."
	for moves, want := range map[string]float64{"": 4 - 0.586, "4": 4} {
		options := puzzle.Options{"from": "0,0", "to": "3,1"}
		if moves != "" {
			options["moves"] = moves
		}
		run := conformance.Record(t, maze.Puzzle, "astar", text, options, 0)
		if cost := *run.Summary.Cost; max(cost-want, want-cost) > 1e-9 || suite.Verify(t, run).Flaw != nil {
			t.Errorf("moves=%s: cost %v, or a false step", moves, cost)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		text    string
		options puzzle.Options
		want    string
	}{
		{"Only a title", nil, "no maze"},
		{"S..\n.#S\n..G", nil, "line 2: the maze has more than one start: at 2,1 and at 0,0 on line 1"},
		{"S..\n.#.", nil, "no goal"},
		{"..G", nil, "no start"},
		{"##x##\n#S.G#", nil, "line 1: 'x' at 2,0"},
		{"0 1 0\n0 0 2", nil, "line 2: '2' at 2,1"},
		{"NaN,1,0\n0,1,0\n0,0,0", nil, `line 1: this row is cut into cells, but one holds "NaN"`},
		{"010\n00", nil, "line 2: this row has 2 cells"},
		{"9 9\n" + walled, nil, "5 wide and 4 high"},
		{"S" + strings.Repeat(".", 1023) + "G", nil, "at most 1024"},
		{"type octile\nheight 2000000000\nwidth 2\nmap\n..", nil, "line 2: a maze may be at most"},
		{"type octile\nheight 1\nwidth 3\nmap\n..", nil, "line 5: the map's width"},
		{"o---o\n| S |", nil, "end with a row of posts"},
		{"o---o---o\n| S  |G |\no---o---o", nil, "line 2: '|' does not belong at character 6"},
		{open, puzzle.Options{"from": "1,0"}, "is a wall"},
		{open, puzzle.Options{"to": "3,0"}, "from 0,0 to 2,2"},
		{open, puzzle.Options{"weight": "NaN"}, "from 1 to 100"},
	} {
		if _, err := read(c.text, "", c.options); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.40q: got %v, want %q", c.text, err, c.want)
		}
	}
}

func TestTheRulesFollowTheMoves(t *testing.T) {
	for _, moves := range []string{"8", "4", "8"} {
		rules := conformance.Record(t, maze.Puzzle, "astar", open, puzzle.Options{"moves": moves}, 0).Header.Messages.Rules
		if strings.Contains(rules.EN, "diagonally") != (moves == "8") || strings.Contains(rules.TR, "çapraz") != (moves == "8") {
			t.Errorf("moves=%s: %v", moves, rules)
		}
	}
}

func TestASlipIsBlamedOnItsLine(t *testing.T) {
	for name, text := range map[string]string{
		"walls":       "Round the wall\n" + walled,
		"open":        open,
		"size":        "4 5\n" + walled,
		"costs":       "S.9.\n.#2#\n3..G\n",
		"stars":       "*****\n*S*E*\n*   *\n*****\n",
		"spaced":      "S # .\n. # G\n. . .\n",
		"spreadsheet": "S,#,G\n,#,\n,,9\n",
		"matrix":      "0 1 0 0\n0 1 0 1\n0 0 0 0\n",
		"CSV matrix":  "0,1,0,0\n0,1,0,1\n0,0,0,0\n",
		"array":       "[[0, 1, 0],\n [0, 1, 0],\n [0, 0, 0]]\n",
		"Pac-Man":     "%%%%%\n%P%.%\n%   %\n%%%%%\n",
		"micromouse":  mouse,
	} {
		t.Run(name, func(t *testing.T) { sliptest.Check(t, maze.Puzzle, text, nil) })
	}
	t.Run("map", func(t *testing.T) {
		sliptest.Check(t, maze.Puzzle, "type octile\nheight 3\nwidth 4\nmap\n..T.\n@...\n....\n", puzzle.Options{"from": "0,0", "to": "3,2"})
	})
}

func FuzzRead(f *testing.F) {
	for _, c := range readings {
		f.Add(c.text)
	}
	f.Add("type octile\nheight 1\nwidth 2\nmap\n..")
	f.Fuzz(func(t *testing.T, text string) {
		in, err := read(text, "", nil)
		if err != nil {
			if _, ok := errors.AsType[*puzzle.InputError](err); !ok {
				t.Fatal(err)
			}
			return
		}
		if again, err := read(in.Input, "", nil); err != nil || again.Input != in.Input {
			t.Fatalf("the normal form %q does not read back: %v", in.Input, err)
		}
		if flaw := suite.Verify(t, conformance.Record(t, maze.Puzzle, "astar", text, nil, 0)).Flaw; flaw != nil {
			t.Fatal(flaw)
		}
	})
}
