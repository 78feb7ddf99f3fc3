package kenken

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/glassbox/solvers/internal/latin"
	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

const (
	// maxText is far more than 81 cages take, with a title and comments.
	maxText = 1 << 16
	// maxTarget is beyond any printed puzzle, and leaves room to multiply.
	maxTarget = 1_000_000_000_000_000
)

// draft is a puzzle as it was typed, before it is known to hold together.
type draft struct {
	size  int
	cages []typedCage
	line  int // where it starts, below any title
}

type typedCage struct {
	sign, target string
	cells        []int
	line         int
}

func read(src puzzle.Source) (*puzzle.Instance, error) {
	if len(src.Text) > maxText {
		return nil, puzzle.Refuse(src.Line, "this is far too long for a KenKen, which is at most 9×9", "bu metin bir KenKen için fazla uzun; KenKen en çok 9×9 olabilir")
	}
	lines := text.Content(src)
	d, err := readDraft(lines, src.Options["letters"] == "rows")
	if err != nil {
		return nil, err
	}
	cages, err := d.check()
	if err != nil {
		return nil, err
	}
	q := &latin.Square{
		Shape: latin.NewShape(d.size, 0, 0), Symbols: strings.Split("123456789"[:d.size], ""), Givens: make([]int, d.size*d.size), Extra: cages,
	}
	in := &puzzle.Instance{Input: normalForm(d.size, cages), Start: append(q.Start(), make([]int, len(cages))...), View: newView(q), Data: q}
	if lines[0].Number < d.line {
		in.Title = text.Bare(lines[0].Text)
	}
	return in, nil
}

var dashes = strings.NewReplacer("−", "-", "–", "-", "—", "-", "×", "*", "·", "*", "✕", "*", "÷", "/")

func readDraft(lines []text.Line, lettersAreRows bool) (*draft, error) {
	plain := make([]text.Line, len(lines))
	for i, line := range lines {
		if id := tathamID.FindStringSubmatch(strings.ToLower(line.Text)); id != nil {
			return readTathamID(id, line.Number)
		}
		content, _, _ := strings.Cut(line.Text, "#")
		plain[i] = text.Line{Number: line.Number, Text: strings.Join(text.Words(dashes.Replace(content)), " ")}
	}
	if first, size := findLetterGrid(plain); size > 0 {
		return readLetterGrid(plain[first:first+size], plain[first+size:])
	}
	return readCageList(plain, lettersAreRows)
}

// isWholePuzzle reports whether a line is an ID, or a list with every cage of a grid.
func isWholePuzzle(line string) bool {
	if len(line) > maxText || !strings.ContainsAny(line, ":;") {
		return false
	}
	d, err := readDraft([]text.Line{{Text: line}}, false)
	if err != nil {
		return tathamID.MatchString(strings.ToLower(line))
	}
	_, err = d.check()
	return err == nil && d.size > 2
}

func refuseSize(line, size int) error {
	return puzzle.Refuse(line, "the grid would be %[1]d×%[1]d, but a KenKen is from 2×2 to 9×9", "tablo %[1]d×%[1]d olurdu, oysa KenKen 2×2 ile 9×9 arasında olur", size)
}

// check returns the cages in the order of their first cells, if they divide the grid between them.
func (d *draft) check() ([]*cage, error) {
	var cages []*cage
	caged := make([]bool, d.size*d.size)
	for _, typed := range d.cages {
		c, err := typed.cage(d.size)
		if err != nil {
			return nil, err
		}
		for _, cell := range c.cells {
			if caged[cell] {
				return nil, puzzle.Refuse(typed.line, "%s is in two cages", "%s hücresi iki kafeste birden yer alıyor", cellName(cell, d.size))
			}
			caged[cell] = true
		}
		if i := slices.IndexFunc(cages, func(other *cage) bool { return c.repeats(other, d.size) }); i >= 0 {
			return nil, puzzle.Refuse(typed.line, "%s and %s are both given as %d, and they are in one line", "%s ve %s hücreleri aynı sırada, ama ikisi de %d olarak verilmiş",
				cellName(cages[i].cells[0], d.size), cellName(c.cells[0], d.size), c.target)
		}
		cages = append(cages, c)
	}
	if cell := slices.Index(caged, false); cell >= 0 {
		return nil, puzzle.Refuse(0, "%s is in no cage", "%s hücresi hiçbir kafeste değil", cellName(cell, d.size))
	}
	slices.SortFunc(cages, func(a, b *cage) int { return a.cells[0] - b.cells[0] })
	for i, c := range cages {
		c.number = i
	}
	return cages, nil
}

// repeats reports whether two cages of one cell give the same digit twice in a line.
func (c *cage) repeats(other *cage, size int) bool {
	a, b := c.cells[0], other.cells[0]
	return c.sign == equals && other.sign == equals && c.target == other.target && (a/size == b/size || a%size == b%size)
}

var signs = map[string]sign{"+": plus, "-": minus, "*": times, "x": times, "X": times, "/": divide, ":": divide}

func (t typedCage) cage(size int) (*cage, error) {
	c := &cage{sign: signs[t.sign], cells: slices.Sorted(slices.Values(t.cells))}
	name := cellName(c.cells[0], size)
	var err error
	if c.target, err = strconv.Atoi(t.target); err != nil || c.target > maxTarget {
		return nil, puzzle.Refuse(t.line, "the cage at %s has a target that is missing or too large", "%s hücresindeki kafesin hedefi eksik ya da çok büyük", name)
	}
	if len(c.cells) == 1 {
		c.sign = equals
	} else if c.sign == equals {
		return nil, puzzle.Refuse(t.line, "the cage at %s has several cells, so it needs one of the signs + - x /",
			"%s hücresindeki kafeste birden çok hücre var; bu yüzden + - x / işaretlerinden biri gerekir", name)
	}
	if cell, apart := strayCell(c.cells, size); apart {
		return nil, puzzle.Refuse(t.line, "%s is not joined to the rest of the cage at %s", "%s hücresi, %s hücresindeki kafesin kalanına bitişik değil", cellName(cell, size), name)
	}
	return c, nil
}

// strayCell returns a cell that cannot be reached from the first, through the others.
func strayCell(cells []int, size int) (cell int, found bool) {
	reached := []int{cells[0]}
	for i := 0; i < len(reached); i++ {
		for _, next := range neighbours(reached[i], size) {
			if slices.Contains(cells, next) && !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	if i := slices.IndexFunc(cells, func(cell int) bool { return !slices.Contains(reached, cell) }); i >= 0 {
		return cells[i], true
	}
	return 0, false
}

func neighbours(cell, size int) (cells []int) {
	for _, next := range []int{cell - size, cell - 1, cell + 1, cell + size} {
		if 0 <= next && next < size*size && (next/size == cell/size || next%size == cell%size) {
			cells = append(cells, next)
		}
	}
	return cells
}

// normalForm names cells as r1c2, which means the same whatever the letters option.
func normalForm(size int, cages []*cage) string {
	var b strings.Builder
	fmt.Fprint(&b, size)
	for _, c := range cages {
		fmt.Fprintf(&b, "; %d%c", c.target, "=+-*/"[c.sign])
		for _, cell := range c.cells {
			b.WriteString(" " + cellName(cell, size))
		}
	}
	return b.String()
}
