package nonogram

import "example.com/glassbox/recorder/trace"

var overlap = newTechnique(trace.Reason{
	Code: "overlap", Rank: rankOverlap,
	Args: []trace.Arg{
		{Name: "blocks", Type: "[]block", Role: trace.Because}, slideArg,
		{Name: "cells", Type: "[]cell"},
		{Name: "others", Type: "[]cell"}, // what else the line could fill, which a quiz must accept
	},
	Name:     trace.Msg("Overlap"),
	Sentence: trace.Msg("In {line}, the clue’s {blocks} {blocks|has|have} little room to slide. Pushed {slide}, {blocks|it still covers|they still cover} {fill}. So fill {cells|that cell|those {#cells} cells}."),
	Brief:    trace.Msg("overlap in {line} fills {fill}"),
	Lesson:   trace.Msg("Push all the blocks to one end of the line, then to the other. A cell that the same block covers both times is filled, wherever that block ends up."),
	Questions: []trace.Question{
		{Topic: trace.WhichPlace, Answer: "cells", Prompt: trace.Msg("In {line}, imagine the blocks pushed {slide}. Pick an undecided cell that the same block covers both times."), Ties: "others"},
		whichRule("finished-line", "small-gap", "splitting"),
	},
}, func(l *line) (known, []int) {
	// A block that already holds a filled cell is left to stretching and joining.
	var fill bitset
	args := []int{0}
	for block := range l.clue {
		if core := l.core(block); !core.isEmpty() && core.and(l.filled).isEmpty() {
			fill, args = fill.or(core), append(args, l.blockArg(block))
		}
	}
	args[0] = len(args) - 1
	args = l.appendCells(append(args, l.slideArg()), fill)
	return known{filled: fill}, l.appendCells(args, l.sure.filled.without(fill))
})
