package player_test

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/browsertest"
	"example.com/glassbox/replay/internal/player"
)

func TestKeys(t *testing.T) {
	run := nuts(t)
	undo := firstStep(run, 100, ofKind(run, trace.Undo))
	try := firstStep(run, 200, ofKind(run, trace.Try))
	level := cursorAt(run, try).Level()
	v := view(t, playerPage(player.Options{Chapters: []player.Chapter{{Step: 1}, {Step: 100}, {Step: 300}}}, run))
	for _, test := range []struct {
		keys string
		step int
	}{
		{kb.ArrowRight + kb.PageDown + kb.ArrowRight, 3},
		{kb.ArrowLeft + kb.PageUp, 1},
		{"]", 100},
		{"b", undo},
		{"]", 300},
		{"[", 100},
		{kb.End + kb.ArrowRight, run.Summary.Steps},
		{"g" + kb.Backspace + strconv.Itoa(try) + kb.Enter, try},
		{"s", firstStep(run, try, func(c *trace.Cursor) bool { return c.Level() < level })},
		{kb.Home + kb.ArrowLeft, 0},
	} {
		v.Press(test.keys)
		v.awaitPause(test.step)
	}
	v.playFast()
	v.awaitPause(run.Summary.Steps)
	v.Wait(`location.hash === %s`, fmt.Sprint("#step=", run.Summary.Steps))
	v.wantText(".p-counts", fmt.Sprint("Tries", run.Summary.Kinds["try"], "Rejections", run.Summary.Kinds["reject"]))
	v.Press("?")
	v.wantText(".p-dialog[open]", "Next backtrack")
}

func TestLinksOpenAStepAndBringThePlayerIntoView(t *testing.T) {
	run := nuts(t)
	v := newViewer(t)
	v.load(browsertest.File(t, exportedPage(t, run)) + "#step=41")
	v.wantText(status, sentenceAt(run, 41, trace.English))

	link := fmt.Sprintf(`.walkthrough a[href="#step=%d"]`, run.Summary.Steps)
	v.Do(`document.querySelector(%s).scrollIntoView()`, link)
	v.Press(kb.ArrowRight) // the player is out of view, so the key is not for it
	v.wantTrue(`document.querySelector(".player").dataset.step === "41"`)
	v.Click(link)
	v.awaitPause(run.Summary.Steps)
	v.wantTrue(`scrollY === 0`)
}

func TestLanguageAndThemeSwitchInThePage(t *testing.T) {
	run := nuts(t)
	v := view(t, exportedPage(t, run))
	v.goTo(9)
	v.Click(".p-languages [lang=tr]")
	v.wantText(status, sentenceAt(run, 9, trace.Turkish))
	v.wantText(".p-steps", sentenceAt(run, 8, trace.Turkish))
	v.wantTrue(`[...document.querySelectorAll(".walkthrough:not([hidden]), html")].map(shown => shown.lang).join() === "tr,tr"`)

	const paper = `getComputedStyle(document.body).backgroundColor`
	before := browsertest.Eval[string](v.Page, paper)
	v.Click(".p-theme")
	v.wantTrue(paper+" !== %s", before)
}

// clickWithin clicks a point of an element, given as shares of its width and its height.
func (v viewer) clickWithin(selector string, across, down float64) {
	box := browsertest.Eval[struct{ X, Y, Width, Height float64 }](v.Page, `document.querySelector(%s).getBoundingClientRect().toJSON()`, selector)
	browsertest.Run(v.Page, chromedp.MouseClickXY(box.X+across*box.Width, box.Y+down*box.Height))
}

func (v viewer) clickPlace(view *trace.View, slot int, dx, dy float64) {
	const margin = 3
	layer := view.LayerAt(slot)
	place := layer.Place(slot - layer.First)
	v.clickWithin(".p-sheets", (place.X+dx+margin)/(view.Width+2*margin), (place.Y+dy+margin)/(view.Height+2*margin))
}

func TestTheTimelineSeeks(t *testing.T) {
	v := view(t, playerPage(player.Options{}, longSudoku(t)))
	v.clickWithin(".p-track", 0.5, 0.5)
	v.Wait(`Math.abs(document.querySelector(".player").dataset.step - 35000) < 200`)
}

