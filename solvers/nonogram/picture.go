package nonogram

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

// picture is a finished grid, as its rows.
type picture struct {
	width int
	rows  []bitset
}

func (p picture) clues() *clues {
	columns := make([]bitset, p.width)
	for y, row := range p.rows {
		for x := range row.all() {
			columns[x] = columns[x].or(only(y))
		}
	}
	return newClues(cluesOfLines(p.rows), cluesOfLines(columns))
}

func cluesOfLines(lines []bitset) [][]int {
	clues := make([][]int, len(lines))
	for i, line := range lines {
		for _, run := range line.spans() {
			clues[i] = append(clues[i], run.size())
		}
	}
	return clues
}

const inkSigns, paperSigns = "#Xx█■", ".·"

// parsePicture takes rows of equal length, drawn with inkSigns and paperSigns.
func parsePicture(rows []string) picture {
	p := picture{width: utf8.RuneCountInString(rows[0]), rows: make([]bitset, len(rows))}
	for y, row := range rows {
		for x, sign := range []rune(row) {
			if strings.ContainsRune(inkSigns, sign) {
				p.rows[y] = p.rows[y].or(only(x))
			}
		}
	}
	return p
}

func drawn(l text.Line) string { return strings.Join(text.Words(l.Text), "") }

func isDrawn(l text.Line) bool {
	return !isBlank(l) && strings.Trim(drawn(l), inkSigns+paperSigns) == ""
}

// readPicture turns a drawing that begins at lines[first] into its clues, and forgets the drawing.
func readPicture(lines []text.Line, first int) (*draft, error) {
	if first > 0 && 2*len(strings.Map(withoutSigns, drawn(lines[first-1]))) < len(drawn(lines[first-1])) {
		first-- // mostly signs, so a mistyped row and no title
	}
	d := &draft{title: titleIn(lines[:first])}
	lines = d.withEmptyCellsDrawn(lines, first)
	var rows []string
	var widths []int
	for _, l := range lines[first:] {
		if !isBlank(l) {
			widths = append(widths, utf8.RuneCountInString(drawn(l)))
		}
	}
	width := text.Commonest(widths)
	for _, l := range lines[first:] {
		switch {
		case isDrawn(l) && utf8.RuneCountInString(drawn(l)) == width:
			rows = append(rows, drawn(l))
		case !isBlank(l):
			err := puzzle.Errorf(l.Number, "each row of this drawing should be %d signs, # for a filled cell and . for an empty one", width)
			if len(widths) == 2 { // neither row outvotes the other
				err = text.WithOtherLine(err, lines[first].Number)
			}
			return nil, err
		}
	}
	if err := checkSize(lines[first].Number, width, len(rows)); err != nil {
		return nil, err
	}
	for line, clue := range parsePicture(rows).clues().lines {
		if line < len(rows) {
			d.rows = append(d.rows, typedClue{blocks: clue})
		} else {
			d.columns = append(d.columns, typedClue{blocks: clue})
		}
	}
	return d, nil
}

// withEmptyCellsDrawn puts a full stop in each empty cell of a spreadsheet that has
// only its filled cells marked. An empty row between others is a row.
func (d *draft) withEmptyCellsDrawn(lines []text.Line, first int) []text.Line {
	hasPaper := func(l text.Line) bool { return strings.ContainsAny(l.Text, paperSigns) }
	hasGap := func(l text.Line) bool {
		cells, _ := text.Cells(text.Bare(l.Text))
		return slices.Contains(cells, "")
	}
	if slices.ContainsFunc(lines[first:], hasPaper) && !slices.ContainsFunc(lines[first:], hasGap) {
		return lines
	}
	lines = slices.Clone(lines)
	last := len(lines) - 1
	for isBlank(lines[last]) {
		last--
	}
	hasMargin := false
	for i, l := range lines {
		cells, isRow := text.Cells(l.Text)
		if i < first || i > last {
			hasMargin = hasMargin || isRow && isBlank(l)
		} else if isRow {
			for j := range cells {
				cells[j] = cmp.Or(cells[j], ".")
			}
			lines[i].Text = strings.Join(cells, " ")
		}
	}
	if hasMargin {
		d.warnings = append(d.warnings, trace.Msg("empty rows above and below the drawing are left out; to keep them, put a full stop in every empty cell"))
	}
	return lines
}

func withoutSigns(r rune) rune {
	if strings.ContainsRune(inkSigns+paperSigns, r) {
		return -1
	}
	return r
}
