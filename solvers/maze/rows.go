package maze

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

const (
	wallSymbols = "#█%"
	// otherWalls may draw the walls of a maze that has none of the usual symbols.
	otherWalls = "*Xx@■▓▒"
	// maxLineBytes is ample for a row of the widest maze, however it is quoted.
	maxLineBytes = 16 * maxSide
)

func tooLarge(line int) error {
	return puzzle.Errorf(line, "a maze may be at most %d by %[1]d cells", maxSide)
}

func isBlank(line text.Line) bool { return text.Bare(line.Text) == "" }

var sizeLine = regexp.MustCompile(`^(\d+)(?:[ \t,;]+|\s*[x×]\s*)(\d+)$`)

// drawing is the rows of a maze, with one character for each cell.
type drawing struct {
	rows     []text.Line
	width    int
	warnings []trace.Text
}

// tidy makes a drawing of lines as they were typed or saved.
func tidy(lines []text.Line) (*drawing, error) {
	first := firstFilled(lines)
	if first < 0 {
		return nil, noMaze()
	}
	if size := sizeLine.FindStringSubmatch(text.Bare(lines[first].Text)); size != nil && firstFilled(lines[first+1:]) >= 0 {
		d, err := tidyRows(lines[first+1:])
		if err != nil {
			return nil, err
		}
		if found := fmt.Sprint(d.width, len(d.rows)); found == size[1]+" "+size[2] || found == size[2]+" "+size[1] {
			return d, nil
		}
		if d.width > len(size[0]) {
			return nil, puzzle.Errorf(lines[first].Number, "this looks like a size, but the maze on lines %d to %d is %d wide and %d high", d.rows[0].Number, d.rows[len(d.rows)-1].Number, d.width, len(d.rows))
		}
	}
	return tidyRows(lines)
}

func firstFilled(lines []text.Line) int {
	return slices.IndexFunc(lines, func(l text.Line) bool { return !isBlank(l) })
}

func tidyRows(lines []text.Line) (*drawing, error) {
	d := &drawing{rows: slices.Clone(lines)}
	d.dropTabMargin()
	typed := slices.Clone(d.rows)
	tabbed := slices.ContainsFunc(d.rows, func(row text.Line) bool {
		return !isBlank(row) && strings.Contains(strings.TrimRight(row.Text, " \t"), "\t")
	})
	for i, row := range d.rows {
		joined, crowded := joinCells(row.Text, tabbed)
		if crowded != "" {
			return nil, puzzle.Errorf(row.Number, "this row is cut into cells, but one holds %.40q; a cell holds one character", crowded)
		}
		d.rows[i].Text = joined
	}
	if err := d.closeUp(); err != nil {
		return nil, err
	}
	hasCells := tabbed || slices.ContainsFunc(typed, func(row text.Line) bool { return strings.ContainsAny(text.Bare(row.Text), ",;") })
	if slices.Equal(d.rows, typed) { // in a spreadsheet, an empty column is meant
		d.dropBlankColumns()
	}
	d.dropMargins(hasCells)
	if len(d.rows) == 0 {
		return nil, noMaze()
	}
	if d.width > maxSide || len(d.rows) > maxSide {
		return nil, tooLarge(d.rows[0].Number)
	}
	return d, nil
}

func noMaze() error {
	return puzzle.Errorf(0, "there is no maze in the input")
}

// dropTabMargin takes out the tabs that indent every row, unless the rows are cut into cells.
func (d *drawing) dropTabMargin() {
	margin := maxLineBytes
	for _, row := range d.rows {
		rest := strings.TrimLeft(row.Text, "\t")
		if strings.Contains(strings.TrimRight(rest, " \t"), "\t") {
			return
		}
		if !isBlank(row) {
			margin = min(margin, len(row.Text)-len(rest))
		}
	}
	for i, row := range d.rows {
		d.rows[i].Text = row.Text[min(margin, len(row.Text)):]
	}
}

// wholeNumber finds a matrix's 0 or 1 as a numerical library writes it.
var wholeNumber = regexp.MustCompile(`\b([01])\.0+(?:[eE]\+?0+)?\b`)

// joinCells turns a spreadsheet's row into characters, with a space for an empty cell.
// It returns any cell that holds more than one.
func joinCells(line string, tabbed bool) (joined, crowded string) {
	line = wholeNumber.ReplaceAllString(line, "$1")
	if !tabbed && !strings.ContainsAny(line, ",;\"") {
		return strings.TrimRight(line, "\t"), ""
	}
	cells, separated := text.Cells(line)
	if !separated || utf8.RuneCountInString(cells[0]) > 1 && strings.Join(cells[1:], "") == "" {
		return strings.Trim(strings.TrimRight(line, "\t,;"), `"`), "" // the whole row is in one cell
	}
	for i, cell := range cells {
		if cell == "" {
			cells[i] = " "
		} else if utf8.RuneCountInString(cell) > 1 {
			return "", cell
		}
	}
	return strings.Join(cells, ""), ""
}

// closeUp takes out spaces that only set the cells apart, as in "S . . #".
func (d *drawing) closeUp() error {
	closed, spaced, unspaced := slices.Clone(d.rows), 0, 0
	for i, row := range closed {
		cells := strings.Fields(row.Text)
		if closed[i].Text = strings.Join(cells, ""); length(closed[i]) != len(cells) {
			unspaced++
		} else if len(cells) > 1 && strings.ContainsAny(row.Text, ".01") { // spaces are cells, unless something else stands for open ground
			spaced++
		}
	}
	filled := slices.DeleteFunc(slices.Clone(closed), isBlank)
	switch {
	case spaced > 0 && unspaced == 0 && isRectangle(filled):
		d.rows = closed
	case spaced > 1 && spaced >= len(filled)-1 && unspaced <= 1: // a slip in one row
		d.rows = closed
		return checkRectangle(filled)
	}
	return nil
}