func TestClickingACandidateAsksWhyItWasStruckOut(t *testing.T) {
	run := record(t, "sudoku", "", "logic", 0)
	book := must(trace.NewBook(run.Header))
	var struck trace.Mark
	step := firstStep(run, 0, func(c *trace.Cursor) bool {
		for _, struck = range book.Marks(c.Step()) {
			if struck.Role == trace.Removed {
				return true
			}
		}
		return false
	})
	v := view(t, playerPage(player.Options{}, run))
	v.goTo(step)
	label := book.LayerAt(struck.Slot).Looks[struck.Value].Shapes[0]
	v.clickPlace(run.Header.View, struck.Slot, label.X, label.Y)
	v.wantText("#p-why:not([hidden]) .p-state", "Why not "+book.ValueName(struck.Slot, struck.Value, trace.English))
	v.Wait(`document.querySelector(".p-because")`)
	v.wantText(".p-decider b", strconv.Itoa(step))
}

func TestClickingANutInTheTrayListsItsRejections(t *testing.T) {
	run := nuts(t)
	book, view := must(trace.NewBook(run.Header)), run.Header.View
	rejection := firstStep(run, 0, ofKind(run, trace.Reject))
	subject, _ := book.Subject(cursorAt(run, rejection).Step())
	tokenOf := func(slot, value int) int { return view.LayerAt(slot).Looks[value].Token }
	home := 0
	for slot, value := range run.Header.Start {
		if value != 0 && tokenOf(slot, value) == tokenOf(subject.Slot, subject.Value) {
			home = slot
		}
	}
	v := newViewer(t)
	v.load(browsertest.File(t, playerPage(player.Options{}, run)))
	v.goTo(rejection + 1)
	v.clickPlace(view, home, 0, 0)
	v.awaitText(".p-because", sentenceAt(run, rejection, trace.English))
	v.wantText("#p-why .p-steps", sentenceAt(run, rejection, trace.English))
}

func TestPlayPausesWhenAWatchedPlaceChanges(t *testing.T) {
	run := nuts(t)
	slot := run.Header.View.Layers[0].First + 5
	v := view(t, playerPage(player.Options{}, run))
	v.clickPlace(run.Header.View, slot, 0, 0)
	v.Click("#p-why .p-check")
	v.Do(`document.activeElement.blur()`)
	v.playFast()
	v.awaitPause(firstStep(run, 0, func(c *trace.Cursor) bool { return c.Board()[slot] != 0 }))
}

func TestTheTreeHoldsOpenAndClosedBranches(t *testing.T) {
	run := longSudoku(t)
	const step = 60_000
	v := view(t, playerPage(player.Options{}, run))
	v.goTo(step)
	v.Click("#p-tab-tree")
	v.Wait(`document.querySelector(".p-closed")`)
	openers := cursorAt(run, step).Openers()
	v.wantTrue(`[...document.querySelectorAll(".p-tree .p-node:not(.p-closed)")].map(node => node.hash.slice(6)).join() === %s.join()`, openers)

	opener := browsertest.Eval[int](v.Page, `Number(document.querySelector(".p-closed").hash.slice(6))`)
	level := cursorAt(run, opener).Level()
	closer := firstStep(run, opener, func(c *trace.Cursor) bool { return c.Level() < level })
	v.wantText(".p-closed small", trace.Count(closer-opener+1).EN)
	v.Click(".p-closed")
	v.awaitPause(opener)
}

func TestFindingARuleLightsItsPseudocode(t *testing.T) {
	run := record(t, "sudoku", "", "logic", 0)
	hardest := run.Summary.Hardest
	v := view(t, playerPage(player.Options{}, run))
	v.goTo(1)
	v.choose("#p-find", hardest.Name.EN)
	v.Click(".p-finder .p-next")
	v.awaitPause(hardest.Step)
	v.Click("#p-tab-pseudocode")
	messages := run.Header.Messages
	v.wantText(".p-code [aria-current]", messages.Pseudocode[messages.Reasons[cursorAt(run, hardest.Step).Step().Reason].Line].Text.EN)
}

func TestTokensMoveUnlessMotionIsUnwelcome(t *testing.T) {
	run := nuts(t)
	try := firstStep(run, 0, ofKind(run, trace.Try))
	url := browsertest.File(t, playerPage(player.Options{}, run))
	for moves, v := range map[bool]viewer{true: newViewer(t), false: newStillViewer(t)} {
		v.load(url)
		v.goTo(try - 1)
		v.Do(`document.addEventListener("glassbox:step", () => window.moved = document.getAnimations().length > 0)`)
		v.goTo(try)
		v.wantTrue(`moved === %s`, moves)
	}
}
