//go:build unix

package main

import (
	"bufio"
	"bytes"
	"database/sql"
	"encoding/json"
	"net/http"
	"os"
	"os/exec"
	signals "os/signal"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"example.com/glassbox/recorder/trace"
)

// awaitSteps returns once the newest run has committed some steps.
func (d *desk) awaitSteps() {
	for {
		var sum trace.Summary
		out, _ := d.command("glassbox", "show", "--json").Output()
		if json.Unmarshal(out, &sum) == nil && sum.Steps > 0 && sum.Outcome == trace.Unfinished {
			return
		}
		time.Sleep(20 * time.Millisecond)
	}
}

// wantPrefix checks the newest run against a fresh solve that is stopped at the same step.
func (d *desk) wantPrefix(outcome trace.Outcome) {
	d.Helper()
	got := d.summary("show")
	if got.Outcome != outcome || got.Steps == 0 {
		d.Fatalf("the run is %s with %d steps, want %s with some", got.Outcome, got.Steps, outcome)
	}
	if verdict := d.output("verify", "--json"); !strings.Contains(verdict, `"checked":`+strconv.Itoa(got.Steps)+",") {
		d.Errorf("not every one of %d steps holds: %s", got.Steps, verdict)
	}
	fresh := newDesk(d.TB)
	fresh.run(3, longRun(got.Steps)...)
	last := []string{"show", "--json", "--step", strconv.Itoa(got.Steps)}
	if a, b := d.output(last...), fresh.output(last...); a != b {
		d.Errorf("the last step is\n%s\nbut the solve's is\n%s", a, b)
	}
}

func (d *desk) sql(statement string) {
	d.Helper()
	db, err := sql.Open("sqlite3", d.path("runs.db"))
	if err != nil {
		d.Fatal(err)
	}
	defer db.Close()
	if _, err := db.Exec(statement); err != nil {
		d.Fatal(err)
	}
}

// limited runs glassbox where no file may grow past so many 512-byte blocks, as on a full disk.
func (d *desk) limited(blocks int, args ...string) *exec.Cmd {
	return d.command("sh", append([]string{"-c", "trap '' XFSZ; ulimit -f " + strconv.Itoa(blocks) + `; exec glassbox "$@"`, "sh"}, args...)...)
}

func TestSignalsLeaveAPrefix(t *testing.T) {
	for signal, want := range map[syscall.Signal]struct {
		code    int
		outcome trace.Outcome
	}{syscall.SIGKILL: {-1, trace.Unfinished}, syscall.SIGINT: {130, trace.Stopped}, syscall.SIGHUP: {130, trace.Stopped}} {
		t.Run(signal.String(), func(t *testing.T) {
			if signals.Ignored(signal) {
				t.Skip("the program would inherit the ignoring of this signal")
			}
			d := newDesk(t)
			recorder := d.command("glassbox", longRun(0)...)
			if err := recorder.Start(); err != nil {
				t.Fatal(err)
			}
			d.awaitSteps()
			if err := recorder.Process.Signal(signal); err != nil {
				t.Fatal(err)
			}
			if code := codeOf(recorder.Wait()); code != want.code {
				t.Errorf("exit code %d, want %d", code, want.code)
			}
			d.wantPrefix(want.outcome)
		})
	}
}

func TestFullDiskKeepsWhatWasCommitted(t *testing.T) {
	d := newDesk(t)
	d.output("record", "nuts")
	if _, said := d.finish(d.limited(30_000, longRun(0)...), 1); !strings.Contains(said, "runs.db") {
		t.Errorf("the message does not name the database: %s", said)
	}
	d.wantPrefix(trace.Unfinished)
	d.output("verify", "1")
}

func TestFullDiskDuringImportIsNotBadInput(t *testing.T) {
	d := newDesk(t)
	d.output("record", "nuts", "--db", "theirs.db")
	d.output("export", "--db", "theirs.db", "-o", "theirs.jsonl")
	for _, name := range []string{"theirs.db", "theirs.jsonl"} {
		d.finish(d.limited(8, "import", name), 1)
	}
}

