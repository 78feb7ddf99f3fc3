package nonogram

// known is what is settled in one line.
type known struct{ filled, empty bitset }

func (k known) settled() bitset { return k.filled.or(k.empty) }

func (k known) without(cells bitset) known {
	return known{k.filled.without(cells), k.empty.without(cells)}
}

// includes reports whether k says all that other does.
func (k known) includes(other known) bool {
	return other.filled.without(k.filled).or(other.empty.without(k.empty)).isEmpty()
}

func (k known) at(p int) int {
	switch {
	case k.filled.has(p):
		return filled
	case k.empty.has(p):
		return empty
	}
	return open
}

func (k *known) put(p, value int) {
	if value == filled {
		k.filled = k.filled.or(only(p))
	} else {
		k.empty = k.empty.or(only(p))
	}
}

const maxBlocks = (maxSide + 1) / 2

// lineSolver finds what all the arrangements of a line's blocks have in common,
// without listing them. It treats the line as having one more cell, which is
// empty, so that every block is followed by an empty cell.
type lineSolver struct {
	// starts[i] holds, after solve, each position where some arrangement begins block i.
	starts [maxBlocks]bitset
	// ready[i] holds each position before which exactly i blocks can lie.
	ready [maxBlocks + 1]bitset
}

// solve returns every cell on which all arrangements agree, or false if there is no arrangement.
func (s *lineSolver) solve(clue []int, length int, k known) (sure known, ok bool) {
	cells := below(length)
	mayFill, maySkip := cells.without(k.empty), below(length+1).without(k.filled)

	// Forwards: where each block can go, given the blocks before it.
	s.ready[0] = only(0).walk(maySkip)
	for i, size := range clue {
		s.starts[i] = s.ready[i].and(mayFill.roomFor(size)).and(maySkip.backwards(size))
		s.ready[i+1] = s.starts[i].forwards(size + 1).walk(maySkip)
	}
	goal := only(length + 1).and(s.ready[len(clue)])
	if goal.isEmpty() {
		return known{}, false
	}

	// Backwards: keep the places that also leave room for the blocks after it.
	var everFilled, everEmpty bitset
	for i := len(clue); ; i-- {
		onCourse := goal.walkBack(maySkip)
		everEmpty = everEmpty.or(onCourse.backwards(1).and(s.ready[i]).and(maySkip))
		if i == 0 {
			return known{filled: cells.without(everEmpty), empty: cells.without(everFilled)}, true
		}
		size := clue[i-1]
		goal = s.starts[i-1].and(onCourse.backwards(size + 1))
		s.starts[i-1] = goal
		everFilled, everEmpty = everFilled.or(goal.spread(size)), everEmpty.or(goal.forwards(size))
	}
}
