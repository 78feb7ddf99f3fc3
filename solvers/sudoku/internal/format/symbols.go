package format

import (
	"slices"
	"strconv"
	"strings"

	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

// fill gives the grid its symbols, cells and candidates.
func (g *Grid) fill(t *typed) error {
	g.Symbols, g.Cells = alphabet(t), make([]int, len(t.cells))
	for cell, content := range t.cells {
		marks := t.marks(content)
		if marks != nil {
			if err := g.pencil(t, cell, marks); err != nil {
				return err
			}
		} else if g.Cells[cell] = g.digit(content); g.Cells[cell] == 0 && !isBlank(content) {
			return g.refuseSymbol(t, cell)
		}
	}
	for cell := range g.Candidates {
		if g.Cells[cell] == 0 && g.Candidates[cell] == 0 {
			g.Candidates[cell] = 1<<(t.side+1) - 2
		}
	}
	return nil
}

func (g *Grid) pencil(t *typed, cell int, marks []string) error {
	if len(marks) == 0 {
		return puzzle.Errorf(t.lineOf(cell), "%s has neither a digit nor a pencil mark", t.name(cell))
	}
	// Among blanks, "12" is far more likely a slip than two pencil marks.
	if blank := slices.IndexFunc(t.cells, isBlank); t.cells[cell][0] != '{' && blank >= 0 {
		err := puzzle.Errorf(t.lineOf(cell), "%s holds %.40q, which is more than one digit; put pencil marks in braces, as {1,2}", t.name(cell), t.cells[cell])
		if slices.ContainsFunc(t.cells[blank+1:], isBlank) {
			return err
		}
		return text.WithOtherLine(err, t.lineOf(blank)) // a lone blank among marks may be the slip
	}
	if g.Candidates == nil {
		g.Candidates = make([]int, len(g.Cells))
	}
	for _, mark := range marks {
		digit := g.digit(mark)
		if digit == 0 {
			return g.refuseSymbol(t, cell)
		}
		g.Candidates[cell] |= 1 << digit
	}
	return nil
}

func (g *Grid) refuseSymbol(t *typed, cell int) error {
	return puzzle.Errorf(t.lineOf(cell), "%s holds %.40q, but this grid takes %s to %s, or . for a blank",
		t.name(cell), t.cells[cell], g.Symbols[0], g.Symbols[t.side-1])
}

// digit returns what a symbol stands for, or 0.
func (g *Grid) digit(symbol string) int {
	if len(symbol) == 2 && symbol[0] == '0' && isNumber(symbol) {
		symbol = symbol[1:] // padded to line up
	}
	if symbol == "." {
		return 0
	}
	return 1 + slices.IndexFunc(g.Symbols, func(s string) bool { return strings.EqualFold(s, symbol) })
}

// marks returns a cell's pencil marks, or nil if it is not written as marks.
func (t *typed) marks(cell string) []string {
	inner, braced := strings.CutPrefix(cell, "{")
	inner = strings.TrimSuffix(inner, "}")
	switch {
	case !braced && (t.side > 9 || len(cell) < 2 || !isNumber(cell)):
		return nil
	case strings.Contains(inner, "/") || t.side > 9 && isNumber(inner):
		return strings.Split(inner, "/")
	}
	return strings.Split(inner, "")
}

// alphabet works out which symbols a grid is written in.
func alphabet(t *typed) []string {
	if t.side <= 9 {
		return numbers(1, t.side)
	}
	used, open := map[string]int{}, false
	letter, digits, wide := byte(0), false, false
	for _, cell := range t.cells {
		symbols := t.marks(cell)
		open = open || symbols != nil || isBlank(cell) && !isNumber(cell)
		if symbols == nil {
			symbols = []string{cell}
		}
		for _, symbol := range symbols {
			used[strings.ToUpper(symbol)]++
			switch {
			case isBlank(symbol):
			case isNumber(symbol):
				digits, wide = true, wide || len(symbol) > 1
			case letter == 0:
				letter = 'A' | symbol[0]&0x20
			}
		}
	}
	// 0 is a value if something else is the blank, and the sixteenth symbol is missing.
	zeroBased := t.side == 16 && used["0"] > 0 && used["G"]+used["16"] == 0 && (open || used["0"] == 16)
	switch {
	case wide && zeroBased:
		return numbers(0, 16)
	case !wide && zeroBased:
		return append(numbers(0, 10), letters(max(letter, 'A'), 6)...)
	case wide || letter == 0:
		return numbers(1, t.side)
	case digits:
		return append(numbers(1, 9), letters(letter, t.side-9)...)
	}
	return letters(letter, t.side)
}

func numbers(first, count int) []string {
	symbols := make([]string, count)
	for i := range symbols {
		symbols[i] = strconv.Itoa(first + i)
	}
	return symbols
}

func letters(first byte, count int) []string {
	symbols := make([]string, count)
	for i := range symbols {
		symbols[i] = string(first + byte(i))
	}
	return symbols
}
