package server

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"example.com/glassbox/replay/internal/attempts"
	"example.com/glassbox/replay/internal/browsertest"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/play"
)

// table is an attempt, open in a browser.
type table struct {
	*browsertest.Page
	teacher person
	path    string
}

func sitDown(p *browsertest.Page, teacher person, puzzleID, example string) table {
	t := table{p, teacher, teacher.tryExample(puzzleID, example)}
	p.Open(teacher.at(t.path))
	return t
}

func spot(slot int) string { return fmt.Sprintf(`.places [data-slot="%d"]`, slot) }

func tool(name string) string { return fmt.Sprintf(`[data-name="%s"]`, name) }

// stored returns the server's state, once the page has sent everything.
func (t table) stored() attempts.State {
	t.Wait(`document.body.dataset.saved === "true"`)
	return t.teacher.act(t.path, "", 0)
}

func (t table) says(text string) {
	t.Wait(`document.querySelector(".advice").textContent.includes(%s)`, text)
}

func (t table) shows(slot int, ending string) {
	t.Wait(`document.querySelector(%s).ariaLabel.endsWith(%s)`, spot(slot), ending)
}

// rightMove asks the server, behind the page's back.
func (t table) rightMove() play.Action {
	t.stored()
	n := t.teacher.actionCount(t.path) + 1
	return *t.teacher.act(t.path, "test", n, play.Action{Kind: play.Hinted, Value: play.LevelMove}).Hint.Action
}

func TestEachGestureInABrowser(t *testing.T) {
	s := newSchool(t, Options{})
	page := browsertest.New(t)
	holds := func(at table, slot, want int) {
		t.Helper()
		if got := at.stored().Board[slot]; got != want {
			t.Errorf("%s: slot %d holds %d, want %d", at.Text("h1"), slot, got, want)
		}
	}

	keypad := sitDown(page, s.teacher(), "sudoku", "classic")
	board := keypad.stored().Board
	cell := slices.Index(board, 0)
	keypad.Click(spot(cell))
	keypad.Click(tool("pencil"))
	keypad.Do(`for (const detail of [1, 2]) document.querySelector(%s).dispatchEvent(new MouseEvent("click", { detail }))`, tool("value-4"))
	holds(keypad, 81+cell, 1<<4)
	keypad.Press(fmt.Sprint("p", slices.Max(board[cell/9*9:][:9])))
	keypad.says("A rule is broken")
	keypad.Click(tool("hint"))
	keypad.says("Hint 1 of 4")
	keypad.Press("?")
	keypad.says("Hint 2 of 4")
	keypad.Click(tool("undo"))
	holds(keypad, cell, 0)

	tray := sitDown(page, s.teacher(), "nuts", "classic")
	const firstNut = 7
	tray.Drag(spot(firstNut), spot(0))
	holds(tray, 0, 1)
	tray.Click(tool("turn-right"))
	holds(tray, 0, 2)
	tray.Click(spot(firstNut + 1))
	tray.Click(spot(1))
	tray.Press("r")
	holds(tray, 1, 8)
	tray.Drag(spot(0), spot(firstNut))
	holds(tray, 0, 0)

	paint := sitDown(page, s.teacher(), "nonogram", "tiny")
	paint.Drag(spot(0), spot(2))
	holds(paint, 1, 1)
	paint.Click(tool("undo"))
	holds(paint, 0, 0)

	for _, id := range []string{"queens", "knight", "sliding", "maze", "mate", "graph"} {
		at := sitDown(page, s.teacher(), id, "tiny")
		before, move := at.stored().Board, at.rightMove()
		if id == "mate" {
			at.Click(spot(move.From))
		}
		at.Drag(spot(move.Slot), spot(move.Slot))
		if state := at.stored(); slices.Equal(state.Board, before) || !state.CanUndo {
			t.Errorf("%s: a tap made no move: %s", id, at.Text(".advice"))
		}
	}

	walk := sitDown(page, s.teacher(), "maze", "tiny")
	head := walk.stored().Marks[0].Slot
	next := walk.rightMove().Slot
	walk.Drag(spot(head), spot(next))
	if at := walk.stored().Marks[0].Slot; at != next {
		t.Errorf("a drag from %d to %d walks to %d", head, next, at)
	}
	walk = sitDown(page, s.teacher(), "maze", "tiny")
	walk.Press(kb.ArrowRight + kb.ArrowDown + kb.ArrowLeft + kb.ArrowUp)
	if !walk.stored().CanUndo {
		t.Error("no arrow key walks")
	}

	for _, p := range solvers.All() {
		sitDown(page, s.teacher(), p.ID, "tiny").Click(tool("hint"))
		page.Wait(`document.querySelector(".ladder")`)
		page.CheckAccessibility()
	}
}

func TestAReloadACutAndARestartLoseNoMove(t *testing.T) {
	s := newSchool(t, Options{})
	at := sitDown(browsertest.New(t), s.teacher(), "sudoku", "classic")
	var cells []int
	for cell, digit := range at.stored().Board[:81] {
		if digit == 0 {
			cells = append(cells, cell)
		}
	}
	write := func(i int) {
		at.Click(spot(cells[i]))
		at.Press(fmt.Sprint(i + 1))
		at.shows(cells[i], fmt.Sprint(": ", i+1))
	}
	write(0)
	at.Reload()
	at.shows(cells[0], ": 1")
	at.stored()

	s.stop()
	write(1)
	write(2)
	at.Click(tool("undo"))
	at.shows(cells[2], ": blank")
	if notice := at.Text("#saving span"); !strings.Contains(notice, "your moves are kept") {
		t.Errorf("the page says %q", notice)
	}
	at.Open("about:blank")

	home, err := url.Parse(s.URL())
	must(t, err)
	s = serve(t, s.store, Options{Addr: home.Host})
	at.teacher = s.teacher()
	at.Open(s.at(at.path))
	if board := at.stored().Board; board[cells[0]] != 1 || board[cells[1]] != 2 || board[cells[2]] != 0 || s.actionCount(at.path) != 4 {
		t.Errorf("after %d actions the board is %v", s.actionCount(at.path), board[:81])
	}
}
