//go:build linux

package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"
	"time"
)

// These benchmarks time whole programs side by side, and report ratios of the
// best of three. Run them with -benchtime 1x.

func fastest(work ...func()) []float64 {
	best := make([]float64, len(work))
	for round := range 3 {
		for i, do := range work {
			began := time.Now()
			do()
			if took := time.Since(began).Seconds(); round == 0 || took < best[i] {
				best[i] = took
			}
		}
	}
	return best
}

func reportRatio(b *testing.B, unit string, ours, theirs func()) {
	for b.Loop() {
		seconds := fastest(ours, theirs)
		b.ReportMetric(seconds[0], "s")
		b.ReportMetric(seconds[0]/seconds[1], unit)
	}
}

func BenchmarkRecordingAgainstNode(b *testing.B) {
	need(b, "node")
	d := newDesk(b)
	script, _ := filepath.Abs(filepath.Join("testdata", "bench", "log-steps.cjs"))
	reportRatio(b, "×node",
		func() { d.run(3, longRun(5_000_000)...) },
		func() { d.finish(d.command("node", script, endless, "5000000", "steps.jsonl"), 0) })
}

// BenchmarkSudokusAgainstQqwing takes one-line Sudokus from the file that
// GLASSBOX_SUDOKUS names, or else generates some.
func BenchmarkSudokusAgainstQqwing(b *testing.B) {
	need(b, "qqwing")
	for strategy, flag := range map[string]string{"propagate": "--history", "logic": "--instructions"} {
		b.Run(strategy, func(b *testing.B) {
			d := newDesk(b)
			puzzles, err := os.ReadFile(os.Getenv("GLASSBOX_SUDOKUS"))
			if os.Getenv("GLASSBOX_SUDOKUS") == "" {
				puzzles = []byte(d.output("generate", "sudoku", "--seed", "1", "--count", "500", "--opt", "level=hard"))
			} else if err != nil {
				b.Fatal(err)
			}
			d.write("puzzles.txt", puzzles)
			reportRatio(b, "×qqwing", func() { d.run(0, "record", "sudoku", "puzzles.txt", "--all", "--strategy", strategy) }, func() {
				printed, err := os.Create(d.path("printed.txt"))
				if err != nil {
					b.Fatal(err)
				}
				defer printed.Close()
				qqwing := d.command("qqwing", "--solve", "--one-line", flag)
				qqwing.Stdin, qqwing.Stdout = bytes.NewReader(puzzles), printed
				d.finish(qqwing, 0)
			})
		})
	}
}

func BenchmarkGeneratingAgainstQqwing(b *testing.B) {
	need(b, "qqwing")
	for level, difficulty := range map[string]string{"easy": "easy", "medium": "intermediate", "hard": "expert"} {
		b.Run(level, func(b *testing.B) {
			d := newDesk(b)
			reportRatio(b, "×qqwing",
				func() { d.run(0, "generate", "sudoku", "--count", "30", "--opt", "level="+level) },
				func() { d.finish(d.command("qqwing", "--generate", "30", "--difficulty", difficulty), 0) })
		})
	}
}

func BenchmarkVerifyingAgainstRecording(b *testing.B) {
	d := newDesk(b)
	d.run(3, longRun(5_000_000)...)
	reportRatio(b, "×recording", func() { d.run(0, "verify", "1") }, func() { d.run(3, longRun(5_000_000)...) })
}

var highWater = regexp.MustCompile(`VmHWM:\s*(\d+)`)

// measure runs the program, and returns its time and its peak memory in megabytes.
// The kernel's own account of a child would include the memory of this process.
func (d *desk) measure(code int, args ...string) (seconds, megabytes float64) {
	cmd, began := d.command("glassbox", args...), time.Now()
	cmd.Stdout = io.Discard
	if err := cmd.Start(); err != nil {
		d.Fatal(err)
	}
	ended := make(chan error)
	go func(cmd *exec.Cmd) { ended <- cmd.Wait() }(cmd)
	for {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid))
		if found := highWater.FindSubmatch(status); found != nil {
			kilobytes, _ := strconv.Atoi(string(found[1]))
			megabytes = float64(kilobytes) * 1024 / 1e6
		}
		select {
		case err := <-ended:
			if codeOf(err) != code {
				d.Fatalf("%v: %v", args, err)
			}
			return time.Since(began).Seconds(), megabytes
		case <-time.After(5 * time.Millisecond):
		}
	}
}

func BenchmarkHundredMillionSteps(b *testing.B) {
	for b.Loop() {
		long, tenth := newDesk(b), newDesk(b)
		var recording float64
		for _, work := range []struct {
			name string
			code int
			args func(steps int) []string
		}{
			{"record", 3, longRun},
			{"md", 0, func(int) []string { return []string{"export", "-o", "page.md"} }},
			{"html", 0, func(int) []string { return []string{"export", "-o", "page.html"} }},
			{"verify", 0, func(int) []string { return []string{"verify"} }},
		} {
			_, smaller := tenth.measure(work.code, work.args(10_000_000)...)
			seconds, megabytes := long.measure(work.code, work.args(100_000_000)...)
			if work.name == "record" {
				recording = seconds
				b.ReportMetric(seconds, "record-s")
			} else {
				b.ReportMetric(seconds/recording, work.name+"-×recording")
			}
			b.ReportMetric(megabytes, work.name+"-MB")
			b.ReportMetric(megabytes/smaller, work.name+"-×memory-of-10M")
		}
		if info, err := os.Stat(long.path("runs.db")); err == nil {
			b.ReportMetric(float64(info.Size())/1e8, "bytes/step")
		}
		long.run(3, longRun(1000)...)
		seeks := fastest(func() { long.output("show", "1", "--step", "99999000") }, func() { long.output("show", "2", "--step", "900") })
		b.ReportMetric(seeks[0]/seeks[1], "seek-×short-run")
	}
}
