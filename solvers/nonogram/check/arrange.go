package check

import "slices"

// manyWays is where a count of arrangements stops.
const manyWays = 1_000_000

// solve counts the line's arrangements and finds what they share. It reports whether there are any.
//
// An arrangement is a walk along the line. At each position it either skips an empty cell,
// or lays the next block and the empty cell after it. One more empty cell ends the line.
func (l *line) solve() bool {
	l.uncrossed = zeroed(l.uncrossed, len(l.cells)+1)
	for p, value := range slices.Backward(l.cells) {
		if value != empty {
			l.uncrossed[p] = l.uncrossed[p+1] + 1
		}
	}
	l.countTails()
	l.walk()
	l.ways = l.tails[0]
	return l.ways > 0
}

// state numbers the point of a walk at which so many blocks lie before position p.
func (l *line) state(blocks, p int) int { return blocks*(len(l.cells)+2) + p }

func (l *line) canSkip(p int) bool { return p == len(l.cells) || l.cells[p] != filled }

func (l *line) canLay(block, p int) bool {
	return block < len(l.clue) && l.uncrossed[p] >= l.clue[block] && l.canSkip(p+l.clue[block])
}

func (l *line) afterLaying(block, p int) int { return l.state(block+1, p+l.clue[block]+1) }

// countTails finds, for each state, in how many ways the walk can go on to the end.
func (l *line) countTails() {
	end := l.state(len(l.clue), len(l.cells)+1)
	l.tails = zeroed(l.tails, end+1)
	l.tails[end] = 1
	for block := len(l.clue); block >= 0; block-- {
		for p := len(l.cells); p >= 0; p-- {
			at := l.state(block, p)
			if l.canSkip(p) {
				l.tails[at] = l.tails[at+1]
			}
			if l.canLay(block, p) {
				l.tails[at] = min(l.tails[at]+l.tails[l.afterLaying(block, p)], manyWays)
			}
		}
	}
}

// walk makes every move that can still reach the end, and notes what each makes of its cells.
func (l *line) walk() {
	l.left, l.right = l.left[:0], zeroed(l.right, len(l.clue))
	l.forced, l.reached = zeroed(l.forced, len(l.cells)+1), zeroed(l.reached, len(l.tails))
	l.reached[0] = true
	for block := range len(l.clue) + 1 {
		for p := range len(l.cells) + 1 {
			at := l.state(block, p)
			if l.reached[at] && l.canSkip(p) && l.tails[at+1] > 0 {
				l.reached[at+1] = true
				l.forced[p] |= empty
			}
			if l.reached[at] && l.canLay(block, p) && l.tails[l.afterLaying(block, p)] > 0 {
				l.reached[l.afterLaying(block, p)] = true
				l.noteBlock(block, p)
			}
		}
	}
	for p, values := range l.forced {
		if values == filled|empty {
			l.forced[p] = open
		}
	}
}

func (l *line) noteBlock(block, start int) {
	if len(l.left) == block {
		l.left = append(l.left, start)
	}
	l.right[block] = start
	end := start + l.clue[block]
	for p := start; p < end; p++ {
		l.forced[p] |= filled
	}
	l.forced[end] |= empty
}

func zeroed[T any](s []T, n int) []T {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}
