// Package latin solves Latin squares, and is what Sudoku and KenKen share.
//
// The words used here:
//
//	cell       one of the size² squares, numbered from 0 in reading order
//	digit      what a cell holds, from 1 to size
//	unit       a row, a column or a box: cells that hold each digit once
//	peer       a cell that shares a unit with another, and so "sees" it
//	candidate  a digit that an empty cell may still take, shown as a pencil mark
//	spot       a position within a unit where a digit is still a candidate
//
// A puzzle describes its own rules in a [Game], which gives it its strategies.
package latin

import (
	"slices"
	"sync"
)

// MaxSize is the side of the largest square.
const MaxSize = 25

// Shape is the geometry of a square. It is shared, and must not be changed.
type Shape struct {
	Size, Cells         int
	BoxRows, BoxColumns int // 0 if there are no boxes
	// Units holds the cells of each row, then of each column, then of each box.
	Units [][]int

	homes [][]home // by cell
	peers [][]int  // by cell: the rest of its row, then of its column, then of its box
	sight []bool   // by pair of cells

	// By position, since the techniques ask too often to divide each time.
	rowBands, columnBands, boxColumns [MaxSize]Set
}

// home is a cell's place in one of its units.
type home struct {
	unit int
	spot Set // its position there
	// base+digit is the index in Grid.options of a digit's spots in the unit.
	base int
}

var shapes sync.Map

// NewShape returns the shape with the given size and boxes, which may be 0 by 0.
func NewShape(size, boxRows, boxColumns int) *Shape {
	key := [3]int{size, boxRows, boxColumns}
	if s, ok := shapes.Load(key); ok {
		return s.(*Shape)
	}
	s := &Shape{Size: size, Cells: size * size, BoxRows: boxRows, BoxColumns: boxColumns}
	s.findUnits()
	s.findPeers()
	s.findBands()
	shared, _ := shapes.LoadOrStore(key, s)
	return shared.(*Shape)
}

func (s *Shape) findUnits() {
	kinds := 2
	if s.BoxRows > 0 {
		kinds++
	}
	s.Units, s.homes = make([][]int, kinds*s.Size), make([][]home, s.Cells)
	for cell := range s.Cells {
		row, column := cell/s.Size, cell%s.Size
		units := []int{row, s.Size + column}
		if s.BoxRows > 0 {
			units = append(units, 2*s.Size+row/s.BoxRows*s.BoxRows+column/s.BoxColumns)
		}
		for _, unit := range units {
			s.homes[cell] = append(s.homes[cell], home{unit, SetOf(len(s.Units[unit])), s.need(unit, 0)})
			s.Units[unit] = append(s.Units[unit], cell)
		}
	}
}

func (s *Shape) findPeers() {
	s.peers, s.sight = make([][]int, s.Cells), make([]bool, s.Cells*s.Cells)
	for cell, homes := range s.homes {
		for _, h := range homes {
			for _, peer := range s.Units[h.unit] {
				if peer != cell && !s.Sees(cell, peer) {
					s.peers[cell] = append(s.peers[cell], peer)
					s.sight[cell*s.Cells+peer] = true
				}
			}
		}
	}
}

func (s *Shape) findBands() {
	if s.BoxRows == 0 {
		return
	}
	for i := range s.Size {
		for j := range s.Size {
			if i/s.BoxColumns == j/s.BoxColumns {
				s.rowBands[i] |= SetOf(j)
			}
			if i/s.BoxRows == j/s.BoxRows {
				s.columnBands[i] |= SetOf(j)
			}
			if i%s.BoxColumns == j%s.BoxColumns {
				s.boxColumns[i] |= SetOf(j)
			}
		}
	}
}

// Band returns the positions along a line that lie in the same box as the given one.
func (s *Shape) Band(line, position int) Set {
	if line < s.Size {
		return s.rowBands[position]
	}
	return s.columnBands[position]
}

// BoxRow returns the positions within a box that share a row with the given one.
func (s *Shape) BoxRow(position int) Set { return s.rowBands[position] }

// BoxColumn returns the positions within a box that share a column with the given one.
func (s *Shape) BoxColumn(position int) Set { return s.boxColumns[position] }

// Row returns the unit that is the cell's row.
func (s *Shape) Row(cell int) int { return s.homes[cell][0].unit }

// Column returns the unit that is the cell's column.
func (s *Shape) Column(cell int) int { return s.homes[cell][1].unit }

// Box returns the unit that is the cell's box, in a shape with boxes.
func (s *Shape) Box(cell int) int { return s.homes[cell][2].unit }

// Across returns the line that crosses a row or a column at the given position.
func (s *Shape) Across(line, position int) int {
	if line < s.Size {
		return s.Size + position
	}
	return position
}

// Digits returns every digit.
func (s *Shape) Digits() Set { return Set(1)<<(s.Size+1) - 2 }

// Peers returns the cells that a cell sees.
func (s *Shape) Peers(cell int) []int { return s.peers[cell] }

// Sees reports whether two different cells share a unit.
func (s *Shape) Sees(a, b int) bool { return s.sight[a*s.Cells+b] }

// Shared returns the first unit that holds both cells, or -1.
func (s *Shape) Shared(a, b int) int {
	for i, h := range s.homes[a] {
		if s.homes[b][i].unit == h.unit {
			return h.unit
		}
	}
	return -1
}

// CellsAt returns the cells at the given positions of a unit.
func (s *Shape) CellsAt(unit int, positions Set) []int {
	cells := make([]int, 0, positions.Len())
	for i := range positions.All() {
		cells = append(cells, s.Units[unit][i])
	}
	return cells
}

// MarkSlot returns the slot of a cell's pencil marks. Its digit is in slot cell.
func (s *Shape) MarkSlot(cell int) int { return s.Cells + cell }

// Slots returns the length of a board: the digits, the pencil marks, and a slot
// for each unit, so that it can be marked. A puzzle may add slots after these.
func (s *Shape) Slots() int { return 2*s.Cells + len(s.Units) }

// Holder returns the first peer of a cell that holds a digit, or -1.
func (s *Shape) Holder(board []int, cell, digit int) int {
	if i := slices.IndexFunc(s.peers[cell], func(peer int) bool { return board[peer] == digit }); i >= 0 {
		return s.peers[cell][i]
	}
	return -1
}
