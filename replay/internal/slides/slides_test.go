package slides_test

import (
	"bytes"
	"context"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/browsertest"
	"example.com/glassbox/replay/walkthrough"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func record(t *testing.T, puzzleID, exampleID string) *trace.Run {
	p := must(solvers.Find(puzzleID))
	example := must(p.Example(exampleID))
	return must(must(p.Prepare(puzzle.Source{Text: example.Text, Options: example.Options}, p.Strategies[0])).Record(t.Context(), puzzle.Limits{}))
}

func slidesOf(t *testing.T, run *trace.Run, o walkthrough.Options) []byte {
	var out bytes.Buffer
	err := walkthrough.Slides(t.Context(), &out, run, o)
	return must(out.Bytes(), err)
}

func stepsIn(file []byte) (steps []string) {
	for _, match := range regexp.MustCompile(`<section [^>]*data-step="(\d+)"`).FindAllSubmatch(file, -1) {
		steps = append(steps, string(match[1]))
	}
	return steps
}

func call[P, R any](p *browsertest.Page, command cdp.Command[P, R], params P) (result R) {
	browsertest.Run(p, chromedp.Func(func(ctx context.Context, tab *chromedp.Target) (err error) {
		result, err = cdp.Call(ctx, tab, command, params)
		return err
	}))
	return result
}

func TestChosenStepsGiveNothingAwayOfTheRest(t *testing.T) {
	run := record(t, "sudoku", "wings")
	run.Header.Notes = map[int]string{9: "Look <b>closely</b>", 11: "the secret"}
	file := slidesOf(t, run, walkthrough.Options{Only: []int{10, 3, 9, 3}})
	if steps := stepsIn(file); !slices.Equal(steps, []string{"3", "9", "10"}) {
		t.Errorf("the slides show steps %v", steps)
	}
	text := html.UnescapeString(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(string(file), ""))
	book := must(trace.NewBook(run.Header))
	for c := trace.NewCursor(run); c.Next(); {
		if told := strings.Contains(text, book.Sentence(c.Step(), trace.Turkish)); told != slices.Contains([]int{3, 9, 10}, c.N()) {
			t.Errorf("step %d: told is %v", c.N(), told)
		}
	}
	if strings.Contains(text, "the secret") || strings.Contains(text, "Solved in") || !strings.Contains(text, "Look <b>closely</b>") {
		t.Error("the slides have a later note or the ending, or lack a note as text")
	}
	for _, o := range []walkthrough.Options{{Only: []int{0, 2}}, {Only: []int{run.Summary.Steps + 1}}, {Detail: "some"}} {
		if walkthrough.Slides(t.Context(), new(bytes.Buffer), run, o) == nil {
			t.Errorf("%+v was taken", o)
		}
	}
}

func TestKeyStepsHoldTheHardestAndThoseWithNotes(t *testing.T) {
	run := record(t, "sudoku", "wings")
	run.Header.Notes = map[int]string{41: "Routine, but worth a word."}
	steps := stepsIn(slidesOf(t, run, walkthrough.Options{}))
	if len(steps) > 13 || !slices.Contains(steps, "41") || !slices.Contains(steps, fmt.Sprint(run.Summary.Hardest.Step)) {
		t.Errorf("the key steps are %v, and the hardest is %d", steps, run.Summary.Hardest.Step)
	}
}

func TestAClickerShowsTheBoardAndThenTheReason(t *testing.T) {
	p := browsertest.New(t)
	p.Open(browsertest.File(t, slidesOf(t, record(t, "nuts", "classic"), walkthrough.Options{})))
	at := func(slide int, reason bool) {
		t.Helper()
		p.Wait(`[...document.querySelectorAll(".slide")].every((slide, i) => slide.checkVisibility() === (i + 1 === %s)) &&
			[...document.querySelectorAll(".after")].some(part => part.checkVisibility()) === %s`, slide, reason)
	}
	at(1, false)
	p.CheckAccessibility()
	p.Press(kb.PageDown + kb.PageDown)
	at(3, false)
	p.CheckAccessibility()
	p.Press(" ")
	at(3, true)
	p.Reload()
	at(3, true)
	p.CheckAccessibility()
	p.Press("b" + kb.PageDown) // which only brings the screen back
	at(3, true)
	p.Drag(".current .words.after", ".current figure.after")
	at(4, false)
	p.Click(".current figure.before")
	at(4, true)
	p.Drag(".current figure.after", ".current .words.after")
	at(4, false)
	p.Click(".p-languages [lang=tr]")
	p.Reload()
	p.Wait(`document.querySelector(".current header").innerText.includes("dım")`)

	slides := browsertest.Eval[int](p, `document.querySelectorAll(".slide").length`)
	pdf := call(p, page.PrintToPDF, page.PrintToPDFParams{PreferCSSPageSize: new(true)}).Data
	if pages := len(regexp.MustCompile(`/Type /Page\b`).FindAll(pdf, -1)); pages != slides {
		t.Errorf("%d slides print on %d pages", slides, pages)
	}
	if requests := slices.DeleteFunc(p.Requests(), func(url string) bool { return strings.HasPrefix(url, "file:") }); len(requests) > 0 {
		t.Errorf("the slides asked for %v", requests)
	}
}

func TestEveryPuzzlesWordsFitTheirSlides(t *testing.T) {
	p := browsertest.New(t)
	call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	for _, each := range solvers.All() {
		run := record(t, each.ID, "")
		run.Header.Notes = map[int]string{0: strings.Repeat("A long note. ", 60), 1: "Ask:\n\n- why here?\n- why not there?"}
		p.Open(browsertest.File(t, slidesOf(t, run, walkthrough.Options{})))
		for _, lang := range []trace.Lang{trace.English, trace.Turkish} {
			p.Do(`document.querySelector(".p-languages [lang=" + %s + "]").click()`, lang)
			if full := browsertest.Eval[[]string](p, `[...document.querySelectorAll(".words")]
				.filter(words => words.scrollHeight > words.clientHeight + 2).map(words => words.innerText)`); len(full) > 0 {
				t.Errorf("%s: these overflow: %q", each.ID, full)
			}
		}
	}
}
