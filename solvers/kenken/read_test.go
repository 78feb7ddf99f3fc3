package kenken

import (
	"strings"
	"testing"

	"example.com/glassbox/solvers/internal/text/sliptest"
	"example.com/glassbox/solvers/puzzle"
)

const (
	small      = "3; 3+ r1c1 r1c2; 3/ r1c3 r2c3; 2- r2c1 r3c1; 12* r2c2 r3c2 r3c3"
	smallList  = "3 + A1 B1\n3 / C1 C2\n2 - A2 A3\n12 * B2 B3 C3"
	numbered   = "7 7 5\n6 10 5\n6 10 10\n\n10 12 x\n7 3 +\n5: /3\n6 2-"
	withGivens = "aab\n3cb\n1cc\na: 3+\nb: 3/\nc: 12x"
)

func readAll(text string, options puzzle.Options) (results []string) {
	for src, err := range Puzzle.Sources(strings.NewReader(text)) {
		var job *puzzle.Job
		if src.Options = options; err == nil {
			job, err = Puzzle.Prepare(src, logic)
		}
		if err != nil {
			results = append(results, "error: "+err.Error())
		} else {
			results = append(results, strings.TrimSpace(job.Header.Input+" "+job.Header.Title))
		}
	}
	return results
}

var readings = map[string]string{
	small:                                   "",
	smallList:                               "",
	"Class B2, week 3\n3x3\n\n" + smallList: "Class B2, week 3",
	"Week 3\nClass 5\n" + smallList:         "Week 3",
	"2026\n" + smallList + "\nGood luck":    "2026",
	"3 " + strings.ToLower(smallList):       "",
	strings.ReplaceAll(smallList, " ", ";"): "",
	"×12 b2,b3,c3; −2 a2,a3; ÷3 c1,c2; +3 a1,b1 # any order": "",
	"3+: A1 B1\n3: C1 C2\n2-A2A3\nx12 B2 B3 C3":              "",
	"aab\ncdb\ncdd\n\na: 3+\nb: 3÷\nc: 2-\nd: 12x":           "",
	"Fun\nA A B\nC D B\nC D D\na 3+\nb :3\nc - 2\nd 12 x":    "Fun",
	"w,w,x\nW,z,x\nW,z,z\nw=3+, x=3/, W=2-, z=12x":           "",
	numbered:              "",
	"3:a_3aab_,a3d3s2m12": "",
	"Monday\nkeen.html#3dn:a_3aab_,a3d3s2m12": "Monday",
}

func TestFormatsAgree(t *testing.T) {
	for text, title := range readings {
		if got := readAll(text, nil); len(got) != 1 || got[0] != strings.TrimSpace(small+" "+title) {
			t.Errorf("%q: got %q", text, got)
		}
	}
	if got := readAll("3+ A1 A2; 3/ A3 B3; 2- B1 C1; 12* B2 C2 C3", puzzle.Options{"letters": "rows"}); got[0] != small {
		t.Errorf("with letters for rows: got %q", got)
	}
}

func TestBothSpellingsOfALongRun(t *testing.T) {
	want := readAll(oneCage(5, 75), nil)[0]
	for _, id := range []string{"5:yo,a75", "5:zo,a75"} {
		if got := readAll(id, nil)[0]; got != want {
			t.Errorf("%s: got %q", id, got)
		}
	}
}

