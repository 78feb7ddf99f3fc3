package nonogram

// line is a row or a column as a person studies it: what is settled, and how far
// each block can be pushed either way.
type line struct {
	known
	puzzle *clues
	number int
	length int
	clue   []int

	fits bool // whether any arrangement is left; the fields below hold only if so
	// leftmost and rightmost give each block's start in the two extreme packings.
	leftmost, rightmost []int
	sure                known // the open cells on which all arrangements agree
}

// study works out one line into l, whose memory it reuses.
func (g *grid) study(number int, l *line) {
	*l = line{
		known: g.known[number], puzzle: g.clues, number: number, length: g.length(number), clue: g.lines[number],
		leftmost: l.leftmost[:0], rightmost: l.rightmost[:0],
	}
	sure, fits := g.solver.solve(l.clue, l.length, l.known)
	if !fits {
		return
	}
	l.fits, l.sure = true, sure.without(l.settled())
	for _, starts := range g.solver.starts[:len(l.clue)] {
		l.leftmost, l.rightmost = append(l.leftmost, starts.first()), append(l.rightmost, starts.last())
	}
}

func (l *line) open() bitset { return below(l.length).without(l.settled()) }

// gaps returns the stretches that the crosses cut the line into.
func (l *line) gaps() []span { return below(l.length).without(l.empty).spans() }

// widestGap returns the length of the longest stretch that some crosses leave.
func (l *line) widestGap(crosses bitset) (widest int) {
	for _, gap := range below(l.length).without(crosses).spans() {
		widest = max(widest, gap.size())
	}
	return widest
}

// beside returns the open cells at the two ends of s, just outside it.
func (l *line) beside(s span) bitset { return only(s.from - 1).or(only(s.to)).and(l.open()) }

// reach returns the cells between the two extreme positions of a block.
func (l *line) reach(block int) span {
	return span{l.leftmost[block], l.rightmost[block] + l.clue[block]}
}

// core returns the cells that a block covers in both packings, and so in all.
func (l *line) core(block int) bitset {
	return span{l.rightmost[block], l.leftmost[block] + l.clue[block]}.cells()
}

// runsIn returns the runs of filled cells that can belong to no other block.
func (l *line) runsIn(block int) []span { return l.core(block).and(l.filled).spans() }

// isPlaced reports whether a block has only one position, and is filled in there.
func (l *line) isPlaced(block int) bool {
	return l.leftmost[block] == l.rightmost[block] && l.core(block).without(l.filled).isEmpty()
}

// longestReaching returns the length of the longest block whose reach holds all of s, or 0.
func (l *line) longestReaching(s span) int {
	longest := 0
	for block, size := range l.clue {
		if l.reach(block).holds(s) {
			longest = max(longest, size)
		}
	}
	return longest
}

// position returns where a cell of the line lies in it.
func (l *line) position(cell int) int {
	row, column := l.puzzle.inRow(cell)
	if l.puzzle.isRow(l.number) {
		return column
	}
	return row
}

// The methods below give parts of the line as arguments of a step; see types.go.

func (l *line) cellArg(p int) int      { return l.puzzle.cell(l.number, p) }
func (l *line) blockArg(block int) int { return l.puzzle.firstBlock[l.number] + block }

func (l *line) slideArg() int {
	if l.puzzle.isRow(l.number) {
		return 0
	}
	return 1
}

// appendCells appends an argument of type "[]cell".
func (l *line) appendCells(args []int, cells bitset) []int {
	args = append(args, cells.count())
	for p := range cells.all() {
		args = append(args, l.cellArg(p))
	}
	return args
}

// appendRun appends an argument of type "run" or "bad-run".
func (l *line) appendRun(args []int, s span) []int {
	return l.appendCells(append(args, 3+s.size(), l.cellArg(s.from), l.cellArg(s.to-1)), s.cells())
}
