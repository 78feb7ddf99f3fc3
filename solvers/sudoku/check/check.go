// Package check verifies recordings of Sudoku. It shares no code with the solver.
package check

import (
	"fmt"
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latincheck"
	"example.com/glassbox/solvers/internal/verify"
)

const maxSize = 25

var errUnreadable = verify.False("its input is not a Sudoku")

type checker struct {
	*latincheck.Checker
	arrangements int // how many brute force has tested
}

// New returns a checker for one run.
func New(h *trace.Header) (verify.Checker, error) {
	p, err := readPuzzle(h)
	if err != nil {
		return nil, err
	}
	shared, err := latincheck.New(h, p)
	if err != nil {
		return nil, err
	}
	c := &checker{Checker: shared}
	c.addBruteRules()
	c.addOneDigitRules()
	c.addWingRules()
	c.addUniquenessRules()
	c.addChainRules()
	return c, nil
}

// readPuzzle reads the normal form. The symbols are those that the run shows,
// since any way of naming the digits gives the same puzzle.
func readPuzzle(h *trace.Header) (p latincheck.Puzzle, err error) {
	names := h.View.Types["digit"].Names
	for _, name := range names[min(1, len(names)):] {
		if slices.Contains(p.Symbols, name.EN) || len(p.Symbols) == maxSize {
			return p, errUnreadable
		}
		p.Symbols = append(p.Symbols, name.EN)
	}
	p.Size = len(p.Symbols)
	box, cells := h.Options["box"], strings.Fields(h.Input)
	if len(cells) == 2 || len(cells) == p.Size*p.Size+1 {
		box, cells = cells[0], cells[1:]
	}
	p.BoxRows, p.BoxColumns = readBox(box, p.Size)
	if len(cells) == 1 {
		cells = strings.Split(cells[0], "")
	}
	if len(cells) != p.Size*p.Size || p.BoxRows < 1 || p.BoxRows > p.Size || p.BoxRows*p.BoxColumns != p.Size {
		return p, errUnreadable
	}
	p.Givens = make([]int, len(cells))
	if strings.Contains(h.Input, "{") {
		p.Pencilled = make([]int, len(cells))
	}
	for i, cell := range cells {
		if marks, ok := strings.CutPrefix(cell, "{"); ok {
			p.Pencilled[i] = readMarks(strings.TrimSuffix(marks, "}"), p.Symbols)
		} else if p.Givens[i] = slices.Index(p.Symbols, cell) + 1; p.Givens[i] == 0 && cell != "." {
			return p, errUnreadable
		}
	}
	return p, nil
}

func readMarks(list string, symbols []string) (marks int) {
	for symbol := range strings.SplitSeq(list, ",") {
		marks |= 1 << (slices.Index(symbols, symbol) + 1)
	}
	return marks
}

// readBox returns the shape that is given, or else the squarest that is not taller than wide.
func readBox(shape string, size int) (rows, columns int) {
	shape = strings.NewReplacer("X", "x", "×", "x", " ", "").Replace(shape)
	if _, err := fmt.Sscanf(shape, "%dx%d", &rows, &columns); err == nil {
		return rows, columns
	}
	for n := 1; n*n <= size; n++ {
		if size%n == 0 {
			rows, columns = n, size/n
		}
	}
	return rows, columns
}
