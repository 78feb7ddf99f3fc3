package chessboard

import (
	"slices"
	"strings"

	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

// Entry is what a person has written on a square.
type Entry struct {
	Square, Line int
	Sign         string
}

var emptySigns = []string{".", "·", "-", "_", "0", "x", "X", "×"}

// ReadEntries reads a person's board: drawn a row to a line, or as a list of
// squares. A listed square has no sign.
func (b Board) ReadEntries(src puzzle.Source) (entries []Entry, err error) {
	lines := text.Content(src)
	if entries, isList := b.readList(lines); isList {
		return entries, nil
	}
	for row, line := range lines {
		signs := text.Words(line.Text)
		if len(signs) == 1 && b.Files > 1 {
			signs = strings.Split(signs[0], "")
		}
		if len(lines) != b.Ranks || len(signs) != b.Files {
			return nil, puzzle.Errorf(line.Number,
				"draw your board as %d rows of %d squares with . for an empty one, or list its squares, from a1 to %s",
				b.Ranks, b.Files, b.Name(b.Files-1))
		}
		for file, sign := range signs {
			if !slices.Contains(emptySigns, sign) {
				entries = append(entries, Entry{row*b.Files + file, line.Number, sign})
			}
		}
	}
	return entries, nil
}

func (b Board) readList(lines []text.Line) (entries []Entry, ok bool) {
	for _, line := range lines {
		for _, word := range text.Words(line.Text) {
			square, err := b.Parse(word)
			if err != nil {
				return nil, false
			}
			entries = append(entries, Entry{Square: square, Line: line.Number})
		}
	}
	return entries, true
}
