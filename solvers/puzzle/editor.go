package puzzle

import (
	"strings"

	"example.com/glassbox/recorder/trace"
)

// Editor lets a person enter a puzzle on a board. The board only writes text, so
// [Puzzle.Read] stays the one judge of what was entered.
type Editor struct {
	// Blanks are the texts to start from, the usual one first.
	Blanks []Blank
	// Open puts a text on a board, even if it is half entered or breaks the rules.
	// It returns nil for a text that the board cannot hold.
	Open func(Source) *Draft
}

// Blank is the text of an empty board.
type Blank struct {
	Name trace.Text
	Text string
}

// Draft is a puzzle that is being entered.
type Draft struct {
	// View has controls, with the gesture [trace.Keypad] or [trace.Paint], on its first layer.
	View  *trace.View  `json:"view"`
	Board []int        `json:"board"` // that layer's slots
	Marks []trace.Mark `json:"marks,omitempty"`
	// Single lists the values that stand in one place at most, such as a maze's start.
	Single   []int    `json:"single,omitempty"`
	Spelling Spelling `json:"spelling"`
	// Missing, if set, says what has yet to be entered. It is shown in place of the reader's error.
	Missing trace.Text `json:"-"`
}

// Spelling says how a board is written as text. It is data, so that a page writes each
// touch down at once, with or without its server.
type Spelling struct {
	Title   string   `json:"title,omitempty"` // the first line
	Symbols []string `json:"symbols"`         // by value
	Columns int      `json:"columns"`         // slots on a line
	Gap     string   `json:"gap,omitempty"`   // between them
}

// Text writes a board. Its twin is spell, in the page's editor.js.
func (s Spelling) Text(board []int) string {
	var out strings.Builder
	if s.Title != "" {
		out.WriteString(s.Title + "\n")
	}
	for slot, value := range board {
		out.WriteString(s.Symbols[value])
		if (slot+1)%s.Columns == 0 {
			out.WriteByte('\n')
		} else {
			out.WriteString(s.Gap)
		}
	}
	return out.String()
}

// Blank returns the text of a board that is so many rows high, named by its size.
func (s Spelling) Blank(rows int) Blank {
	return Blank{Name: trace.Same("%d×%d").With(s.Columns, rows), Text: s.Text(make([]int, s.Columns*rows))}
}
