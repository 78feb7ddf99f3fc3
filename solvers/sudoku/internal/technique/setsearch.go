package technique

import "example.com/glassbox/solvers/internal/latin"

// largestSet is the most cells in an almost locked set.
const largestSet = 4

// almostLocked is some cells of a unit, with one more digit than there are cells.
type almostLocked struct {
	unit              int
	positions, digits latin.Set
}

// setPair is two sets with no cell in common. Only one of them can hold x, and
// some candidate sees every z of both.
type setPair struct {
	sets [2]almostLocked
	x, z int
}

func (p setPair) size() int { return p.sets[0].positions.Len() + p.sets[1].positions.Len() }

// setSearch holds the almost locked sets of a grid. It keeps its memory between searches.
//
// There are hundreds of sets, so they are not tried in pairs. Instead each
// candidate knows the sets that it is a victim of: it sees their every cell with its digit.
type setSearch struct {
	*graph
	found    []almostLocked // smallest first
	victims  table          // by set: nodes
	victimOf table          // by candidate: sets
	inCell   table          // by cell: the sets that have it

	// For the set in hand, by digit:
	rivals  table // the sets that cannot hold the digit if it does
	sharers table // the sets that share a victim of that digit with it
}

func (s *setSearch) collect(gr *graph) {
	s.graph, s.found = gr, s.found[:0]
	var marks [latin.MaxSize]latin.Set
	for size := 1; size <= largestSet; size++ {
		for unit, cells := range s.Units {
			for i, cell := range cells {
				marks[i] = s.Marks(cell)
			}
			latin.Choose(marks[:s.Size], size, size+1, func(positions, digits latin.Set) *latin.Deduction {
				// A set that lies in a box as well as in a line is taken with the box.
				if digits.Len() > size && (unit >= 2*s.Size || boxThrough(s.Grid, unit, positions) < 0) {
					s.found = append(s.found, almostLocked{unit, positions, digits})
				}
				return nil
			})
		}
	}
	s.victims.reset(len(s.found)+1, s.candidates)
	s.victimOf.reset(s.candidates, len(s.found))
	s.inCell.reset(s.Cells, len(s.found))
	for i := range s.found {
		s.index(i)
	}
}

func (s *setSearch) index(i int) {
	set, victims, seeingAll := s.found[i], s.victims.at(i), s.victims.at(len(s.found))
	cells := s.Units[set.unit]
	for digit := range set.digits.All() {
		copy(seeingAll, s.plain)
		for p := range (s.Spots(set.unit, digit) & set.positions).All() {
			seeingAll.keepOnly(s.sameDigit.at(s.candidate(cells[p], digit)))
		}
		victims.addAll(seeingAll)
	}
	for n := range victims.all() {
		s.victimOf.at(n).add(i)
	}
	for p := range set.positions.All() {
		s.inCell.at(cells[p]).add(i)
	}
}

// smallestPair returns the pair with the fewest cells, or the zero pair.
func (s *setSearch) smallestPair() (best setPair) {
	for i, set := range s.found {
		if best.x != 0 && 2*set.positions.Len() >= best.size() {
			break // a smaller pair would have been found from its smaller set
		}
		s.findPartners(i)
		for x := range set.digits.All() {
			best = s.improve(best, set, x)
		}
	}
	return best
}

// improve returns the smallest pair that the set in hand makes through x, if that beats best.
func (s *setSearch) improve(best setPair, set almostLocked, x int) setPair {
	rivals := s.rivals.at(x)
	for z := range (set.digits &^ latin.SetOf(x)).All() {
		if j := rivals.firstCommon(s.sharers.at(z)); j >= 0 {
			if p := (setPair{[2]almostLocked{set, s.found[j]}, x, z}); best.x == 0 || p.size() < best.size() {
				best = p
			}
		}
	}
	return best
}

// findPartners fills in rivals and sharers.
func (s *setSearch) findPartners(i int) {
	set := s.found[i]
	cells := s.Units[set.unit]
	s.rivals.reset(s.Size+1, len(s.found))
	s.sharers.reset(s.Size+1, len(s.found))
	for n := range s.victims.at(i).all() {
		s.sharers.at(s.nodes[n].digit).addAll(s.victimOf.at(n))
	}
	overlapping := s.rivals.at(0) // no digit is 0
	for p := range set.positions.All() {
		overlapping.addAll(s.inCell.at(cells[p]))
	}
	for digit := range set.digits.All() {
		rivals, spots := s.rivals.at(digit), s.Spots(set.unit, digit)&set.positions
		rivals.fill()
		for p := range spots.All() {
			rivals.keepOnly(s.victimOf.at(s.candidate(cells[p], digit)))
		}
		rivals.removeAll(overlapping)
	}
}
