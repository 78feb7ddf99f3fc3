package nonogram

import "example.com/glassbox/recorder/trace"

var stretch = newTechnique(trace.Reason{
	Code: "stretch", Rank: rankStretch,
	Args: []trace.Arg{runArg, blockArg, slideArg},
	Name: trace.Text{EN: "Stretching a block", TR: "Bloğu uzatma"},
	Sentence: trace.Text{
		EN: "In {line}, {run} can only belong to the clue’s {block}. Pushed {slide}, that block also covers {fill}, which must be filled.",
		TR: "{line} üzerinde {run} parçasını yalnızca ipucundaki {block} örtebilir. Bu blok {slide} {fill} hep örtülü kalıyor. Öyleyse orası da dolu olmalı.",
	},
	Brief: trace.Text{EN: "the {block} in {line} stretches over {fill}", TR: "{line} için {block} uzuyor: {fill} dolu"},
	Lesson: trace.Text{
		EN: "A filled cell holds its block on a short lead. Slide the block each way without uncovering that cell, and fill what it covers both times.",
		TR: "Dolu bir hücre, ait olduğu bloğun uzağa gitmesine izin vermez. O hücreyi açıkta bırakmadan bloğu iki yöne kaydırın; iki seferde de örttüğü yerleri doldurun.",
	},
	Questions: []trace.Question{whichRule("finished-line", "small-gap", "splitting")},
}, func(l *line) (known, []int) {
	for block := range l.clue {
		if runs, fill := l.runsIn(block), l.core(block).without(l.filled); len(runs) == 1 && !fill.isEmpty() {
			return known{filled: fill}, append(l.appendRun(nil, runs[0]), l.blockArg(block), l.slideArg())
		}
	}
	return known{}, nil
})
