package nonogram

import "example.com/glassbox/recorder/trace"

var lastCells = newTechnique(trace.Reason{
	Code: "last-cells", Rank: rankCounting, Weight: trace.Routine,
	Args:      []trace.Arg{{Name: "missing"}},
	Name:      trace.Msg("Last cells"),
	Sentence:  trace.Msg("In {line}, the clue {clue} needs {missing} more filled {missing|cell, and just one is|cells, and just {missing} are} still undecided. So fill {fill}."),
	Brief:     trace.Same("{line} ({fill})"),
	Lesson:    trace.Msg("If a line has only as many undecided cells as its clue still needs, they are all filled."),
	Questions: []trace.Question{{Topic: trace.WhichValue, Answer: "missing", Prompt: trace.Msg("How many more filled cells does {line} need?")}},
}, func(l *line) (known, []int) {
	missing := total(l.clue) - l.filled.count()
	if l.open().count() != missing {
		return known{}, nil
	}
	return known{filled: l.open()}, []int{missing}
})