func TestFailedExportKeepsTheOldFile(t *testing.T) {
	d := newDesk(t)
	d.output("record", "nuts")
	d.write("page.html", []byte("last week's lesson"))
	if _, said := d.finish(d.limited(8, "export", "-o", "page.html"), 1); !strings.Contains(said, "page.html") {
		t.Errorf("the message does not name the file: %s", said)
	}
	if left, _ := os.ReadDir(d.dir); string(d.read("page.html")) != "last week's lesson" || len(left) != 2 {
		t.Errorf("the old file changed, or something was left behind: %v", left)
	}
}

func TestThirtyRecordersAmongReaders(t *testing.T) {
	d := newDesk(t)
	server := d.command("glassbox", "serve", "--addr", "127.0.0.1:0")
	address := firstLine(t, server)

	ended := make(chan error, 30)
	for range cap(ended) {
		go func() {
			ended <- d.command("glassbox", "record", "sudoku", "--input", classic, "--strategy", "backtrack").Run()
		}()
	}
	for i := range cap(ended) {
		if err := <-ended; err != nil {
			t.Errorf("a recorder failed: %v", err)
		}
		if i == 0 { // a replay that waits for ever after its first step
			firstLine(t, d.command("glassbox", "replay", "--speed", "0.001", finishedRun(d)))
		}
		wantPage(t, address)
	}
	whole := `"checked":` + strconv.Itoa(d.summary("solve", "sudoku", "--input", classic, "--strategy", "backtrack").Steps) + `,"unchecked":0,"false":0`
	if solved := strings.Count(d.output("verify", "--all", "--json"), whole); solved != cap(ended) {
		t.Errorf("%d whole runs, want %d", solved, cap(ended))
	}
}

func finishedRun(d *desk) string {
	for line := range strings.Lines(d.output("runs", "--json")) {
		var sum trace.Summary
		if json.Unmarshal([]byte(line), &sum) == nil && sum.Outcome == trace.Solved {
			return strconv.Itoa(sum.Run)
		}
	}
	d.Fatal("a recorder ended, but no run is solved")
	return ""
}

// firstLine starts a command, which runs until the test ends, and waits for it to speak.
func firstLine(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() })
	line, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatalf("%s said nothing: %v", cmd, err)
	}
	return strings.TrimSpace(line)
}

func wantPage(t *testing.T, address string) {
	t.Helper()
	response, err := (&http.Client{Transport: &http.Transport{DisableKeepAlives: true}}).Get(address)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		t.Errorf("the front page gave %s", response.Status)
	}
}

func TestReadOnlyFolder(t *testing.T) {
	d := newDesk(t)
	d.output("record", "nuts")
	before := d.read("runs.db")
	program := "glassbox"
	if os.Geteuid() == 0 { // root may write anywhere, so become nobody, with a program that nobody can reach
		path, _ := exec.LookPath(program)
		content, err := os.ReadFile(path)
		if program = d.path("glassbox"); err != nil || os.WriteFile(program, content, 0o755) != nil || os.Chmod(filepath.Dir(d.dir), 0o755) != nil {
			t.Fatal("cannot copy the program")
		}
	}
	if err := os.Chmod(d.dir, 0o555); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.Chmod(d.dir, 0o755) })
	as := func(code int, args ...string) (string, string) {
		cmd := d.command(program, args...)
		if os.Geteuid() == 0 {
			cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
		}
		return d.finish(cmd, code)
	}
	if page, _ := as(0, "export"); !strings.Contains(page, "Solved in") {
		t.Error("the run cannot be read")
	}
	if _, said := as(1, "record", "nuts"); !strings.Contains(said, "runs.db") {
		t.Errorf("the message does not name the database: %s", said)
	}
	as(1, "record", "nuts", "--db", "new.db")
	as(1, "export", "-o", "page.html")
	if !bytes.Equal(before, d.read("runs.db")) {
		t.Error("the database changed")
	}
}

