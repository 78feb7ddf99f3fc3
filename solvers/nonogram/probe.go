package nonogram

import (
	"iter"

	"example.com/glassbox/recorder/trace"
)

// How much unrecorded work probing may do, in units of [grid.effort].
const (
	thoroughProbing = 20_000_000 // before the first guess
	quickProbing    = 300_000    // once there has been a guess anyway
	comparingProofs = 400_000    // in search of a better proof than the first one found
)

// move is a value for a cell.
type move struct{ cell, value int }

// prober tries both values in one open cell after another, and follows each
// through the lines, in search of a contradiction. Nothing of this is recorded.
type prober struct {
	*grid
	poll   func()
	cursor int // the cell to try next; probing goes on from where it last stopped
	guess  int // the best cell to guess at, if the last probing found no contradiction
}

// contradictions yields the moves that break a line, with that line, until it has been
// round the board or used up its effort. The grid is as the move left it during each yield.
func (h *prober) contradictions(effort int) iter.Seq2[move, int] {
	return func(yield func(move, int) bool) {
		start, limit, best := len(h.trail), h.effort+effort, 0
		for range h.cells() {
			cell := h.cursor
			h.cursor = (cell + 1) % h.cells()
			if h.at(cell) != open {
				continue
			}
			var gains [empty + 1]int
			for value := filled; value <= empty; value++ {
				broken := h.assume(cell, value)
				gains[value] = len(h.trail) - start
				more := broken == trace.None || yield(move{cell, value}, broken)
				if h.rewind(start); !more {
					return
				}
			}
			// The cell whose weaker value settles most keeps the search tree small.
			least, most := min(gains[filled], gains[empty]), max(gains[filled], gains[empty])
			if score := least*h.cells() + most; score > best {
				best, h.guess = score, cell
			}
			if h.poll(); h.effort > limit {
				return
			}
		}
	}
}

// firstProof returns the first proof by contradiction that quick probing finds, or nil.
func (h *prober) firstProof() *proof {
	start := len(h.trail)
	for wrong, broken := range h.contradictions(quickProbing) {
		return h.extractProof(start, wrong, broken)
	}
	return nil
}

// bestProof returns the proof that is most worth reading among those it finds, or nil.
func (h *prober) bestProof() *proof {
	var best *proof
	start, limit := len(h.trail), 0
	for wrong, broken := range h.contradictions(thoroughProbing) {
		p := h.extractProof(start, wrong, broken)
		h.rewind(start)
		h.assume(wrong.cell, opposite(wrong.value))
		p.gain = len(h.trail) - start
		if best == nil {
			best, limit = p, h.effort+comparingProofs
		}
		if p.isBetterThan(best) {
			best = p
		}
		if h.effort > limit {
			break
		}
	}
	return best
}

// firstContradiction returns a move that quick probing finds to be wrong.
func (h *prober) firstContradiction() (wrong move, found bool) {
	for wrong := range h.contradictions(quickProbing) {
		return wrong, true
	}
	return move{}, false
}
