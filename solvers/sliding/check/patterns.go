package check

import (
	"slices"

	"example.com/glassbox/solvers/internal/verify"
)

// The recording names the groups of its pattern databases. Any split of the tiles
// gives a sound estimate, so the checker takes them as given, and makes its own tables.

const maxEntries = 1 << 20

type group struct {
	tiles []int
	table *table
}

func (e *estimator) adoptGroupings(s *verify.Step) error {
	for i, name := range []string{"first", "second"} {
		var want []int
		all := []int{0}
		for rest := s.List(name); len(rest) > 0; rest = rest[rest[0]+2:] {
			g := group{tiles: slices.Clone(rest[1 : 1+rest[0]])}
			if len(g.tiles) == 0 || e.entries(g.tiles) > maxEntries {
				return verify.False("a group is empty, or too large for a table")
			}
			e.groupings[i], all = append(e.groupings[i], g), append(all, g.tiles...)
		}
		if !e.isBoard(all) {
			return verify.False("the groups do not hold each tile once")
		}
		cells := cellsOf(e.start)
		for j := range e.groupings[i] {
			g := &e.groupings[i][j]
			g.table = e.table(g.tiles)
			want = slices.Concat(want, []int{len(g.tiles)}, g.tiles, []int{e.moves(g, &cells)})
		}
		s.WantList(name, want)
	}
	return nil
}

// entries returns the size of a group's table, or some number over the limit.
func (l *layout) entries(tiles []int) int {
	entries := 1
	for range tiles {
		entries = min(entries*len(l.start), maxEntries+1)
	}
	return entries
}

func cellsOf(tiles []int) (cells [maxSide * maxSide]uint8) {
	for cell, tile := range tiles {
		cells[tile] = uint8(cell)
	}
	return cells
}

// index reads the cells of some tiles as the digits of a number, the first tile's lowest.
func (l *layout) index(tiles []int, cells *[maxSide * maxSide]uint8) (index int) {
	for _, tile := range slices.Backward(tiles) {
		index = index*len(l.start) + int(cells[tile])
	}
	return index
}

func (l *layout) moves(g *group, cells *[maxSide * maxSide]uint8) int {
	return int(g.table.entries[g.table.find(l.index(g.tiles, cells), int(cells[0]))].moves)
}

// lookUp leaves in e.parts the figures of the grouping with the larger sum.
func (e *estimator) lookUp(tiles []int) {
	cells := cellsOf(tiles)
	e.other = e.other[:0]
	for i, parts := range [...]*[]int{&e.parts, &e.other} {
		for j := range e.groupings[i] {
			*parts = append(*parts, e.moves(&e.groupings[i][j], &cells))
		}
	}
	if sum(e.other) > sum(e.parts) {
		e.parts, e.other = e.other, e.parts
	}
}
