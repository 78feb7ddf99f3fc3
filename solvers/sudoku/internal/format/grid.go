// Package format reads Sudokus as people type, paste and save them.
//
// Each line is first classed by its looks alone. A puzzle is then one line that
// holds every cell, or rows that share one way of writing their cells. Last, the
// cells' text is matched to an alphabet.
package format

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// Grid is a Sudoku as it was given.
type Grid struct {
	BoxRows, BoxColumns int
	// Symbols[d-1] shows digit d, as the user typed it.
	Symbols []string
	// Cells is in reading order, with 0 for a blank.
	Cells []int
	// Candidates is nil unless pencil marks were given. Then it has a mask for each
	// cell, with bit d for digit d, and 0 for a filled cell.
	Candidates []int
	Title      string
	// Progress is nil unless the text tells a person's work from the givens.
	Progress *Progress
	Warnings []trace.Text
}

// sizes lists the sides that a grid may have, largest first.
var sizes = []int{25, 16, 12, 9, 8, 6, 4}

// sideOf returns the side of a grid with so many cells, or 0 if there is none.
func sideOf(cells int) int {
	for _, side := range sizes {
		if side*side == cells {
			return side
		}
	}
	return 0
}

// String returns the normal form: one line, with "." for a blank. Cells are
// spaced if a symbol is two characters long, or if there are pencil marks, which
// are written as {1,6,7}. Unusual boxes come first, as in "3x2 1..4".
func (g Grid) String() string {
	spaced := g.Candidates != nil || slices.ContainsFunc(g.Symbols, func(s string) bool { return len(s) > 1 })
	var b strings.Builder
	b.Grow(len(g.Cells))
	if (box{g.BoxRows, g.BoxColumns}) != usualBox(len(g.Symbols)) {
		fmt.Fprintf(&b, "%dx%d ", g.BoxRows, g.BoxColumns)
	}
	for cell, digit := range g.Cells {
		if spaced && cell > 0 {
			b.WriteByte(' ')
		}
		switch {
		case digit > 0:
			b.WriteString(g.Symbols[digit-1])
		case g.Candidates == nil:
			b.WriteByte('.')
		default:
			b.WriteString(g.marks(cell))
		}
	}
	return b.String()
}

func (g Grid) marks(cell int) string {
	var symbols []string
	for i, symbol := range g.Symbols {
		if g.Candidates[cell]>>(i+1)&1 == 1 {
			symbols = append(symbols, symbol)
		}
	}
	return "{" + strings.Join(symbols, ",") + "}"
}

// box is the shape of a grid's boxes.
type box struct{ rows, columns int }

// boxOf reads a shape from two single digits.
func boxOf(rows, columns string) box { return box{int(rows[0] - '0'), int(columns[0] - '0')} }

// usualBox returns the squarest box that is at least as wide as it is tall.
func usualBox(side int) box {
	rows := 1
	for r := 2; r*r <= side; r++ {
		if side%r == 0 {
			rows = r
		}
	}
	return box{rows, side / rows}
}

// chooseBox follows the user's option, or else the boxes that the text shows.
func chooseBox(t *typed, options puzzle.Options) (box, error) {
	option, given := options["box"]
	if !given {
		return cmp.Or(t.drawn, usualBox(t.side)), nil
	}
	before, after, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(option), "x")
	rows, _ := strconv.Atoi(before) // what is no number becomes 0, and is refused below
	columns, _ := strconv.Atoi(after)
	if min(rows, columns) < 2 || max(rows, columns) > t.side || rows*columns != t.side {
		usual := usualBox(t.side)
		return box{}, puzzle.Errorf(0, "option box cannot be %.40q; give rows by columns that make %d cells, such as %dx%d",
			option, t.side, usual.rows, usual.columns)
	}
	return box{rows, columns}, nil
}
