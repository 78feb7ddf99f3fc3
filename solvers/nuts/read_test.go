package nuts_test

import (
	"strings"
	"testing"

	"example.com/glassbox/solvers/internal/text/sliptest"
	"example.com/glassbox/solvers/nuts"
	"example.com/glassbox/solvers/puzzle"
)

func rows(text string) string { return strings.ReplaceAll(text, " ", "\n") }

// apart puts each nut on a line, with a separator after each symbol.
func apart(separator string) string { return strings.Join(strings.Split(rows(classic), ""), separator) }

func readFirst(text string) (*puzzle.Job, error) {
	for src, err := range nuts.Puzzle.Sources(strings.NewReader(text)) {
		if err != nil {
			return nil, err
		}
		return nuts.Puzzle.Prepare(src, nuts.Puzzle.Strategies[0])
	}
	panic("Sources always yields")
}

const colours = "ryogbw rbgyow rywgob rywogb rygbwo rwgbyo rywgbo"

var readings = []struct{ text, input, title string }{
	{classic + " # the toy", classic, ""},
	{strings.ReplaceAll(classic, " ", ""), classic, ""},
	{"Week 3\n" + strings.ReplaceAll(classic, " ", ", "), classic, "Week 3"},
	{"Puzzle\n\n" + rows(classic) + "\nGood luck!", classic, "Puzzle"},
	{"Puzzle number 1\n" + apart(" "), classic, "Puzzle number 1"},
	{"a;b;c;d;e;f\n;;;;;\n" + apart(";"), classic, "a;b;c;d;e;f"},
	{strings.ReplaceAll(strings.ReplaceAll(apart(";"), "3", "3.0"), "4", "４"), classic, ""},
	{"2026\n" + apart("-"), classic, "2026"},
	{"123456 143652 146235\n162453 164253 165324 165432", classic, ""},
	{"A: 123456\nB: 143652\nC: 146235\nD: 162453\nE: 164253\nF: 165324\nG: 165432", classic, ""},
	{"Nut,Edges\n1,123456\n2,143652\n3,146235\n4,162453\n5,164253\n6,165324\n7,165432", classic, "Nut,Edges"},
	{"toy = [[" + strings.ReplaceAll(apart(","), ",\n,", "],\n[") + "]]", classic, ""},
	{"int toy[7] = {" + classic + "};", classic, ""},
	{"Circus\nR" + rows(colours[1:]), colours, "Circus"},
	{rows(strings.ToUpper(colours)), strings.ToUpper(colours), ""},
}

func TestRead(t *testing.T) {
	for _, c := range readings {
		job, err := readFirst(c.text)
		if err != nil {
			t.Errorf("%q: %v", c.text, err)
		} else if job.Header.Input != c.input || job.Header.Title != c.title {
			t.Errorf("%q: got %q, titled %q", c.text, job.Header.Input, job.Header.Title)
		}
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		rows(classic[7:]):                     "this has 6",
		rows(classic + " 654321"):             "this has 8",
		rows("wbgoyr " + colours):             "this has 8",
		rows(classic[1:]):                     `line 1: nut number 1, "23456", has 5 symbols`,
		rows(classic + "7"):                   "line 7: nut number 7",
		classic[:21] + classic[22:]:           "nut number 4",
		strings.Repeat("1", 1<<20):            "far too long",
		"1;2;NaN;4;5;6\n" + rows(classic[7:]): "line 1: a nut is missing",
		"?!":                                  "this has 0",
	} {
		if _, err := readFirst(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q: got %v, want %q", text, err, want)
		}
	}
}

func TestWordTakenForANutIsPointedOut(t *testing.T) {
	job, err := readFirst("Puzzle\n" + rows(classic[7:]))
	if err != nil || len(job.Instance.Warnings) != 1 {
		t.Errorf("got %+v, %v", job, err)
	}
}

func TestANoteIsPointedOut(t *testing.T) {
	job, err := readFirst("Toy\n" + rows(classic) + "\nread anticlockwise")
	if err != nil || len(job.Instance.Warnings) != 1 || !strings.Contains(job.Instance.Warnings[0].EN, "line 9") {
		t.Errorf("got %+v, %v", job, err)
	}
}

func TestASlipIsBlamedOnItsLine(t *testing.T) {
	for _, text := range []string{
		classic, rows(classic), rows(colours), apart(" "), apart(","),
		"A: 123456\nB: 143652\nC: 146235\nD: 162453\nE: 164253\nF: 165324\nG: 165432",
		"[[" + strings.ReplaceAll(apart(","), ",\n,", "],\n[") + "]]",
	} {
		sliptest.Check(t, nuts.Puzzle, text, nil)
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range readings {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		job, err := readFirst(text)
		if err != nil {
			return
		}
		if again, err := readFirst(job.Header.Input); err != nil || again.Header.Input != job.Header.Input {
			t.Errorf("%q does not read back: %v", job.Header.Input, err)
		}
	})
}
