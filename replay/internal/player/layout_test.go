package player_test

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/glassbox/replay/internal/browsertest"
	"example.com/glassbox/replay/internal/player"
)

type box struct{ Left, Top, Right, Bottom, Width float64 }

func (v viewer) box(selector string) box {
	v.tb.Helper()
	return browsertest.Eval[box](v.Page, `document.querySelector(%s).getBoundingClientRect().toJSON()`, selector)
}

func TestAPhoneShowsTheBoardTheSentenceAndTheControlsTogether(t *testing.T) {
	v := newViewer(t)
	browsertest.Run(v.Page, chromedp.EmulateViewport(360, 640))
	for _, id := range []string{"nonogram", "kenken", "sudoku"} {
		run := record(t, id, "", "logic", 0)
		v.load(browsertest.File(t, exportedPage(t, run)))
		v.Click(".p-languages [lang=tr]")
		for step := 1; step <= run.Summary.Steps; step += 5 {
			v.goTo(step)
			board, sentence, controls := v.box(".p-sheets"), v.box(".p-sentence"), v.box(".p-controls")
			if board.Width < 150 || board.Bottom > sentence.Top || sentence.Bottom > controls.Top || controls.Bottom > 641 {
				t.Fatalf("%s, step %d: board %v, sentence %v, controls %v", id, step, board, sentence, controls)
			}
		}
		v.wantTrue(`document.documentElement.scrollWidth <= 360`)
	}
	v.CheckAccessibility()
}

func TestAnUprightTabletGivesTheQuizALargeBoard(t *testing.T) {
	run, questions := sudokuQuiz(t)
	v := view(t, playerPage(player.Options{Questions: questions, Quiz: true}, run))
	for _, size := range [][2]int64{{768, 1024}, {820, 1180}, {1024, 1366}} {
		browsertest.Run(v.Page, chromedp.EmulateViewport(size[0], size[1]))
		if board, choices := v.box(".p-sheets"), v.box(".p-choices"); board.Width < 0.6*float64(size[0]) || choices.Bottom > float64(size[1]) {
			t.Errorf("at %v the board is %v and the choices are %v", size, board, choices)
		}
	}
}

func TestTheControlsCoverNoBoardOfARace(t *testing.T) {
	run := nuts(t)
	v := view(t, playerPage(player.Options{Race: true}, run, run, run, run))
	v.goTo(50)
	for _, size := range [][2]int64{{360, 640}, {768, 1024}, {1280, 600}, {844, 390}} {
		browsertest.Run(v.Page, chromedp.EmulateViewport(size[0], size[1]))
		v.wantTrue(`[...document.querySelectorAll(".p-lane")].map(lane => lane.getBoundingClientRect()).every(lane => lane.bottom <= %[1]s.Top || lane.top >= %[1]s.Bottom)`,
			v.box(".p-controls"))
	}
}

func TestABoardZoomsAndPans(t *testing.T) {
	v := view(t, playerPage(player.Options{}, record(t, "sudoku", "", "logic", 0)))
	v.goTo(1)
	whole := v.box(".p-sheets")
	x, y := (whole.Left+whole.Right)/2, (whole.Top+whole.Bottom)/2
	const width, left = `document.querySelector(".p-sheets").offsetWidth`, `document.querySelector(".p-sheets").getBoundingClientRect().left`

	v.Click(".p-zoom-in")
	v.Press("z")
	v.wantTrue("Math.abs("+width+" - %s) < 2", 2.25*whole.Width)
	v.CheckAccessibility()

	before := v.box(".p-sheets").Left
	browsertest.Run(v.Page, chromedp.KeyEvent(kb.ArrowRight, chromedp.KeyModifiers(kb.ModifierShift)))
	v.Wait(left+" < %s", before-50)

	before = v.box(".p-sheets").Left
	for i, kind := range []input.DispatchMouseEventType{"mousePressed", "mouseMoved", "mouseReleased"} {
		send(v, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, X: x + float64(min(i, 1))*80, Y: y, Button: "left", Buttons: 1, ClickCount: 1})
	}
	v.Wait("Math.abs("+left+" - %s) < 2", before+80)
	v.wantTrue(`document.querySelector("#p-why").hidden && document.querySelector(".player").dataset.step === "1"`)
	v.clickWithin(".p-board", 0.5, 0.5)
	v.Wait(`!document.querySelector("#p-why").hidden`)

	v.Press("0")
	v.wantTrue("Math.abs("+width+" - %s) < 2", whole.Width)
	touch := func(kind input.DispatchTouchEventType, xs ...float64) {
		points := []*input.TouchPoint{}
		for i, at := range xs {
			id := float64(i)
			points = append(points, &input.TouchPoint{X: at, Y: y, ID: &id})
		}
		send(v, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
	}
	touch("touchStart", x-40, x+40)
	touch("touchMove", x-120, x+120)
	touch("touchEnd")
	v.Wait("Math.abs("+width+" - %s) < 5", 3*whole.Width)
	before = v.box(".p-sheets").Left
	touch("touchStart", x)
	touch("touchMove", x-50)
	touch("touchMove", x-120)
	touch("touchEnd")
	v.Wait(left+" < %s", before-50)
}

func TestABlackPieceInTheDarkLegendHasALightSquare(t *testing.T) {
	v := view(t, exportedPage(t, record(t, "mate", "", "", 0)))
	v.Click(".p-theme")
	v.wantTrue(`(pieces => pieces.some(piece => piece.closest(".p-legend")) && pieces.some(piece => piece.closest(".walkthrough")) &&
		pieces.every(piece => getComputedStyle(piece).backgroundColor === "rgb(224, 213, 191)"))([...document.querySelectorAll("svg.piece:has(.f-black)")])`)
}
