package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"example.com/glassbox/recorder/trace"
)

var update = flag.Bool("update", false, "rewrite the generated docs")

const (
	classic = "530070000600195000098000060800060003400803001700020006060000280000419005000080079"
	// endless is Wikipedia's grid against brute force: backtracking takes hundreds of millions of steps.
	endless = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9"
)

// TestMain puts the program on the PATH as glassbox, for scripts and tests alike.
func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"glassbox": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: filepath.Join("testdata", "script"),
		Setup: func(env *testscript.Env) error {
			env.Vars = append(append(env.Vars, environment(env.WorkDir)...), "CLASSIC="+classic, "ENDLESS="+endless)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

// exits runs a program and expects an exit code: exits 2 glassbox show 99
func exits(ts *testscript.TestScript, _ bool, args []string) {
	if got := strconv.Itoa(codeOf(ts.Exec(args[1], args[2:]...))); got != args[0] {
		ts.Fatalf("exit code %s, want %s", got, args[0])
	}
}

func codeOf(err error) int {
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode()
	} else if err != nil {
		return -2
	}
	return 0
}

// environment keeps the program away from the user's own files.
func environment(dir string) []string {
	return []string{
		"GLASSBOX_DB=" + filepath.Join(dir, "runs.db"), "GLASSBOX_LANG=en",
		"HOME=" + dir, "XDG_CACHE_HOME=" + dir, "XDG_DATA_HOME=" + dir, "LOCALAPPDATA=" + dir,
	}
}

// desk is a folder with a database of its own, in which the program runs.
type desk struct {
	testing.TB
	dir string
}

func newDesk(tb testing.TB) *desk { return &desk{tb, tb.TempDir()} }

func (d *desk) path(name string) string { return filepath.Join(d.dir, name) }

func (d *desk) command(program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(d.Context(), program, args...)
	cmd.Dir, cmd.Env = d.dir, append(os.Environ(), environment(d.dir)...)
	return cmd
}

// finish runs a command, which must end with the given code and no stack trace.
func (d *desk) finish(cmd *exec.Cmd, code int) (stdout, stderr string) {
	d.Helper()
	var out, errs bytes.Buffer
	if cmd.Stderr = &errs; cmd.Stdout == nil {
		cmd.Stdout = &out
	}
	if got := codeOf(cmd.Run()); got != code || strings.Contains(errs.String(), "goroutine ") {
		d.Fatalf("%.200s: exit code %d, want %d: %s", cmd, got, code, &errs)
	}
	return out.String(), errs.String()
}

func (d *desk) run(code int, args ...string) (stdout, stderr string) {
	d.Helper()
	return d.finish(d.command("glassbox", args...), code)
}

func (d *desk) output(args ...string) string {
	d.Helper()
	stdout, _ := d.run(0, args...)
	return stdout
}

func (d *desk) summary(args ...string) (summary trace.Summary) {
	d.Helper()
	stdout, _ := d.run(0, append(args, "--json")...)
	if err := json.Unmarshal([]byte(stdout), &summary); err != nil {
		d.Fatalf("%v: %v", args, err)
	}
	return summary
}

func (d *desk) read(name string) []byte {
	d.Helper()
	content, err := os.ReadFile(d.path(name))
	if err != nil {
		d.Fatal(err)
	}
	return content
}

func (d *desk) write(name string, content []byte) {
	d.Helper()
	if err := os.WriteFile(d.path(name), content, 0o666); err != nil {
		d.Fatal(err)
	}
}

// longRun returns the arguments that record so many steps, or without end for 0.
func longRun(steps int) []string {
	return []string{"record", "sudoku", "--input", endless, "--strategy", "backtrack", "--max-steps", strconv.Itoa(steps)}
}

// need skips a test on a machine that lacks a program, except in CI.
func need(tb testing.TB, program string) {
	tb.Helper()
	if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") != "" {
		tb.Fatal(err)
	} else if err != nil {
		tb.Skip(err)
	}
}
