package sliding

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

var (
	tathamID = regexp.MustCompile(`^(?i)(\d{1,4})(?:x(\d{1,4}))?:(.*)$`)
	sizeLine = regexp.MustCompile(`^(?i)(\d{1,4})(?:(?:\s*[x×]\s*|[\s,;"]+)(\d{1,4}))?$`)
)

// row is a line of the board, as the words in its cells.
type row struct {
	line  int
	cells []string
}

func words(line string) []string {
	return strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t,;\"'[](){}|│", r) })
}

func isGap(word string) bool { return strings.Trim(word, "0_.xX") == "" }

func side(count int) (n int, isSquare bool) {
	n = int(math.Sqrt(float64(count)))
	return n, n*n == count
}

// readBoard makes sense of the lines of one board.
func readBoard(lines []text.Line) (f frame, tiles []byte, err error) {
	rows, err := readRows(lines)
	if err != nil {
		return f, nil, err
	}
	for height := 2; 2*height <= len(rows) && height <= maxSide; height++ {
		if isBoard(rows[:height]) && isBoard(rows[height:2*height]) {
			return f, nil, puzzle.Errorf(rows[height].line, "a second board begins here, and nothing on lines %d to %d says what it is; put a line of ==== between two puzzles, or a line “Goal” above the board to reach",
				rows[height-1].line, rows[height].line)
		}
	}
	return numbered(rows)
}

func isBoard(rows []row) bool {
	_, _, err := numbered(rows)
	return err == nil
}

func wrongSize(line int) error {
	return puzzle.Errorf(line, "a board may be from 2×2 to %d×%[1]d", maxSide)
}

// readRows cuts lines into rows of equal length.
func readRows(lines []text.Line) ([]row, error) {
	if id := tathamID.FindStringSubmatch(text.Bare(lines[0].Text)); id != nil && len(lines) == 1 {
		columns, rows := statedSize(id)
		return fold(row{lines[0].Number, words(id[3])}, rows, columns)
	}
	size := sizeLine.FindStringSubmatch(text.Bare(lines[0].Text))
	if size == nil || len(lines) == 1 || !isSize(size, lines[1:]) {
		return squareUp(cut(lines))
	}
	rows, err := squareUp(cut(lines[1:]))
	if err != nil {
		return nil, err
	}
	height, width := len(rows), len(rows[0].cells)
	if a, b := statedSize(size); min(a, b) != min(height, width) || max(a, b) != max(height, width) {
		return nil, puzzle.Errorf(lines[0].Number, "the size is given as %d by %d, but lines %d to %d have %d rows of %d", a, b, rows[0].line, rows[height-1].line, height, width)
	}
	return rows, nil
}

func statedSize(match []string) (first, second int) {
	first, _ = strconv.Atoi(match[1]) // the pattern allows only short numbers
	second, _ = strconv.Atoi(cmp.Or(match[2], match[1]))
	return first, second
}

// isSize tells a size line from the first row of a narrow board.
func isSize(match []string, below []text.Line) bool {
	if match[2] == "" {
		return len(match[1]) == 1 || len(words(below[0].Text)) > 1
	}
	var cells []string
	for _, line := range below {
		cells = append(cells, words(line.Text)...)
	}
	a, b := statedSize(match)
	switch {
	case len(words(match[0])) != 2:
		return true
	case len(words(below[0].Text)) != 2:
		return countFrom(len(cells), cells) < 2 // or else it is a first row that lacks a tile
	}
	return min(a, b) > 1 && a*b == len(cells) && slices.Contains(cells, match[1])
}

// countFrom counts the cells that hold the given number or a higher one.
func countFrom(lowest int, cells []string) (count int) {
	for _, cell := range cells {
		if n, err := strconv.Atoi(cell); err == nil && n >= lowest {
			count++
		}
	}
	return count
}

// cut splits lines into cells. A slash or a closing bracket ends a row too.
func cut(lines []text.Line) (rows []row) {
	hasGap := slices.ContainsFunc(lines, func(line text.Line) bool { return slices.ContainsFunc(words(line.Text), isGap) })
	firstCells, _ := text.Cells(lines[0].Text)
	for _, line := range lines {
		cells, isTable := text.Cells(line.Text)
		fillsRow := len(cells) == len(firstCells) && len(cells) == len(words(lines[0].Text))
		if isTable && (!hasGap || fillsRow) && !strings.ContainsAny(line.Text, "[](){}'") && len(words(line.Text)) == len(slices.DeleteFunc(slices.Clone(cells), isEmpty)) {
			rows = append(rows, row{line.Number, cells}) // the gap may be an empty cell
			continue
		}
		for part := range strings.FieldsFuncSeq(line.Text, func(r rune) bool { return r == '/' || r == ']' }) {
			if cells := words(part); len(cells) > 0 {
				rows = append(rows, row{line.Number, cells})
			}
		}
	}
	dropEmptyColumns(rows)
	unspaced := 2*len(slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return len(r.cells) > 1 })) > len(rows)
	for i, r := range rows {
		if unspaced {
			rows[i].cells = strings.Split(strings.Join(r.cells, ""), "")
		}
		for j, cell := range rows[i].cells {
			rows[i].cells[j] = asWholeNumber(cell)
		}
	}
	return rows
}

