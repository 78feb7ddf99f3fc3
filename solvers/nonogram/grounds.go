package nonogram

import (
	"slices"

	"example.com/glassbox/solvers/internal/grounds"
)

// groundsIn returns the steps that a claim about a line rests on: those that settled
// its premises, and as few others as leave enough of the line known for it to hold.
func (s *solver) groundsIn(l *line, premises bitset, holds func(known) bool) []int {
	var steps []int
	for p := range l.settled().all() {
		steps = append(steps, s.settledBy.By(l.cellArg(p)))
	}
	slices.Sort(steps)
	steps = slices.Compact(steps)
	cellsOf := make([]bitset, len(steps))
	for p := range l.settled().all() {
		i, _ := slices.BinarySearch(steps, s.settledBy.By(l.cellArg(p)))
		cellsOf[i] = cellsOf[i].or(only(p))
	}

	var needed, spare []int // spare counts into steps from 1
	var given bitset
	for i, step := range steps {
		if step == grounds.Start || !cellsOf[i].and(premises).isEmpty() {
			needed, given = append(needed, step), given.or(cellsOf[i])
		} else {
			spare = append(spare, i+1)
		}
	}
	for _, i := range grounds.Minimal(spare, func(kept []int) bool {
		cells := given
		for _, i := range kept {
			cells = cells.or(cellsOf[i-1])
		}
		return holds(known{l.filled.and(cells), l.empty.and(cells)})
	}) {
		needed = append(needed, steps[i-1])
	}
	return needed
}

// groundsOf returns the steps that a finding rests on.
func (s *solver) groundsOf(l *line, f finding) []int {
	return s.groundsIn(l, f.premises(l), func(k known) bool {
		sure, _ := s.solver.solve(l.clue, l.length, k)
		return sure.includes(f.settles)
	})
}

// premises returns the settled cells that a finding's sentence speaks of.
func (f finding) premises(l *line) (cells bitset) {
	switch f.technique {
	case finishedLine:
		return l.filled
	case lastCells:
		return l.empty
	case smallGap, smallGapInReach:
		return only(f.settles.empty.first() - 1).or(only(f.settles.empty.last() + 1))
	case edgeAnchor:
		anchor := l.position(f.args[0])
		if anchor < l.open().first() {
			return below(anchor + 1)
		}
		return span{anchor, l.length}.cells()
	}
	args := f.args
	for range f.runs {
		cells = cells.or(span{l.position(args[1]), l.position(args[2]) + 1}.cells())
		args = args[1+args[0]:]
	}
	return cells
}
