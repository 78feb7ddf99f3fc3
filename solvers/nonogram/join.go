package nonogram

import "example.com/glassbox/recorder/trace"

var joining = newTechnique(trace.Reason{
	Code: "joining", Rank: rankJoin,
	Args: []trace.Arg{{Name: "first", Type: "run"}, {Name: "second", Type: "run"}, blockArg},
	Name: trace.Text{EN: "Joining", TR: "Birleştirme"},
	Sentence: trace.Text{
		EN: "In {line}, {first} and {second} must both belong to the clue’s {block}. A block has no holes, so fill {fill}.",
		TR: "{line} üzerinde hem {first} hem de {second} parçasını yalnızca ipucundaki {block} örtebilir. Bir bloğun içinde boşluk olmaz; öyleyse {fill} dolu olmalı.",
	},
	Brief: trace.Text{EN: "{first} joins {second}", TR: "{first} ile {second} birleşiyor"},
	Lesson: trace.Text{
		EN: "If two runs of filled cells can only belong to one and the same block, the cells between them are filled too.",
		TR: "İki dolu parça ancak aynı bloğa ait olabiliyorsa aralarındaki hücreler de doludur.",
	},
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
