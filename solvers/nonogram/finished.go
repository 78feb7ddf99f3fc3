package nonogram

import "example.com/glassbox/recorder/trace"

var blankLine = newTechnique(trace.Reason{
	Code: "blank-line", Rank: rankFinished, Weight: trace.Routine,
	Name: trace.Text{EN: "Blank line", TR: "Boş sıra"},
	Sentence: trace.Text{
		EN: "The clue of {line} is 0: it has no blocks at all. So cross out {cross}.",
		TR: "{line} için ipucu 0; yani hiç blok yok. Öyleyse {cross} boş olmalı.",
	},
	Brief: trace.Same("{line}"),
	Lesson: trace.Text{
		EN: "A line whose clue is 0 has no filled cell.",
		TR: "İpucu 0 olan satırda ya da sütunda dolu hücre bulunmaz.",
	},
}, func(l *line) (known, []int) {
	if len(l.clue) > 0 {
		return known{}, nil
	}
	return known{empty: l.open()}, nil
})

var finishedLine = newTechnique(trace.Reason{
	Code: "finished-line", Rank: rankFinished, Weight: trace.Routine,
	Name: trace.Text{EN: "Finished line", TR: "Biten sıra"},
	Sentence: trace.Text{
		EN: "In {line}, all that the clue {clue} asks for is already filled. So cross out the rest: {cross}.",
		TR: "{line} için {clue} ipucunun istediği bütün hücreler doldu. Öyleyse geri kalanı boş olmalı: {cross}.",
	},
	Brief: trace.Same("{line}"),
	Lesson: trace.Text{
		EN: "Once a line shows every block of its clue, all its other cells are empty.",
		TR: "Bir sırada ipucundaki bütün bloklar tamamlanınca o sıranın öteki hücreleri boş kalır.",
	},
	Questions: []trace.Question{whichRule("overlap", "joining", "edge-anchor")},
}, func(l *line) (known, []int) {
	if l.filled.count() != total(l.clue) {
		return known{}, nil
	}
	return known{empty: l.open()}, nil
})
