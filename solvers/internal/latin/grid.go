package latin

import "slices"

// Candidate is a digit in a cell.
type Candidate struct{ Cell, Digit int }

// Grid is a square part-way through a solve.
//
// It tracks needs: each cell needs a digit, and each unit needs a spot for each
// digit. A need with one option left is a single, and one with none is a
// contradiction.
type Grid struct {
	*Square
	// Memo is where techniques may keep what they have worked out about the grid.
	// Compare [Grid.Version] to know whether it still holds.
	Memo any

	meter *effortMeter // nil if effort is not bounded

	options     []Set   // by need: the cells' marks, then each unit's spots by digit
	digits      []uint8 // by cell
	empty       int
	singles     []int32 // needs that came down to one option; some may be met by now
	taken       int     // how many of singles have been handed out
	emptyDomain int     // the first need that lost its last option, or noNeed
	version     int
	changed     Set      // the digits that have lost a candidate since fruitless was last brought up to date
	fruitless   []search // by technique, the digits in which it has nothing to find
	checked     Set      // the digits whose layouts have been sought since they last changed
	laidOut     Set      // those of them whose every spot is in one

	// While a proof is sought, struckBy holds the move that struck each candidate out.
	struckBy []int16
	move     int16
}

const (
	met    Set = 1 << 31 // flags the options of a need that has been met
	noNeed     = -1
)

// need returns the index of a unit's need for a digit. A cell's need is the cell.
func (s *Shape) need(unit, digit int) int { return s.Cells + unit*s.Size + digit - 1 }

// unitNeed is the inverse of need.
func (s *Shape) unitNeed(need int) (unit, digit int) {
	unit = int(uint32(need-s.Cells) / uint32(s.Size))
	return unit, need - s.need(unit, 0)
}

// option returns the candidate that is one of a need's options.
func (s *Shape) option(need, option int) Candidate {
	if need < s.Cells {
		return Candidate{need, option}
	}
	unit, digit := s.unitNeed(need)
	return Candidate{s.Units[unit][option], digit}
}

// NewGrid returns the grid of a square at its start.
func NewGrid(q *Square) *Grid {
	g := &Grid{Square: q, options: make([]Set, q.need(len(q.Units), 1)), digits: make([]uint8, q.Cells), empty: q.Cells, emptyDomain: noNeed}
	for cell, digit := range q.Givens {
		if digit != 0 {
			g.fill(cell, digit)
		}
	}
	held := make([]Set, len(q.Units))
	for cell, digit := range q.Givens {
		for _, h := range q.homes[cell] {
			held[h.unit] |= SetOf(digit)
		}
	}
	for cell, digit := range q.Givens {
		if digit == 0 {
			g.open(cell, held)
		}
	}
	g.singles = make([]int32, 0, g.queueRoom())
	for need := range g.options {
		g.singles = g.singles[:g.narrow(len(g.singles), need, 0)]
	}
	return g
}

// open gives an empty cell the candidates that its units do not hold.
func (g *Grid) open(cell int, held []Set) {
	marks := g.Domain(cell)
	for _, h := range g.homes[cell] {
		marks &^= held[h.unit]
	}
	g.options[cell] = marks
	for digit := range marks.All() {
		for _, h := range g.homes[cell] {
			g.options[h.base+digit] |= h.spot
		}
	}
}

// Digit returns what a cell holds, or 0.
func (g *Grid) Digit(cell int) int { return int(g.digits[cell]) }

// Marks returns the candidates of a cell. A filled cell has none.
func (g *Grid) Marks(cell int) Set { return g.options[cell] &^ met }

// Spots returns the positions in a unit where a digit is a candidate.
func (g *Grid) Spots(unit, digit int) Set { return g.options[g.need(unit, digit)] &^ met }

// Candidates returns how many candidates there are in all.
func (g *Grid) Candidates() (n int) {
	for cell := range g.Cells {
		n += g.Marks(cell).Len()
	}
	return n
}

// Version returns a number that is new after each change to the grid.
func (g *Grid) Version() int { return g.version }