// asWholeNumber rewrites "7." and "7.0e+00", as a numerical library prints a tile.
func asWholeNumber(cell string) string {
	if n, err := strconv.ParseFloat(cell, 64); err == nil && strings.IndexAny(cell, ".eE") > 0 {
		return strconv.FormatFloat(n, 'g', -1, 64)
	}
	return cell
}

func isEmpty(cell string) bool { return cell == "" }

// dropEmptyColumns takes away the margins of a spreadsheet.
func dropEmptyColumns(rows []row) {
	first, end := math.MaxInt, 0
	for _, r := range rows {
		for i, cell := range r.cells {
			if cell != "" {
				first, end = min(first, i), max(end, i+1)
			}
		}
	}
	if _, isSquare := side(end - first); len(rows) == 1 && !isSquare {
		return // the gap is at one end of the line
	}
	for i, r := range rows {
		rows[i].cells = r.cells[min(first, len(r.cells)-1):min(end, len(r.cells))]
	}
}

// squareUp folds a single line into a square, and refuses rows of unequal length.
func squareUp(rows []row) ([]row, error) {
	if len(rows) == 0 {
		return nil, wrongSize(0)
	}
	if len(rows) == 1 {
		cells := rows[0].cells
		if joined := strings.Join(cells, ""); len(cells) == 3 && len(joined) == 9 { // 123 456 780
			cells = strings.Split(joined, "")
		}
		n, isSquare := side(len(cells))
		if !isSquare {
			return nil, puzzle.Errorf(rows[0].line, "a board on one line needs a square number of cells, such as 9 or 16, but this has %d; type other shapes in rows", len(cells))
		}
		return fold(row{rows[0].line, cells}, n, n)
	}
	usual := slices.SortedStableFunc(slices.Values(rows), func(a, b row) int { return cmp.Compare(len(a.cells), len(b.cells)) })[len(rows)/2]
	for _, r := range rows {
		if len(r.cells) != len(usual.cells) {
			return nil, puzzle.Errorf(r.line, "this row has %d cells, but line %d has %d; write the gap as 0 or _", len(r.cells), usual.line, len(usual.cells))
		}
	}
	return rows, nil
}

func fold(all row, height, width int) (rows []row, err error) {
	if min(height, width) < 2 || max(height, width) > maxSide {
		return nil, wrongSize(all.line)
	}
	if len(all.cells) != height*width {
		return nil, puzzle.Errorf(all.line, "the board needs %d cells, but has %d", height*width, len(all.cells))
	}
	for cells := range slices.Chunk(all.cells, width) {
		rows = append(rows, row{all.line, cells})
	}
	return rows, nil
}

// numbered turns rows into tiles, each of which must be there once.
func numbered(rows []row) (f frame, tiles []byte, err error) {
	height, width := len(rows), len(rows[0].cells)
	if min(height, width) < 2 || max(height, width) > maxSide {
		return f, nil, wrongSize(rows[0].line)
	}
	f = newFrame(height, width)
	for _, r := range rows {
		for _, word := range r.cells {
			tile, ok := f.tileNamed(word)
			if !ok {
				return f, nil, puzzle.Errorf(r.line, "%.40q at %s is not a tile; use 1 to %d, and 0 or _ for the gap", word, f.name(len(tiles)), f.size()-1)
			}
			if first := slices.Index(tiles, tile); first >= 0 {
				return f, nil, twice(tile, f.name(first), rows[first/width].line, f.name(len(tiles)), r.line)
			}
			tiles = append(tiles, tile)
		}
	}
	return f, tiles, nil
}

func (f *frame) tileNamed(word string) (tile byte, ok bool) {
	if isGap(word) {
		return gap, true
	}
	n, err := strconv.Atoi(strings.TrimSuffix(word, ".0")) // as a spreadsheet may write a whole number
	return byte(n), err == nil && 0 < n && n < f.size()
}

func twice(tile byte, first string, firstLine int, second string, line int) error {
	if tile == gap {
		return puzzle.Errorf(line, "there are two gaps, at %s and at %s on line %d", second, first, firstLine)
	}
	return puzzle.Errorf(line, "tile %d is there twice, at %s and at %s on line %d", tile, second, first, firstLine)
}
