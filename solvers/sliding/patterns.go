package sliding

import (
	"slices"

	"example.com/glassbox/solvers/puzzle"
)

const (
	maxGroup   = 5
	maxEntries = 1 << 20 // in one plane of a table
)

// patterns is two sets of additive pattern databases. Each set splits the tiles
// into groups, and its tables give the fewest moves of a group's tiles that take
// it home, if all other tiles slide for free. A move shifts one tile, so a set's figures add up.
//
// Groups are named by their home cells, so goals with the gap in one place share their tables.
type patterns [2][]group

type group struct {
	homes  []int
	planes table
}

var patternDatabases = &heuristic{
	measure: func(e *estimator, tiles []byte, parts []int) []int {
		cells := e.cellsByHome(tiles)
		var sums [2]int
		for i, set := range e.patterns {
			for j := range set {
				moves := e.lookUp(&set[j], &cells)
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
				log.Close().Int(e.lookUp(&g, &cells))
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

// lookUp returns the moves that a group needs. The cells are by home.
func (g *game) lookUp(of *group, cells *[maxSide * maxSide]byte) int {
	position, free := 0, g.allCells
	for _, home := range of.homes {
		position, free = position*g.size()+int(cells[home]), free&^(1<<cells[home])
	}
	return int(of.planes[g.pocketNumber(free, int(cells[g.home[gap]]))][position])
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
