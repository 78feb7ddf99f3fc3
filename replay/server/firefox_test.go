package server

import (
	"fmt"
	"net/http"
	"slices"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/browsertest"
)

func TestOnePassInFirefox(t *testing.T) {
	f := browsertest.NewFirefox(t)
	s := newSchool(t, Options{})
	run, teacher := s.queens("7", "backtrack", "", 0), s.teacher()
	says := func(selector, text string) {
		t.Helper()
		f.Wait(`document.querySelector(%s).innerText.includes(%s)`, selector, text)
	}

	f.Open(s.URL())
	f.Open(s.at("/runs/1"))
	f.Click(".p-next")
	f.Press(browsertest.FirefoxPageDown)
	cursor := trace.NewCursor(run)
	must(t, cursor.Seek(2))
	book, err := trace.NewBook(run.Header)
	must(t, err)
	says(".p-sentence", book.Sentence(cursor.Step(), trace.English))
	f.Click(".p-languages [lang=tr]")
	says(".p-sentence", book.Sentence(cursor.Step(), trace.Turkish))
	f.Click(".p-languages [lang=en]")
	f.Click(".p-sheets")
	says(".p-answer", "the queen on a1 is on the same diagonal")
	f.Click(".p-picture")
	f.WaitForDownload("glassbox-step-2.png")
	f.Press("++++++++++ ")
	says(".p-verdict", "Solved")

	f.Open(s.at("/runs/1/quiz?count=2"))
	f.Click(".p-choice")
	f.Click(".p-next-question")
	says(".p-eyebrow", "Question 2 of 2")
	f.Click(".p-choice:last-child")
	says(".p-score", "out of 2")

	path := teacher.tryExample("sudoku", "classic")
	board := teacher.act(path, "", 0).Board
	cell := slices.Index(board, 0)
	clash := slices.Max(board[cell/9*9:][:9])
	f.Open(s.at(path))
	f.Click(spot(cell))
	f.Press(fmt.Sprint(clash))
	says(".advice", "A rule is broken")
	f.Click(tool("hint"))
	says(".advice", "Hint 1 of 4")
	f.Wait(`document.body.dataset.saved === "true"`)
	if got := teacher.act(path, "", 0).Board[cell]; got != clash {
		t.Errorf("the server has %d in the cell, want %d", got, clash)
	}

	f.Open(browsertest.File(t, []byte(teacher.get("/runs/1/export?format=slides&steps=2,5").is(http.StatusOK).body)))
	f.Press(browsertest.FirefoxPageDown + "  ")
	says(".current", book.Sentence(cursor.Step(), trace.English))
}
