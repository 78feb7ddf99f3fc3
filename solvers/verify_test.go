package solvers

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

const classic = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

func imported(t *testing.T, text string) (*trace.Run, Verdict) {
	t.Helper()
	run, err := Import(t.Context(), strings.NewReader(text))
	if err != nil {
		t.Fatalf("%v, for:\n%.400s", err, text)
	}
	verdict, err := Verify(t.Context(), run, nil)
	if err != nil {
		t.Fatal(err)
	}
	return run, verdict
}

func TestStudentsEndings(t *testing.T) {
	const (
		unsolvable = `"outcome": "unsolvable"`
		solved     = `"outcome": "solved"`
		grid       = "..34341221434321"
		fill       = "try r1c1 1; try r1c2 2"
		field      = "S.G\n...\n..."
		wander     = "try 0,1; try 1,1; try 1,0; try 2,0; try 2,1"
	)
	for _, test := range []struct{ id, input, moves, ending, want string }{
		{"sudoku", "12345678.........9" + strings.Repeat(".", 63), "", unsolvable, "true"},
		{"sudoku", classic, "", unsolvable, "false"},
		{"sudoku", classic, "reject r1c3 5; reject r1c3 3", unsolvable, "false"},
		{"sudoku", grid, fill, solved + `, "unique": true, "answer": [[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]`, "true"},
		{"sudoku", grid, fill, solved + `, "unique": false`, "false"},
		{"sudoku", grid, fill, solved + `, "cost": 2`, "false"},
		{"sudoku", grid, fill, `"outcome": "stopped", "answer": "1234"`, "false"},
		{"sudoku", grid, fill, `"outcome": "stopped", "cost": 1`, "false"},
		{"sudoku", grid, fill, `"outcome": "unfinished", "unique": false`, "false"},
		{"queens", "3", "", unsolvable, "true"},
		{"queens", "3", "", unsolvable + `, "answer": "a1"`, "false"},
		{"queens", "8", "choose a1", unsolvable, "false"},
		{"knight", "4", "", unsolvable, "true"},
		{"knight", "5", "", unsolvable, "false"},
		{"knight", "4x26", "", unsolvable, "not true"},
		{"nuts", "123456 143652 146235 162453 164253 165324 165432", "", unsolvable, "false"},
		{"kenken", "2\n3 + A1 B1\n3 + A2 B2", "", unsolvable, "false"},
		{"nonogram", "#.\n##", "", unsolvable, "false"},
		{"maze", "S.\n#G", "try 1,0; try 1,1", unsolvable, "false"},
		{"maze", "S#\n#G", "", unsolvable, "true"},
		{"maze", "S9\n#G", "try 1,0; try 1,1", solved + `, "cost": 10.0`, "true"},
		{"maze", "S9\n#G", "try 1,0; try 1,1", solved + `, "cost": 1`, "false"},
		{"maze", "S9\n#G", "try 1,0; try 1,1", solved + `, "cost": 11`, "false"},
		{"maze", "S9\n#G", "try 1,0; try 1,1", solved + `, "answer": [[0,0],[1,0],[1,1]]`, "true"},
		{"maze", "S..G", "deduce 1,0; try 2,0; undo 1,0; try 3,0", solved, "false"},
		{"maze", field, "try 0,1; try 1,1; try 1,0 1,1; try 2,0", solved + `, "cost": 4`, "true"},
		{"maze", field, wander, solved + `, "cost": 5`, "unchecked"},
		{"maze", field, wander, solved + `, "unique": true`, "unchecked"},
		{"sliding", "123456708", "try r3c2 5; undo r3c2; try r3c2 8", solved + `, "cost": 1`, "true"},
		{"sliding", "123456708", "try r3c2 8", solved + `, "cost": 3`, "false"},
		{"sliding", "123456708", "", unsolvable, "false"},
		{"sliding", "213456780", "", unsolvable, "true"},
	} {
		run, verdict := imported(t, shortForm(test.id, test.input, test.moves, "{"+test.ending+"}"))
		got := "true"
		if verdict.Flaw != nil {
			got = "false"
		} else if verdict.EndingUnchecked && run.Summary.EndingUnchecked {
			got = "unchecked"
		}
		if got != test.want && (test.want != "not true" || got == "true") {
			t.Errorf("%v: the ending is %s (%+v)", test, got, verdict.Flaw)
		}
	}
}

func TestEveryFieldOfOurEndingsIsJudged(t *testing.T) {
	for _, p := range All() {
		for field, forge := range map[string]func(*trace.Ending){
			"outcome": func(e *trace.Ending) { *e = trace.Ending{Outcome: trace.Unsolvable} },
			"stopped": func(e *trace.Ending) { e.Outcome = trace.Stopped },
			"answer":  func(e *trace.Ending) { e.Answer += " 1" },
			"cost":    func(e *trace.Ending) { e.Cost = new(0.5) },
			"unique":  func(e *trace.Ending) { e.Unique = new(e.Unique == nil || !*e.Unique) },
		} {
			run := tinyRun(t, p, p.Strategies[0], 0)
			forge(&run.Summary.Ending)
			if verdict, err := Verify(t.Context(), run, nil); err != nil || verdict.Flaw == nil && (field != "unique" || !verdict.EndingUnchecked) {
				t.Errorf("%s with a forged %s: %+v, %v", p.ID, field, verdict, err)
			}
		}
	}
}

