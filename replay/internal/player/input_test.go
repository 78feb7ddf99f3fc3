package player_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp/kb"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/browsertest"
	"example.com/glassbox/replay/internal/player"
)

func TestKeysStepAfterAClickOnASliderOrAMenu(t *testing.T) {
	v := view(t, playerPage(player.Options{}, nuts(t)))
	for _, control := range []string{".p-speed input", "[for=p-find]"} {
		v.goTo(10)
		v.Click(control)
		v.wantTrue(`document.activeElement.matches("select, [type=range]")`)
		v.Press(kb.ArrowRight + kb.PageDown + kb.PageDown + kb.ArrowLeft)
		v.awaitPause(12)
	}
	// Whoever comes by Tab needs the arrows for the slider itself.
	v.Click(".p-counter input")
	v.Press(kb.Tab + kb.Home + kb.PageDown)
	v.awaitPause(13)
	v.wantText(".p-speed", "1 step in 5 seconds")
}

// The driver types a letter even if its key was cancelled, so each g is deleted again.
func TestTheStepBoxTakesOneNumberWhateverCapsLockSays(t *testing.T) {
	v := view(t, playerPage(player.Options{}, record(t, "sudoku", "inkala", "backtrack", 3000)))
	for typed, step := range map[string]int{"41": 41, "1,234": 1234, "2.025": 2025, " 7.": 7, "8 ": 8} { //nolint:gocritic // the spaces are typed
		v.Press("G" + kb.Backspace + typed + kb.Enter)
		v.awaitPause(step)
	}
	v.goTo(3)
	for _, typed := range []string{"20-25", "2.5", "20 25", "-4"} {
		v.Press("g" + kb.Backspace + typed + kb.Enter)
		v.wantTrue(`document.activeElement.validationMessage === "Type one step number, from 0 to 3,000."`)
		v.Press(kb.Escape)
		v.wantTrue(`document.querySelector(".p-counter input").value === "3"`)
	}
}

func TestHistoryFollowsStepsBack(t *testing.T) {
	v := view(t, playerPage(player.Options{}, nuts(t)))
	v.goTo(60)
	v.Press(strings.Repeat(kb.ArrowLeft, 15))
	v.Wait(`document.querySelector(".p-steps li:first-child [aria-current]")?.hash === "#step=45"`)
}

func TestAFrontierSearchKeepsItsDepthAndTreeAtARemark(t *testing.T) {
	run := record(t, "sliding", "", "astar", 0)
	deep := firstStep(run, 0, func(c *trace.Cursor) bool { return c.Step().Depth > 1 })
	remark := firstStep(run, deep, ofKind(run, trace.Conclude))
	depth := cursorAt(run, remark-1).Step().Depth
	jumps := 0
	for cursor := trace.NewCursor(run); cursor.Next() && cursor.N() <= remark; {
		if run.Header.Messages.Reasons[cursor.Step().Reason].Jumps {
			jumps++
		}
	}
	v := view(t, playerPage(player.Options{}, run))
	v.goTo(remark)
	v.wantText(".p-counts", fmt.Sprint("Jumps", jumps, "Depth", depth))
	v.wantTrue(`!document.querySelector(".p-counts .t-undo")`)
	v.Click("#p-tab-tree")
	v.Wait(`document.querySelectorAll(".p-tree .p-live").length === %s`, depth)
}

func TestTheChosenLanguageIsKeptAndLinked(t *testing.T) {
	run := nuts(t)
	html := exportedPage(t, run)
	url := browsertest.File(t, html)
	v := newViewer(t)
	v.load(url + "#step=9")
	v.Click(".p-languages [lang=tr]")
	v.Wait(`location.hash === "#step=9&lang=tr"`)
	v.Do(`document.querySelector(".p-entry").focus()`)
	v.wantTrue(`document.activeElement.hash === "#step=9&lang=tr"`)

	v.load(url)
	v.wantText(".p-actions", "Düşünürken izle")
	v.load(browsertest.File(t, html) + "#step=9&lang=tr") // somebody else's copy
	v.wantText(status, sentenceAt(run, 9, trace.Turkish))
	v.wantTrue(`document.querySelector(".walkthrough:not([hidden])").lang === "tr"`)
}

func TestAPlayerOpensAtItsFirstStep(t *testing.T) {
	v := view(t, playerPage(player.Options{FirstStep: 3}, nuts(t)))
	v.awaitPause(3)
	v.wantTrue(`!document.querySelector(".player-notice")`)
}

func TestAnOldBrowserGetsANoticeAndFiresNoEvent(t *testing.T) {
	url := browsertest.File(t, exportedPage(t, nuts(t)))
	for _, lack := range []string{
		`delete window.DecompressionStream`,
		`document.querySelector = () => null; document.querySelectorAll = () => []`, // as if the script had not parsed
	} {
		t.Run(lack, func(t *testing.T) {
			v := newViewer(t)
			script := lack + `; addEventListener("glassbox:step", () => window.started = true)`
			send(v, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
			v.Open(url)
			v.Wait(`document.body.innerText.includes("The player cannot run in this browser")`)
			v.wantTrue(`!window.started && document.body.querySelector(".walkthrough").checkVisibility()`)
		})
	}
}
