package sliding

import (
	"fmt"
	"slices"
	"strings"
)

const (
	maxSide = 8
	gap     = 0 // stands for the empty cell among the tiles
)

// direction is the way that a tile slides. Moves are considered in this order.
type direction int

const (
	up direction = iota
	right
	down
	left
)

// slide is a move: the tile in from goes to the gap in to.
type slide struct {
	from, to  int
	direction direction
}

// frame is the shape of a board. Its cells are numbered in reading order.
type frame struct {
	rows, columns int
	into          [][]slide // by the cell of the gap

	allCells, firstColumn uint64 // as sets of bits
}

func newFrame(rows, columns int) frame {
	f := frame{rows: rows, columns: columns, into: make([][]slide, rows*columns)}
	for to := range f.into {
		row, column := f.at(to)
		f.allCells, f.firstColumn = f.allCells|1<<to, f.firstColumn|1<<(to-column)
		for d, possible := range []bool{up: row < rows-1, right: column > 0, down: row > 0, left: column < columns-1} {
			if possible {
				from := to + []int{up: columns, right: -1, down: -columns, left: 1}[d]
				f.into[to] = append(f.into[to], slide{from, to, direction(d)})
			}
		}
	}
	return f
}

func (f *frame) size() int { return len(f.into) }

func (f *frame) at(cell int) (row, column int) { return cell / f.columns, cell % f.columns }

func (f *frame) name(cell int) string {
	row, column := f.at(cell)
	return fmt.Sprintf("r%dc%d", row+1, column+1)
}

// apart returns how many rows and how many columns lie between two cells.
func (f *frame) apart(a, b int) (rows, columns int) {
	r, c := f.at(a)
	s, d := f.at(b)
	return max(r-s, s-r), max(c-d, d-c)
}

// between returns the slide that turns one board into the next.
func (f *frame) between(before, after string) slide {
	from, slides := strings.IndexByte(after, gap), f.into[strings.IndexByte(before, gap)]
	return slides[slices.IndexFunc(slides, func(s slide) bool { return s.from == from })]
}

// written returns a board as rows of numbers.
func (f *frame) written(tiles []byte) string {
	var out strings.Builder
	width := len(fmt.Sprint(f.size() - 1))
	for cell, tile := range tiles {
		separator := ' '
		if (cell+1)%f.columns == 0 {
			separator = '\n'
		}
		fmt.Fprintf(&out, "%*d%c", width, tile, separator)
	}
	return out.String()
}

func (s slide) apply(tiles []byte) { tiles[s.from], tiles[s.to] = tiles[s.to], tiles[s.from] }
