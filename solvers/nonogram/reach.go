package nonogram

import "example.com/glassbox/recorder/trace"

var outOfReach = newTechnique(trace.Reason{
	Code: "out-of-reach", Rank: rankReach,
	Args: []trace.Arg{slideArg, {Name: "cells", Type: "[]cell"}, {Name: "others", Type: "[]cell"}},
	Name: trace.Text{EN: "Out of reach", TR: "Ulaşılamayan hücreler"},
	Sentence: trace.Text{
		EN: "In {line}, no block of the clue {clue} can get as far as {cross}, even when pushed {slide}. So cross out {cells|that cell|those {#cells} cells}.",
		TR: "{line} üzerinde {clue} ipucunun hiçbir bloğu, {slide} {cross} konumuna ulaşamıyor. Öyleyse {cells|bu hücre|bu {#cells} hücre} boş olmalı.",
	},
	Brief: trace.Text{EN: "no block in {line} reaches {cross}", TR: "{line} için {cross} konumuna blok ulaşmıyor"},
	Lesson: trace.Text{
		EN: "A block must keep its filled cells covered, so it can slide only so far. A cell beyond the reach of every block is empty.",
		TR: "Bir blok, kendi dolu hücrelerini örtmek zorunda olduğundan ancak belli bir yere kadar kayabilir. Hiçbir bloğun ulaşamadığı hücre boştur.",
	},
	Questions: []trace.Question{
		{Topic: trace.WhichPlace, Answer: "cells", Ties: "others", Prompt: trace.Text{
			EN: "Look at {line} alone. Pick an undecided cell that none of its blocks can reach.",
			TR: "Yalnızca {line} üzerinde düşünün. Hiçbir bloğun ulaşamadığı belirsiz bir hücre seçin.",
		}},
		whichRule("overlap", "joining", "last-cells"),
	},
}, func(l *line) (known, []int) {
	beyond := l.open()
	for block := range l.clue {
		beyond = beyond.without(l.reach(block).cells())
	}
	args := l.appendCells([]int{l.slideArg()}, beyond)
	return known{empty: beyond}, l.appendCells(args, l.sure.empty.without(beyond))
})
