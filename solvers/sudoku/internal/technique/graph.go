package technique

import (
	"slices"

	"example.com/glassbox/solvers/internal/latin"
)

// maxCandidates keeps chains and almost locked sets off grids so empty that the
// search would be long and find nothing.
const maxCandidates = 2000

// inCell stands for the unit of a link that lies within one cell.
const inCell = -1

// node is the claim that a digit is in one of some cells: a candidate, or a group
// of candidates where a line crosses a box.
type node struct {
	digit int
	cells []int
}

// link is a strong link: if the node that it leaves is false, the one that it reaches is true.
type link struct {
	to, unit int
	kind     linkKind
}

type linkKind uint8

const (
	cellLink  linkKind = 1 << iota // the two candidates of a cell
	unitLink                       // the two spots of a digit in a unit
	groupLink                      // the same, where a spot is a group
)

// graph holds the links of a grid. Two nodes are weakly linked if they cannot both be true.
type graph struct {
	*latin.Grid
	version int

	nodes      []node // the candidates, and then the groups
	candidates int
	firstOf    []int    // by cell: its lowest candidate's node
	cells      []int    // each cell's own number, so that a candidate's cells need no allocation
	grouped    []int    // the memory of the groups' cells
	strong     [][]link // by node
	sameDigit  table    // by node: its weak links to nodes of the same digit
	weak       table    // by node: all its weak links
	inUnit     table    // by unit and digit: the nodes that lie wholly there
	homesOf    [][3]int // by node: where in inUnit it is
	plain      bitset   // the nodes that are candidates
	touching   table    // by candidate: the nodes that it is part of

	chains chainSearch
	sets   setSearch
}

// graphOf returns the graph of g, built once for each state. It is nil if g is too empty.
func graphOf(g *latin.Grid) *graph {
	gr, _ := g.Memo.(*graph)
	if gr != nil && gr.version == g.Version() {
		return gr
	}
	if g.Candidates() > maxCandidates {
		return nil
	}
	if gr == nil {
		room := 2 * g.Candidates() // for the groups too
		gr = &graph{Grid: g, nodes: make([]node, 0, room), strong: make([][]link, 0, room), firstOf: make([]int, g.Cells)}
		for cell := range g.Cells {
			gr.cells = append(gr.cells, cell)
		}
		g.Memo = gr
	}
	gr.version, gr.nodes, gr.strong, gr.grouped = g.Version(), gr.nodes[:0], gr.strong[:0], gr.grouped[:0]
	gr.addCandidates()
	for digit := 1; digit <= g.Size; digit++ {
		for unit := range g.Units {
			gr.linkSpots(unit, digit)
		}
	}
	gr.linkWeakly()
	return gr
}

func (gr *graph) add(digit int, cells []int) int {
	n := len(gr.nodes)
	gr.nodes = append(gr.nodes, node{digit, cells})
	gr.strong = slices.Grow(gr.strong, 1)[:n+1] // keeps the memory of an earlier graph's links
	gr.strong[n] = slices.Grow(gr.strong[n][:0], 4)
	return n
}

func (gr *graph) join(a, b, unit int, kind linkKind) {
	if l := (link{b, unit, kind}); !slices.Contains(gr.strong[a], l) {
		gr.strong[a], gr.strong[b] = append(gr.strong[a], l), append(gr.strong[b], link{a, unit, kind})
	}
}

func (gr *graph) addCandidates() {
	for cell := range gr.Cells {
		first := len(gr.nodes)
		gr.firstOf[cell] = first
		for digit := range gr.Marks(cell).All() {
			gr.add(digit, gr.cells[cell:cell+1])
		}
		if len(gr.nodes) == first+2 {
			gr.join(first, first+1, inCell, cellLink)
		}
	}
	gr.candidates = len(gr.nodes)
}

// candidate returns the node of a digit that a cell has.
func (gr *graph) candidate(cell, digit int) int {
	return gr.firstOf[cell] + (gr.Marks(cell) & (latin.SetOf(digit) - 1)).Len()
}

