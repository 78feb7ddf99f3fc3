package nonogram

import "example.com/glassbox/recorder/trace"

// arrangements is the complete line solver: it settles all that one line can.
var arrangements = newTechnique(trace.Reason{
	Code: "arrangements", Rank: rankArrangements,
	Args:      []trace.Arg{{Name: "ways"}, {Name: "cells", Type: "[]cell"}}, // ways is 0 for a million or more
	Name:      trace.Msg("What all arrangements share"),
	Sentence:  trace.Msg("In {line}, the clue {clue} can now be laid out in {ways|a million ways or more, which all agree on|only one way, which settles|{ways} ways, which all agree on} {#cells} undecided {cells|cell|cells}. {fill|So cross out {cross}.|{cross|So fill {fill}.|So fill {fill}, and cross out {cross}.|So fill {fill}, and cross out {cross}.}|{cross|So fill {fill}.|So fill {fill}, and cross out {cross}.|So fill {fill}, and cross out {cross}.}}"),
	Brief:     trace.Msg("{line} settles {#cells} {cells|cell|cells}"),
	Lesson:    trace.Msg("Think of every way to lay a line's blocks out that agrees with its settled cells. A cell that is filled in all of them is filled, and one that is filled in none is empty."),
	Questions: []trace.Question{{Topic: trace.WhichPlace, Answer: "cells", Prompt: trace.Msg("Look at {line} alone. Pick an undecided cell that comes out the same however its blocks are laid out.")}},
}, func(l *line) (known, []int) {
	return l.sure, l.appendCells([]int{l.ways() % manyWays}, l.sure.settled())
})

// manyWays is where the counting of arrangements stops.
const manyWays = 1_000_000

// ways counts the line's arrangements, up to manyWays.
func (l *line) ways() int {
	// before[p] counts the ways to lay the blocks so far before position p, each with its empty cell.
	var before [maxSide + 2]int
	before[0] = 1
	for block, from := 0, 0; ; block++ {
		for p := from; p <= l.length; p++ {
			if !l.filled.has(p) {
				before[p+1] = min(before[p+1]+before[p], manyWays)
			}
		}
		if block == len(l.clue) {
			return before[l.length+1]
		}
		var next [maxSide + 2]int
		size := l.clue[block]
		starts := l.reach(block).cells().without(l.empty).roomFor(size).without(l.filled.backwards(size))
		for p := range starts.all() {
			next[p+size+1] = before[p]
		}
		before, from = next, l.leftmost[block]+size
	}
}
