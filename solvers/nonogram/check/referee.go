package check

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

// Move implements [verify.Referee]. A move must leave its row and its column an arrangement.
func (c *checker) Move(board []int, slot, value int) ([]trace.Change, error) {
	if slot >= c.cells() || board[slot] != open || value != filled && value != empty {
		return nil, verify.False("only an undecided cell can be filled or crossed out")
	}
	for _, number := range c.linesThrough(slot) {
		l := c.read(board, number)
		if l.cells[l.position(slot)] = value; !l.solve() {
			return nil, verify.False("%s then no longer fits its clue", l.name())
		}
	}
	return []trace.Change{{Slot: slot, Value: value}}, nil
}

// Completes implements [verify.Referee].
func (c *checker) Completes(board []int, slot, value int, with bool) (possible, settled bool) {
	cells := slices.Clone(board[:c.cells()])
	if !with {
		value = filled + empty - value
	}
	if cells[slot] != open && cells[slot] != value {
		return false, true
	}
	cells[slot] = value
	count, settled := c.countSolutions(cells, 1)
	return count > 0, settled
}

// Solvable implements [verify.Referee].
func (c *checker) Solvable([]int) (solvable, settled bool) {
	count, settled := c.countSolutions(make([]int, c.cells()), 1)
	return count > 0, settled
}

// entryEffort is what a count of solutions is charged for one entry of a line's table.
const entryEffort = 12

// counter counts solutions by solving lines and trying both values of a cell.
type counter struct {
	*checker
	found, enough int
}

// countSolutions counts the ways to finish a grid, up to enough. It may change cells.
func (c *checker) countSolutions(cells []int, enough int) (count int, settled bool) {
	n := counter{checker: c, enough: enough}
	lines := make([]int, len(c.clues))
	for number := range lines {
		lines[number] = number
	}
	c.BeginSearch()
	n.search(cells, lines)
	return n.found, n.found == enough || !c.GaveUp()
}

func (n *counter) search(cells, changed []int) {
	if n.found == n.enough || !n.settleLines(cells, changed) {
		return
	}
	cell := slices.Index(cells, open)
	if cell < 0 {
		n.found++
		return
	}
	for _, value := range []int{filled, empty} {
		tried, lines := slices.Clone(cells), n.linesThrough(cell)
		tried[cell] = value
		n.Spend(entryEffort * len(cells))
		n.search(tried, lines[:])
	}
}

// settleLines solves the queued lines and those that they change. It fails if one breaks, or the effort is spent.
func (n *counter) settleLines(cells, queue []int) bool {
	for ; len(queue) > 0; queue = queue[1:] {
		l := n.read(cells, queue[0])
		if n.GaveUp() || !l.solve() {
			return false
		}
		n.Spend(entryEffort * len(l.tails))
		for p, value := range l.cells {
			if value == l.forced[p] {
				continue
			}
			cells[l.cell(p)] = l.forced[p]
			if other := n.linesThrough(l.cell(p))[1-l.axis()]; !slices.Contains(queue, other) {
				queue = append(queue, other)
			}
		}
	}
	return true
}
