package main

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// The files in testdata/format1 were written by the first release, and stand for
// everything that it stored. Never regenerate them: if this test fails, the
// program needs a migration.
func format1Desk(t *testing.T) *desk {
	d := newDesk(t)
	if err := os.CopyFS(d.dir, os.DirFS(filepath.Join("testdata", "format1"))); err != nil {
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

func TestFormat1DatabaseOpensWhole(t *testing.T) {
	d := format1Desk(t)
	// Each line has a run's number, its puzzle, its steps, and its last step as CSV.
	expected := strings.Split(strings.TrimSpace(string(d.read("runs.txt"))), "\n")
	puzzles := map[string]bool{}
	for _, line := range expected {
		fields := strings.SplitN(line, " ", 4)
		wantWhole(d, fields[0])
		if rows := d.output("export", fields[0], "--format", "csv", "--from", fields[2]); !strings.HasSuffix(rows, "\n"+fields[3]+"\n") {
			t.Errorf("%s ends with\n%s\nwant\n%s", fields[1], rows, fields[3])
		}
		puzzles[fields[1]] = true
	}
	if len(puzzles) != 9 || !strings.Contains(d.output("export", "1"), "A note from the first release") {
		t.Errorf("the runs are of %v, or the note is lost", puzzles)
	}
	if sum := d.summary("record", "nuts"); sum.Run != len(expected)+1 {
		t.Errorf("a new run is number %d", sum.Run)
	}
}

func TestFormat1TraceImportsWhole(t *testing.T) {
	d := format1Desk(t)
	d.output("import", "trace.jsonl")
	_, got, _ := strings.Cut(wantWhole(d, "last"), "\n")
	if _, want, _ := strings.Cut(string(d.read("trace.jsonl")), "\n"); got != want {
		t.Error("the steps have changed")
	}
}
