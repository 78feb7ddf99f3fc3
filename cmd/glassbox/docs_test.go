package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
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
	examples := readDoc(t, "docs/examples/sudoku-backtracking.md")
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

var (
	docLink  = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]+))?\)`)
	flagName = regexp.MustCompile(`--[a-z]+(?:-[a-z]+)*`)
)

// referenceOf returns the list of commands, with the pages that a command's rows in it link to.
func referenceOf(t *testing.T, command string) string {
	t.Helper()
	list := readDoc(t, "docs/commands.md")
	table, _, _ := strings.Cut(list, "\n## ")
	rows := regexp.MustCompile("(?m)^\\| `"+command+"[ `].*").FindAllString(table, -1)
	if len(rows) == 0 {
		t.Errorf("the list of commands lacks %s", command)
	}
	pages := []string{list}
	for _, link := range docLink.FindAllStringSubmatch(strings.Join(rows, "\n"), -1) {
		if link[1] != "" {
			pages = append(pages, readDoc(t, "docs/"+link[1]))
		}
	}
	return strings.Join(pages, "\n")
}

func TestEveryCommandAndFlagIsDocumented(t *testing.T) {
	root := newApp().root()
	var shown []string // a flag that commands share needs an example in one of them
	for _, cmd := range root.Commands() {
		shown = append(shown, flagName.FindAllString(strings.ReplaceAll(cmd.Example, " -o ", " --output "), -1)...)
	}
	for _, cmd := range root.Commands() {
		if cmd.Hidden {
			continue
		}
		if cmd.Example == "" {
			t.Errorf("%s has no example", cmd.Name())
		}
		described := flagName.FindAllString(referenceOf(t, cmd.Name()), -1)
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			if !slices.Contains(described, "--"+flag.Name) {
				t.Errorf("the reference lacks %s --%s", cmd.Name(), flag.Name)
			}
			if !slices.Contains(shown, "--"+flag.Name) {
				t.Errorf("no example has %s's --%s", cmd.Name(), flag.Name)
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
		for _, link := range docLink.FindAllStringSubmatch(proseOf(t, page), -1) {
			target, anchor := filepath.Join(filepath.Dir(page), link[1]), link[2]
			if link[1] == "" {
				target = page
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if anchor != "" && !slices.Contains(anchorsOf(proseOf(t, target)), anchor) {
				t.Errorf("%s: %s has no heading #%s", page, target, anchor)
			}
		}
	}
}

// proseOf returns a page without its code blocks.
func proseOf(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return regexp.MustCompile("(?s)```.*?```").ReplaceAllString(string(content), "")
}

// anchorsOf names a page's headings as GitHub does.
func anchorsOf(page string) []string {
	punctuation := regexp.MustCompile(`[^\pL\pN _-]`)
	var anchors []string
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(page, -1) {
		anchors = append(anchors, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-"))
	}
	return anchors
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
