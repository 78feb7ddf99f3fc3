package solvers

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// shortForm writes moves such as "try r1c1 2; undo r1c1" as a student's trace.
func shortForm(id, input, moves, ending string) string {
	text := fmt.Sprintf(`{"glassbox": 1, "puzzle": %q, "input": %q}`+"\n", id, input)
	for move := range strings.SplitSeq(moves, ";") {
		if move == "" {
			continue
		}
		words := append(strings.Fields(move), "", "")
		text += fmt.Sprintf(`{"kind": %q, "place": %q, "value": %q}`+"\n", words[0], words[1], words[2])
	}
	return text + ending
}

func TestStudentsAreJudged(t *testing.T) {
	const (
		grid   = "..34341221434321" // r1c1 is 1 and r1c2 is 2
		open   = "1..............."
		solved = `{"outcome": "solved"}`
	)
	for _, test := range []struct {
		id, input, moves, ending string
		false, unchecked         int
	}{
		{"sudoku", grid, "choose r1c1; reject r1c1 3; try r1c1 1; deduce r1c2 2", solved, 0, 0},
		{"sudoku", grid, "try r1c1 1; deduce r1c2 2; undo r1c2; undo r1c1; conclude", "", 0, 1},
		{"sudoku", grid, "try r1c1 1", solved, 1, 0},
		{"sudoku", grid, "try r1c1 1; try r1c2 2", `{"outcome": "solved", "answer": "2134341221434321"}`, 2, 0},
		{"sudoku", grid, "try r1c3 1", "", 1, 0},
		{"sudoku", grid, "reject r1c1 1", "", 1, 0},
		{"sudoku", grid, "undo r1c1", "", 1, 0},
		{"sudoku", grid, "try r1c1 1; try r1c2 2; undo r1c1", "", 3, 0},
		{"sudoku", grid, "try r1c1 1; undo r1c1", `{"outcome": "unsolvable"}`, 2, 0},
		{"sudoku", open, "deduce r1c2 2", "", 1, 0},
		{"queens", "4", "try a1; reject b2; undo a1; try b1; try d2; try a3; try c4", solved, 0, 0},
		{"queens", "4", "try a1; try c3", "", 2, 0},
		{"kenken", "2\n3 + A1 B1\n3 + A2 B2", "try r1c1 1; try r1c2 2; try r2c1 2; try r2c2 1", solved, 0, 0},
		{"kenken", "2\n3 + A1 B1\n3 + A2 B2", "try r1c1 1; try r2c1 1", "", 2, 0},
		{"maze", "S..\n#.G", "try 1,0; try 1,1; try 2,1", solved, 0, 0},
		{"maze", "S..\n#.G", "try 1,0; try 0,1", "", 2, 0},
		{"nuts", "123456 143652 146235 162453 164253 165324 165432", "try centre D; try 1 C", "", 0, 0},
		{"nuts", "123456 143652 146235 162453 164253 165324 165432", "try centre D; try 1 D", "", 2, 0},
	} {
		run, err := Import(t.Context(), strings.NewReader(shortForm(test.id, test.input, test.moves, test.ending)))
		if err != nil {
			t.Errorf("%s, %s: %v", test.id, test.moves, err)
			continue
		}
		verdict, _ := Verify(t.Context(), run, nil)
		var flaw trace.Flaw
		if run.Summary.Flaw != nil {
			flaw = *run.Summary.Flaw
		}
		if flaw.Step != test.false || verdict.Unchecked != test.unchecked {
			t.Errorf("%s, %s %s: false at %d (%s) with %d unchecked, want %d and %d",
				test.id, test.moves, test.ending, flaw.Step, flaw.Problem.EN, verdict.Unchecked, test.false, test.unchecked)
		}
		again, err := Import(t.Context(), bytes.NewReader(exported(t, run)))
		if err != nil || (again.Summary.Flaw == nil) != (test.false == 0) {
			t.Errorf("%s, %s: its export is judged otherwise (%v)", test.id, test.moves, err)
		}
	}
}

