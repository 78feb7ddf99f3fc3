package nonogram

import "example.com/glassbox/recorder/trace"

var blankLine = newTechnique(trace.Reason{
	Code: "blank-line", Rank: rankFinished, Weight: trace.Routine,
	Name:     trace.Msg("Blank line"),
	Sentence: trace.Msg("The clue of {line} is 0: it has no blocks at all. So cross out {cross}."),
	Brief:    trace.Same("{line}"),
	Lesson:   trace.Msg("A line whose clue is 0 has no filled cell."),
}, func(l *line) (known, []int) {
	if len(l.clue) > 0 {
		return known{}, nil
	}
	return known{empty: l.open()}, nil
})

var finishedLine = newTechnique(trace.Reason{
	Code: "finished-line", Rank: rankFinished, Weight: trace.Routine,
	Name:      trace.Msg("Finished line"),
	Sentence:  trace.Msg("In {line}, all that the clue {clue} asks for is already filled. So cross out the rest: {cross}."),
	Brief:     trace.Same("{line}"),
	Lesson:    trace.Msg("Once a line shows every block of its clue, all its other cells are empty."),
	Questions: []trace.Question{whichRule("overlap", "joining", "edge-anchor")},
}, func(l *line) (known, []int) {
	if l.filled.count() != total(l.clue) {
		return known{}, nil
	}
	return known{empty: l.open()}, nil
})
