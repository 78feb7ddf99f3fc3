package csp

import (
	"fmt"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/text/sliptest"
	"example.com/glassbox/solvers/puzzle"
)

const square = "c A square\np edge 4 5\ne 1 2\ne 2 3\ne 3 4\ne 4 1\ne 2 1\n"

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"A B: 1..3\nA < C":               `line 2: "C" is an unknown name`,
		"A B: 1..3\nA + B":               "line 2: a constraint, and each part",
		"A B: 1..3\nA < (B":              "line 2: the constraint cannot be read",
		"A B: 1..3\nA = not B":           "line 2: the constraint cannot be read",
		"A B: 1..3\nA / B = 1":           `line 2: a constraint cannot have "/"`,
		"A: 1..3\n1 < 2":                 "line 2: the constraint has no name",
		"A: 1..3\nA: 2":                  "line 2: the name \"A\" is declared twice (compare line 1)",
		"A: red blue\nA + 1 = 2":         "line 2: arithmetic needs numbers",
		"A: red blue\nA = 2":             "line 2: a word cannot be compared",
		"A: 1 red":                       "line 1: a name's values must be all numbers",
		"A: 3..1":                        "line 1: the range",
		"A: 1..999999999999":             "line 1: a name may have at most 60 values",
		"A: 4000000000\nA*A > 0":         "line 2: the numbers in this constraint could pass",
		"A: 1\nA < 99999999999999999999": "line 2: the numbers in this constraint could pass",
		"# only a note":                  "no names are declared",
		declareNodes(maxNames+1, 3):      "line 1: a problem may have at most 200 names",
		"p edge 999999999 1\ne 1 2":      "line 1: a problem may have at most 200 names",
		"p edge 2 1\ne 1 3":              "line 2: the nodes are numbered from 1 to 2",
		square:                           "needs the number of colours",
	} {
		if _, err := Puzzle.Prepare(puzzle.Source{Text: text}, propagate); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.60q: got %v, want %s", text, err, want)
		}
	}
}

func TestASlipIsBlamedOnItsLine(t *testing.T) {
	sliptest.Check(t, Puzzle, australia, nil)
	sliptest.Check(t, Puzzle, money, nil)
	sliptest.Check(t, Puzzle, square, puzzle.Options{"colours": "3"})
}

func TestDIMACS(t *testing.T) {
	run := verified(t, "", square, puzzle.Options{"colours": "2"})
	if run.Header.Title != "A square" || run.Summary.Answer != "v1=red v2=green v3=red v4=green" || strings.Count(run.Header.Input, "!=") != 4 {
		t.Errorf("got %q, %q from:\n%s", run.Header.Title, run.Summary.Answer, run.Header.Input)
	}
}

func TestTheLargestProblemIsSolved(t *testing.T) {
	text := declareNodes(maxNames, 30)
	for node := 1; node+2 <= maxNames; node++ {
		text += fmt.Sprintf("\nalldifferent(v%d, v%d, v%d)", node, node+1, node+2)
	}
	if sum := verified(t, "", text, puzzle.Options{"order": byFirst}).Summary; sum.Outcome != trace.Solved {
		t.Errorf("it ended %s", sum.Outcome)
	}
}

func TestEachNameMayHaveValuesOfItsOwn(t *testing.T) {
	var largest strings.Builder
	for x := range maxNames {
		fmt.Fprintf(&largest, "v%d: %d..%d\n", x, 30*x, 30*x+29)
	}
	if sum := verified(t, "", largest.String()+"v1 - v0 = 59\nalldifferent(v1, v2, v3)", puzzle.Options{"order": byFirst}).Summary; !strings.HasPrefix(sum.Answer, "v0=0 v1=59 v2=60 ") {
		t.Errorf("got %.40s", sum.Answer)
	}
	const overlapping = "A: 1..40\nB: 40..79\nC: 79 41 40\nD: late soon\nA > 39\nB < 42\nalldifferent(A, B, C)\nD != late"
	for _, strategy := range Puzzle.Strategies {
		if got := verified(t, strategy.ID, overlapping, puzzle.Options{"values": "lcv"}).Summary.Answer; got != "A=40 B=41 C=79 D=soon" {
			t.Errorf("%s: got %q", strategy.ID, got)
		}
	}
}

func TestAsPeopleType(t *testing.T) {
	for text, want := range map[string]string{
		"New-York LA: light-blue dark-red\nNew-York != LA\nLA=light-blue": "New-York=dark-red LA=light-blue",
		"A B A-1: 1..3\nA-B=2\nA-1-B=1":                                   "A=3 B=1 A-1=2",
		"A B: 'red', 'green'\nA = \"green\"\nB != “green”":                "A=green B=red",
		"A B C: 1..3\nalldifferent(A B C)\nC =< B\nB =< A":                "A=3 B=2 C=1",
		"A B: 1..2\nalldifferent([A, B])\nA > 1":                          "A=2 B=1",
		"A B: 1..2\nalldifferent A B\nA > 1":                              "A=2 B=1",
	} {
		if got := verified(t, "", text, nil).Summary.Answer; got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestColourWords(t *testing.T) {
	for word, want := range map[string]trace.Colour{"Red": trace.RedPaint, "KIRMIZI": trace.RedPaint, "MAVİ": trace.BluePaint, "gray": trace.GreyPaint, "Mon": ""} {
		if got := colourOf(word); got != want {
			t.Errorf("%s is %q, want %q", word, got, want)
		}
	}
}
