//go:build unix

package main

import (
	"bufio"
	"bytes"
	"database/sql"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

func (d *desk) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

// await returns once a file matches the pattern.
func (d *desk) await(pattern string) {
	for found := []string(nil); len(found) == 0; time.Sleep(5 * time.Millisecond) {
		found, _ = filepath.Glob(d.path(pattern))
	}
}

func (d *desk) interrupt(cmd *exec.Cmd) {
	d.Helper()
	d.must(cmd.Process.Signal(os.Interrupt))
	if code := codeOf(cmd.Wait()); code != 130 {
		d.Errorf("%v: exit code %d, want 130", cmd.Args, code)
	}
}

func TestAnInterruptLeavesNoLitter(t *testing.T) {
	d := newDesk(t)
	d.run(3, longRun(300_000)...)
	const forever = "with recursive c(i) as (select 1 union all select i + 1 from c) select "
	for _, c := range []struct {
		underWay string // a file that shows it, or "" for the first output, of which no more is read
		args     []string
	}{
		{".glassbox-*/*.svg", []string{"export", "-o", "page.md", "--images", "--detail", "all"}},
		{"glassbox-*/*", []string{"export", "-o", "steps.sqlite"}},
		{"glassbox-*/*", []string{"sql", "last", forever + "count(*) from c", "--to", "5", "-o", "rows.txt"}},
		{"", []string{"sql", "last", forever + "i from c", "--to", "5", "--json"}},
		{"", []string{"export", "--format", "jsonl"}},
	} {
		cmd := d.command("glassbox", c.args...)
		cmd.Env = append(cmd.Env, "TMPDIR="+d.dir)
		out, err := cmd.StdoutPipe()
		d.must(err)
		d.must(cmd.Start())
		if c.underWay != "" {
			d.await(c.underWay)
		} else {
			_, err = out.Read(make([]byte, 1))
			d.must(err)
		}
		d.interrupt(cmd)
		if left, _ := os.ReadDir(d.dir); len(left) != 1 {
			t.Fatalf("%v left %v", c.args, left)
		}
	}
}

func TestALockIsAnnouncedAndItsWaitCanEnd(t *testing.T) {
	for _, lock := range []string{"immediate", "exclusive"} { // the first lets readers in
		d := newDesk(t)
		d.output("record", "queens", "--input", "4")
		db, err := sql.Open("sqlite3", d.path("runs.db")+"?_txlock="+lock)
		d.must(err)
		tx, err := db.Begin()
		d.must(err)
		waiting := func(args ...string) *exec.Cmd {
			cmd := d.command("glassbox", args...)
			stderr, err := cmd.StderrPipe()
			d.must(err)
			d.must(cmd.Start())
			if said, _ := bufio.NewReader(stderr).ReadString('\n'); !strings.Contains(said, "Waiting") {
				t.Fatalf("%v said %q", args, said)
			}
			return cmd
		}
		d.interrupt(waiting(longRun(0)...))
		patient := waiting("note", "1", "--step", "1", "At last")
		d.must(tx.Rollback())
		d.must(patient.Wait())
		d.must(db.Close())
		if !strings.Contains(d.output("show", "1", "--step", "1"), "At last") {
			t.Error("the command that waited did not do its work")
		}
	}
}

func TestARunDeletedDuringAnExportIsCalledDeleted(t *testing.T) {
	d := newDesk(t)
	d.run(3, longRun(40_000)...)
	var said bytes.Buffer
	export := d.command("glassbox", "export", "--format", "csv")
	export.Stderr = &said
	out, err := export.StdoutPipe()
	d.must(err)
	d.must(export.Start())
	_, err = out.Read(make([]byte, 100)) // the full pipe then holds it within the first chunk
	d.must(err)
	d.output("rm", "1")
	_, err = io.Copy(io.Discard, out)
	d.must(err)
	if export.Wait() == nil || !strings.Contains(said.String(), "run 1 was deleted") {
		t.Errorf("the export said %q", &said)
	}
}

func TestServeOpensTheBrowser(t *testing.T) {
	d := newDesk(t)
	for _, opener := range []string{"xdg-open", "open"} {
		d.must(os.WriteFile(d.path(opener), []byte("#!/bin/sh\necho \"$1\" >half && mv half opened\n"), 0o755))
	}
	cmd := d.command("glassbox", "serve", "--open", "--addr", "127.0.0.1:0")
	cmd.Env = slices.Concat(cmd.Env, []string{"PATH=" + d.dir + ":" + os.Getenv("PATH")})
	address := firstLine(t, cmd)
	d.await("opened")
	if opened := strings.TrimSpace(string(d.read("opened"))); opened != address {
		t.Errorf("the browser got %q, want %q", opened, address)
	}
}
