package walkthrough_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/walkthrough"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

func TestOnlyTellsExactlyTheListedSteps(t *testing.T) {
	sudoku, _ := solvers.Find("sudoku")
	job, _ := sudoku.Prepare(puzzle.Source{Text: sudoku.Examples[0].Text}, sudoku.Strategies[0])
	run, _ := job.Record(t.Context(), puzzle.Limits{})
	book, _ := trace.NewBook(run.Header)
	only := []int{30, 2, 21, 2}
	var out strings.Builder
	if err := walkthrough.Markdown(t.Context(), &out, run, walkthrough.Options{Only: only}); err != nil {
		t.Fatal(err)
	}
	text := strings.NewReplacer("*", "", "\\", "").Replace(out.String())
	for c := trace.NewCursor(run); c.Next(); {
		if told := strings.Contains(text, book.Sentence(c.Step(), trace.English)); told != slices.Contains(only, c.N()) {
			t.Errorf("step %d: told is %v", c.N(), told)
		}
	}
	if err := walkthrough.Markdown(t.Context(), &out, run, walkthrough.Options{Only: []int{2, run.Summary.Steps + 1}}); err == nil {
		t.Error("a step past the end was taken")
	}
}