func TestClosedPipe(t *testing.T) {
	d := newDesk(t)
	d.write("many.txt", []byte(strings.Repeat(classic+"\n", 40)))
	for _, args := range [][]string{{"record", "sudoku", "many.txt", "--all"}, {"replay"}, {"export", "--format", "jsonl"}, {"runs"}} {
		reader, writer, err := os.Pipe()
		if err != nil {
			t.Fatal(err)
		}
		reader.Close()
		cmd := d.command("glassbox", args...)
		cmd.Stdout = writer
		if _, said := d.finish(cmd, 0); said != "" {
			t.Errorf("%v complained: %s", args, said)
		}
		writer.Close()
	}
	if solved := strings.Count(d.output("runs", "--json"), `"outcome":"solved"`); solved != 40 {
		t.Errorf("%d of 40 runs were stored", solved)
	}
}

func TestDamagedChunkIsNamedAndTheRestOpen(t *testing.T) {
	d := newDesk(t)
	d.run(3, longRun(50_000)...)
	d.output("record", "nuts")
	d.sql("UPDATE chunks SET data = zeroblob(length(data)) WHERE run = 1 AND first = 16385")
	for _, args := range [][]string{{"show", "1", "--step", "20000"}, {"verify", "1"}, {"export", "1", "-o", "page.html"}} {
		if _, said := d.run(1, args...); !strings.Contains(said, "run 1: the chunk with steps 16385 to 32768 is damaged") {
			t.Errorf("%v said: %s", args, said)
		}
	}
	d.output("show", "1", "--step", "16384")
	d.output("show", "1", "--step", "32769")
	d.output("export", "1", "--from", "40000", "--to", "40010")
	if verdicts, _ := d.run(1, "verify", "--all"); !strings.Contains(verdicts, "Run 2") {
		t.Errorf("the damaged run hid the other: %s", verdicts)
	}
}

func TestForeignFilesAreLeftUntouched(t *testing.T) {
	for says, prepare := range map[string]func(*desk){
		"newer glassbox":  func(d *desk) { d.output("record", "nuts"); d.sql("PRAGMA user_version = 99") },
		"another program": func(d *desk) { d.sql("CREATE TABLE grades (pupil, mark)") },
		"not a database":  func(d *desk) { d.write("runs.db", bytes.Repeat([]byte("an essay\n"), 100)) },
	} {
		d := newDesk(t)
		prepare(d)
		before := d.read("runs.db")
		for _, args := range [][]string{{"record", "nuts"}, {"runs"}, {"rm", "1"}} {
			if _, said := d.run(1, args...); !strings.Contains(said, says) {
				t.Errorf("%v said %q, want %q", args, said, says)
			}
		}
		if !bytes.Equal(before, d.read("runs.db")) {
			t.Errorf("%s: the file changed", says)
		}
	}
}

func TestRemovingGivesSpaceBack(t *testing.T) {
	d := newDesk(t)
	d.output("record", "nuts")
	small := len(d.read("runs.db"))
	d.run(3, longRun(2_000_000)...)
	large := len(d.read("runs.db"))
	d.output("rm", "last")
	if now := len(d.read("runs.db")); large < 5*small || now > small+small/4 {
		t.Errorf("the file went from %d bytes to %d and back to %d", small, large, now)
	}
}

func TestOversizedInputIsRefused(t *testing.T) {
	d := newDesk(t)
	d.write("line.txt", bytes.Repeat([]byte("1"), 17<<20))
	for _, puzzle := range []string{"sudoku", "maze", "mate"} {
		if _, said := d.run(2, "record", puzzle, "line.txt"); !strings.Contains(said, "16 MB") {
			t.Errorf("%s said: %s", puzzle, said)
		}
	}
}
