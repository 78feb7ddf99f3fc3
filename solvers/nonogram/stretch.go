package nonogram

import "example.com/glassbox/recorder/trace"

var stretch = newTechnique(trace.Reason{
	Code: "stretch", Rank: rankStretch,
	Args:      []trace.Arg{runArg, blockArg, slideArg},
	Name:      trace.Msg("Stretching a block"),
	Sentence:  trace.Msg("In {line}, {run} can only belong to the clue’s {block}. Pushed {slide}, that block also covers {fill}, which must be filled."),
	Brief:     trace.Msg("the {block} in {line} stretches over {fill}"),
	Lesson:    trace.Msg("A filled cell holds its block on a short lead. Slide the block each way without uncovering that cell, and fill what it covers both times."),
	Questions: []trace.Question{whichRule("finished-line", "small-gap", "splitting")},
}, func(l *line) (known, []int) {
	for block := range l.clue {
		if runs, fill := l.runsIn(block), l.core(block).without(l.filled); len(runs) == 1 && !fill.isEmpty() {
			return known{filled: fill}, append(l.appendRun(nil, runs[0]), l.blockArg(block), l.slideArg())
		}
	}
	return known{}, nil
})
