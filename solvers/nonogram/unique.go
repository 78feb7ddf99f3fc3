package nonogram

import (
	"slices"

	"example.com/glassbox/recorder/trace"
)

// uniquenessEffort is how much more effort the search for a second solution may take than the solve did.
const uniquenessEffort = 10_000_000

// isUnique reports whether the solution on the board is the only one, or nil if a bounded
// search cannot tell. It retraces the solve on a grid of its own. A second solution must
// part from the first at a try that filled a cell, for the other value is yet to be tried there.
func (s *solver) isUnique() *bool {
	if len(s.branches) == 0 {
		return new(true)
	}
	h := &prober{grid: newGrid(s.clues), poll: s.log.Poll}
	limit := s.effort + uniquenessEffort
	h.followAll()
	for i, spot := range s.trail {
		cell := s.cell(spot.line, spot.p)
		if h.at(cell) != open {
			continue
		}
		if _, tried := slices.BinarySearch(s.branches, i); tried && s.at(cell) == filled && h.completes(move{cell, empty}, limit) {
			return new(false)
		}
		if h.effort > limit {
			return nil
		}
		h.assume(cell, s.at(cell))
	}
	return new(true)
}

// completes reports whether it finds a solution with a move before its effort passes limit.
func (h *prober) completes(m move, limit int) bool {
	defer h.rewind(len(h.trail))
	for h.effort <= limit && h.assume(m.cell, m.value) == trace.None {
		if h.openCells() == 0 {
			return true
		}
		wrong, found := h.firstContradiction()
		if !found {
			if wrong = (move{h.guess, filled}); h.completes(wrong, limit) {
				return true
			}
		}
		m = move{wrong.cell, opposite(wrong.value)}
	}
	return false
}
