package sliding

import (
	"slices"

	"example.com/glassbox/solvers/puzzle"
)

const (
	maxGroup   = 5
	maxEntries = 1 << 20 // in one table
	unreached  = 255
)

// patterns is two sets of additive pattern databases. Each set splits the tiles
// into groups, and its tables give the fewest moves that take a group home with
// all other tiles off the board. A move shifts one tile, so a set's figures add up.
//
// Groups are named by their home cells, so goals with the gap in one place share their tables.
type patterns [2][]group

type group struct {
	homes []int
	table []byte // by the cells that its tiles are in, as the digits of a number
}

var patternDatabases = &heuristic{
	measure: func(e *estimator, tiles []byte, parts []int) []int {
		cells := e.cellsByHome(tiles)
		var sums [2]int
		for i, set := range e.patterns {
			for _, g := range set {
				moves := g.lookUp(&cells, len(tiles))
				parts, sums[i] = append(parts, moves), sums[i]+moves
			}
		}
		if half := len(parts) / 2; sums[1] > sums[0] {
			copy(parts, parts[half:])
		}
		return parts[:len(parts)/2]
	},
	explain: func(e *estimator, log *puzzle.Log) {
		cells := e.cellsByHome(e.start)
		log.Step(explainPattern)
		for _, set := range e.patterns {
			log.Open()
			for _, g := range set {
				log.Open()
				for _, home := range g.homes {
					log.Int(int(e.goal[home]))
				}
				log.Close().Int(g.lookUp(&cells, e.size()))
			}
			log.Close()
		}
	},
}

// cellsByHome returns, for each cell, where the tile that belongs there is.
func (g *game) cellsByHome(tiles []byte) (cells [maxSide * maxSide]byte) {
	for cell, tile := range tiles {
		cells[g.home[tile]] = byte(cell)
	}
	return cells
}

func (g *group) lookUp(cells *[maxSide * maxSide]byte, base int) int {
	index := 0
	for _, home := range g.homes {
		index = index*base + int(cells[home])
	}
	return int(g.table[index])
}

func (f *frame) entries(tiles int) int {
	entries := 1
	for range tiles {
		entries *= f.size()
	}
	return entries
}

func (f *frame) groupSize() int {
	size := min(maxGroup, f.size()/2)
	for f.entries(size) > maxEntries {
		size--
	}
	return size
}

func (f *frame) groupCount() int { return (f.size() - 2 + f.groupSize()) / f.groupSize() }

// partition returns the groups, without their tables, for a goal whose gap is in the given cell.
func (f *frame) partition(hole int) *patterns {
	var p patterns
	for i := range p {
		cells := slices.DeleteFunc(f.groupOrder(hole, i == 1), func(cell int) bool { return cell == hole })
		for homes := range slices.Chunk(cells, f.groupSize()) {
			p[i] = append(p[i], group{homes: homes})
		}
	}
	return &p
}

// fifteenOrder makes three compact groups for a gap in the top left corner.
// Tiles that get in each other's way belong together, so the choice matters much.
var fifteenOrder = []int{0, 1, 4, 5, 8, 12, 2, 3, 6, 7, 11, 9, 10, 13, 14, 15}

// groupOrder lists the cells so that each group is a run of them.
func (f *frame) groupOrder(hole int, transposed bool) (cells []int) {
	if f.rows != 4 || f.columns != 4 {
		for i := range f.size() {
			if transposed {
				i = i%f.rows*f.columns + i/f.rows
			}
			cells = append(cells, i)
		}
		return cells
	}
	// Mirror the groups so that their corner is the one nearest the gap, and trade the two.
	holeRow, holeColumn := f.at(hole)
	for _, cell := range fifteenOrder {
		row, column := f.at(cell)
		if transposed {
			row, column = column, row
		}
		cells = append(cells, (row^holeRow/2*3)*4+(column^holeColumn/2*3))
	}
	i := slices.Index(cells, hole)
	cells[0], cells[i] = cells[i], cells[0]
	return cells
}

// buildTable searches breadth first from the group's home, and calls report now and then.
func (f *frame) buildTable(homes []int, report func()) []byte {
	table := slices.Repeat([]byte{unreached}, f.entries(len(homes)))
	base, start := f.size(), 0
	for _, home := range homes {
		start = start*base + home
	}
	table[start] = 0
	queue := append(make([]int32, 0, len(table)), int32(start))
	for i := 0; i < len(queue); i++ {
		if i%(1<<16) == 0 {
			report()
		}
		index := int(queue[i])
		var cells [maxGroup]int // the last digit first
		var taken uint64
		for j, rest := 0, uint32(index); j < len(homes); j, rest = j+1, rest/uint32(base) {
			cells[j] = int(rest % uint32(base))
			taken |= 1 << cells[j]
		}
		for j, digit := 0, 1; j < len(homes); j, digit = j+1, digit*base {
			for _, s := range f.into[cells[j]] {
				if next := index + (s.from-cells[j])*digit; taken>>s.from&1 == 0 && table[next] == unreached {
					table[next], queue = table[index]+1, append(queue, int32(next))
				}
			}
		}
	}
	return table
}
