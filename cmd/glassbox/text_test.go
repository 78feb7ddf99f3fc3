package main

import (
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
)

// unruly is text that would act as markup, a formula or a control code in some medium.
const unruly = "=1+1 </script></title><img src=x onerror=mark()> \x1b[2J [a](javascript:b) ![c](//d/e.png) ]]> ``` \u202e | *f*"

// unrulyDesk has a run in which the title, a note, and every word and label of an imported trace are unruly.
func unrulyDesk(t *testing.T) *desk {
	d := newDesk(t)
	d.output("record", "queens", "--input", "6", "--title", unruly)
	d.output("note", "1", "--step", "1", unruly)
	first, rest, _ := strings.Cut(d.output("export", "--format", "jsonl"), "\n")
	var header map[string]any
	if err := json.Unmarshal([]byte(first), &header); err != nil {
		t.Fatal(err)
	}
	spoil(header)
	header["credit"] = unruly
	spoiled, _ := json.Marshal(header)
	d.write("trace.jsonl", append(append(spoiled, '\n'), rest...))
	d.output("import", "trace.jsonl")
	return d
}

func spoil(value any) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			spoil(item)
		}
	case map[string]any:
		for key, member := range value {
			if text, ok := member.(string); ok && (key == "en" || key == "tr" || key == "text") {
				value[key] = unruly + text
			}
			spoil(member)
		}
	}
}

func TestTextStaysTextInTheTerminal(t *testing.T) {
	d := unrulyDesk(t)
	for _, args := range [][]string{
		{"runs"}, {"show"}, {"show", "--step", "1"}, {"replay"}, {"export"}, {"export", "--format", "csv"}, {"sql", "last", "select text from steps"},
	} {
		if out := d.output(args...); strings.ContainsAny(out, "\x1b\u202e") || !strings.Contains(out, "=1+1") {
			t.Errorf("%v lost the text, or kept a control code", args)
		}
	}
}

func TestAStudentsWordsStayText(t *testing.T) {
	d := newDesk(t)
	quoted, _ := json.Marshal(unruly)
	d.write("trace.jsonl", fmt.Appendf(nil, `{"glassbox": 1, "puzzle": "queens", "input": 4, "strategy": %s}
		{"kind": "try", "place": "b1", "text": %[1]s}`, quoted))
	for _, args := range [][]string{{"import", "trace.jsonl"}, {"runs"}, {"replay"}, {"export", "--format", "html"}} {
		out := d.output(args...)
		if strings.Contains(out, "\x1b") || !strings.Contains(out, "=1+1") || args[0] == "export" && strings.Contains(out, "<img") {
			t.Errorf("%v lost the text, or let it act", args)
		}
	}
}

func TestTextStaysTextInPages(t *testing.T) {
	d := unrulyDesk(t)
	page := d.output("export", "--format", "html")
	for _, markup := range []string{"<img", `href="javascript`, `href="//`, "<em>f</em></h1>"} {
		if strings.Contains(page, markup) {
			t.Errorf("the page has %s", markup)
		}
	}
	if !strings.Contains(page, "&lt;img src=x onerror=mark()&gt;") {
		t.Error("the page lost the text")
	}
}

func TestTextStaysTextInMarkdown(t *testing.T) {
	source := []byte(unrulyDesk(t).output("export"))
	fences := 0
	_ = ast.Walk(goldmark.DefaultParser().Parse(text.NewReader(source)), func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		switch node.Kind() {
		case ast.KindRawHTML, ast.KindHTMLBlock, ast.KindLink, ast.KindImage:
			t.Errorf("the markdown has a node of kind %s", node.Kind())
		case ast.KindFencedCodeBlock:
			if entering {
				fences++
			}
		}
		return ast.WalkContinue, nil
	})
	if want := strings.Count(string(source), "\n```text\n"); fences != want {
		t.Errorf("%d fenced blocks, want %d", fences, want)
	}
}

func TestTextStaysTextInXML(t *testing.T) {
	d := unrulyDesk(t)
	d.output("export", "-o", "page.md", "--images")
	d.output("quiz", "--count", "2", "-o", "page-images/quiz.xml")
	files, _ := filepath.Glob(d.path("page-images/*"))
	if len(files) < 3 {
		t.Fatalf("only %v were written", files)
	}
	for _, file := range files {
		tokens := xml.NewDecoder(strings.NewReader(string(d.read("page-images/" + filepath.Base(file)))))
		for {
			token, err := tokens.Token()
			if element, ok := token.(xml.StartElement); ok && element.Name.Local == "img" || err != nil && !errors.Is(err, io.EOF) {
				t.Errorf("%s has %v (%v)", file, token, err)
			}
			if err != nil {
				break
			}
		}
	}
}

func TestTextStaysTextInCSV(t *testing.T) {
	rows, err := csv.NewReader(strings.NewReader(unrulyDesk(t).output("export", "--format", "csv"))).ReadAll()
	if err != nil || len(rows) < 2 {
		t.Fatal(len(rows), err)
	}
	for _, row := range rows {
		for _, cell := range row {
			if strings.HasPrefix(cell, "=") {
				t.Errorf("a cell is a formula: %s", cell)
			}
		}
	}
}
