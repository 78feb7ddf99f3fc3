package check

import (
	"fmt"
	"math/bits"
	"sync"
)

// maxRemembered bounds the entries that are kept for later runs.
const maxRemembered = 8 << 20

// table lists every way that a group of tiles and the gap can stand.
type table struct {
	first   []int32 // by the index of the tiles' cells: the head of a chain of entries, or 0
	entries []entry // the first is a dummy
}

type entry struct {
	reach uint64 // the cells that the gap gets to without moving the group
	next  int32
	moves uint8
}

// find returns the entry for a group's index and the cell of the gap, or 0.
func (t *table) find(index, gap int) int32 {
	i := t.first[index]
	for i != 0 && t.entries[i].reach>>gap&1 == 0 {
		i = t.entries[i].next
	}
	return i
}

var remembered = struct {
	sync.Mutex
	tables  map[string]*table
	entries int
}{tables: map[string]*table{}}

func (l *layout) table(tiles []int) *table {
	homes := cellsOf(l.goal)
	key := fmt.Sprint(l.height, l.width, len(tiles), l.index(tiles, &homes), homes[0])
	remembered.Lock()
	defer remembered.Unlock()
	if t, ok := remembered.tables[key]; ok {
		return t
	}
	t := l.fill(tiles)
	if remembered.entries += len(t.entries); remembered.entries > maxRemembered {
		remembered.tables, remembered.entries = map[string]*table{}, len(t.entries)
	}
	remembered.tables[key] = t
	return t
}

// fill works outwards from the goal, so that entries come in order of their moves.
func (l *layout) fill(tiles []int) *table {
	t := &table{first: make([]int32, l.entries(tiles)), entries: make([]entry, 1, l.entries(tiles))}
	indexes, beside, size := []int32{0}, l.neighbours(), len(l.start)
	add := func(index, gap int, taken uint64, moves uint8) {
		if t.find(index, gap) == 0 {
			t.entries, indexes = append(t.entries, entry{flood(beside, gap, taken), t.first[index], moves}), append(indexes, int32(index))
			t.first[index] = int32(len(t.entries) - 1)
		}
	}
	homes, cells, taken := cellsOf(l.goal), make([]int, len(tiles)), uint64(0)
	for _, tile := range tiles {
		taken |= 1 << homes[tile]
	}
	add(l.index(tiles, &homes), l.home[0], taken, 0)
	for at := 1; at < len(t.entries); at++ {
		l.Poll()
		from, index, taken := t.entries[at], int(indexes[at]), uint64(0)
		for i, rest := 0, uint32(index); i < len(cells); i, rest = i+1, rest/uint32(size) {
			cells[i] = int(rest % uint32(size))
			taken |= 1 << cells[i]
		}
		for i, place := 0, 1; i < len(cells); i, place = i+1, place*size {
			for targets := beside[cells[i]] & from.reach; targets != 0; targets &= targets - 1 {
				to := bits.TrailingZeros64(targets)
				add(index+(to-cells[i])*place, cells[i], taken&^(1<<cells[i])|1<<to, from.moves+1)
			}
		}
	}
	return t
}

// neighbours returns, for each cell, the set of those next to it.
func (l *layout) neighbours() []uint64 {
	sets := make([]uint64, len(l.start))
	for cell := range sets {
		for other := range sets {
			if l.steps(cell, other) == 1 {
				sets[cell] |= 1 << other
			}
		}
	}
	return sets
}

// flood returns the cells that can be reached from start without entering a taken one.
func flood(beside []uint64, start int, taken uint64) (reached uint64) {
	for pending := uint64(1) << start; pending != 0; {
		cell := bits.TrailingZeros64(pending)
		reached |= 1 << cell
		pending = (pending | beside[cell]) &^ (taken | reached)
	}
	return reached
}
