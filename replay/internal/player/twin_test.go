package player_test

import (
	_ "embed"
	"math/rand/v2"
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay"
	"example.com/glassbox/replay/internal/browsertest"
	"example.com/glassbox/replay/internal/draw"
	"example.com/glassbox/replay/internal/player"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

//go:embed testdata/twin.js
var twinHelpers string

func TestGoAndJavaScriptAgreeOnEveryPuzzle(t *testing.T) {
	v := newStillViewer(t)
	for _, p := range solvers.All() {
		for _, strategy := range p.Strategies {
			v.compareWithGo(record(t, p.ID, "", strategy.ID, 20_000))
		}
	}
}

// withPalettes returns a problem with too many values for its names to share their bits.
func withPalettes(t *testing.T) *trace.Run {
	const text = "Day: 1..31\nYear: 1990..2025\nMonth: 1..12\nYear - Day = 1995\nDay = 2*Month + 5"
	return solve(t, must(solvers.Find("csp")), "propagate", puzzle.Source{Text: text}, 0)
}

func TestGoAndJavaScriptAgreeOnPalettes(t *testing.T) {
	newStillViewer(t).compareWithGo(withPalettes(t))
}

func TestGoAndJavaScriptAgreeOnAVastGrid(t *testing.T) {
	v := newStillViewer(t)
	v.compareWithGo(combMaze(t, 104))
	v.wantTrue(`document.querySelector(".p-sheets canvas")`)
}

func TestGoAndJavaScriptAgreeOnOddSteps(t *testing.T) {
	h := &trace.Header{
		Start: make([]int, 4),
		View: &trace.View{
			Width: 80, Height: 80,
			Layers: []trace.Layer{{Name: "cells", Grid: &trace.Grid{Columns: 2, Rows: 2, Size: 40}, Numbers: true,
				Looks: []trace.Look{{}, {Shapes: []trace.Shape{{Form: trace.Label, Text: "<#>", Size: 9}}}}}},
			Types: map[string]trace.Type{
				"__proto__": {Pattern: trace.Same("{file}{rank}"), Columns: 2, Rows: 2, Layer: "cells"},
				"cost":      {Scale: 1000},
				"pair": {Template: trace.Same("{at}: {costs|nothing|just {costs}|{#costs} of {costs}}"),
					Fields: []trace.Arg{{Name: "at", Type: "__proto__", Role: trace.Link}, {Name: "costs", Type: "[]cost"}}},
			},
		},
		Messages: &trace.Messages{Reasons: []trace.Reason{{
			Code: "odd", Kind: trace.Try, Sentence: trace.Same("{n} $& {pairs}."), Args: []trace.Arg{{Name: "n"}, {Name: "pairs", Type: "[]pair"}},
		}}},
	}
	tape := trace.NewTape(h)
	for i, step := range []trace.Step{
		{Args: []int{-(1<<52 - 1), 0}, Said: "çünkü %s {n}"},
		{Args: []int{1 << 40, 7, 0, 0, 3, 3, 999_996, -1414, 2500}, Set: []trace.Change{{Slot: 1, Value: 1 << 30}}},
		{Args: []int{0, 3, 99, 50, 5}, Marks: []trace.Mark{{Role: trace.Clash, Slot: 2, Value: 7}}}, // a list that is cut short
		{Args: append([]int{1000, 17, trace.None, 15}, make([]int, 15)...), Set: []trace.Change{{Slot: 1, Value: -5}}},
	} {
		step.N = i + 1
		must(0, tape.Write(&step))
	}
	newStillViewer(t).compareWithGo(must(tape.Finish(trace.Ending{})), 1, 2, 3, 4)
}

// newStillViewer asks for reduced motion, so that no token is caught between two places.
func newStillViewer(t *testing.T) viewer {
	v := newViewer(t)
	v.emulate(emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-reduced-motion", Value: "reduce"}, {Name: "prefers-color-scheme", Value: "light"},
	}})
	return v
}

