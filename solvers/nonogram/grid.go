package nonogram

import (
	"math/bits"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/grounds"
)

// grid is a board that can be worked on quickly and without a record, and wound back.
type grid struct {
	*clues
	known  []known // by line
	trail  []spot  // the settled cells, oldest first
	solver lineSolver

	queue  []int
	queued []bool
	memory []memo
	effort int // counts lines looked at, blocks laid out and cells settled, to bound unrecorded work

	// While a proof is extracted, each cell that followed from its move counts as a step.
	followed *grounds.Ledger // its facts are the cells
	trim     grounds.Trim
}

// spot is a cell, as a position in the line that settled it.
type spot struct{ line, p int }

// memo is one result of the line solver. Probing meets the same lines again and again.
type memo struct {
	line        int32
	fits        bool
	given, sure known
}

const memoryBits = 15

func newGrid(c *clues) *grid {
	return &grid{clues: c, known: make([]known, len(c.lines)), queued: make([]bool, len(c.lines)), followed: grounds.NewLedger(c.cells())}
}

func (g *grid) at(cell int) int {
	line, p := g.inRow(cell)
	return g.known[line].at(p)
}

func (g *grid) openCells() int { return g.cells() - len(g.trail) }

// put settles an open cell, and returns the line that crosses there.
func (g *grid) put(line, p, value int) int {
	other, q := g.crossing(line, p)
	g.known[line].put(p, value)
	g.known[other].put(q, value)
	g.trail = append(g.trail, spot{line, p})
	g.effort++
	return other
}

// rewind opens cells again, until only the first n of the trail are settled.
func (g *grid) rewind(n int) {
	for _, s := range g.trail[n:] {
		other, q := g.crossing(s.line, s.p)
		g.known[s.line] = g.known[s.line].without(only(s.p))
		g.known[other] = g.known[other].without(only(q))
	}
	g.trail = g.trail[:n]
}

// assume settles an open cell and all that follows from it, line by line.
// It returns the line that no longer fits, or [trace.None].
func (g *grid) assume(cell, value int) (broken int) {
	row, p := g.inRow(cell)
	g.enqueue(row)
	g.enqueue(g.put(row, p, value))
	return g.follow()
}

// followAll is like assume, but starts from every line and assumes nothing.
func (g *grid) followAll() (broken int) {
	for line := range g.lines {
		g.enqueue(line)
	}
	return g.follow()
}

func (g *grid) enqueue(line int) {
	if !g.queued[line] {
		g.queued[line], g.queue = true, append(g.queue, line)
	}
}

func (g *grid) follow() (broken int) {
	broken = trace.None
	for done := 0; done < len(g.queue); { // the queue grows on the way
		line := g.queue[done]
		g.queued[line], done = false, done+1
		if broken != trace.None {
			continue
		}
		m := g.recall(line, g.known[line])
		if !m.fits {
			broken = line
			continue
		}
		for p := range m.sure.settled().without(m.given.settled()).all() {
			g.enqueue(g.put(line, p, m.sure.at(p)))
		}
	}
	g.queue = g.queue[:0]
	return broken
}

// recall solves a line, unless it remembers the result. The result lasts until the next call.
func (g *grid) recall(line int, k known) *memo {
	g.effort++
	if g.memory == nil {
		g.memory = make([]memo, 1<<memoryBits)
	}
	m := &g.memory[hash(k.empty, hash(k.filled, uint64(line)<<56))>>(64-memoryBits)]
	if id := int32(line + 1); m.line != id || m.given != k {
		m.line, m.given = id, k
		g.effort += len(g.lines[line])
		m.sure, m.fits = g.solver.solve(g.lines[line], g.length(line), k)
	}
	return m
}

func hash(s bitset, seed uint64) uint64 {
	const golden = 0x9E3779B97F4A7C15
	return (bits.RotateLeft64(seed, 32) ^ s.low ^ bits.RotateLeft64(s.mid, 21) ^ bits.RotateLeft64(s.high, 43)) * golden
}
