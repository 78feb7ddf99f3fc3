package maze

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

const (
	wallSymbols = "#█%"
	// mazeLetters are all the letters that some format gives a meaning to.
	mazeLetters = "SAPGEBOsapgebo"
	// maxLineBytes is ample for a row of the widest maze, however it is quoted.
	maxLineBytes = 16 * maxSide
)

func tooLarge(line int) error {
	return puzzle.Refuse(line, "a maze may be at most %d by %[1]d cells", "bir labirent en çok %d×%[1]d hücre olabilir", maxSide)
}

func isBlank(line text.Line) bool { return text.Bare(line.Text) == "" }

// isProse reports whether a line is a title or a comment. It takes a word to
// show that, so that a row with a slip in it is refused and not skipped.
func isProse(line string) bool {
	if cells, _ := text.Cells(line); len(slices.DeleteFunc(cells, func(cell string) bool { return utf8.RuneCountInString(cell) != 1 })) > 1 {
		return false // a spreadsheet's row, with a word in one cell
	}
	line = strings.TrimLeft(text.Bare(line), "#%/ ")
	letters, drawn := 0, 0
	for _, r := range line {
		if unicode.IsLetter(r) {
			letters++
		} else if strings.ContainsRune(wallSymbols+".|", r) {
			drawn++
		}
	}
	return letters > drawn && !strings.Contains(line, "[[") &&
		slices.ContainsFunc(strings.FieldsFunc(line, func(r rune) bool { return !unicode.IsLetter(r) }), isWord)
}

func isWord(letters string) bool {
	distinct := len(slices.Compact(slices.Sorted(slices.Values([]rune(letters)))))
	return distinct >= 3 || distinct == 2 && strings.Trim(letters, mazeLetters) != ""
}

// dropProse takes out comments, markdown fences, and the titles above the maze.
func dropProse(lines []text.Line) (kept []text.Line, title string) {
	begun := false
	for _, line := range lines {
		bare := text.Bare(line.Text)
		switch isComment := strings.HasPrefix(bare, "#"); {
		case strings.HasPrefix(bare, "```"):
		case begun && !isComment || !isProse(bare):
			kept, begun = append(kept, line), begun || bare != ""
		case title == "" && !isComment:
			title = bare
		}
	}
	return kept, title
}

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
			return nil, puzzle.Refuse(lines[first].Number, "this looks like a size, but the maze below it is %d wide and %d high",
				"bu bir boyuta benziyor, ama altındaki labirentin genişliği %d, yüksekliği %d", d.width, len(d.rows))
		}
	}
	return tidyRows(lines)
}

func firstFilled(lines []text.Line) int {
	return slices.IndexFunc(lines, func(l text.Line) bool { return !isBlank(l) })
}

func tidyRows(lines []text.Line) (*drawing, error) {
	d := &drawing{rows: slices.Clone(lines)}
	for i := range d.rows {
		d.rows[i].Text = joinCells(d.rows[i].Text)
	}
	d.closeUp()
	if slices.Equal(d.rows, lines) { // in a spreadsheet, an empty column is meant
		d.dropBlankColumns()
	}
	d.dropMargins()
	if len(d.rows) == 0 {
		return nil, noMaze()
	}
	if d.width > maxSide || len(d.rows) > maxSide {
		return nil, tooLarge(d.rows[0].Number)
	}
	return d, nil
}

func noMaze() error {
	return puzzle.Refuse(0, "there is no maze in the input", "girdide labirent yok")
}

// wholeNumber finds a matrix's 0 or 1 as a numerical library writes it.
var wholeNumber = regexp.MustCompile(`\b([01])\.0+(?:[eE]\+?0+)?\b`)

// joinCells turns a spreadsheet's row into characters, with a space for an empty cell.
func joinCells(line string) string {
	line = wholeNumber.ReplaceAllString(line, "$1")
	if bare := strings.TrimRight(line, " \t"); !strings.ContainsAny(bare, "\t,;\"") {
		return strings.TrimRight(line, "\t")
	}
	cells, separated := text.Cells(line)
	if !separated || utf8.RuneCountInString(cells[0]) > 1 && strings.Join(cells[1:], "") == "" {
		return strings.Trim(strings.TrimRight(line, "\t,;"), `"`) // the whole row is in one cell
	}
	for i, cell := range cells {
		if cell == "" {
			cells[i] = " "
		} else if utf8.RuneCountInString(cell) > 1 {
			return line // its separators are then refused, with their place
		}
	}
	return strings.Join(cells, "")
}

// closeUp takes out spaces that only set the cells apart, as in "S . . #".
func (d *drawing) closeUp() {
	closed, spaced := slices.Clone(d.rows), false
	for i, row := range closed {
		cells := strings.Fields(row.Text)
		if closed[i].Text = strings.Join(cells, ""); utf8.RuneCountInString(closed[i].Text) != len(cells) {
			return
		}
		// Spaces are cells, unless something else stands for open ground.
		spaced = spaced || len(cells) > 1 && strings.ContainsAny(row.Text, ".01")
	}
	if spaced && isRectangle(slices.DeleteFunc(slices.Clone(closed), isBlank)) {
		d.rows = closed
	}
}

// dropBlankColumns takes out every other column if all of those are blank, as in
// "# S   G #". They might be meant as open cells, so it warns.
func (d *drawing) dropBlankColumns() {
	filled := slices.DeleteFunc(slices.Clone(d.rows), isBlank)
	if len(filled) < 2 || !d.has(wallSymbols) {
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
		d.warnings = append(d.warnings, trace.Text{
			EN: "every other column is blank, and was read as the space between cells; if those are open cells, write them with dots",
			TR: "her iki sütundan biri boş olduğu için hücre aralığı sayıldı; bunlar açık hücreyse noktalarla yazın",
		})
	}
}

func length(row text.Line) int { return utf8.RuneCountInString(row.Text) }

func isRectangle(rows []text.Line) bool {
	return !slices.ContainsFunc(rows, func(row text.Line) bool { return length(row) != length(rows[0]) })
}

// dropMargins takes out the blank lines and spaces that are not cells, and settles the width.
func (d *drawing) dropMargins() {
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
	if spacesAreCells && !isWalledOn(filled, indent) {
		indent = 0
	}
	// Where rows end evenly and no wall closes them, the spaces round the maze were typed on purpose.
	unbounded := spacesAreCells && isRectangle(filled) && !isWalledOn(filled, d.width-1)
	if unbounded {
		d.width = length(filled[0])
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
			d.warnings = append(d.warnings, trace.Textf("line %d is blank and was skipped; write an open row with dots",
				"satır %d boş olduğu için atlandı; açık bir satırı noktalarla yazın", row.Number))
		}
	}
	d.rows, d.width = kept, d.width-indent
}

// isWalledOn reports whether a column is the maze's outer wall, doors and all, so that nothing beyond it is a cell.
func isWalledOn(rows []text.Line, column int) bool {
	walls := 0
	for _, row := range rows {
		if cells := []rune(row.Text); column < len(cells) && strings.ContainsRune(wallSymbols, cells[column]) {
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
