package kenken

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

// labels returns the cage names in a row, "aabc" or "a a b c", or nil if it is no such row.
func labels(row string) []string {
	if strings.ContainsFunc(row, func(r rune) bool { return r != ' ' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		return nil
	}
	if !strings.Contains(row, " ") {
		return strings.Split(row, "")
	}
	names := strings.Fields(row)
	if slices.ContainsFunc(names, func(name string) bool { return !isNumber(name) && strings.ContainsFunc(name, unicode.IsDigit) }) {
		return nil // a cell of a cage list
	}
	return names
}

func isNumber(s string) bool { return strings.Trim(s, "0123456789") == "" }

// readDrawnCages reads a square grid of cage names and its clues. It returns
// nothing at all if there is no grid. A title or some clues can look like rows,
// so it takes the first square that makes a whole puzzle.
func readDrawnCages(lines []text.Line) (*draft, error) {
	widths := make([]int, len(lines))
	for i, line := range lines {
		widths[i] = len(labels(line.Text))
	}
	var refusal error
	for first, size := range widths {
		end := first + size
		if size < 2 || end > len(lines) || slices.ContainsFunc(widths[first:end], func(width int) bool { return width != size }) {
			continue
		}
		d, err := readLetterGrid(lines[first:end], lines[end:])
		if err == nil {
			return d, nil
		}
		if refusal == nil || lettersOnly(lines[end-1]) { // the square above began with a title
			refusal = err
		}
	}
	return nil, cmp.Or(refuseUnevenRows(lines, widths), refusal)
}

func lettersOnly(line text.Line) bool { return !strings.ContainsFunc(line.Text, unicode.IsDigit) }

func isSignedClue(line text.Line) bool {
	clues, _ := cutClues(line.Text, false)
	return len(clues) > 0 && clues[0].sign != "" || numberedClue.MatchString(line.Text)
}

// refuseUnevenRows finds the row that keeps the lines above the first clue from being a square, if one does.
func refuseUnevenRows(lines []text.Line, widths []int) error {
	end := slices.IndexFunc(lines, isSignedClue)
	if end == 0 && len(lines) > 1 && widths[1] > 0 { // a mistyped top row of numbers can look like a clue
		end = 1 + slices.IndexFunc(lines[1:], isSignedClue)
	}
	if end < 2 {
		return nil
	}
	size := text.Commonest(widths[:end])
	if size < 2 || !slices.ContainsFunc(widths[:end-1], func(width int) bool { return width == size }) {
		return nil
	}
	first := slices.Index(widths, size)
	fitting := 0
	for first+fitting < end && widths[first+fitting] == size {
		fitting++
	}
	if fitting == size-1 && first > 0 && first+fitting == end {
		first-- // the odd row is the top one
	}
	if fitting >= size {
		return nil
	}
	for i := first; i < min(first+size, end); i++ {
		if widths[i] != size {
			return puzzle.Errorf(lines[i].Number, "each row of this grid should name the cages of %d cells, but this one is %.40q", size, lines[i].Text)
		}
	}
	return nil
}

// readLetterGrid reads cages named by letters, among which a digit is a given, or named by numbers alone.
func readLetterGrid(rows, clueLines []text.Line) (*draft, error) {
	d := &draft{size: len(rows), line: rows[0].Number, grid: rows}
	if d.size > maxSize {
		return nil, refuseSize(d.line, d.size)
	}
	var grid []string
	for _, row := range rows {
		grid = append(grid, labels(row.Text)...)
	}
	numbered := slices.ContainsFunc(clueLines, func(line text.Line) bool { return numberedClue.MatchString(line.Text) }) &&
		2*len(slices.DeleteFunc(slices.Clone(grid), isNumber)) < len(grid)
	clueLine := make([]int, len(grid)) // by cell
	for _, line := range clueLines {
		if err := d.takeClues(line, grid, clueLine, numbered); err != nil {
			return nil, err
		}
	}
	for cell, label := range grid {
		row := rows[cell/d.size].Number
		digit, _ := strconv.Atoi(label) // a letter gives 0
		switch mistyped, found := d.mistypedLine(); {
		case clueLine[cell] > 0:
		case !numbered && 1 <= digit && digit <= d.size:
			d.cages = append(d.cages, typedCage{target: label, cells: []int{cell}, line: row})
		case found:
			return nil, refuseClue(mistyped)
		default:
			return nil, puzzle.Errorf(row, "cage %.40q, at %s, has no clue", label, cellName(cell, d.size))
		}
	}
	_, err := d.check()
	return d, err
}

// takeClues adds the cages that a line gives clues for, and notes the line for each of their cells.
func (d *draft) takeClues(line text.Line, grid []string, clueLine []int, numbered bool) error {
	clues, ok := cutClues(line.Text, numbered)
	if !ok && clueLike.MatchString(line.Text) {
		return refuseClue(line)
	}
	if !ok {
		d.skipped = append(d.skipped, line)
	}
	all := strings.Join(grid, "")
	oneCase := all == strings.ToLower(all) || all == strings.ToUpper(all)
	for _, clue := range clues {
		c := typedCage{sign: clue.sign, target: clue.target, line: line.Number}
		for cell, label := range grid {
			if label == clue.label || oneCase && strings.EqualFold(label, clue.label) {
				c.cells = append(c.cells, cell)
			}
		}
		if c.cells == nil {
			return d.withGridLines(puzzle.Errorf(line.Number, "cage %q is not in the grid", clue.label))
		}
		if earlier := clueLine[c.cells[0]]; earlier > 0 {
			return text.WithOtherLine(puzzle.Errorf(line.Number, "cage %q has a clue already", clue.label), earlier)
		}
		for _, cell := range c.cells {
			clueLine[cell] = line.Number
		}
		d.cages = append(d.cages, c)
	}
	return nil
}

func refuseClue(line text.Line) error {
	return puzzle.Errorf(line.Number, "%.60q is not a clue; write a cage’s letter, its target and its sign, as in a: 11+", line.Text)
}

type clue struct{ label, sign, target string }

var (
	// clueStart matches up to the target. A colon against the letter or before a space is no sign.
	clueStart = regexp.MustCompile(`^(\pL\pL?)(?:[:=.)]| [:=] | =)? ?([-+*/xX:=]?) ?(\d+) ?`)
	// numberedClue matches the whole line of a cage that is named by a number: "4 12 *".
	numberedClue  = regexp.MustCompile(`^(\d\d?)(?:[:=.)] | [:=] | )(?:([-+*/xX:=]) ?(\d+)|(\d+) ?([-+*/xX:=]))$`)
	numberedGiven = regexp.MustCompile(`^(\d\d?)[:=.)]? (\d)$`)
	clueLike      = regexp.MustCompile(`^\pL\pL?\PL.*\d|^\pL\pL?\d`)
)

// cutClues reads a line of one or more clues. An x after a target is its sign,
// unless the line only makes sense with x as the next cage's letter.
func cutClues(line string, numbered bool) ([]clue, bool) {
	if line == "" {
		return nil, true
	}
	if numbered {
		return cutNumberedClue(line)
	}
	match := clueStart.FindStringSubmatch(line)
	if match == nil || len(line) > 1000 {
		return nil, false
	}
	c, rest := clue{match[1], match[2], match[3]}, line[len(match[0]):]
	if rest != "" && c.sign == "" && strings.ContainsAny(rest[:1], "-+*/xX:=") {
		if after := strings.TrimSpace(rest[1:]); after == "" || clueStart.MatchString(after) {
			c.sign, rest = rest[:1], after
		}
	}
	more, ok := cutClues(rest, false)
	if !ok {
		return nil, false
	}
	return append([]clue{c}, more...), true
}

func cutNumberedClue(line string) ([]clue, bool) {
	if match := numberedClue.FindStringSubmatch(line); match != nil {
		return []clue{{label: match[1], sign: match[2] + match[5], target: match[3] + match[4]}}, true
	}
	if match := numberedGiven.FindStringSubmatch(line); match != nil {
		return []clue{{label: match[1], target: match[2]}}, true
	}
	return nil, false
}
