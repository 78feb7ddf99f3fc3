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
	side   int
	cells  []string
	lines  []int // where each row is in the file; one entry if all are on one line
	drawn  box   // the boxes that the text itself shows, if it does
	title  string
	notes  []text.Line // the text below the cells
	struck []string    // pencil marks that a person has struck, each as digit, row and column
}

func (t *typed) lineOf(cell int) int { return t.lines[min(cell/t.side, len(t.lines)-1)] }

func (t *typed) name(cell int) string { return fmt.Sprintf("r%dc%d", cell/t.side+1, cell%t.side+1) }

// ProgressWarning is given for a text that holds a person's work.
var ProgressWarning = trace.Msg("this holds someone's own entries or pencil marks; the puzzle is solved from its givens alone")

// Read makes sense of one Sudoku, or returns a [*puzzle.InputError].
func Read(src puzzle.Source) (Grid, error) { return read(src, true) }

// ReadWork is [Read] for a person's board so far, in which digits may clash.
func ReadWork(src puzzle.Source) (Grid, error) { return read(src, false) }

func read(src puzzle.Source, refuseClashes bool) (Grid, error) {
	t, err := cut(src)
	if err != nil {
		return Grid{}, err
	}
	shape, err := chooseBox(t, src.Options)
	if err != nil {
		return Grid{}, err
	}
	g := Grid{BoxRows: shape.rows, BoxColumns: shape.columns, Title: cmp.Or(src.Title, t.title)}
	if err := g.fillWithProgress(t); err != nil {
		return Grid{}, err
	}
	if err := g.checkGivens(t); err != nil && refuseClashes {
		return Grid{}, err
	}
	g.Warnings = text.PassedOver(t.notes)
	if g.Progress != nil {
		g.Warnings = append(g.Warnings, ProgressWarning)
	}
	if name := cmp.Or(variantIn(src.Title), variantIn(src.Text)); name != "" {
		g.Warnings = append(g.Warnings, trace.Msgf("the text says %q, but the puzzle is solved by the plain rules alone", name))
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
			return nil, puzzle.Errorf(l.Number, "this is far too long for one Sudoku, which is at most 25×25")
		}
	}
	t, err := cutClassified(src, lines)
	if err != nil {
		return nil, err
	}
	for _, l := range lines {
		if l.class == prose && l.Number > t.lines[0] {
			t.notes = append(t.notes, l.Line)
		}
	}
	return t, nil
}

func cutClassified(src puzzle.Source, lines []line) (*typed, error) {
	data := slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return l.class != row && l.class != whole })
	switch {
	case len(data) == 0 && link.MatchString(src.Text):
		return nil, puzzle.Errorf(src.Line, "this link does not spell out the cells, and glassbox never fetches one; type the cells row by row")
	case len(data) == 0:
		return nil, puzzle.Errorf(src.Line, "there is no Sudoku here; type its cells row by row, with . for a blank")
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

// unitsOf returns the row, the column and the box of a cell.
func (g *Grid) unitsOf(cell int) [3]int {
	r, c := cell/len(g.Symbols), cell%len(g.Symbols)
	return [3]int{r, c, r/g.BoxRows*g.BoxRows + c/g.BoxColumns}
}

// checkGivens refuses two equal givens in a row, a column or a box.
func (g *Grid) checkGivens(t *typed) error {
	var seen [3][25]int
	for cell, digit := range g.Cells {
		for kind, unit := range g.unitsOf(cell) {
			if digit > 0 && seen[kind][unit]>>digit&1 == 1 {
				first := 0
				for g.Cells[first] != digit || g.unitsOf(first)[kind] != unit {
					first++
				}
				return refuseClash(t, first, cell, g.Symbols[digit-1])
			}
			seen[kind][unit] |= 1 << digit
		}
	}
	return nil
}

func refuseClash(t *typed, first, second int, symbol string) error {
	var cause trace.Text
	switch a, b := t.name(first), t.name(second); {
	case first/t.side == second/t.side:
		cause = trace.Msgf("%s and %s are both %s, and they share a row", a, b, symbol)
	case first%t.side == second%t.side:
		cause = trace.Msgf("%s and %s are both %s, and they share a column", a, b, symbol)
	default:
		cause = trace.Msgf("%s and %s are both %s, and they share a box", a, b, symbol)
	}
	return text.WithOtherLine(&puzzle.InputError{Line: t.lineOf(second), Cause: cause}, t.lineOf(first))
}
