package nonogram

import "example.com/glassbox/recorder/trace"

var outOfReach = newTechnique(trace.Reason{
	Code: "out-of-reach", Rank: rankReach,
	Args:     []trace.Arg{slideArg, {Name: "cells", Type: "[]cell"}, {Name: "others", Type: "[]cell"}},
	Name:     trace.Msg("Out of reach"),
	Sentence: trace.Msg("In {line}, no block of the clue {clue} can get as far as {cross}, even when pushed {slide}. So cross out {cells|that cell|those {#cells} cells}."),
	Brief:    trace.Msg("no block in {line} reaches {cross}"),
	Lesson:   trace.Msg("A block must keep its filled cells covered, so it can slide only so far. A cell beyond the reach of every block is empty."),
	Questions: []trace.Question{
		{Topic: trace.WhichPlace, Answer: "cells", Ties: "others", Prompt: trace.Msg("Look at {line} alone. Pick an undecided cell that none of its blocks can reach.")},
		whichRule("overlap", "joining", "last-cells"),
	},
}, func(l *line) (known, []int) {
	beyond := l.open()
	for block := range l.clue {
		beyond = beyond.without(l.reach(block).cells())
	}
	args := l.appendCells([]int{l.slideArg()}, beyond)
	return known{empty: beyond}, l.appendCells(args, l.sure.empty.without(beyond))
})