// Seeing returns, in reading order, the cells that have a digit as a candidate
// and see all of the given cells.
func (g *Grid) Seeing(digit int, cells ...int) []int {
	var found []int
peers:
	for _, peer := range g.peers[cells[0]] {
		if !g.options[peer].Has(digit) {
			continue
		}
		for _, cell := range cells[1:] {
			if !g.Sees(cell, peer) {
				continue peers
			}
		}
		found = append(found, peer)
	}
	slices.Sort(found)
	return found
}

func (g *Grid) fill(cell, digit int) {
	g.digits[cell] = uint8(digit)
	g.empty--
	g.options[cell] |= met
	for _, h := range g.homes[cell] {
		g.options[h.base+digit] |= met
	}
}

// place fills a cell with one of its candidates, and strikes out all that this rules out.
func (g *Grid) place(c Candidate) {
	g.fill(c.Cell, c.Digit)
	for marks := g.Marks(c.Cell); marks != 0; marks &= marks - 1 {
		g.strike(c.Cell, marks.First())
	}
	for _, h := range g.homes[c.Cell] {
		for spots := g.options[h.base+c.Digit] &^ met; spots != 0; spots &= spots - 1 {
			g.strike(g.Units[h.unit][spots.First()], c.Digit)
		}
	}
}

// strike removes a candidate that the cell has.
func (g *Grid) strike(cell, digit int) {
	g.version++
	g.changed |= SetOf(digit)
	if g.struckBy != nil {
		g.struckBy[cell*g.Size+digit-1] = g.move
	}
	queued := g.narrow(len(g.singles), cell, SetOf(digit))
	for _, h := range g.homes[cell] {
		queued = g.narrow(queued, h.base+digit, h.spot)
	}
	g.singles = g.singles[:queued]
}

// narrow takes options from a need, and queues it if at most one is left. It is given
// the length of the queue and returns the new one. This is the innermost loop of every
// solve, so it always writes past the end of the queue, which is quicker than a branch.
func (g *Grid) narrow(queued, need int, lost Set) int {
	left := g.options[need] &^ lost
	g.options[need] = left
	if left == 0 && g.emptyDomain == noNeed {
		g.emptyDomain = need
	}
	g.singles[:queued+1][queued] = int32(need)
	if left&(left-1)|left&met == 0 {
		queued++
	}
	return queued
}

// queueRoom is the capacity of singles. A need is queued with one option, and again with none.
func (g *Grid) queueRoom() int { return 2*len(g.options) + 1 }

// nextSingle returns the need that has waited longest with one option, or noNeed.
func (g *Grid) nextSingle() int {
	for ; g.taken < len(g.singles); g.taken++ {
		if need := int(g.singles[g.taken]); g.isSingle(need) {
			return need
		}
	}
	return noNeed
}

func (g *Grid) isSingle(need int) bool {
	options := g.options[need]
	return options&(options-1) == 0 && options&^met != 0
}

// only returns the last option of a single.
func (g *Grid) only(need int) Candidate { return g.option(need, g.options[need].First()) }

// copyFrom makes g, which may be the zero Grid, stand where from does.
func (g *Grid) copyFrom(from *Grid) {
	g.Square, g.empty, g.emptyDomain, g.taken = from.Square, from.empty, from.emptyDomain, 0
	g.meter = from.meter
	g.options = append(g.options[:0], from.options...)
	g.digits = append(g.digits[:0], from.digits...)
	g.singles = append(slices.Grow(g.singles[:0], g.queueRoom()), from.singles[from.taken:]...)
	g.version++
	g.changed = g.Digits()
}

// stack holds earlier states of a grid, and reuses their memory.
type stack struct {
	saved []*Grid
	depth int
}

func (s *stack) push(g *Grid) {
	if s.depth == len(s.saved) {
		s.saved = append(s.saved, new(Grid))
	}
	s.saved[s.depth].copyFrom(g)
	s.depth++
}

func (s *stack) pop(into *Grid) {
	s.depth--
	into.copyFrom(s.saved[s.depth])
}
