package sliding

import (
	"math/bits"
	"slices"
)

const unreached = 255

// table gives the moves that a group of tiles needs. The tiles may wall the other
// cells into pockets, and it matters which the gap is in, so there is a plane for each.
// Keeping them apart also means that no move changes the estimate by more than 1.
// A plane is indexed by position: the tiles' cells, as the digits of a number.
type table [][]byte

// entries returns the size of a plane.
func (f *frame) entries(tiles int) int {
	entries := 1
	for range tiles {
		entries *= f.size()
	}
	return entries
}

// pocket returns the free cells that are joined to seed. All three are sets of bits.
func (f *frame) pocket(free, seed uint64) uint64 {
	for width := uint(f.columns) % 64; ; {
		grown := (seed | (seed<<1)&^f.firstColumn | (seed&^f.firstColumn)>>1 | seed<<width | seed>>width) & free
		if grown == seed || grown == free {
			return grown
		}
		seed = grown
	}
}

// pocketNumber counts the pockets that begin before the one that holds cell.
func (f *frame) pocketNumber(free uint64, cell int) (number int) {
	for ; ; number++ {
		if free &^= f.pocket(free, free&-free); free>>cell&1 == 0 {
			return number
		}
	}
}

// tableBuilder searches breadth first from a group's home.
type tableBuilder struct {
	*frame
	tiles int
	table table
	queue []groupState
}

// groupState is where a group's tiles and the gap are, and how far that is from home.
type groupState struct {
	position   uint32
	gap, moves uint8
}

// finishTable builds a group's table, or the rest of it, and calls report now and then.
// If that unwinds the stack, the group keeps the part that is built.
func (f *frame) finishTable(g *group, hole int, report func()) {
	b := tableBuilder{frame: f, tiles: len(g.homes), table: g.planes, queue: make([]groupState, 0, f.entries(len(g.homes)))}
	defer func() { g.planes = b.table }()
	b.resume()
	position, free := 0, f.allCells
	for _, home := range g.homes {
		position, free = position*f.size()+home, free&^(1<<home)
	}
	b.reach(position, free, hole, 0)
	for done := 0; len(b.queue) > 0; done++ {
		if done%(1<<14) == 0 {
			report()
		}
		b.expand(b.queue[0])
		b.queue = b.queue[1:]
	}
}

// resume queues the two deepest levels of a table that is partly built. All above them have been expanded.
func (b *tableBuilder) resume() {
	deepest := uint8(0)
	for _, plane := range b.table {
		for _, moves := range plane {
			if moves != unreached {
				deepest = max(deepest, moves)
			}
		}
	}
	for level := max(deepest, 1) - 1; level <= deepest; level++ {
		for number, plane := range b.table {
			for position, moves := range plane {
				if moves == level {
					_, free := b.cellsAt(uint32(position))
					for range number {
						free &^= b.pocket(free, free&-free)
					}
					b.queue = append(b.queue, groupState{uint32(position), uint8(bits.TrailingZeros64(free)), moves})
				}
			}
		}
	}
}

func (b *tableBuilder) reach(position int, free uint64, gapCell int, moves uint8) {
	plane := b.pocketNumber(free, gapCell)
	for plane >= len(b.table) {
		b.table = append(b.table, slices.Repeat([]byte{unreached}, b.entries(b.tiles)))
	}
	if entry := &b.table[plane][position]; *entry == unreached {
		*entry, b.queue = moves, append(b.queue, groupState{uint32(position), uint8(gapCell), moves})
	}
}

// cellsAt returns the cells of the group's tiles, the last digit first, and the set of all other cells.
func (b *tableBuilder) cellsAt(position uint32) (cells [maxGroup]int, free uint64) {
	free, base := b.allCells, uint32(b.size())
	for i := range b.tiles {
		cells[i], position = int(position%base), position/base
		free &^= 1 << cells[i]
	}
	return cells, free
}

// expand slides each tile of the group into each cell that the gap can get to.
func (b *tableBuilder) expand(s groupState) {
	cells, free := b.cellsAt(s.position)
	pocket, digit := b.pocket(free, 1<<s.gap), 1
	for _, cell := range cells[:b.tiles] {
		for _, neighbour := range b.into[cell] {
			if to := neighbour.from; pocket>>to&1 == 1 {
				b.reach(int(s.position)+(to-cell)*digit, free^1<<to^1<<cell, cell, s.moves+1)
			}
		}
		digit *= b.size()
	}
}
