package nonogram

import "example.com/glassbox/recorder/trace"

var lastCells = newTechnique(trace.Reason{
	Code: "last-cells", Rank: rankCounting, Weight: trace.Routine,
	Args: []trace.Arg{{Name: "missing"}},
	Name: trace.Text{EN: "Last cells", TR: "Son hücreler"},
	Sentence: trace.Text{
		EN: "In {line}, the clue {clue} needs {missing} more filled {missing|cell, and just one is|cells, and just {missing} are} still undecided. So fill {fill}.",
		TR: "{line} için {clue} ipucu {missing} dolu hücre daha istiyor; belirsiz hücre sayısı da tam {missing}. Öyleyse {fill} dolu olmalı.",
	},
	Brief: trace.Same("{line} ({fill})"),
	Lesson: trace.Text{
		EN: "If a line has only as many undecided cells as its clue still needs, they are all filled.",
		TR: "Bir sırada ipucunun eksiği kadar belirsiz hücre kalmışsa hepsi doludur.",
	},
	Questions: []trace.Question{{Topic: trace.WhichValue, Answer: "missing", Prompt: trace.Text{
		EN: "How many more filled cells does {line} need?", TR: "{line} için kaç dolu hücre daha gerekiyor?",
	}}},
}, func(l *line) (known, []int) {
	missing := total(l.clue) - l.filled.count()
	if l.open().count() != missing {
		return known{}, nil
	}
	return known{filled: l.open()}, []int{missing}
})
