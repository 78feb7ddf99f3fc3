package server

import (
	"net/url"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"example.com/glassbox/replay/internal/browsertest"
)

func TestTwoTabsPlayANewPuzzle(t *testing.T) {
	s := newSchool(t, Options{})
	p := browsertest.New(t)
	p.Open(s.at("/new/sudoku/try"))
	p.Click(`[name=source][value=new]`)
	first := entry{p}.start(s)
	var cells []int
	for cell, digit := range first.stored().Board[:81] {
		if digit == 0 {
			cells = append(cells, cell)
		}
	}
	first.Click(spot(cells[0]))
	first.Press("1")
	first.stored()

	// The second tab shares the first one's storage, and is played through it.
	first.Do(`window.second = open(location.href)`)
	const inSecond = `second.document.querySelector(%s)`
	first.Wait(inSecond+`.ariaLabel.endsWith(": 1")`, spot(cells[0]))
	first.Do(inSecond+`.click()`, spot(cells[1]))
	first.Do(inSecond+`.click()`, tool("value-2"))
	first.Wait(`second.document.body.dataset.saved === "true"`)
	first.Do(`document.querySelector(%s).click()`, spot(cells[2]))
	first.Do(`document.querySelector(%s).click()`, tool("value-3"))
	first.shows(cells[1], ": 2")
	first.stored()
	first.Do(`second.dispatchEvent(new Event("focus"))`)
	first.Wait(inSecond+`.ariaLabel.endsWith(": 3")`, spot(cells[2]))
	if n := s.actionCount(first.path); n != 3 {
		t.Errorf("three moves were stored as %d", n)
	}
}

func TestPlayingWithoutSightOrAMouse(t *testing.T) {
	s := newSchool(t, Options{})
	page, teacher := browsertest.New(t), s.teacher()
	sitAt := func(puzzleID, text string) table {
		at := table{page, teacher, teacher.post("/new/"+puzzleID+"/try", url.Values{"source": {fromText}, fromText: {text}}).untilAttempt(teacher)}
		page.Open(s.at(at.path))
		return at
	}
	for _, c := range []struct{ puzzle, text, says string }{
		{"kenken", "1 = A1\n5 + B1 C1\n5 + A2 A3\n3 = B2\n1 = C2\n3 + B3 C3", "r1c2: blank; cage 5+, of r1c2 and r1c3"},
		{"nonogram", "#.#\n###\n.#.", "r1c2: blank; clue of row 1: 1, 1; clue of column 2: 2"},
	} {
		sitAt(c.puzzle, c.text).Press(kb.ArrowRight)
		if said := browsertest.Eval[string](page, "document.activeElement.ariaLabel"); said != c.says {
			t.Errorf("%s: a screen reader says %q", c.puzzle, said)
		}
	}

	tiles := sitAt("sliding", "1 2 3\n4 0 6\n7 5 8")
	tiles.Press(kb.ArrowUp + kb.ArrowUp + kb.ArrowLeft) // the second has no tile to slide
	if state := tiles.stored(); !state.Solved || s.actionCount(tiles.path) != 2 {
		t.Errorf("the arrows leave %v", state.Board)
	}
}

func TestAMistakeInAPuzzlePlayedInOrderIsTakenBackWithWhatFollowed(t *testing.T) {
	s := newSchool(t, Options{})
	page, teacher := browsertest.New(t), s.teacher()
	const oneWay = "start: A\ngoal: D\nA -> B 1\nB -> C 1\nA -> D 5"
	at := table{page, teacher, teacher.post("/new/graph/try", url.Values{"source": {fromText}, fromText: {oneWay}}).untilAttempt(teacher)}
	page.Open(s.at(at.path))
	goTo := func(node string) { at.Click(`.places [aria-label^="` + node + `:"]`) }
	goTo("B")
	goTo("C")
	for range 4 {
		at.stored()
		at.Press("?")
	}
	at.says("Hint 4 of 4")
	at.Click(tool("offer"))
	at.stored()
	goTo("D")
	at.says("Your route costs 5, and none is cheaper.")
}
