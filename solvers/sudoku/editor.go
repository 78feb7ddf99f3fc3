package sudoku

import (
	"regexp"
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
	"example.com/glassbox/solvers/puzzle"
	"example.com/glassbox/solvers/sudoku/internal/format"
)

var editor = &puzzle.Editor{
	Blanks: []puzzle.Blank{blank(9), blank(4), blank(6), blank(12)},
	Open:   openDraft,
}

func spelling(side int, symbols []string) puzzle.Spelling {
	return puzzle.Spelling{Symbols: append([]string{"."}, symbols...), Columns: side, Gap: " "}
}

func blank(side int) puzzle.Blank { return spelling(side, nil).Blank(side) }

func openDraft(src puzzle.Source) *puzzle.Draft {
	grid, err := format.ReadWork(src)
	if err != nil {
		src.Text = padded(src.Text)
		grid, err = format.ReadWork(src)
	}
	if err != nil || grid.Candidates != nil || grid.Progress != nil {
		return nil
	}
	q := square(grid)
	v := latin.NewView(q.Shape, q.Symbols, 0)
	v.Layers, v.Legend, v.Constraints = v.Layers[:1], nil, nil
	v.Types = map[string]trace.Type{latin.CellType: v.Types[latin.CellType], latin.DigitType: v.Types[latin.DigitType]}
	for _, look := range v.Layers[0].Looks[1:] {
		look.Shapes[0].Fill, look.Shapes[0].Bold = trace.Ink, true
	}
	v.Controls = &trace.Controls{
		Gesture: trace.Keypad, Layer: v.Layers[0].Name, Values: q.Digits().List(),
		Help: trace.Msg("Copy the printed digits: pick a cell, then a digit. On a keyboard, the space bar passes over a blank."),
	}
	d := &puzzle.Draft{View: v, Board: grid.Cells, Spelling: spelling(q.Size, q.Symbols)}
	d.Spelling.Title = grid.Title
	for cell, digit := range d.Board {
		others := slices.Clone(d.Board)
		if others[cell] = 0; digit != 0 && q.Holder(others, cell, digit) >= 0 {
			d.Marks = append(d.Marks, trace.Mark{Role: trace.Clash, Slot: cell, Value: trace.None})
		}
	}
	return d
}

var plainCells = regexp.MustCompile(`^[\d.\s]+$`)

// padded fills out with blanks a grid that is still being typed, in rows or on one line. It returns "" for any other text.
func padded(text string) string {
	if !plainCells.MatchString(text) {
		return ""
	}
	rows := strings.Fields(strings.NewReplacer(" ", "", "\t", "").Replace(text))
	side := 9
	if n := len(rows); (n == 4 || n == 6) && !slices.ContainsFunc(rows, func(row string) bool { return len(row) > n }) {
		side = n
	}
	width := side
	if len(rows) == 1 {
		width = side * side
	}
	var cells string
	for _, row := range rows {
		if len(row) > width || len(cells) == side*side {
			return ""
		}
		cells += row + strings.Repeat(".", width-len(row))
	}
	return cells + strings.Repeat(".", side*side-len(cells))
}
