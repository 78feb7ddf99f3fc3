package nonogram

import "example.com/glassbox/recorder/trace"

// uniquenessEffort bounds the search for a second solution, in lines looked at.
const uniquenessEffort = 10_000_000

// isUnique reports whether solution is the only one, or nil if a bounded search cannot tell.
func isUnique(c *clues, solution []int, poll func()) *bool {
	h := &hunter{grid: newGrid(c), poll: poll}
	h.followAll()
	second := h.findsAnother(solution, false)
	if !second && h.effort > uniquenessEffort {
		return nil
	}
	return new(!second)
}

// findsAnother searches for a solution other than the given one, from which the
// grid may have parted already. The caller winds the grid back.
func (h *hunter) findsAnother(solution []int, parted bool) bool {
	for h.openCells() > 0 {
		if h.effort > uniquenessEffort {
			return false
		}
		next, found := h.firstContradiction()
		if !found {
			next = move{h.guess, filled}
			if !parted {
				next.value = opposite(solution[next.cell])
			}
			start := len(h.trail)
			if h.assume(next.cell, next.value); h.findsAnother(solution, true) {
				return true
			}
			h.rewind(start)
		}
		if h.assume(next.cell, opposite(next.value)) != trace.None {
			return false
		}
	}
	return parted
}

// firstContradiction returns a move that a quick hunt finds to be wrong.
func (h *hunter) firstContradiction() (wrong move, found bool) {
	for wrong := range h.contradictions(quickHunt) {
		return wrong, true
	}
	return move{}, false
}
