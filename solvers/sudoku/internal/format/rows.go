package format

import (
	"slices"
	"strings"

	"example.com/glassbox/solvers/puzzle"
)

// layout is how a grid's rows are written.
type layout struct {
	side  int
	style style
}

func (y layout) fits(l line) bool {
	cells := y.style(l.body, y.side)
	return len(cells) == y.side && arePlausible(cells, y.side)
}

// findLayout returns the layout under which the first lines come nearest to a
// whole grid. Its side is 0 if most of them fit none.
func findLayout(lines []line) layout {
	best, bestShare := layout{}, 0.0
	for _, side := range sizes {
		for _, style := range styles {
			y := layout{side, style}
			if share := y.share(lines); share > bestShare {
				best, bestShare = y, share
			}
		}
		if bestShare == 1 {
			break
		}
	}
	return best
}

// share returns how much of a whole grid the first lines make.
func (y layout) share(lines []line) float64 {
	const strays = 2 // titles that look like rows
	fitting, unfitting, empties := 0, 0, 0
	for _, l := range lines {
		switch {
		case fitting+unfitting == y.side+strays || unfitting > strays+fitting:
		case l.class == row && y.fits(l):
			fitting++
		case l.class == row:
			unfitting++
		case l.class == rule && y.fits(l):
			empties++
		}
	}
	if fitting <= unfitting {
		return 0
	}
	return float64(min(fitting+empties, y.side)) / float64(y.side)
}

func cutRows(lines []line) (*typed, error) {
	if i := slices.IndexFunc(lines, func(l line) bool { return l.class == whole }); i >= 0 {
		return nil, puzzle.Errorf(lines[i].Number, "this line is too long for a row of the grid")
	}
	y := findLayout(lines)
	if y.side == 0 {
		return nil, refuseRows(lines)
	}
	rows := y.rows(lines)
	t := &typed{side: y.side, title: titleOf(lines, rows[0].Number), drawn: drawnBox(rows, y.side)}
	for _, l := range rows {
		if cells := y.style(l.body, y.side); len(cells) != y.side {
			return nil, puzzle.Errorf(l.Number, "this row has %d cells, but the others have %d", countCells(l, cells), y.side)
		}
	}
	if l, found := y.unevenEmptyRow(lines, rows); found {
		return nil, puzzle.Errorf(l.Number, "this row has %d cells, but the others have %d", len(sheetCells(l.body)), y.side)
	}
	rows, err := chooseEmptyRows(rows, y.side)
	if err != nil {
		return nil, err
	}
	for _, l := range rows {
		t.cells, t.lines = append(t.cells, y.style(l.body, y.side)...), append(t.lines, l.Number)
	}
	return t, nil
}

// rows returns the rows, and the rules that could be empty rows. Odd lines above
// a grid that is whole without them are its title.
func (y layout) rows(lines []line) []line {
	rows := slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return l.class != row && (l.class != rule || !y.fits(l)) })
	first := slices.IndexFunc(rows, func(l line) bool { return l.class == row && y.fits(l) })
	hasDigit := func(l line) bool { return strings.ContainsAny(l.body, "0123456789") }
	if countRows(rows[first:]) >= y.side || countRows(rows[:first]) > 0 && !slices.ContainsFunc(rows[:first], hasDigit) && len(rows)-first >= y.side {
		return rows[first:]
	}
	return rows
}

func countRows(lines []line) int {
	count := 0
	for _, l := range lines {
		if l.class == row {
			count++
		}
	}
	return count
}

// countCells counts the cells of a row that its grid's style may have failed to cut.
func countCells(l line, cells []string) int {
	switch {
	case len(cells) > 0:
		return len(cells)
	case hasEmptyCell(l.body):
		return len(sheetCells(l.body))
	case len(words(l.body)) > 3:
		return len(words(l.body))
	}
	return len(packed(l.body, 0))
}

// unevenEmptyRow finds, in a grid that is short of rows, a line of empty cells that does not fit it.
func (y layout) unevenEmptyRow(lines, rows []line) (line, bool) {
	for _, l := range lines {
		isInside := rows[0].Number < l.Number && l.Number < rows[len(rows)-1].Number
		if len(rows) < y.side && isInside && l.class == rule && !y.fits(l) && len(sheetCells(l.body)) > 1 {
			return l, true
		}
	}
	return line{}, false
}

// chooseEmptyRows keeps as many lines of dashes or commas as make a whole grid.
func chooseEmptyRows(rows []line, side int) ([]line, error) {
	isRow := func(l line) bool { return l.class == row }
	first, last := slices.IndexFunc(rows, isRow), len(rows)-1
	for !isRow(rows[last]) {
		last--
	}
	band := usualBox(side).rows
	switch count := countRows(rows); {
	case count == side:
		return slices.DeleteFunc(rows, func(l line) bool { return !isRow(l) }), nil
	case count > side || len(rows) < side:
		return nil, puzzle.Errorf(rows[last].Number, "the grid on lines %d to %d has %d rows of %d cells, but it must be square", rows[0].Number, rows[last].Number, max(count, min(len(rows), side)), side)
	case last-first+1 == side:
		return rows[first : last+1], nil
	case last < side && first == 0, len(rows) == side:
		return rows[:side], nil
	case last-first < side && last == len(rows)-1:
		return rows[len(rows)-side:], nil
	case len(rows) == side+side/band-1:
		var kept []line
		for lines := range slices.Chunk(rows, band+1) {
			kept = append(kept, lines[:band]...)
		}
		if countRows(kept) == count {
			return kept, nil
		}
	}
	return nil, puzzle.Errorf(rows[0].Number, "some lines of this grid could be empty rows or only gaps; write an empty row as dots")
}

// drawnBox returns the boxes that the upright rules show, if they show any.
func drawnBox(rows []line, side int) box {
	across := 0
	for _, l := range rows {
		across = max(across, len(strings.FieldsFunc(strings.TrimSpace(l.body), func(r rune) bool { return r == '|' })))
	}
	if across < 2 || across >= side || side%across != 0 {
		return box{}
	}
	return box{across, side / across}
}

// refuseRows explains rows that fit no layout.
func refuseRows(lines []line) error {
	first := lines[slices.IndexFunc(lines, func(l line) bool { return l.class == row })]
	count := countCells(first, sheetCells(first.body))
	if !slices.Contains(sizes, count) {
		return refuseSize(first.Number, count)
	}
	return puzzle.Errorf(first.Number, "the rows from here on make no grid; give each the same number of digits, with . for a blank")
}

func refuseSize(number, side int) error {
	return puzzle.Errorf(number, "a row has %d cells, but a Sudoku's rows have 4, 6, 8, 9, 12, 16 or 25: the largest grid is 25×25", side)
}
