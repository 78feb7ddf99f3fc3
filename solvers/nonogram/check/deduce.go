package check

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

// technique checks a step's own arguments against a solved line, and returns the open
// positions that its rule fills and crosses out. It returns none if the rule does not apply.
type technique func(s *verify.Step, l *line) (fill, cross []int)

// deduction holds a step to its technique, and the technique to the line's arrangements.
func (c *checker) deduction(t technique) verify.Rule {
	return func(s *verify.Step) error {
		l := c.read(s.Board, s.Int("line"))
		s.Want("clue", l.number)
		if !l.solve() {
			return verify.False("%s no longer fits its clue", l.name())
		}
		fill, cross := t(s, l)
		if len(fill)+len(cross) == 0 {
			return verify.False("its rule does not apply to %s in the way it says", l.name())
		}
		s.WantList("fill", l.stretches(fill, filled))
		s.WantList("cross", l.stretches(cross, empty))
		c.wantPackings(s, l)

		for value, positions := range [...][]int{filled: fill, empty: cross} {
			for _, p := range positions {
				if l.forced[p] != value {
					return verify.False("%s can be laid out with another value in %s", l.name(), s.Name("cell", l.cell(p)))
				}
				l.cells[p] = value
			}
		}
		for block := range l.clue {
			if l.isPlaced(block) {
				c.allowStrike(s, l, block)
			}
		}
		c.allowSettling(s, l.cellsAt(fill), l.cellsAt(cross))
		return c.wantGrounded(s, func(l *line) bool { return l.forces(fill, filled) && l.forces(cross, empty) })
	}
}

// stretches returns positions as steps give them: each run of neighbours, after its value.
func (l *line) stretches(positions []int, value int) (ints []int) {
	for len(positions) > 0 {
		size := 1
		for size < len(positions) && positions[size] == positions[0]+size {
			size++
		}
		ints = append(append(ints, value), l.spelt(run{positions[0], positions[0] + size})...)
		positions = positions[size:]
	}
	return ints
}

func (c *checker) wantPackings(s *verify.Step, l *line) {
	if len(l.clue) == 0 {
		return
	}
	s.WantMark(trace.Shown, c.tracks+l.axis(), 1+l.axis())
	for track, starts := range [...][]int{l.left, l.right} {
		for block, start := range starts {
			if l.isRow {
				s.WantMark(trace.Shown, c.rowBars+track*c.width+start, l.clue[block])
			} else {
				s.WantMark(trace.Shown, c.columnBars+start*2+track, l.clue[block])
			}
		}
	}
}

// axis is 0 for a row and 1 for a column.
func (l *line) axis() int {
	if l.isRow {
		return 0
	}
	return 1
}

// allowSettling lets a step fill and cross out cells, and strike off the clues that this finishes.
func (c *checker) allowSettling(s *verify.Step, fill, cross []int) {
	lines := make([]int, 0, 8)
	for value, cells := range [...][]int{filled: fill, empty: cross} {
		for _, cell := range cells {
			s.Allow(cell, value)
			for _, number := range c.linesThrough(cell) {
				if !slices.Contains(lines, number) {
					lines = append(lines, number)
				}
			}
		}
	}
	for _, number := range lines {
		l := c.read(s.Board, number)
		for p := range l.cells {
			l.cells[p] = s.After(l.cell(p))
		}
		c.allowFinished(s, l)
	}
}

// allowFinished strikes off a whole clue that the line shows, or else the blocks that match
// it from either edge, as far in as no cell is open.
func (c *checker) allowFinished(s *verify.Step, l *line) {
	whole := l.showsClue()
	runs := l.runs()
	for i := range min(len(runs), len(l.clue)) {
		if r := runs[i]; r.size() != l.clue[i] || !whole && slices.Contains(l.cells[:r.start], open) {
			break
		}
		c.allowStrike(s, l, i)
	}
	for i := range min(len(runs), len(l.clue)) {
		block := len(l.clue) - 1 - i
		if r := runs[len(runs)-1-i]; r.size() != l.clue[block] || slices.Contains(l.cells[r.end:], open) {
			break
		}
		c.allowStrike(s, l, block)
	}
}

func (c *checker) allowStrike(s *verify.Step, l *line, block int) {
	s.Allow(c.cells()+l.firstBlock+block, l.clue[block]+c.longest)
}