func (v viewer) compareWithGo(run *trace.Run, steps ...int) {
	book := must(trace.NewBook(run.Header))
	name := run.Header.Puzzle + " " + run.Header.Strategy
	v.load(browsertest.File(v.tb, playerPage(player.Options{}, run)))
	v.Do(twinHelpers)
	for _, n := range append(steps, sampleSteps(run)...) {
		cursor := cursorAt(run, n)
		v.goTo(n)
		got := browsertest.Eval[struct{ Board, EN, TR string }](v.Page, `(async () => {
			const found = {board: await boardDifference(%s)};
			for (const lang of ["tr", "en"]) {
				document.querySelector(".p-languages [lang=" + lang + "]").click();
				found[lang] = document.querySelector(".p-sentence").textContent;
			}
			return found;
		})()`, draw.SVG(book, draw.StepScene(book, cursor.Board(), cursor.Step()), ""))
		if got.Board != "" {
			v.tb.Errorf("%s, step %d: %s", name, n, got.Board)
		}
		if en, tr := book.Sentence(cursor.Step(), trace.English), book.Sentence(cursor.Step(), trace.Turkish); got.EN != en || got.TR != tr {
			v.tb.Errorf("%s, step %d: the player says\n%s\n%s\nbut Go says\n%s\n%s", name, n, got.EN, got.TR, en, tr)
		}
	}
}

// sampleSteps returns a step for each reason, in an order that seeks both ways.
func sampleSteps(run *trace.Run) []int {
	random := rand.New(rand.NewPCG(1, 2))
	reasons := len(run.Header.Messages.Reasons)
	chosen, seen := make([]int, reasons), make([]int, reasons)
	for cursor := trace.NewCursor(run); cursor.Next(); {
		reason := cursor.Step().Reason
		if seen[reason]++; random.IntN(seen[reason]) == 0 {
			chosen[reason] = cursor.N()
		}
	}
	var steps []int
	for _, reason := range random.Perm(reasons) {
		if chosen[reason] > 0 {
			steps = append(steps, chosen[reason])
		}
	}
	return steps
}

func TestWhyGivesTheSameAnswerAsGo(t *testing.T) {
	v := newStillViewer(t)
	random := rand.New(rand.NewPCG(3, 4))
	runs := []*trace.Run{nuts(t), longSudoku(t), record(t, "sudoku", "diabolical", "logic", 0), record(t, "queens", "", "mrv", 0)}
	for _, p := range solvers.All() {
		runs = append(runs, record(t, p.ID, "", p.Strategies[0].ID, 20_000))
	}
	for _, run := range append(runs, withPalettes(t)) {
		book := must(trace.NewBook(run.Header))
		layer := &run.Header.View.Layers[0]
		v.load(browsertest.File(t, playerPage(player.Options{}, run)))
		for i := range 12 {
			slot := layer.First + random.IntN(layer.Len())
			q := replay.Question{Place: book.PlaceName(slot, trace.English), Step: 1 + random.IntN(run.Summary.Steps)}
			if i%3 > 0 {
				q.Value = book.ValueName(slot, 1+random.IntN(len(layer.Looks)-1), trace.English)
			}
			v.goTo(q.Step)
			v.ask(q)
			want := must(replay.Explain(t.Context(), run, q))
			v.Wait(`document.querySelector(".p-because")`)
			if got := v.Text(".p-because"); got != want.Because.EN {
				t.Errorf("%s %+v: the player says\n%s\nbut Go says\n%s", run.Header.Puzzle, q, got, want.Because.EN)
			}
			var steps []int
			if want.Step > 0 {
				steps = append([]int{want.Step}, groundsAt(run, want.Step)...)
			}
			v.wantLinks(".p-answer", steps)
			v.wantLinks(".p-own-grounds", groundsAt(run, q.Step))
		}
	}
}

const (
	placeMenu = `#p-why [aria-label="Place"]`
	valueMenu = `#p-why [aria-label="Value"]`
)

func (v viewer) emulate(media emulation.SetEmulatedMediaParams) {
	send(v, emulation.SetEmulatedMedia, media)
}
