package kenken

import (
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
	wordInside = regexp.MustCompile(`\pL{3}`)
)

// cageList reads clues, each followed by its cells: "11 + A1 B1". A clue begins
// a new cage, so it does not matter what separates them.
type cageList struct {
	draft
	lettersAreRows bool
	places         [][][2]int // for each cage, its cells' rows and columns, from 1
}

func readCageList(lines []text.Line, lettersAreRows bool) (*draft, error) {
	l := cageList{lettersAreRows: lettersAreRows}
	for _, line := range lines {
		content := strings.ToLower(line.Text)
		if match := sizeLine.FindStringSubmatch(content); match != nil && l.cages == nil && (match[2] == "" || match[2] == match[1]) {
			l.size, _ = strconv.Atoi(match[1]) // the pattern admits only numbers
			l.line = line.Number
			continue
		}
		isCage := cageStart.MatchString(content) && (l.cages != nil || !wordInside.MatchString(content))
		if !isCage && !clueAlone.MatchString(content) {
			continue // a title or a note; if it was a cage, its cells will be missed
		}
		if l.line == 0 {
			l.line = line.Number
		}
		for _, part := range listPart.FindAllStringSubmatch(content, -1) {
			if !l.take(part, line.Number) {
				return nil, puzzle.Refuse(line.Number, "%.60q is not a cage; write a target, a sign and then its cells, as in 11 + A1 B1",
					"%.60q bir kafes değil; 11 + A1 B1 gibi önce hedefi ve işareti, sonra hücreleri yazın", line.Text)
			}
		}
	}
	if l.cages == nil {
		return nil, puzzle.Refuse(0, "there is no KenKen here; write one cage a line, as in 11 + A1 B1, or a square grid of cage letters and then its clues",
			"burada KenKen yok; her satıra 11 + A1 B1 gibi bir kafes ya da kafes harflerinden kare bir tablo ve ardından ipuçlarını yazın")
	}
	return &l.draft, l.placeCells()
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

// placeCells settles the size, which the cells give if no line does, and numbers the cells.
func (l *cageList) placeCells() error {
	if l.size == 0 {
		for _, place := range slices.Concat(l.places...) {
			l.size = max(l.size, place[0], place[1])
		}
	}
	if l.size < 2 || l.size > maxSize {
		return refuseSize(l.line, l.size)
	}
	for i := range l.cages {
		c := &l.cages[i]
		if l.places[i] == nil {
			return puzzle.Refuse(c.line, "this clue has no cells", "bu ipucunun hücresi yok")
		}
		for _, place := range l.places[i] {
			row, column := place[0], place[1]
			if min(row, column) < 1 || max(row, column) > l.size {
				return puzzle.Refuse(c.line, "row %d, column %d is outside the %[3]d×%[3]d grid", "%d. satır, %d. sütun %[3]d×%[3]d tablonun dışında", row, column, l.size)
			}
			c.cells = append(c.cells, (row-1)*l.size+column-1)
		}
	}
	return nil
}
