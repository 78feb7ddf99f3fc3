package format

import (
	"regexp"
	"slices"
	"strings"

	"example.com/glassbox/solvers/puzzle"
)

// This file reads the formats that tell a person's entries from the givens: an
// entry is u5 in SudoCue's .sdx, and +5 in a line of HoDoKu.

// Progress is how far a person has come. It may break the rules.
type Progress struct {
	// Cells holds the givens and the entries.
	Cells []int
	// Candidates is as in [Grid].
	Candidates []int
}

var (
	// hodokuLine matches ":technique:digits:cells:struck marks:…".
	hodokuLine = regexp.MustCompile(`^[\s"]*:\d{4}[-\dx]*:[^:]*:([^:]{30,})(?::([^:]*))?`)
	plusLine   = regexp.MustCompile(`^[\s"]*((?:[\d.]*\+[1-9])+[\d.]*)()[\s",;]*$`)
	hodokuCell = regexp.MustCompile(`\+?.`)
	struckMark = regexp.MustCompile(`^[1-9]{3}$`)
)

// matchHoDoKu returns the cells and the struck marks of a line, or nil.
func matchHoDoKu(s string) []string {
	if len(s) <= longestRow || !strings.ContainsAny(s, ":+") {
		return nil
	}
	for _, pattern := range []*regexp.Regexp{hodokuLine, plusLine} {
		if match := pattern.FindStringSubmatch(s); match != nil {
			return match[1:]
		}
	}
	return nil
}

func cutHoDoKu(fields []string, number int) (*typed, error) {
	t := &typed{side: 9, cells: hodokuCell.FindAllString(fields[0], -1), struck: strings.Fields(fields[1]), lines: []int{number}}
	if len(t.cells) != t.side*t.side {
		return nil, refuseCount(number, len(t.cells))
	}
	for _, mark := range t.struck {
		if !struckMark.MatchString(mark) {
			return nil, puzzle.Errorf(number, "%.40q is no struck pencil mark; HoDoKu writes its digit, its row and its column, as in 512", mark)
		}
	}
	return t, nil
}

func isEntry(cell string) bool {
	return len(cell) == 2 && strings.ContainsAny(cell[:1], "uU+") && '1' <= cell[1] && cell[1] <= '9'
}

// fillWithProgress is fill for a text that may hold a person's work. Their pencil
// marks rest on their entries, so neither is part of the puzzle.
func (g *Grid) fillWithProgress(t *typed) error {
	if len(t.struck) == 0 && !slices.ContainsFunc(t.cells, isEntry) {
		return g.fill(t)
	}
	whole := *t
	whole.cells = slices.Clone(t.cells)
	for cell, text := range t.cells {
		if isEntry(text) {
			whole.cells[cell] = text[1:]
		}
	}
	if err := g.fill(&whole); err != nil {
		return err
	}
	if len(t.struck) > 0 {
		g.Candidates = g.legalMarks()
	}
	for _, mark := range t.struck {
		g.Candidates[int(mark[1]-'1')*t.side+int(mark[2]-'1')] &^= 1 << (mark[0] - '0')
	}
	g.Progress, g.Candidates = &Progress{Cells: slices.Clone(g.Cells), Candidates: g.Candidates}, nil
	for cell, text := range t.cells {
		if isEntry(text) {
			g.Cells[cell] = 0
		}
	}
	return nil
}

// legalMarks returns, for each empty cell, the digits that its units do not hold.
func (g *Grid) legalMarks() []int {
	var held [3][25]int
	for cell, digit := range g.Cells {
		for kind, unit := range g.unitsOf(cell) {
			held[kind][unit] |= 1 << digit
		}
	}
	marks := make([]int, len(g.Cells))
	for cell, digit := range g.Cells {
		if units := g.unitsOf(cell); digit == 0 {
			marks[cell] = (1<<(len(g.Symbols)+1) - 2) &^ (held[0][units[0]] | held[1][units[1]] | held[2][units[2]])
		}
	}
	return marks
}
