package text

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/glassbox/solvers/puzzle"
)

func TestContentKeepsLineNumbers(t *testing.T) {
	got := Content(puzzle.Source{Line: 5, Text: "# comment\n;;;\n  a b \n\n\"# quoted\",,\nc"})
	if want := []Line{{7, "a b"}, {10, "c"}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestCellsKeepsEmptyOnes(t *testing.T) {
	for _, line := range []string{`1,,"3",`, "1;; 3 ;", "1\t\t3\t"} {
		if got, _ := Cells(line); !slices.Equal(got, []string{"1", "", "3", ""}) {
			t.Errorf("%q gives %q", line, got)
		}
	}
	if _, ok := Cells("1 2 3"); ok {
		t.Error("spaces are no spreadsheet's separator")
	}
}

func TestSplitOneLiners(t *testing.T) {
	p := &puzzle.Puzzle{Split: SplitOneLiners(func(line string) bool { return len(line) == 9 && strings.Trim(line, "012345678") == "" })}
	var got []string
	for src, err := range p.Sources(strings.NewReader("Week one\n123456780\n12345678\n876543210\n# the end\n====\n1 2\n3 0\n")) {
		if err != nil {
			t.Fatal(err)
		}
		got = append(got, fmt.Sprintf("%d %q %s", src.Line, src.Text, src.Title))
	}
	if want := []string{`2 "123456780" Week one`, `3 "12345678" `, `4 "876543210" `, `7 "1 2\n3 0" `}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
