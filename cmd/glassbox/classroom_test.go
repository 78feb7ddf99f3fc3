package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

var (
	fencedBlock  = regexp.MustCompile("(?ms)^```(\\w+) ?([^\n]*)\n(.*?)^```")
	expectedCode = regexp.MustCompile(`# .* (\d+)$`)
)

// TestTheLessonsRun follows the README and the pages that teach by example, block by block:
//
//	sh            commands, which succeed unless a comment ends with their exit code
//	sh slow       the same, with a step limit except in CI
//	sh setup      commands that build glassbox or never end, which are passed over
//	… file=NAME   a file that the reader saves
//	text output   parts of what the last command printed
func TestTheLessonsRun(t *testing.T) {
	need(t, "sh")
	need(t, "python3")
	for _, page := range []string{"../README.md", "why.md", "hints.md", "classroom.md", "lessons.md", "tr/sinif.md", "tr/baslangic.md"} {
		t.Run(page, func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile(filepath.Join("..", "..", "docs", page))
			if err != nil {
				t.Fatal(err)
			}
			d, printed, commands := newDesk(t), "", 0
			for _, block := range fencedBlock.FindAllStringSubmatch(string(text), -1) {
				language, use, body := block[1], block[2], block[3]
				switch name, isFile := strings.CutPrefix(use, "file="); {
				case isFile:
					d.write(name, []byte(body))
				case use == "output":
					wantLines(t, printed, body)
				case language == "sh" && use != "setup":
					for line := range strings.Lines(body) {
						printed = d.follow(strings.TrimSpace(line), use == "slow")
						commands++
					}
				}
			}
			if commands == 0 {
				t.Error("the page has no commands")
			}
		})
	}
}

// follow runs one line of a page in a shell, and returns what it prints.
func (d *desk) follow(line string, slow bool) string {
	d.Helper()
	code := 0
	if comment := expectedCode.FindStringSubmatch(line); comment != nil {
		code, _ = strconv.Atoi(comment[1])
	}
	if slow && os.Getenv("CI") == "" {
		line += " --max-steps 100000"
	}
	stdout, _ := d.finish(d.command("sh", "-c", line), code)
	return stdout
}

func wantLines(t *testing.T, printed, want string) {
	t.Helper()
	flow := func(text string) string { return " " + strings.Join(strings.Fields(text), " ") + " " }
	for line := range strings.Lines(want) {
		if !strings.Contains(flow(printed), flow(line)) {
			t.Errorf("%q is not in:\n%s", line, printed)
		}
	}
}
