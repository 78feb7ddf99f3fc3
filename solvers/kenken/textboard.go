package kenken

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"example.com/glassbox/recorder/trace"
)

// joints is indexed by the walls that meet at a corner: up 1, down 2, left 4, right 8.
var joints = []rune(" │││─┘┐┤─└┌├─┴┬┼")

// drawText gives the view a text board with the cages' walls, and each clue in the wall above its cage.
func drawText(v *trace.View, size int, cages []*cage) {
	const gutter = 3 // for "r1 "
	pitch, owners := min(6, 42/size), make([]int, size*size)
	for _, c := range cages {
		pitch = max(pitch, utf8.RuneCountInString(c.clue()))
		for _, cell := range c.cells {
			owners[cell] = 1 + c.number
		}
	}
	rows := drawWalls(size, pitch, owners)
	for _, c := range cages {
		copy(rows[c.cells[0]/size*2][c.cells[0]%size*pitch+1:], []rune(c.clue()))
	}

	grid := v.Layers[0].Grid
	grid.TextX, grid.TextY, v.Text = nil, nil, nil
	if size < maxSize { // the largest grid has no room on a small terminal for this line
		heading := []byte(strings.Repeat(" ", gutter+pitch/2-1))
		for column := range size {
			heading = fmt.Appendf(heading, "c%-*d", pitch-1, column+1)
		}
		v.Text = []string{strings.TrimRight(string(heading), " ")}
	}
	for y, row := range rows {
		label := ""
		if y%2 == 1 {
			label = fmt.Sprintf("r%d", y/2+1)
			grid.TextX, grid.TextY = append(grid.TextX, gutter+y/2*pitch+pitch/2), append(grid.TextY, len(v.Text))
		}
		v.Text = append(v.Text, fmt.Sprintf("%-*s%s", gutter, label, string(row)))
	}
}

func drawWalls(size, pitch int, owners []int) [][]rune {
	owner := func(row, column int) int {
		if min(row, column) < 0 || max(row, column) >= size {
			return 0
		}
		return owners[row*size+column]
	}
	rows := make([][]rune, 2*size+1)
	for y := range rows {
		rows[y] = []rune(strings.Repeat(" ", size*pitch+1))
	}
	for row := range size + 1 {
		for column := range size + 1 {
			nw, ne, sw, se := owner(row-1, column-1), owner(row-1, column), owner(row, column-1), owner(row, column)
			joint, x := 0, column*pitch
			for bit, walled := range []bool{nw != ne, sw != se, nw != sw, ne != se} {
				if walled {
					joint |= 1 << bit
				}
			}
			if ne != se {
				copy(rows[2*row][x:], []rune(strings.Repeat("─", pitch)))
			}
			if rows[2*row][x] = joints[joint]; sw != se {
				rows[2*row+1][x] = '│'
			}
		}
	}
	return rows
}
