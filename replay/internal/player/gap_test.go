package player_test

import (
	"fmt"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/player"
)

func TestNothingPretendsToKnowTheStepsThatAreLeftOut(t *testing.T) {
	run := longSudoku(t)
	spans := must(run.Chunks.Index())
	before, after := spans[0].Last(), spans[len(spans)-1].First
	v := view(t, playerPage(player.Options{MaxBytes: 1}, run))

	// Each branch that is open at the gap ends in it, after it or never.
	endsInGap := 0
	for i, opener := range cursorAt(run, before).Openers() {
		cursor := cursorAt(run, before)
		for more := true; more && cursor.Level() > i; {
			more = cursor.Next()
		}
		v.goTo(opener)
		v.Press("s")
		switch {
		case cursor.Level() > i:
			v.awaitText(".p-toast", "still open at the last step")
		case cursor.N() < after:
			endsInGap++
			v.awaitText(".p-toast", "ends in the steps that are left out")
			v.awaitPause(opener)
		default:
			v.awaitPause(cursor.N())
		}
	}
	if endsInGap == 0 {
		t.Error("no branch ends in the gap")
	}

	v.goTo(before)
	v.Press("b")
	v.awaitText(".p-toast", "The nearest such step is left out")

	// A place on the timeline means one step, wherever the player was.
	for _, test := range []struct{ asked, shown int }{{before + 2000, before}, {before + 3000, before}, {after - 2000, after}, {after - 3000, after}} {
		v.goTo(1)
		v.clickWithin(".p-track", float64(test.asked)/float64(run.Summary.Steps), 0.5)
		v.awaitPause(test.shown)
		v.wantText(".p-toast", "is left out of this file")
	}

	v.Click("#p-tab-tree")
	v.Wait(`document.querySelector(".p-missing")`)
	for _, opener := range cursorAt(run, after).Openers() {
		if before < opener && opener < after {
			v.wantText(".p-tree", fmt.Sprintf("Step %s left out", trace.Count(opener).EN))
		}
	}
	v.wantTrue(`[...document.querySelectorAll(".p-tree a")].map(node => node.hash.slice(6)).every(step => step <= %s || step >= %s)`, before, after)
	v.wantTrue(`!/--|glassbox/.test(document.querySelector(".p-notices").textContent)`)
}
