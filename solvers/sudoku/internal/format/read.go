package format

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

// typed is a puzzle cut into cells, which are still text.
type typed struct {
	side  int
	cells []string
	lines []int // where each row is in the file; one entry if all are on one line
	drawn box   // the boxes that the text itself shows, if it does
	title string
}

func (t *typed) lineOf(cell int) int { return t.lines[min(cell/t.side, len(t.lines)-1)] }

func (t *typed) name(cell int) string { return fmt.Sprintf("r%dc%d", cell/t.side+1, cell%t.side+1) }

// Read makes sense of one Sudoku, or returns a [*puzzle.InputError].
func Read(src puzzle.Source) (Grid, error) {
	t, err := cut(src)
	if err != nil {
		return Grid{}, err
	}
	shape, err := chooseBox(t, src.Options)
	if err != nil {
		return Grid{}, err
	}
	g := Grid{BoxRows: shape.rows, BoxColumns: shape.columns, Title: cmp.Or(src.Title, t.title)}
	if err := g.fill(t); err != nil {
		return Grid{}, err
	}
	if err := g.checkGivens(t); err != nil {
		return Grid{}, err
	}
	return g, nil
}

// maxLines is far more than any one grid takes, with its rules and its titles.
const maxLines = 1000

func cut(src puzzle.Source) (*typed, error) {
	var lines []line
	for _, l := range text.Lines(src) {
		if l := classify(l); l.class != empty {
			lines = append(lines, l)
		}
		if len(lines) > maxLines {
			return nil, puzzle.Refuse(l.Number, "this is far too long for one Sudoku, which is at most 25×25",
				"bu metin tek bir Sudoku için fazla uzun; Sudoku en çok 25×25 olabilir")
		}
	}
	data := slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return l.class != row && l.class != whole })
	switch {
	case len(data) == 0:
		return nil, puzzle.Refuse(src.Line, "there is no Sudoku here; type its cells row by row, with . for a blank",
			"burada Sudoku yok; hücreleri satır satır yazın, boş hücreler için . kullanın")
	case len(data) > 1:
		return cutRows(lines)
	}
	t, err := cutLine(data[0])
	if err != nil {
		if rows, rowsErr := cutRows(lines); rowsErr == nil {
			return rows, nil // one row with givens, and the others empty
		}
		return nil, err
	}
	t.title = cmp.Or(titleOf(lines, data[0].Number), data[0].comment)
	return t, nil
}

// titleOf returns the first line that says something above the given line number.
func titleOf(lines []line, above int) string {
	for _, l := range lines {
		if l.Number < above && (l.class == prose || l.class == row) {
			return text.Bare(l.Text)
		}
	}
	return ""
}

var unitNames = [3]trace.Text{{EN: "row", TR: "satırda"}, {EN: "column", TR: "sütunda"}, {EN: "box", TR: "kutuda"}}

// checkGivens refuses two equal givens in a row, a column or a box.
func (g *Grid) checkGivens(t *typed) error {
	unitsOf := func(cell int) [3]int {
		r, c := cell/t.side, cell%t.side
		return [3]int{r, c, r/g.BoxRows*g.BoxRows + c/g.BoxColumns}
	}
	var seen [3][25]int
	for cell, digit := range g.Cells {
		for kind, unit := range unitsOf(cell) {
			if digit > 0 && seen[kind][unit]>>digit&1 == 1 {
				first := 0
				for g.Cells[first] != digit || unitsOf(first)[kind] != unit {
					first++
				}
				return puzzle.Refuse(t.lineOf(cell), "%s and %s are both %s, and they share a %s",
					"%[1]s ve %[2]s hücreleri aynı %[4]s, ama ikisinde de %[3]s var",
					t.name(first), t.name(cell), g.Symbols[digit-1], unitNames[kind])
			}
			seen[kind][unit] |= 1 << digit
		}
	}
	return nil
}
