package kenken

import (
	"cmp"
	"errors"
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

	grid    []text.Line // the rows of cage names, if the cages are drawn
	skipped []text.Line // what was taken for a note
}

type typedCage struct {
	sign, target string
	cells        []int
	line         int
}

func read(src puzzle.Source) (*puzzle.Instance, error) {
	if len(src.Text) > maxText {
		return nil, puzzle.Errorf(src.Line, "this is far too long for a KenKen, which is at most 9×9")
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
	if q.Syllabus, err = game.Syllabus(src.Options); err != nil {
		return nil, err
	}
	in := &puzzle.Instance{Input: normalForm(d.size, cages), Start: append(q.Start(), make([]int, len(cages))...), View: newView(q), Data: q}
	in.Warnings = text.PassedOver(d.skipped)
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
	if len(lines) == 0 {
		return nil, refuseNoKenKen(0)
	}
	drawn, drawnErr := readDrawnCages(plain)
	if drawn != nil {
		return drawn, nil
	}
	// Two titles of two words each look like a grid, so a list that holds together comes first.
	listed, err := readCageList(plain, lettersAreRows)
	if err != nil {
		return nil, cmp.Or(drawnErr, err)
	}
	return listed, nil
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
	return puzzle.Errorf(line, "the grid would be %[1]d×%[1]d, but a KenKen is from 2×2 to 9×9", size)
}

// check returns the cages in the order of their first cells, if they divide the grid between them.
func (d *draft) check() ([]*cage, error) {
	var cages []*cage
	owners := make([]*typedCage, d.size*d.size)
	for i := range d.cages {
		typed := &d.cages[i]
		c, err := typed.cage(d.size)
		if err != nil {
			return nil, d.withGridLines(err)
		}
		for _, cell := range c.cells {
			if other := owners[cell]; other != nil {
				return nil, text.WithOtherLine(puzzle.Errorf(typed.line, "%s is in two cages", cellName(cell, d.size)), other.line)
			}
			owners[cell] = typed
		}
		if j := slices.IndexFunc(cages, func(other *cage) bool { return c.repeats(other, d.size) }); j >= 0 {
			err := puzzle.Errorf(typed.line, "%s and %s are both given as %d, and they are in one line",
				cellName(cages[j].cells[0], d.size), cellName(c.cells[0], d.size), c.target)
			return nil, d.withGridLines(text.WithOtherLine(err, d.cages[j].line))
		}
		cages = append(cages, c)
	}
	if cell := slices.Index(owners, nil); cell >= 0 {
		return nil, d.refuseUncaged(cell)
	}
	slices.SortFunc(cages, func(a, b *cage) int { return a.cells[0] - b.cells[0] })
	for i, c := range cages {
		c.number = i
	}
	return cages, nil
}

// refuseUncaged blames a line that may be a mistyped cage, or else the whole list.
func (d *draft) refuseUncaged(cell int) error {
	if line, found := d.mistypedLine(); found {
		return refuseCage(line)
	}
	name, last := cellName(cell, d.size), d.cages[len(d.cages)-1].line
	if d.line == last {
		return puzzle.Errorf(last, "%s is in no cage", name)
	}
	return puzzle.Errorf(0, "%s is in no cage of the %[2]d×%[2]d puzzle on lines %[3]d to %[4]d", name, d.size, d.line, last)
}

// mistypedLine returns a skipped line that has no word in it, and so is hardly a note.
func (d *draft) mistypedLine() (text.Line, bool) {
	for _, line := range d.skipped {
		if !text.HasWord(line.Text) {
			return line, true
		}
	}
	return text.Line{}, false
}

// withGridLines adds to the refusal of a clue the lines that draw its cage, if any do.
func (d *draft) withGridLines(err error) error {
	refusal, ok := errors.AsType[*puzzle.InputError](err)
	if !ok || d.grid == nil {
		return err
	}
	return puzzle.Errorf(refusal.Line, "%s (the cages are drawn on lines %d to %d)", refusal.Cause, d.grid[0].Number, d.grid[d.size-1].Number)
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
		return nil, puzzle.Errorf(t.line, "the cage at %s has a target that is missing or too large", name)
	}
	if len(c.cells) == 1 {
		c.sign = equals
	} else if c.sign == equals {
		return nil, puzzle.Errorf(t.line, "the cage at %s has several cells, so it needs one of the signs + - x /", name)
	}
	if cell, apart := strayCell(c.cells, size); apart {
		return nil, puzzle.Errorf(t.line, "%s is not joined to the rest of the cage at %s", cellName(cell, size), name)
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
