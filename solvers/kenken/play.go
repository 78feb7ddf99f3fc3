package kenken

import (
	"strings"
	"unicode"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
	"example.com/glassbox/solvers/puzzle"
)

func cageClues(q *latin.Square, n *puzzle.Narrator) (clues []trace.Clue) {
	for _, c := range cagesOf(q) {
		clues = append(clues, trace.Clue{Slots: c.cells, Text: trace.Msgf("cage %[1]s, of %[2]s", c.clue(), n.PlaceNames(c.cells))})
	}
	return clues
}

// blanks stand for an empty cell of a person's board.
const blanks = ".0_?·"

// readBoard reads a person's cells in reading order. Where they are set apart, a cell
// of several digits is its pencil marks.
func readBoard(in *puzzle.Instance, src puzzle.Source) ([]int, error) {
	q := in.Data.(*latin.Square)
	cells := strings.FieldsFunc(src.Text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;|+-", r) })
	if len(cells) != q.Cells {
		cells = strings.Split(strings.Join(cells, ""), "")
	}
	if len(cells) != q.Cells {
		return nil, puzzle.Errorf(src.Line, "type your board as its %d cells, row by row, with . for a blank", q.Cells)
	}
	board := make([]int, len(in.Start))
	for cell, typed := range cells {
		var digits latin.Set
		for _, r := range strings.Trim(typed, blanks) {
			if r < '1' || int(r-'0') > q.Size {
				return nil, puzzle.Unknown(trace.Msg("digit"), string(r), q.Symbols)
			}
			digits |= latin.SetOf(int(r - '0'))
		}
		if digits.Len() == 1 {
			board[cell] = digits.First()
		} else {
			board[q.MarkSlot(cell)] = int(digits)
		}
	}
	return board, nil
}
