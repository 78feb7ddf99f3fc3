package server

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"example.com/glassbox/replay/internal/browsertest"
	"example.com/glassbox/solvers"
)

func typed(text string) url.Values { return url.Values{"source": {fromText}, fromText: {text}} }

func TestEveryPuzzleHasAPreview(t *testing.T) {
	s := newSchool(t, Options{Share: true})
	teacher := s.teacher()
	for _, p := range solvers.All() {
		got := teacher.post("/preview/"+p.ID, typed(p.Examples[0].Text)).is(http.StatusOK, `"read":true`)
		if !strings.Contains(got.body, `"picture":`) && !strings.Contains(got.body, `"draft":`) {
			t.Errorf("%s has no picture: %.200s", p.ID, got.body)
		}
	}
	teacher.post("/preview/maze", typed("S.#\n.!#\n#.G")).is(http.StatusOK, "line 2: ", `"quote":".!#"`)
	teacher.post("/preview/maze", typed(strings.Repeat("#", maxPreviewBytes+1))).is(http.StatusOK, "too large to show")
	s.pupil().post("/preview/queens", typed("4")).is(http.StatusForbidden)
	if stored := s.listings(); len(stored) > 0 {
		t.Errorf("previews stored %d runs", len(stored))
	}
}

// entry is a form that is open at its text.
type entry struct{ *browsertest.Page }

func enter(p *browsertest.Page, s *school, puzzleID string) entry {
	p.Open(s.at("/new/" + puzzleID + "/try"))
	p.Click(`[name=source][value=text]`)
	e := entry{p}
	e.previewed()
	return e
}

func (e entry) previewed() {
	e.Wait(`document.querySelector("form.order").dataset.previewed === "true"`)
}

func (e entry) reads(start string) {
	e.Wait(`document.querySelector("#text").value.startsWith(%s)`, start)
}

func (e entry) says(text string) {
	e.Wait(`document.querySelector(".from-text .verdict").textContent.includes(%s)`, text)
}

func (e entry) shows(slot int, ending string) { table{Page: e.Page}.shows(slot, ending) }

func (e entry) start(s *school) table {
	e.Click(".submit button")
	e.Wait(`document.querySelector("#attempt")`)
	return table{e.Page, s.teacher(), browsertest.Eval[string](e.Page, "location.pathname")}
}

func TestEnteringPuzzlesInABrowser(t *testing.T) {
	s := newSchool(t, Options{})
	p := browsertest.New(t)

	grid := enter(p, s, "sudoku")
	grid.Click(spot(0))
	grid.Press("53  5")
	grid.reads("5 3 . . 5 . . . .\n")
	grid.says("r1c1 and r1c5 are both 5")
	grid.CheckAccessibility()
	grid.Click(`[hreflang=tr]`)
	grid.Wait(`document.documentElement.lang === "tr"`)
	grid.shows(4, ": 5")
	grid.Click(`[hreflang=en]`)
	grid.Wait(`document.documentElement.lang === "en"`)
	grid.Click(spot(4))
	grid.Click(tool("value-7"))
	grid.says("can read this")
	grid.Click("#undo-entry")
	grid.shows(4, ": 5")
	grid.Do(`document.querySelector("#text").select()`)
	grid.Press("12" + kb.Enter + "4")
	grid.shows(9, ": 4")
	grid.Click(spot(80))
	grid.Press("9")
	if board := grid.start(s).stored().Board; board[0] != 1 || board[1] != 2 || board[4] != 0 || board[9] != 4 || board[80] != 9 {
		t.Errorf("the attempt begins with %v", board[:81])
	}

	toy := enter(p, s, "nuts")
	toy.Click(spot(0))
	toy.Press("123456143652")
	toy.says("still to enter: 30")
	toy.Press("146235162453164253142356165433" + kb.Backspace + "2")
	toy.says("nut F, 142356, is read the other way round")
	toy.CheckAccessibility()

	maze := enter(p, s, "maze")
	maze.Click(`[data-blank]:nth-of-type(2)`)
	maze.previewed()
	maze.Do(`document.querySelector(".editor").scrollIntoView()`)
	maze.Drag(spot(8), spot(11))
	maze.Click(tool("value-10"))
	maze.Click(spot(2))
	maze.reads("..S....\n.####..\n")
	maze.CheckAccessibility()
	s.stop()
	maze.Click(spot(3))
	maze.reads("...S...\n")
	maze.says("does not answer")
}

func TestAChosenFileIsKeptInABrowser(t *testing.T) {
	s := newSchool(t, Options{})
	p := browsertest.New(t)
	p.Open(s.at("/new/queens/try"))
	p.Click(`[name=source][value=file]`)
	p.Do(`{
		const chosen = new DataTransfer(), input = document.querySelector("#file");
		chosen.items.add(new File(["5"], "five.txt"));
		input.files = chosen.files;
		input.dispatchEvent(new Event("change", { bubbles: true }));
	}`)
	p.Wait(`document.querySelector(".from-file .figure svg")`)
	p.Click(`[hreflang=tr]`)
	p.Wait(`document.documentElement.lang === "tr"`)
	p.Click(`.tabs a[href$=record]`)
	p.Wait(`location.pathname.endsWith("record") && document.querySelector("#kept").innerText.includes("five.txt")`)
	p.Click(".submit button")
	p.Wait(`document.querySelector(".player")`)
	if input := s.run(1).Header.Input; input != "5" {
		t.Errorf("recorded %q", input)
	}
}
