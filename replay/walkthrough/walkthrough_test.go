package walkthrough_test

import (
	"context"
	"io"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/browsertest"
	"example.com/glassbox/replay/walkthrough"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

type format func(context.Context, io.Writer, *trace.Run, walkthrough.Options) error

var formats = map[string]format{"markdown": walkthrough.Markdown, "HTML": walkthrough.HTML}

// record solves a puzzle's first example, or stops at the step limit.
func record(t *testing.T, p *puzzle.Puzzle, strategyID string, maxSteps int) *trace.Run {
	t.Helper()
	strategy, err := p.Strategy(strategyID)
	if err != nil {
		t.Fatal(err)
	}
	job, err := p.Prepare(puzzle.Source{Text: p.Examples[0].Text, Options: p.Examples[0].Options}, strategy)
	if err != nil {
		t.Fatal(err)
	}
	run, err := job.Record(t.Context(), puzzle.Limits{MaxSteps: maxSteps})
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func written(t *testing.T, write format, run *trace.Run, o walkthrough.Options) string {
	t.Helper()
	var out strings.Builder
	if err := write(t.Context(), &out, run, o); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// If two runs that share only their first steps give the same bytes, nothing later is in the file.
func TestAnExcerptDoesNotDependOnWhatFollows(t *testing.T) {
	check := func(t *testing.T, p *puzzle.Puzzle, strategy string, steps trace.Range) {
		whole, stopped := record(t, p, strategy, 50_000), record(t, p, strategy, steps.To+1)
		whole.Header.Notes = map[int]string{steps.To: "within", steps.To + 1: "later"}
		whole.Summary.Flaw = &trace.Flaw{Step: steps.To + 1, Problem: trace.Same("later")}
		stopped.Header.Notes = map[int]string{steps.To: "within"}
		for name, write := range formats {
			got := written(t, write, whole, walkthrough.Options{Steps: steps})
			if got != written(t, write, stopped, walkthrough.Options{Steps: steps}) {
				t.Errorf("the %s depends on steps after its range", name)
			}
			if !strings.Contains(got, "This excerpt ends at step "+trace.Count(steps.To).EN) || !strings.Contains(got, "within") {
				t.Errorf("the %s lacks its verdict or its note", name)
			}
		}
	}
	for _, p := range solvers.All() {
		t.Run(p.ID, func(t *testing.T) { check(t, p, "", trace.Range{From: 3, To: 8}) })
	}
	t.Run("across chunks", func(t *testing.T) { check(t, solvers.All()[0], "backtrack", trace.Range{From: 16_380, To: 16_390}) })
}

func TestARunWithAFalseStepIsNotCalledSolved(t *testing.T) {
	run := record(t, solvers.All()[0], "", 0)
	run.Summary.Flaw = &trace.Flaw{Step: 4, Problem: trace.Same("it clashes")}
	got := written(t, walkthrough.Markdown, run, walkthrough.Options{})
	if strings.Contains(got, "Solved in") || strings.Contains(got, "The solution") || strings.Count(got, "It claims a solution, but step 4 of") != 2 {
		t.Errorf("it does not open and close as a claim:\n%s", got)
	}
}

func TestAnExcerptsPlayerOpensAtItsRangeAndEndsWithIt(t *testing.T) {
	run := record(t, solvers.All()[0], "", 0)
	const note = "5. satıra bakın.\n2. sütunda 2*3*4 var."
	run.Header.Notes = map[int]string{3: note}
	browser := browsertest.New(t)
	browser.Open(browsertest.File(t, []byte(written(t, walkthrough.HTML, run, walkthrough.Options{Steps: trace.Range{From: 3, To: 8}}))))
	browser.Wait(`document.querySelector(".player").dataset.step === "3"`)
	for _, part := range []string{".player", ".walkthrough"} {
		if text := browsertest.Eval[string](browser, `document.querySelector("`+part+`").innerText`); !strings.Contains(text, note) {
			t.Errorf("%s does not show the note as it was typed:\n%s", part, text)
		}
	}
	browser.Do(`document.dispatchEvent(new CustomEvent("glassbox:goto", {detail: {step: 1000}}))`)
	browser.Wait(`document.querySelector(".player").dataset.step === "8"`)
	if verdict := browser.Text(".p-verdict"); verdict != "This excerpt ends at step 8." {
		t.Errorf("the player ends with %q", verdict)
	}
}
