package nonogram

import "example.com/glassbox/recorder/trace"

var splitting = newTechnique(trace.Reason{
	Code: "splitting", Rank: rankSplit,
	Args:     []trace.Arg{{Name: "first", Type: "run"}, {Name: "second", Type: "run"}, {Name: "size"}},
	Name:     trace.Msg("Splitting"),
	Sentence: trace.Msg("In {line}, filling {cross} would join {first} and {second} into a run of {size}. No block that can lie there is so long, so cross it out."),
	Brief:    trace.Msg("{first} stays apart from {second}"),
	Lesson:   trace.Msg("If filling the one cell between two runs would make a block that is too long, that cell is empty."),
	Questions: []trace.Question{
		{Topic: trace.WhichValue, Answer: "size", Prompt: trace.Msg("If {cross} were filled, how long a run would it make in {line}?")},
		whichRule("joining", "overlap", "last-cells"),
	},
}, func(l *line) (known, []int) {
	runs := l.filled.spans()
	for i := 1; i < len(runs); i++ {
		first, second := runs[i-1], runs[i]
		joined := span{first.from, second.to}
		if second.from == first.to+1 && l.at(first.to) == open && l.longestReaching(joined) < joined.size() {
			return known{empty: only(first.to)}, append(l.appendRun(l.appendRun(nil, first), second), joined.size())
		}
	}
	return known{}, nil
})
