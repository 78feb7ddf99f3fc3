package nonogram

import "example.com/glassbox/recorder/trace"

var joining = newTechnique(trace.Reason{
	Code: "joining", Rank: rankJoin,
	Args:      []trace.Arg{{Name: "first", Type: "run"}, {Name: "second", Type: "run"}, blockArg},
	Name:      trace.Msg("Joining"),
	Sentence:  trace.Msg("In {line}, {first} and {second} must both belong to the clue’s {block}. A block has no holes, so fill {fill}."),
	Brief:     trace.Msg("{first} joins {second}"),
	Lesson:    trace.Msg("If two runs of filled cells can only belong to one and the same block, the cells between them are filled too."),
	Questions: []trace.Question{whichRule("splitting", "small-gap", "finished-line")},
}, func(l *line) (known, []int) {
	for block := range l.clue {
		if runs := l.runsIn(block); len(runs) > 1 {
			first, second := runs[0], runs[len(runs)-1]
			between := span{first.to, second.from}.cells().without(l.filled)
			return known{filled: between}, append(l.appendRun(l.appendRun(nil, first), second), l.blockArg(block))
		}
	}
	return known{}, nil
})