// nodeAt returns the node for a digit at some positions of a unit, adding a group if need be.
func (gr *graph) nodeAt(unit, digit int, positions latin.Set) int {
	if positions.Len() == 1 {
		return gr.candidate(gr.Units[unit][positions.First()], digit)
	}
	var room [latin.MaxSize]int
	cells := room[:0]
	for i := range positions.All() {
		cells = append(cells, gr.Units[unit][i])
	}
	for n := len(gr.nodes) - 1; n >= gr.candidates && gr.nodes[n].digit == digit; n-- { // groups come digit by digit
		if slices.Equal(gr.nodes[n].cells, cells) {
			return n
		}
	}
	gr.grouped = append(gr.grouped, cells...)
	return gr.add(digit, gr.grouped[len(gr.grouped)-len(cells):])
}

// linkSpots adds a strong link for each way to split a digit's spots into two nodes.
func (gr *graph) linkSpots(unit, digit int) {
	spots := gr.Spots(unit, digit)
	split := func(part latin.Set, kind linkKind) {
		gr.join(gr.nodeAt(unit, digit, spots&part), gr.nodeAt(unit, digit, spots&^part), unit, kind)
	}
	switch {
	case spots.Len() < 2:
	case spots.Len() == 2:
		split(latin.SetOf(spots.First()), unitLink)
	case unit < 2*gr.Size:
		if part := gr.Band(unit, spots.First()); spots&^part != 0 && boxThrough(gr.Grid, unit, spots&^part) >= 0 {
			split(part, groupLink)
		}
	default:
		// However the spots are split, the first or the last lies on a whole line of one part.
		for _, i := range [...]int{spots.First(), spots.Last()} {
			for _, part := range [...]latin.Set{gr.BoxRow(i), gr.BoxColumn(i)} {
				if spots&^part != 0 && lineThrough(gr.Grid, unit, spots&^part) >= 0 {
					split(part, groupLink)
				}
			}
		}
	}
}

// homes returns where in inUnit a node belongs. A group has only one line, given twice.
func (gr *graph) homes(n node) [3]int {
	first, last := n.cells[0], n.cells[len(n.cells)-1]
	units := [3]int{gr.Row(first), gr.Column(first), gr.Box(first)}
	if first != last {
		units[0] = gr.Shared(first, last)
		units[1] = units[0]
	}
	for i := range units {
		units[i] = units[i]*gr.Size + n.digit - 1
	}
	return units
}

func (gr *graph) linkWeakly() {
	count := len(gr.nodes)
	gr.inUnit.reset(len(gr.Units)*gr.Size, count)
	gr.touching.reset(gr.candidates, count)
	gr.sameDigit.reset(count, count)
	gr.weak.reset(count, count)
	gr.plain = append(gr.plain[:0], make(bitset, gr.weak.width)...)
	for n := range gr.candidates {
		gr.plain.add(n)
	}
	gr.homesOf = gr.homesOf[:0]
	for n, node := range gr.nodes {
		gr.homesOf = append(gr.homesOf, gr.homes(node))
		for _, home := range &gr.homesOf[n] {
			gr.inUnit.at(home).add(n)
		}
		for _, cell := range node.cells {
			gr.touching.at(gr.candidate(cell, node.digit)).add(n)
		}
	}
	for n, node := range gr.nodes {
		same, weak := gr.sameDigit.at(n), gr.weak.at(n)
		homes := &gr.homesOf[n]
		row, column, box := gr.inUnit.at(homes[0]), gr.inUnit.at(homes[1]), gr.inUnit.at(homes[2])
		for i := range same {
			same[i] = row[i] | column[i] | box[i]
		}
		for _, cell := range node.cells {
			same.removeAll(gr.touching.at(gr.candidate(cell, node.digit)))
		}
		copy(weak, same)
		if cell := node.cells[0]; n < gr.candidates {
			for rival := range gr.Marks(cell).Len() {
				if rival += gr.firstOf[cell]; rival != n {
					weak.add(rival)
				}
			}
		}
	}
}
