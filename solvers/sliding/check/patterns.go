package check

import (
	"fmt"
	"slices"
	"sync"

	"example.com/glassbox/solvers/internal/verify"
)

// The recording names the groups of its pattern databases. Any split of the tiles
// gives a sound estimate, so the checker takes them as given, and makes its own tables.

const (
	maxEntries = 1 << 20
	// maxRemembered bounds the tables that are kept for later runs.
	maxRemembered = 48
)

type group struct {
	tiles []int
	table []uint8 // 1 + the moves, by the tiles' cells as digits, the first tile's lowest
}

var remembered = struct {
	sync.Mutex
	tables map[string][]uint8
}{tables: map[string][]uint8{}}

func (e *estimator) adoptGroupings(s *verify.Step) error {
	for i, name := range []string{"first", "second"} {
		var want []int
		all := []int{0}
		for rest := s.List(name); len(rest) > 0; rest = rest[rest[0]+2:] {
			g := group{tiles: slices.Clone(rest[1 : 1+rest[0]])}
			if len(g.tiles) == 0 || e.entries(g.tiles) > maxEntries {
				return verify.False("a group is empty, or too large for a table", "bir grup boş ya da tabloya sığmayacak kadar büyük")
			}
			e.groupings[i], all = append(e.groupings[i], g), append(all, g.tiles...)
		}
		if !e.isBoard(all) {
			return verify.False("the groups do not hold each tile once", "gruplar her taşı birer kez içermiyor")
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

func (l *layout) index(tiles []int, cells *[maxSide * maxSide]uint8) (index int) {
	for _, tile := range slices.Backward(tiles) {
		index = index*len(l.start) + int(cells[tile])
	}
	return index
}

func (l *layout) moves(g *group, cells *[maxSide * maxSide]uint8) int {
	return int(g.table[l.index(g.tiles, cells)]) - 1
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

func (l *layout) table(tiles []int) []uint8 {
	homes := cellsOf(l.goal)
	goal := l.index(tiles, &homes)
	key := fmt.Sprint(l.height, l.width, len(tiles), goal)
	remembered.Lock()
	defer remembered.Unlock()
	if remembered.tables[key] == nil {
		if len(remembered.tables) == maxRemembered {
			clear(remembered.tables)
		}
		remembered.tables[key] = l.sweep(len(tiles), l.entries(tiles), goal)
	}
	return remembered.tables[key]
}

// sweep fills a table in passes. Each finds the positions that are one move further from the goal.
func (l *layout) sweep(tiles, entries, goal int) []uint8 {
	table, cells, size := make([]uint8, entries), make([]int, tiles), len(l.start)
	table[goal] = 1
	for level, grew := uint8(1), true; grew; level++ {
		grew = false
		for index, entry := range table {
			if entry != level {
				continue
			}
			for i, rest := 0, index; i < tiles; i, rest = i+1, rest/size {
				cells[i] = rest % size
			}
			for i, place := 0, 1; i < tiles; i, place = i+1, place*size {
				for direction := range 4 {
					to, ok := l.source(cells[i], direction)
					if next := index + (to-cells[i])*place; ok && table[next] == 0 && !slices.Contains(cells, to) {
						table[next], grew = level+1, true
					}
				}
			}
		}
	}
	return table
}