func TestWithoutAnEndingTheLastBoardDecides(t *testing.T) {
	for moves, want := range map[string]trace.Outcome{"try r1c1 1": trace.Stopped, "try r1c1 1; try r1c2 2": trace.Solved} {
		run, err := Import(t.Context(), strings.NewReader(shortForm("sudoku", "..34341221434321", moves, "")))
		if err != nil || run.Summary.Outcome != want || run.Summary.Flaw != nil {
			t.Errorf("%s: %+v, %v", moves, run, err)
		}
	}
}

func exported(tb testing.TB, run *trace.Run) []byte {
	tb.Helper()
	var out bytes.Buffer
	if err := trace.WriteJSONL(tb.Context(), &out, run, trace.Range{}, trace.English); err != nil {
		tb.Fatal(err)
	}
	return out.Bytes()
}

func TestUnreadableMovesNameTheirLine(t *testing.T) {
	for text, line := range map[string]int{
		shortForm("soduko", "", "try r1c1 1", ""):                             1,
		shortForm("sudoku", "123", "try r1c1 1", ""):                          1,
		shortForm("sudoku", "1...............", "try r1c2 2; try r9c9 1", ""): 3,
		shortForm("sudoku", "1...............", "try r1c2 7", ""):             2,
		shortForm("sudoku", "1...............", "try r1c2", ""):               2,
		shortForm("sudoku", "1...............", "try", ""):                    2,
	} {
		_, err := Import(t.Context(), strings.NewReader(text))
		if fault, ok := errors.AsType[*trace.LineError](err); !ok || fault.Line != line {
			t.Errorf("got %v, want line %d, for:\n%s", err, line, text)
		}
	}
}

func TestPowerShellsUTF16IsRead(t *testing.T) {
	text, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(shortForm("queens", "4", "try b1", ""))
	if run, err := Import(t.Context(), strings.NewReader(text)); err != nil || run.Summary.Steps != 1 {
		t.Error(err)
	}
}

func tinyRun(tb testing.TB, p *puzzle.Puzzle, s *puzzle.Strategy, maxSteps int) *trace.Run {
	tb.Helper()
	example, _ := p.Example("tiny")
	job, err := p.Prepare(puzzle.Source{Text: example.Text, Options: example.Options}, s)
	if err != nil {
		tb.Fatal(err)
	}
	run, err := job.Record(tb.Context(), puzzle.Limits{MaxSteps: maxSteps})
	if err != nil {
		tb.Fatal(err)
	}
	return run
}

func TestEveryListedStrategySurvivesExportAndImport(t *testing.T) {
	for _, p := range All() {
		for _, s := range p.Strategies {
			text := exported(t, tinyRun(t, p, s, 2000))
			run, err := Import(t.Context(), bytes.NewReader(text))
			if err != nil {
				t.Fatalf("%s/%s: %v", p.ID, s.ID, err)
			}
			if verdict, _ := Verify(t.Context(), run, nil); verdict.Checked != run.Summary.Steps || !bytes.Equal(exported(t, run), text) {
				t.Errorf("%s/%s changed, or does not hold: %+v", p.ID, s.ID, verdict)
			}
		}
	}
}

func TestAReasonCannotBePassedOffAsAnother(t *testing.T) {
	p, _ := Find("queens")
	text := exported(t, tinyRun(t, p, p.Strategies[0], 0))
	run, err := Import(t.Context(), bytes.NewReader(bytes.ReplaceAll(text, []byte(`"kind":"choose"`), []byte(`"kind":"deduce"`))))
	if err != nil {
		t.Fatal(err)
	}
	if verdict, _ := Verify(t.Context(), run, nil); verdict.Unchecked == 0 {
		t.Errorf("a choice called a deduction was checked: %+v", verdict)
	}
}

// FuzzImport holds that no trace makes a reader or a checker panic or hang.
func FuzzImport(f *testing.F) {
	f.Add([]byte(shortForm("sudoku", "1...............", "try r1c2 2; deduce r1c3 3; undo r1c2", `{"outcome":"solved"}`)))
	f.Add([]byte(shortForm("maze", "S.G", "try 1,0; reject 0,0", "")))
	for _, p := range All() {
		f.Add(exported(f, tinyRun(f, p, p.Strategies[0], 8)))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		if run, err := Import(t.Context(), bytes.NewReader(text)); err == nil {
			exported(t, run)
		}
	})
}