func TestCollection(t *testing.T) {
	got := readAll(small+"\n3:a_3aab_,a3d3s2\n"+small+"\n====\n"+smallList, nil)
	if len(got) != 4 || got[0] != small || !strings.HasPrefix(got[1], "error: line 2") || got[2] != small || got[3] != small {
		t.Errorf("got %q", got)
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		smallList + " A1":                                           "not joined",
		smallList + " C2":                                           "line 4: r2c3 is in two cages",
		strings.TrimSuffix(smallList, " C3"):                        "r3c3 is in no cage",
		"3\n" + smallList + " D3":                                   "line 5: row 3, column 4 is outside",
		strings.Replace(smallList, "+", "", 1):                      "line 1: the cage at r1c1 has several cells",
		strings.Replace(smallList, "/", "%", 1):                     "line 2:",
		strings.Replace(smallList, "12", "99999999999999999999", 1): "too large",
		"2; 1= A1; 1= B1; 3+ A2 B2":                                 "r1c1 and r1c2 are both given as 1",
		"10\n" + smallList:                                          "10×10",
		"aab\ncdb\ncdd\na: 3+\nb: 3/\nc: 2-":                        `line 2: cage "d", at r2c2, has no clue`,
		"aab\ncdb\ncdd\na: 3+\na: 3/":                               "has a clue already",
		"aab\ncdb\ncdd\na: 3\nb: 3/\nc: 2-\nd: 12x":                 "needs one of the signs",
		"3:a_99999999999999999999,a3":                               "do not divide",
		"4\n3#0-1#+\n3#2-5#/":                                       "line 2: there is no KenKen",
		"aab\ncd\ncdd\na: 3+":                                       "line 2: each row of this grid",
		"l" + smallList[1:]:                                         `line 1: "l + A1 B1" is not a cage`,
		"Dear diary":                                                "no KenKen",
		strings.Repeat("1", 1<<20):                                  "far too long",
	} {
		if got := readAll(text, nil); len(got) != 1 || !strings.Contains(got[0], want) {
			t.Errorf("%.80q: got %q, want %q", text, got, want)
		}
	}
}

func TestADigitAmongLettersIsAGiven(t *testing.T) {
	const want = "3; 3+ r1c1 r1c2; 3/ r1c3 r2c3; 3= r2c1; 12* r2c2 r3c2 r3c3; 1= r3c1"
	if got := readAll(withGivens, nil); len(got) != 1 || got[0] != want {
		t.Errorf("got %q", got)
	}
}

func TestAListAboveAnIDIsNoTitle(t *testing.T) {
	if got := readAll(smallList+"\n3:a_3aab_,a3d3s2m12", nil); len(got) != 2 || got[0] != small || got[1] != small {
		t.Errorf("got %q", got)
	}
}

func TestANoteIsPointedOut(t *testing.T) {
	for text, want := range map[string]int{"Class B2\n" + smallList: 0, smallList + "\nUse 0 to 2": 1, withGivens + "\nUse 0 to 2": 1} {
		if in, err := read(puzzle.Source{Text: text, Line: 1}); err != nil || len(in.Warnings) != want {
			t.Errorf("%q: got %+v, %v", text, in, err)
		}
	}
}

func TestASlipIsBlamedOnItsLine(t *testing.T) {
	for _, text := range []string{
		small, smallList, numbered, withGivens, "3:a_3aab_,a3d3s2m12",
		"3\n3+ r1c1 r1c2\n3/ r1c3 r2c3\n3 r2c1\n1= r3c1\n12* r2c2 r3c2 r3c3",
		"3+ A1 B1\n3/ C1 C2\n3 A2\n1= A3\n12x B2 B3 C3",
		"aab\ncdb\ncdd\n\na: 3+\nb: 3/\nc: 2-\nd: 12x",
		"Homework\nA A B B\nC D D E\nC F F E\nG G H H\nA 3+\nB 7+\nC 1-\nD 4x\nE 1-\nF 3+\nG 12x\nH 2/",
	} {
		sliptest.Check(t, Puzzle, text, nil)
	}
}

func FuzzRead(f *testing.F) {
	for text := range readings {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		readAll(text, nil)
		in, err := read(puzzle.Source{Text: text})
		if err != nil {
			return
		}
		if again, err := read(puzzle.Source{Text: in.Input}); err != nil || again.Input != in.Input {
			t.Errorf("%q does not read back: %v", in.Input, err)
		}
	})
}
