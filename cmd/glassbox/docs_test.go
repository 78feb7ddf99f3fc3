package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/pflag"
)

var projectRoot = filepath.Join("..", "..")

func readDoc(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(projectRoot, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// wantCurrent holds a generated doc to its content, or with -update rewrites it.
func wantCurrent(t *testing.T, name, content string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(filepath.Join(projectRoot, name), []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if readDoc(t, name) != content {
		t.Errorf("%s is out of date; run: go test ./cmd/glassbox -update", name)
	}
}

var timeRow = regexp.MustCompile(`(?m)^\| Time \|.*\n`)

func TestExampleWalkthroughsAreCurrent(t *testing.T) {
	for name, args := range map[string][]string{
		"sudoku.md":              {"record", "sudoku"},
		"sudoku-backtracking.md": {"record", "sudoku", "--example", "inkala", "--strategy", "backtrack"},
		"nuts.md":                {"record", "nuts"},
	} {
		d := newDesk(t)
		d.output(args...)
		wantCurrent(t, "docs/examples/"+name, timeRow.ReplaceAllString(d.output("export"), ""))
	}
}

func TestReadmeQuotesRealWalkthroughs(t *testing.T) {
	examples := readDoc(t, "docs/examples/sudoku.md") + readDoc(t, "docs/examples/sudoku-backtracking.md")
	quoted := 0
	for line := range strings.Lines(readDoc(t, "README.md")) {
		if text, ok := strings.CutPrefix(line, "> "); ok {
			if quoted++; !strings.Contains(examples, text) {
				t.Errorf("no example has the line %q", text)
			}
		}
	}
	if quoted == 0 {
		t.Error("the README quotes nothing")
	}
}

func TestEveryCommandAndFlagIsDocumented(t *testing.T) {
	reference := readDoc(t, "docs/commands.md")
	for _, cmd := range newApp().root().Commands() {
		if cmd.Hidden {
			continue
		}
		if cmd.Example == "" || !strings.Contains(reference, "`"+cmd.Name()) {
			t.Errorf("%s lacks an example, or an entry in the reference", cmd.Name())
		}
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			if !strings.Contains(reference, "--"+flag.Name) {
				t.Errorf("the reference lacks %s --%s", cmd.Name(), flag.Name)
			}
		})
	}
}

func TestLinksBetweenDocsHold(t *testing.T) {
	pages := []string{filepath.Join(projectRoot, "README.md")}
	for _, pattern := range []string{"*.md", "*/*.md"} {
		found, _ := filepath.Glob(filepath.Join(projectRoot, "docs", pattern))
		pages = append(pages, found...)
	}
	for _, page := range pages {
		content, _ := os.ReadFile(page)
		content = regexp.MustCompile("(?s)```.*?```").ReplaceAll(content, nil)
		for _, link := range regexp.MustCompile(`\]\(([^):#]+)[#)]`).FindAllSubmatch(content, -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), string(link[1]))); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
	}
}

func TestThePythonSolverWorks(t *testing.T) {
	need(t, "python3")
	_, listing, _ := strings.Cut(readDoc(t, "docs/trace-format.md"), "```python\n")
	listing, _, _ = strings.Cut(listing, "```")
	d := newDesk(t)
	d.write("solver.py", []byte(listing))
	const needsUndos = "100007090030020008009600500005300900010080002600004000300000010040000007007000300"
	steps, _ := d.finish(d.command("python3", "solver.py", needsUndos), 0)
	d.write("steps.jsonl", []byte(steps))
	if sum := d.summary("import", "steps.jsonl"); sum.Outcome != "solved" || sum.Flaw != nil || sum.Kinds["undo"] == 0 {
		t.Errorf("the run is %+v, with flaw %+v", sum, sum.Flaw)
	}
	if verdict := d.output("verify", "--json"); !strings.Contains(verdict, `"unchecked":0,"false":0`) {
		t.Error(verdict)
	}
}

func TestTheClassroomQueriesRun(t *testing.T) {
	d := newDesk(t)
	d.output("record", "sudoku", "--input", classic, "--strategy", "backtrack")
	queries := regexp.MustCompile("(?s)```sql\n(.*?)```").FindAllStringSubmatch(readDoc(t, "docs/database.md"), -1)
	for _, query := range queries {
		if d.output("sql", "last", query[1], "--to", "5000", "--json") == "" {
			t.Errorf("no rows from %s", query[1])
		}
	}
	if len(queries) != 5 {
		t.Errorf("%d queries, want 5", len(queries))
	}
}
