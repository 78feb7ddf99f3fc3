package nonogram

import "example.com/glassbox/recorder/trace"

var completeBlock = newTechnique(trace.Reason{
	Code: "complete-block", Rank: rankComplete,
	Args:      []trace.Arg{runArg, {Name: "size"}},
	Name:      trace.Msg("Complete block"),
	Sentence:  trace.Msg("In {line}, {run} is a run of {size}, and no block that can reach it is longer. It cannot grow, so cross out {cross}."),
	Brief:     trace.Msg("the {size} at {run} is complete"),
	Lesson:    trace.Msg("A run of filled cells that is as long as any block it could belong to is a whole block. The cells at its two ends are empty."),
	Questions: []trace.Question{whichRule("overlap", "joining", "last-cells")},
}, func(l *line) (known, []int) {
	for _, run := range l.filled.spans() {
		if ends := l.beside(run); !ends.isEmpty() && l.longestReaching(run) == run.size() {
			return known{empty: ends}, append(l.appendRun(nil, run), run.size())
		}
	}
	return known{}, nil
})
