package player_test

import (
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay"
	"example.com/glassbox/replay/internal/browsertest"
	"example.com/glassbox/replay/internal/player"
)

func groundsAt(run *trace.Run, n int) []int {
	step, _, err := trace.NewGrounds(run, must(trace.NewBook(run.Header))).Step(n)
	return must(step, err).RestsOn
}

// ask uses the menus, of which a large board has a text box for the place.
func (v viewer) ask(q replay.Question) {
	v.Do(`{
		const picker = document.querySelector(%s), name = %s;
		if (picker.options) picker.selectedIndex = [...picker.options].findIndex((option) => option.text === name);
		else picker.value = name;
		picker.dispatchEvent(new Event("change", {bubbles: true}));
	}`, placeMenu, q.Place)
	if q.Value != "" {
		v.choose(valueMenu, q.Value)
	}
}

func (v viewer) wantLinks(within string, steps []int) {
	v.tb.Helper()
	got := browsertest.Eval[[]int](v.Page, `[...document.querySelectorAll(%s + " a")].map((a) => parseInt(a.hash.slice(6)))`, within)
	if !slices.Equal(got, steps) {
		v.tb.Errorf("%s links to steps %v, want %v", within, got, steps)
	}
}

func TestAPhoneCanFollowGroundsDownAndComeBack(t *testing.T) {
	run := nuts(t)
	v := newStillViewer(t)
	browsertest.Run(v.Page, chromedp.EmulateViewport(360, 640))
	v.load(browsertest.File(t, playerPage(player.Options{}, run)))
	v.goTo(run.Summary.Steps)
	v.clickPlace(run.Header.View, 0, 0, 0)
	v.awaitText(".p-because", "because A, B and C had already failed")
	v.wantTrue(`document.querySelector(".p-because").getBoundingClientRect().bottom < innerHeight`)

	answer := must(replay.Why(t.Context(), run, replay.Question{Place: "centre", Step: run.Summary.Steps}))
	const marks = `[...document.querySelectorAll(".p-sheets .mark")].map((mark) => mark.outerHTML).join()`
	before := browsertest.Eval[string](v.Page, marks)
	v.Do(`document.querySelector(".p-answer .t-undo").dispatchEvent(new Event("pointermove", {bubbles: true}))`)
	v.Wait(marks+` !== %s`, before)

	first := groundsAt(run, answer.Step)[0]
	v.Click(".p-answer .t-undo")
	v.awaitPause(first)
	v.wantLinks(".p-own-grounds", groundsAt(run, first))
	v.Click(".p-own-grounds a")
	v.awaitPause(groundsAt(run, first)[0])
	v.Click(".p-crumb:last-child")
	v.awaitPause(first)
	v.Click(".p-crumb")
	v.awaitPause(run.Summary.Steps)
	v.awaitText(".p-because", "because A, B and C had already failed")

	v.goTo(first)
	v.awaitText(".p-because", "Nut A cannot be the centre")
}
