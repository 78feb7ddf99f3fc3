//go:build unix

package main

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"
)

func TestThePythonModuleSurvivesPrints(t *testing.T) {
	need(t, "python3")
	_, listing, _ := strings.Cut(readDoc(t, "docs/marking.md"), "```python\n")
	listing, _, _ = strings.Cut(listing, "```")
	d := newDesk(t)
	d.write("glassbox.py", []byte(readDoc(t, "docs/python/glassbox.py")))
	d.write("solver.py", []byte("import os, sys\n"+strings.Replace(listing, "    if maze", "    glassbox.visit((0, 0))  # a stale entry\n    if maze", 1)+"sys.__stdout__.write('no newline')\nos.system('echo from a child')\n"))
	steps, printed := d.finish(d.command("python3", "solver.py"), 0)
	if !strings.Contains(printed, "visiting 2 2") {
		t.Errorf("the student's prints are lost: %q", printed)
	}
	d.must(os.Mkdir(d.path("work"), 0o700))
	d.write("work/me.jsonl", []byte(steps))
	got, _ := d.finish(d.command("glassbox", "mark", "maze", "--input", "S..\n.#.\n..G", "--work", "work", "--expect", "bfs", "--json"), 0)
	if want := `{"file":"me.jsonl","run":1,"verdict":"right","cost":4,"best":4}` + "\n"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// BenchmarkMarking compares marking a class's breadth-first searches of a large maze with importing and verifying them.
func BenchmarkMarking(b *testing.B) {
	const side, students = 100, 4
	maze := "S" + strings.Repeat(strings.Repeat(".", side)+"\n", side)[1:side*(side+1)-2] + "G"
	var trace strings.Builder
	fmt.Fprintf(&trace, `{"glassbox": 1, "puzzle": "maze", "input": %q}`+"\n", maze)
	for depth := range 2*side - 1 {
		for x := max(0, depth-side+1); x <= min(depth, side-1); x++ {
			fmt.Fprintf(&trace, `{"kind": "try", "place": "%d,%d"}`+"\n", x, depth-x)
		}
	}
	imports := []string{"import"}
	for i := range students {
		imports = append(imports, fmt.Sprintf("work/%d.jsonl", i))
	}
	for name, commands := range map[string][][]string{
		"mark":              {{"mark", "maze", "--input", maze, "--work", "work", "--expect", "bfs"}},
		"import-and-verify": {imports, {"verify", "--all"}},
	} {
		b.Run(name, func(b *testing.B) {
			d := newDesk(b)
			d.must(os.Mkdir(d.path("work"), 0o700))
			for _, file := range imports[1:] {
				d.write(file, []byte(trace.String()))
			}
			var cpu time.Duration
			for b.Loop() {
				_ = os.Remove(d.path("runs.db")) // the first round has none
				for _, args := range commands {
					cmd := d.command("glassbox", args...)
					d.finish(cmd, 0)
					cpu += cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
				}
			}
			b.ReportMetric(cpu.Seconds()/float64(b.N), "cpu-s/op")
		})
	}
}
