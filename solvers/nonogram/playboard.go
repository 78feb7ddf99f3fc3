package nonogram

import (
	"slices"
	"strings"

	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

// boardSigns has, for each value of a cell, the signs that a person may draw it with.
var boardSigns = [...]string{open: ".·?_", filled: "#█■1", empty: "xX×0"}

// readBoard takes a drawing of the cells so far, or the same puzzle with a saved board.
func readBoard(in *puzzle.Instance, src puzzle.Source) ([]int, error) {
	if mine, err := read(src); err == nil && mine.Progress != nil && mine.Input == in.Input {
		return mine.Progress, nil
	}
	c := in.Data.(*clues)
	board, rows := slices.Clone(in.Start), slices.DeleteFunc(text.Lines(src), isBlank)
	for row, l := range rows {
		signs := []rune(drawn(l))
		if len(rows) != c.height || len(signs) != c.width || strings.Trim(string(signs), strings.Join(boardSigns[:], "")) != "" {
			return nil, puzzle.Errorf(l.Number,
				"draw your board as %d rows of %d cells, with # for filled, x for crossed out and . for undecided", c.height, c.width)
		}
		for p, sign := range signs {
			board[c.cell(row, p)] = slices.IndexFunc(boardSigns[:], func(signs string) bool { return strings.ContainsRune(signs, sign) })
		}
	}
	return board, nil
}
