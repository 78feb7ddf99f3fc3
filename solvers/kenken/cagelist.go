package kenken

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
	sizeLine = regexp.MustCompile(`^(?:(?:size|boyut) ?[:=]? ?)?(\d\d?)(?: ?[x*] ?(\d\d?))?$`)
	// listPart matches a cell as r1c2 or B1, a number, a sign, or anything else.
	listPart   = regexp.MustCompile(`r(\d\d?)c(\d\d?)|([a-w])(\d\d?)|(\d+)|([-+*/x:=!])|[^ ()\[\]]`)
	cageStart  = regexp.MustCompile(`^[-+*/x:=!]? ?\d.*[a-w]\d|^(?:[a-i]\d |r\dc\d ){2}`)
	clueAlone  = regexp.MustCompile(`^[-+*/x:=] ?\d+$|^\d+ ?[-+*/x:=]$`)
	cellFirst  = regexp.MustCompile(`^[a-w]\d`)
	cellInside = regexp.MustCompile(`[a-w]\d`)
)

// cageList reads clues, each followed by its cells: "11 + A1 B1". A clue begins
// a new cage, so it does not matter what separates them.
type cageList struct {
	draft
	lettersAreRows bool
	sizeLine       int        // 0 if no line gives the size
	places         [][][2]int // for each cage, its cells' rows and columns, from 1
}

func readCageList(lines []text.Line, lettersAreRows bool) (*draft, error) {
	l := cageList{lettersAreRows: lettersAreRows}
	for _, line := range lines {
		if err := l.takeLine(line); err != nil {
			return nil, err
		}
	}
	if l.cages == nil {
		first := lines[0].Number
		if len(lines) > 1 && sizeLine.MatchString(strings.ToLower(lines[0].Text)) {
			first = lines[1].Number
		}
		return nil, refuseNoKenKen(first)
	}
	if err := l.placeCells(); err != nil {
		return nil, err
	}
	if _, err := l.check(); err != nil {
		return nil, err
	}
	// The first line was no mistyped cage, so it is the title.
	l.skipped = slices.DeleteFunc(l.skipped, func(line text.Line) bool { return line == lines[0] })
	return &l.draft, nil
}

func (l *cageList) takeLine(line text.Line) error {
	content := strings.ToLower(line.Text)
	if match := sizeLine.FindStringSubmatch(content); match != nil && l.cages == nil && (match[2] == "" || match[2] == match[1]) {
		l.size, _ = strconv.Atoi(match[1]) // the pattern admits only numbers
		l.line, l.sizeLine = line.Number, line.Number
		return nil
	}
	isCage := cageStart.MatchString(content) && (l.cages != nil || !text.HasWord(content))
	if !isCage && !clueAlone.MatchString(content) {
		if content != "" && (l.line > 0 || cellInside.MatchString(content)) {
			l.skipped = append(l.skipped, line)
		}
		return nil
	}
	if l.line == 0 {
		l.line = line.Number
	}
	if last := len(l.cages) - 1; last >= 0 && l.places[last] == nil && !cellFirst.MatchString(content) {
		return refuseNoCells(l.cages[last].line)
	}
	for _, part := range listPart.FindAllStringSubmatch(content, -1) {
		if !l.take(part, line.Number) {
			return refuseCage(line)
		}
	}
	return nil
}

func refuseNoKenKen(line int) error {
	return puzzle.Errorf(line, "there is no KenKen here; write one cage a line, as in 11 + A1 B1, or a square grid of cage letters and then its clues")
}

func refuseCage(line text.Line) error {
	return puzzle.Errorf(line.Number, "%.60q is not a cage; write a target, a sign and then its cells, as in 11 + A1 B1", line.Text)
}

func refuseNoCells(line int) error {
	return puzzle.Errorf(line, "a clue here has no cells; name each by a letter and a number, as in B1")
}

// take adds one part of a line, and reports whether it makes sense there.
func (l *cageList) take(part []string, line int) bool {
	last := len(l.cages) - 1
	if place, isCell := l.placeOf(part); isCell {
		if last >= 0 {
			l.places[last] = append(l.places[last], place)
		}
		return last >= 0
	}
	if last < 0 || l.places[last] != nil {
		l.cages, l.places, last = append(l.cages, typedCage{line: line}), append(l.places, nil), last+1
	}
	c, number, sign := &l.cages[last], part[5], part[6]
	switch {
	case number != "" && c.target == "":
		c.target = number
	case number != "" && last == 0 && l.size == 0 && len(c.target) <= 2: // the first number was the size
		l.size, _ = strconv.Atoi(c.target)
		l.sizeLine = c.line
		c.target = number
	case sign != "" && c.sign == "":
		c.sign = sign
	default:
		return sign == ":" || sign == "=" // punctuation after the clue
	}
	return true
}

func (l *cageList) placeOf(part []string) (place [2]int, isCell bool) {
	first, _ := strconv.Atoi(part[1])
	second, _ := strconv.Atoi(part[2] + part[4])
	switch {
	case part[3] == "":
		return [2]int{first, second}, part[1] != ""
	case l.lettersAreRows:
		return [2]int{int(part[3][0]-'a') + 1, second}, true
	}
	return [2]int{second, int(part[3][0]-'a') + 1}, true
}

// inferSize takes the size from the number of cells if that is a square, so that
// one mistyped cell does not change it, and otherwise from the farthest cell.
func (l *cageList) inferSize() (size, line int) {
	count := 0
	for i, places := range l.places {
		count += len(places)
		for _, place := range places {
			if farthest := max(place[0], place[1]); farthest > size {
				size, line = farthest, l.cages[i].line
			}
		}
	}
	if side := int(math.Sqrt(float64(count))); side*side == count && side > 1 && l.countBeyond(side) <= 1 {
		return side, l.line
	}
	return size, cmp.Or(line, l.line)
}

// countBeyond counts the cells that lie outside a grid of the given size.
func (l *cageList) countBeyond(size int) int {
	return len(slices.DeleteFunc(slices.Concat(l.places...), func(place [2]int) bool { return max(place[0], place[1]) <= size }))
}

// placeCells settles the size, which the cells give if no line does, and numbers the cells.
func (l *cageList) placeCells() error {
	sizeFrom := l.sizeLine
	if l.size == 0 {
		l.size, sizeFrom = l.inferSize()
	}
	if l.size < 2 || l.size > maxSize {
		return refuseSize(sizeFrom, l.size)
	}
	for i := range l.cages {
		c := &l.cages[i]
		if l.places[i] == nil {
			return refuseNoCells(c.line)
		}
		for _, place := range l.places[i] {
			row, column := place[0], place[1]
			if min(row, column) < 1 || max(row, column) > l.size {
				err := puzzle.Errorf(c.line, "row %d, column %d is outside the %[3]d×%[3]d grid", row, column, l.size)
				return text.WithOtherLine(err, l.sizeLine)
			}
			c.cells = append(c.cells, (row-1)*l.size+column-1)
		}
	}
	return nil
}
