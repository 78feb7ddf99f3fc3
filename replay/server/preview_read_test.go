package server

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/core"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

func previewOf(t *testing.T, p *puzzle.Puzzle, text string) previewedPuzzle {
	t.Helper()
	in := core.Input{Puzzle: p, Text: strings.NewReader(text)}
	src, count, err := in.Pick(1)
	if err != nil || count != 1 {
		t.Fatalf("%s: %d puzzles, %v, in\n%s", p.ID, count, err, text)
	}
	return previewPuzzle(in, src)
}

func TestABoardComesBackFromItsText(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, p := range solvers.All() {
		if p.Editor == nil {
			continue
		}
		for _, blank := range p.Editor.Blanks {
			d := previewOf(t, p, blank.Text).Draft
			if d == nil {
				t.Errorf("%s: the blank %s has no board", p.ID, blank.Name.EN)
				continue
			}
			if _, err := trace.NewBook(&trace.Header{View: d.View, Start: d.Board, Messages: &trace.Messages{}}); err != nil {
				t.Errorf("%s: %v", p.ID, err)
			}
			// From nearly blank to nearly full, with clashes and with no start.
			for round := range 20 {
				board, values := make([]int, len(d.Board)), d.View.Controls.Values
				for range 1 + round*round*len(board)/100 {
					board[random.IntN(len(board))] = values[random.IntN(1+random.IntN(len(values)))]
				}
				text := d.Spelling.Text(board)
				if back := previewOf(t, p, text).Draft; back == nil || !slices.Equal(back.Board, board) {
					t.Errorf("%s: this does not give its board back:\n%s", p.ID, text)
					break
				}
			}
		}
	}
}

func TestWhatAPreviewShows(t *testing.T) {
	const classic = "530070000600195000098000060800060003400803001700020006060000280000419005000080079"
	for _, c := range []struct {
		puzzle, text, begins string // what the board writes; "" if there is none
		marks                int
		fault, note          string
	}{
		{puzzle: "sudoku", text: "Monday\n" + classic, begins: "Monday\n5 3 . . 7 . . . .\n6"},
		{puzzle: "sudoku", text: "55" + classic[2:], begins: "5 5 .", marks: 2, fault: "both 5"},
		{puzzle: "sudoku", text: "53..7....\n6..1", begins: "5 3 . . 7 . . . .\n6 . . 1 . . . . .\n.", fault: " "},
		{puzzle: "sudoku", text: "53+4" + classic[3:], note: "own entries"},
		{puzzle: "sudoku", text: "3x2 1..4" + strings.Repeat(".", 32)},
		{puzzle: "nuts", text: "123456 14", begins: "123456\n14????\n", note: "34"},
		{puzzle: "nuts", text: "123456 143652 146235 162453 164253 165324 123456", begins: "123456\n143652", note: "other way round"},
		{puzzle: "maze", text: "#.#\n..G", begins: "#.#\n..G\n", fault: "no start"},
		{puzzle: "nonogram", text: "Cross\n.#.\n###", begins: "Cross\n.#.\n###\n"},
		{puzzle: "queens", text: "4x5", fault: "square"},
	} {
		p, err := solvers.Find(c.puzzle)
		if err != nil {
			t.Fatal(err)
		}
		got := previewOf(t, p, c.text)
		if (got.Fault == nil) != (c.fault == "") || got.Fault != nil && !strings.Contains(got.Fault.Error(), c.fault) {
			t.Errorf("%q: the fault is %v", c.text, got.Fault)
		}
		if c.note != "" && !slices.ContainsFunc(got.Notes, func(note trace.Text) bool { return strings.Contains(note.EN, c.note) }) {
			t.Errorf("%q: the notes are %v", c.text, got.Notes)
		}
		switch d := got.Draft; {
		case (d == nil) != (c.begins == ""):
			t.Errorf("%q: on a board: %t", c.text, d != nil)
		case d != nil && (!strings.HasPrefix(d.Spelling.Text(d.Board), c.begins) || len(d.Marks) != c.marks):
			t.Errorf("%q: %d marks on\n%s", c.text, len(d.Marks), d.Spelling.Text(d.Board))
		}
	}
}
