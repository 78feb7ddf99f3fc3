package nonogram

import "example.com/glassbox/recorder/trace"

var overlap = newTechnique(trace.Reason{
	Code: "overlap", Rank: rankOverlap,
	Args: []trace.Arg{
		{Name: "blocks", Type: "[]block", Role: trace.Because}, slideArg,
		{Name: "cells", Type: "[]cell"},
		{Name: "others", Type: "[]cell"}, // what else the line could fill, which a quiz must accept
	},
	Name: trace.Text{EN: "Overlap", TR: "Örtüşme"},
	Sentence: trace.Text{
		EN: "In {line}, the clue’s {blocks} {blocks|has|have} little room to slide. Pushed {slide}, {blocks|it still covers|they still cover} {fill}. So fill {cells|that cell|those {#cells} cells}.",
		TR: "{line} üzerinde ipucundaki {blocks} ancak biraz kayabilir. {blocks|Blok|Bloklar} {slide} {fill} hep örtülü kalıyor. Öyleyse {cells|bu hücre|bu {#cells} hücre} dolu olmalı.",
	},
	Brief: trace.Text{EN: "overlap in {line} fills {fill}", TR: "{line} için örtüşme: {fill} dolu"},
	Lesson: trace.Text{
		EN: "Push all the blocks to one end of the line, then to the other. A cell that the same block covers both times is filled, wherever that block ends up.",
		TR: "Bütün blokları önce sıranın bir ucuna, sonra öteki ucuna itin. Aynı bloğun iki seferde de örttüğü hücre, blok nerede durursa dursun doludur.",
	},
	Questions: []trace.Question{
		{Topic: trace.WhichPlace, Answer: "cells", Prompt: trace.Text{
			EN: "In {line}, imagine the blocks pushed {slide}. Pick an undecided cell that the same block covers both times.",
			TR: "{line} üzerindeki blokları düşünün. Bloklar {slide} aynı bloğun altında kalan belirsiz bir hücre seçin.",
		}, Ties: "others"},
		whichRule("finished-line", "small-gap", "splitting"),
	},
}, func(l *line) (known, []int) {
	// A block that already holds a filled cell is left to stretching and joining.
	var fill bitset
	args := []int{0}
	for block := range l.clue {
		if core := l.core(block); !core.isEmpty() && core.and(l.filled).isEmpty() {
			fill, args = fill.or(core), append(args, l.blockArg(block))
		}
	}
	args[0] = len(args) - 1
	args = l.appendCells(append(args, l.slideArg()), fill)
	return known{filled: fill}, l.appendCells(args, l.sure.filled.without(fill))
})
