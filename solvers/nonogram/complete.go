package nonogram

import "example.com/glassbox/recorder/trace"

var completeBlock = newTechnique(trace.Reason{
	Code: "complete-block", Rank: rankComplete,
	Args: []trace.Arg{runArg, {Name: "size"}},
	Name: trace.Text{EN: "Complete block", TR: "Tamamlanan blok"},
	Sentence: trace.Text{
		EN: "In {line}, {run} is a run of {size}, and no block that can reach it is longer. It cannot grow, so cross out {cross}.",
		TR: "{line} üzerinde {run}, {size} hücrelik dolu bir parça; oraya ulaşabilen daha uzun bir blok yok. Bu parça uzayamaz, öyleyse {cross} boş olmalı.",
	},
	Brief: trace.Text{EN: "the {size} at {run} is complete", TR: "{run} konumundaki {size} hücrelik blok tamam"},
	Lesson: trace.Text{
		EN: "A run of filled cells that is as long as any block it could belong to is a whole block. The cells at its two ends are empty.",
		TR: "Ait olabileceği en uzun blok kadar uzamış dolu bir parça, tam bir bloktur. İki yanındaki hücreler boştur.",
	},
	Questions: []trace.Question{whichRule("overlap", "joining", "last-cells")},
}, func(l *line) (known, []int) {
	for _, run := range l.filled.spans() {
		if ends := l.beside(run); !ends.isEmpty() && l.longestReaching(run) == run.size() {
			return known{empty: ends}, append(l.appendRun(nil, run), run.size())
		}
	}
	return known{}, nil
})