// checkRectangle refuses a row whose length is not the usual one.
func checkRectangle(rows []text.Line) error {
	usual := slices.SortedStableFunc(slices.Values(rows), func(a, b text.Line) int { return length(a) - length(b) })[len(rows)/2]
	for _, row := range rows {
		if length(row) != length(usual) {
			return puzzle.Errorf(row.Number, "this row has %d cells, but line %d has %d", length(row), usual.Number, length(usual))
		}
	}
	return nil
}

// dropBlankColumns takes out every other column if all of those are blank, as in
// "# S   G #". They might be meant as open cells, so it warns.
func (d *drawing) dropBlankColumns() {
	filled := slices.DeleteFunc(slices.Clone(d.rows), isBlank)
	if len(filled) < 2 || !d.has(wallSymbols+otherWalls) {
		return
	}
	first := len(filled[0].Text) - len(strings.TrimLeft(filled[0].Text, " "))
	closed, spaced := slices.Clone(d.rows), false
	for i, row := range closed {
		var cells []rune
		for x, symbol := range []rune(row.Text) {
			if x%2 == first%2 {
				cells, spaced = append(cells, symbol), spaced || symbol != ' ' && x != first
			} else if symbol != ' ' {
				return
			}
		}
		closed[i].Text = string(cells)
	}
	if spaced {
		d.rows = closed
		d.warnings = append(d.warnings, trace.Msg("every other column is blank, and was read as the space between cells; if those are open cells, write them with dots"))
	}
}

func length(row text.Line) int { return utf8.RuneCountInString(row.Text) }

func isRectangle(rows []text.Line) bool {
	return !slices.ContainsFunc(rows, func(row text.Line) bool { return length(row) != length(rows[0]) })
}

// dropMargins takes out the blank lines and spaces that are not cells, and settles the width.
func (d *drawing) dropMargins(hasCells bool) {
	filled := slices.DeleteFunc(slices.Clone(d.rows), isBlank)
	if len(filled) == 0 {
		d.rows = nil
		return
	}
	indent, spacesInside, dots := maxLineBytes, false, false
	for _, row := range filled {
		indent = min(indent, len(row.Text)-len(strings.TrimLeft(row.Text, " ")))
		spacesInside = spacesInside || strings.Contains(strings.Trim(row.Text, " "), " ")
		dots = dots || strings.ContainsAny(row.Text, ".01")
		d.width = max(d.width, utf8.RuneCountInString(strings.TrimRight(row.Text, " ")))
	}
	spacesAreCells := spacesInside || !dots
	// Where rows end evenly and no wall closes them, the spaces round the maze were typed on purpose.
	unbounded := spacesAreCells && isRectangle(filled) && !isWalledOn(filled, d.width-1)
	padded := unbounded && length(filled[0]) > d.width
	if padded {
		d.width = length(filled[0])
	}
	openMargin := indent > 0 && spacesAreCells && !isWalledOn(filled, indent)
	switch {
	case padded, openMargin && hasCells:
		if openMargin {
			indent = 0
		}
		d.warnings = append(d.warnings, trace.Msg("the blank columns beside the maze were read as open ground; if they are a margin, take them out"))
	case openMargin:
		d.warnings = append(d.warnings, trace.Msg("the spaces before every row were read as a margin; if they are open cells, write them with dots"))
	}
	d.keepRows(filled[0].Number, filled[len(filled)-1].Number, indent, spacesAreCells, unbounded)
}

// keepRows trims the rows to the maze's width. A blank one stays only if it is a whole row of open cells.
func (d *drawing) keepRows(first, last, indent int, spacesAreCells, unbounded bool) {
	var kept []text.Line
	warned := false
	for _, row := range d.rows {
		inside := first < row.Number && row.Number < last
		if cells := []rune(row.Text); !isBlank(row) || spacesAreCells && len(cells) >= d.width && (inside || unbounded) {
			kept = append(kept, text.Line{Number: row.Number, Text: string(cells[indent:min(len(cells), d.width)])})
		} else if inside && spacesAreCells && !warned {
			warned = true
			d.warnings = append(d.warnings, trace.Msgf("line %d is blank and was skipped; write an open row with dots", row.Number))
		}
	}
	d.rows, d.width = kept, d.width-indent
}

// isWalledOn reports whether a column is the maze's outer wall, doors and all, so that nothing beyond it is a cell.
func isWalledOn(rows []text.Line, column int) bool {
	walls := 0
	for _, row := range rows {
		if cells := []rune(row.Text); column < len(cells) && strings.ContainsRune(wallSymbols+otherWalls, cells[column]) {
			walls++
		} else if row == rows[0] || row == rows[len(rows)-1] {
			return false
		}
	}
	return walls >= len(rows)-2
}

func (d *drawing) has(symbols string) bool {
	return slices.ContainsFunc(d.rows, func(row text.Line) bool { return strings.ContainsAny(row.Text, symbols) })
}

func (d *drawing) count(symbols string) (count int) {
	for _, row := range d.rows {
		for _, symbol := range symbols {
			count += strings.Count(row.Text, string(symbol))
		}
	}
	return count
}
