package check

import (
	"slices"

	"example.com/glassbox/recorder/trace"
)

// line is a copy of one row or column.
type line struct {
	number, index int // among all lines, and among the rows or the columns
	isRow         bool
	first, stride int // of its cells on the board
	firstBlock    int
	clue, cells   []int

	// These are set by solve.
	left, right []int // each block's lowest and highest start
	forced      []int // by position: the value that all arrangements give, or open
	ways        int
	uncrossed   []int // by position: how many cells from there on have no cross
	tails       []int // see countTails
	reached     []bool
	runBuffer   []run
}

// run is the positions from start up to, but not including, end.
type run struct{ start, end int }

func (r run) size() int { return r.end - r.start }

// read returns a line of the board, which lasts until the next is read.
func (c *checker) read(board []int, number int) *line {
	l := &c.scratch
	l.number, l.clue, l.firstBlock, l.isRow = number, c.clues[number], c.firstBlock[number], number < c.height
	length := c.width
	l.index, l.first, l.stride = number, number*c.width, 1
	if !l.isRow {
		l.index, l.first, l.stride, length = number-c.height, number-c.height, c.width, c.height
	}
	l.cells = l.cells[:0]
	for p := range length {
		l.cells = append(l.cells, board[l.cell(p)])
	}
	return l
}

func (l *line) name() trace.Text {
	if l.isRow {
		return trace.Msgf("row %d", l.index+1)
	}
	return trace.Msgf("column %d", l.index+1)
}

func (l *line) cell(p int) int { return l.first + p*l.stride }

// position returns where a cell is in the line, or [trace.None].
func (l *line) position(cell int) int {
	if p := (cell - l.first) / l.stride; 0 <= p && p < len(l.cells) && l.cell(p) == cell {
		return p
	}
	return trace.None
}

func (l *line) count(value int) (n int) {
	for _, held := range l.cells {
		if held == value {
			n++
		}
	}
	return n
}

// runs returns the runs of filled cells, which last until it is called again.
func (l *line) runs() []run {
	runs := l.runBuffer[:0]
	for p, value := range l.cells {
		switch {
		case value != filled:
		case p > 0 && l.cells[p-1] == filled:
			runs[len(runs)-1].end++
		default:
			runs = append(runs, run{p, p + 1})
		}
	}
	l.runBuffer = runs
	return runs
}

func (l *line) showsClue() bool {
	return slices.EqualFunc(l.runs(), l.clue, func(r run, size int) bool { return r.size() == size })
}

// openWhere returns the open positions that pass a test.
func (l *line) openWhere(passes func(p int) bool) (positions []int) {
	for p, value := range l.cells {
		if value == open && passes(p) {
			positions = append(positions, p)
		}
	}
	return positions
}

func (l *line) openIn(r run) []int {
	return l.openWhere(func(p int) bool { return r.start <= p && p < r.end })
}

// forcedTo returns the open positions to which every arrangement gives a value.
func (l *line) forcedTo(value int) []int {
	return l.openWhere(func(p int) bool { return l.forced[p] == value })
}

// core returns the cells that a block covers at both its extremes.
func (l *line) core(block int) run {
	return run{l.right[block], max(l.left[block]+l.clue[block], l.right[block])}
}

// reach returns the cells that a block passes over between its extremes.
func (l *line) reach(block int) run { return run{l.left[block], l.right[block] + l.clue[block]} }

func (l *line) isPlaced(block int) bool {
	return l.left[block] == l.right[block] && len(l.openIn(l.core(block))) == 0
}

func (l *line) cellsAt(positions []int) []int {
	cells := make([]int, len(positions))
	for i, p := range positions {
		cells[i] = l.cell(p)
	}
	return cells
}

// spelt returns a run as steps give it: its two ends, and then its cells as a list.
func (l *line) spelt(r run) []int {
	ints := []int{l.cell(r.start), l.cell(r.end - 1), r.size()}
	for p := r.start; p < r.end; p++ {
		ints = append(ints, l.cell(p))
	}
	return ints
}