func TestAStrategysNameDoesNotMatter(t *testing.T) {
	for _, p := range All() {
		for _, s := range p.Strategies {
			run := tinyRun(t, p, s, 2000)
			run.Header.Strategy = "mine"
			if _, verdict := imported(t, string(exported(t, run))); verdict != (Verdict{Checked: run.Summary.Steps}) {
				t.Errorf("%s/%s: %+v", p.ID, s.ID, verdict)
			}
		}
	}
}

func TestEditedWordingIsNoticed(t *testing.T) {
	p, _ := Find("maze")
	honest := exported(t, tinyRun(t, p, p.Strategies[0], 0))
	for what, edit := range map[string][2]string{
		"sentence": {`"sentence":{"en":"`, `"sentence":{"en":"Not `}, "lesson": {`"lesson":{"en":"`, `"lesson":{"en":"Not `},
		"remark": {`"remark":{"en":"`, `"remark":{"en":"Not `}, "type": {`"template":{"en":"`, `"template":{"en":"Not `},
		"rules": {`"rules":{"en":"`, `"rules":{"en":"Not `}, "text": {`,"depth":0,"text":"`, `,"depth":0,"text":"Not `},
	} {
		run, verdict := imported(t, string(bytes.Replace(honest, []byte(edit[0]), []byte(edit[1]), 1)))
		if !run.Summary.OwnWording || !verdict.OwnWording || verdict.Flaw != nil {
			t.Errorf("an edited %s: %+v", what, verdict)
		}
	}
	run, verdict := imported(t, shortForm("maze", "S.G", "try 1,0", ""))
	if _, again := imported(t, string(exported(t, run))); verdict.OwnWording || again.OwnWording {
		t.Error("a student's run is worded by us")
	}
}

func TestOurOwnWordingIsNotAccused(t *testing.T) {
	for _, p := range All() {
		for _, example := range p.Examples {
			job, err := prepare(p, p.Strategies[0], &trace.Header{Input: example.Text, Options: example.Options})
			if err != nil {
				t.Fatal(err)
			}
			if run, err := job.Record(t.Context(), puzzle.Limits{MaxSteps: 200}); err != nil || !hasOurWording(t.Context(), run) {
				t.Errorf("%s/%s: %v", p.ID, example.ID, err)
			}
		}
	}
	p, _ := Find("queens")
	old := tinyRun(t, p, p.Strategies[0], 0)
	messages := *old.Header.Messages
	messages.Rules.EN, old.Header.Messages = "As they were once put.", &messages
	if verdict, _ := Verify(t.Context(), old, nil); verdict.OwnWording {
		t.Error("an older recording that was not imported is accused")
	}
	var part strings.Builder
	if err := trace.WriteJSONL(t.Context(), &part, tinyRun(t, p, p.Strategies[0], 0), trace.Range{To: 2}, trace.Turkish); err != nil {
		t.Fatal(err)
	}
	if _, verdict := imported(t, part.String()); verdict.OwnWording {
		t.Error("an export that was cut short is accused")
	}
}

func TestAForgedViewIsNoFaultOfOurs(t *testing.T) {
	p, _ := Find("sudoku")
	s, _ := p.Strategy("logic")
	text := strings.ReplaceAll(string(exported(t, tinyRun(t, p, s, 0))), `"columns":4,"rows":4,"layer"`, `"columns":400,"rows":400,"layer"`)
	if _, verdict := imported(t, strings.Replace(text, `"args":{"cell":`, `"args":{"cell":999`, 1)); verdict.Flaw == nil {
		t.Errorf("got %+v", verdict)
	}
}

func TestTracesAsProgramsPrintThem(t *testing.T) {
	for _, input := range []string{
		`["..34", "3412", "2143", "4321"]`, `[[0,0,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]`, `[0,0,3,4,3,4,1,2,2,1,4,3,4,3,2,1]`,
		`[[null,0.0,3.0,4.0],[3,4,1,2],[2,1,4,3],[4,3,2,1]]`, `[[".","","3","4"],["3","4","1","2"],["2","1","4","3"],["4","3","2","1"]]`,
	} {
		run, verdict := imported(t, fmt.Sprintf(`{"glassbox": 1.0, "puzzle": "Sudoku", "input": %s}
			{"kind": "TRY", "place": " R1C1", "value": 1.0, "text": "1.0 fits"}
			{"Kind": "Deduce", "place": "r1c2", "value": "2.0"}
			{"outcome": "Solved", "unique": "True", "cost": null, "answer": ["1234", "3412", "2143", "4321"]}`, input))
		if verdict != (Verdict{Checked: 2}) || run.Summary.Outcome != trace.Solved || !bytes.Contains(exported(t, run), []byte("1.0 fits")) {
			t.Errorf("%s: %+v", input, verdict)
		}
	}
	if _, verdict := imported(t, `{"glassbox": 1, "puzzle": "maze", "input": [["S", "."], ["#", "G"]]}
		{"kind": "try", "place": [1.0, 0]}`); verdict != (Verdict{Checked: 1}) {
		t.Errorf("a maze as lists: %+v", verdict)
	}
	for _, field := range []string{"title", "strategy", "credit"} {
		_, err := Import(t.Context(), strings.NewReader(fmt.Sprintf(`{"glassbox": 1, "puzzle": "queens", "input": 4, %q: %q}`, field, strings.Repeat("a", 9000))))
		if err == nil || !strings.Contains(err.Error(), field+`" may be at most`) {
			t.Errorf("a long %s: %v", field, err)
		}
	}
}
