package main

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"example.com/glassbox/recorder"
)

// storedFormats are folders of testdata, each written by one release. They stand for
// everything that it stored. Never regenerate them: if these tests fail, the program
// needs a migration.
var storedFormats = []struct {
	folder  string
	puzzles int
	note    string
}{
	{"format1", 9, "A note from the first release"},
	{"format2", 11, "A note from the second release"},
}

func deskWith(t *testing.T, folder string) *desk {
	d := newDesk(t)
	if err := os.CopyFS(d.dir, os.DirFS(filepath.Join("testdata", folder))); err != nil {
		t.Fatal(err)
	}
	return d
}

// wantWhole checks that a run verifies and exports, and returns its steps.
func wantWhole(d *desk, run string) string {
	d.Helper()
	sum := d.summary("show", run)
	if verdict := d.output("verify", run, "--json"); !strings.Contains(verdict, `"checked":`+strconv.Itoa(sum.Steps)+`,"unchecked":0,"false":0`) {
		d.Errorf("%s: %s", sum.Puzzle, verdict)
	}
	if !strings.Contains(d.output("export", run, "--format", "html"), "<svg") || !strings.Contains(d.output("export", run, "--lang", "tr"), "```text") {
		d.Errorf("%s: a walkthrough has no board", sum.Puzzle)
	}
	return d.output("export", run, "--format", "jsonl")
}

func TestEveryStoredDatabaseOpensWhole(t *testing.T) {
	for _, format := range storedFormats {
		t.Run(format.folder, func(t *testing.T) { wantRunsWhole(deskWith(t, format.folder), format.puzzles, format.note) })
	}
}

func wantRunsWhole(d *desk, kinds int, note string) {
	// Each line has a run's number, its puzzle, its steps, and its last step as CSV.
	expected := strings.Split(strings.TrimSpace(string(d.read("runs.txt"))), "\n")
	puzzles := map[string]bool{}
	for _, line := range expected {
		fields := strings.SplitN(line, " ", 4)
		wantWhole(d, fields[0])
		if rows := d.output("export", fields[0], "--format", "csv", "--from", fields[2]); !strings.HasSuffix(rows, "\n"+fields[3]+"\n") {
			d.Errorf("%s ends with\n%s\nwant\n%s", fields[1], rows, fields[3])
		}
		puzzles[fields[1]] = true
	}
	if len(puzzles) != kinds || !strings.Contains(d.output("export", "1"), note) {
		d.Errorf("the runs are of %v, or the note is lost", puzzles)
	}
	if sum := d.summary("record", "nuts"); sum.Run != len(expected)+1 {
		d.Errorf("a new run is number %d", sum.Run)
	}
}

func TestEveryStoredTraceImportsWhole(t *testing.T) {
	for _, format := range storedFormats {
		d := deskWith(t, format.folder)
		d.output("import", "trace.jsonl")
		_, got, _ := strings.Cut(wantWhole(d, "last"), "\n")
		if _, want, _ := strings.Cut(string(d.read("trace.jsonl")), "\n"); got != want {
			t.Errorf("%s: the steps have changed", format.folder)
		}
	}
}

func TestFormat2KeepsAttemptsAndActivities(t *testing.T) {
	d := deskWith(t, "format2")
	for activity, wants := range map[string][]string{
		"1": {`"joined":2,"total":{"right":0,"hinted":0,"wrong":2}`, `"nickname":"Işık"`},
		"2": {`"nickname":"Ada","finished":false,"hints":1`, `"1 in r1c3"`},
	} {
		results := d.output("results", activity, "--json")
		for _, want := range wants {
			if !strings.Contains(results, want) {
				t.Errorf("activity %s lacks %s: %s", activity, want, results)
			}
		}
	}
	store, err := recorder.Open(d.path("runs.db"))
	d.must(err)
	defer store.Close()
	open, err := store.OpenAttempts(10)
	d.must(err)
	hidden, err := store.Hidden()
	d.must(err)
	if len(open) != 1 || open[0].Actions != 5 || len(hidden) != 1 {
		t.Errorf("the open attempts are %+v, and the hidden runs %v", open, hidden)
	}
}
