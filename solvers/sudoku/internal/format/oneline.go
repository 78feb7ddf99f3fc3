package format

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/glassbox/solvers/puzzle"
)

const (
	// markedLength is the length of a line that gives nine pencil marks for each of 81 cells.
	markedLength = 9 * 81
	// longestLine is more than a 25×25 grid takes with every pencil mark.
	longestLine = 1 << 16
)

// looksWhole reports whether a line is too long to be a row, or can only be a 4×4.
func looksWhole(body string) bool {
	if len(body) > longestLine {
		return true
	}
	cells := lineCells(body)
	if len(cells) == 16 {
		givens := slices.DeleteFunc(slices.Clone(cells), isBlank)
		count := len(givens)
		slices.Sort(givens)
		return isSmall(cells) && len(slices.Compact(givens)) < count
	}
	likely := 0
	for i, cell := range cells {
		// Letters come in runs in a sentence, and among blanks and digits in a puzzle.
		if cell != "" && arePlausible(cells[i:i+1], 9) {
			likely++
		}
	}
	if side := sideOf(len(cells)); side > 0 && likely > 0 && arePlausible(cells, side) {
		return true
	}
	return len(cells) > longestRow && 2*likely > len(cells)
}

// isSmall reports whether cells could be a whole 4×4 grid.
func isSmall(cells []string) bool {
	return len(cells) == 16 && !slices.ContainsFunc(cells, func(cell string) bool {
		return !isBlank(cell) && strings.Trim(cell, "1234{/}") != ""
	})
}

// lineCells cuts a line that holds a whole puzzle. If no reading gives one, it
// returns the likeliest, so that the user can be told how many cells there are.
func lineCells(body string) []string {
	if isPlain(body) {
		return strings.Split(body, "")
	}
	all := words(body)
	if field := puzzleField(all); field != "" {
		return strings.Split(field, "")
	}
	for _, side := range sizes {
		if cells := sheet(body, side*side); len(cells) == side*side && len(sheetCells(body)) <= len(cells)+1 && len(all) > 1 {
			return cells
		}
	}
	// Rows side by side: "53..7.... 6..195...". Equal groups are a row of pencil marks instead.
	groups := words(strings.ReplaceAll(body, "/", " "))
	if len(groups) > 1 && areEven(groups) && len(groups[0]) > 2 && len(groups) >= len(groups[0]) &&
		strings.ContainsAny(body, ".0_*xX-") && !strings.Contains(body, "{") {
		return strings.Split(strings.Join(groups, ""), "")
	}
	if len(all) > 0 && len(all) < 16 {
		longest := slices.MaxFunc(all, func(a, b string) int { return len(a) - len(b) })
		if len(longest) > 9 || len(all) == 1 {
			return strings.Split(longest, "")
		}
	}
	return all
}

// puzzleField picks the puzzle from among a hash, a rating and a solution: it is
// the longest word of a grid's length, and of two such the one with more blanks.
func puzzleField(fields []string) string {
	best, bestBlanks := "", 0
	for _, field := range fields {
		side := sideOf(len(field))
		if len(field) == markedLength {
			side = 9
		}
		if side == 0 || len(field) < len(best) {
			continue
		}
		cells := strings.Split(field, "")
		if !arePlausible(cells, side) || side == 4 && slices.ContainsFunc(fields, func(f string) bool { return len(f) > longestRow }) {
			continue
		}
		blanks := len(cells) - len(slices.DeleteFunc(cells, isBlank))
		if len(field) > len(best) || blanks > bestBlanks {
			best, bestBlanks = field, blanks
		}
	}
	if best != "" && bestBlanks == 0 {
		return cmp.Or(mistypedPuzzle(fields, best), best)
	}
	return best
}

// mistypedPuzzle returns a field that is nearly a puzzle, so that the solution
// beside it is never taken in its place.
func mistypedPuzzle(fields []string, solution string) (longest string) {
	side := cmp.Or(sideOf(len(solution)), 9)
	for _, field := range fields {
		cells := strings.Split(field, "")
		if 3*len(field) < len(solution) || len(field) <= len(longest) || !slices.ContainsFunc(cells, isBlank) {
			continue
		}
		if odd := slices.DeleteFunc(cells, func(cell string) bool { return arePlausible([]string{cell}, side) }); 5*len(odd) < len(field) {
			longest = field
		}
	}
	return longest
}

func cutLine(l line) (*typed, error) {
	if len(l.body) > longestLine {
		return nil, puzzle.Errorf(l.Number, "this line is far too long for a Sudoku, which is at most 25×25")
	}
	if findTathamID(l.body) != "" {
		return cutTathamID(l)
	}
	if fields := matchHoDoKu(l.body); fields != nil {
		return cutHoDoKu(fields, l.Number)
	}
	if err := checkLink(l); err != nil {
		return nil, err
	}
	if t := cutAfterBox(l); t != nil {
		return t, nil
	}
	cells := lineCells(l.body)
	if len(cells) == markedLength {
		return cutMarks(cells, l.Number), nil
	}
	side := sideOf(len(cells))
	switch {
	case isOversizedRow(cells):
		return nil, puzzle.Errorf(l.Number, "this looks like a row of a %[1]d×%[1]d grid, but a Sudoku is at most 25×25", len(cells))
	case side == 0:
		return nil, refuseCount(l.Number, len(cells))
	}
	return &typed{side: side, cells: cells, lines: []int{l.Number}}, nil
}

// isOversizedRow reports whether cells, too few for a grid above 9×9, have that grid's numbers.
func isOversizedRow(cells []string) bool {
	if len(cells) <= sizes[0] || len(cells) >= 12*12 {
		return false
	}
	large := map[int]bool{}
	for _, cell := range cells {
		if len(cell) < 2 {
			continue
		}
		n, err := strconv.Atoi(cell)
		if err != nil || n > len(cells) || large[n] {
			return false // pencil marks
		}
		if n > 9 {
			large[n] = true
		}
	}
	return len(large) > 1
}

func refuseCount(number, cells int) error {
	return puzzle.Errorf(number, "there are %d cells, but a 9×9 Sudoku has 81 (other sizes have 16, 36, 64, 144, 256 or, at the most, 625 for 25×25)", cells)
}

var boxFirst = regexp.MustCompile(`^\s*([2-8])[xX×]([2-8])\s+`)

// cutAfterBox reads a line that opens with the shape of its boxes. It returns nil
// for any other line, such as one that opens with the size of its grid.
func cutAfterBox(l line) *typed {
	match := boxFirst.FindStringSubmatch(l.body)
	if match == nil {
		return nil
	}
	shape, cells := boxOf(match[1], match[2]), lineCells(l.body[len(match[0]):])
	side := sideOf(len(cells))
	if side != shape.rows*shape.columns {
		return nil
	}
	return &typed{side: side, cells: cells, lines: []int{l.Number}, drawn: shape}
}

// cutMarks reads nine characters to a cell. A cell with one mark is a filled cell.
func cutMarks(marks []string, number int) *typed {
	t := &typed{side: 9, lines: []int{number}}
	for nine := range slices.Chunk(marks, 9) {
		nine = slices.DeleteFunc(nine, isBlank)
		cell := strings.Join(nine, "/")
		if len(nine) != 1 {
			cell = "{" + cell + "}"
		}
		t.cells = append(t.cells, cell)
	}
	return t
}
