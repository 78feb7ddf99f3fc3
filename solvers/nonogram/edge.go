package nonogram

import "example.com/glassbox/recorder/trace"

var edgeAnchor = newTechnique(trace.Reason{
	Code: "edge-anchor", Rank: rankEdge,
	Args: []trace.Arg{{Name: "anchor", Type: "cell", Role: trace.Because}, {Name: "behind"}, blockArg},
	Name: trace.Text{EN: "Anchored at the edge", TR: "Kenara dayanma"},
	Sentence: trace.Text{
		EN: "{behind|In {line}, {anchor} is filled and touches the edge.|In {line}, {anchor} is filled and no cell between it and the edge is undecided.|In {line}, {anchor} is filled and no cell between it and the edge is undecided.} That anchors the clue’s {block}, which must start there and run inwards. {fill|So cross out {cross}.|{cross|So fill {fill}.|So fill {fill}, and cross out {cross}.|So fill {fill}, and cross out {cross}.}|{cross|So fill {fill}.|So fill {fill}, and cross out {cross}.|So fill {fill}, and cross out {cross}.}}",
		TR: "{behind|{line} üzerinde {anchor} dolu ve kenara değiyor.|{line} üzerinde {anchor} dolu ve kenarla arasında belirsiz hücre yok.|{line} üzerinde {anchor} dolu ve kenarla arasında belirsiz hücre yok.} İpucundaki {block} oradan başlayıp içeri doğru uzanmak zorunda. {fill|Öyleyse {cross} boş olmalı.|{cross|Öyleyse {fill} dolu olmalı.|Öyleyse {fill} dolu, {cross} ise boş olmalı.|Öyleyse {fill} dolu, {cross} ise boş olmalı.}|{cross|Öyleyse {fill} dolu olmalı.|Öyleyse {fill} dolu, {cross} ise boş olmalı.|Öyleyse {fill} dolu, {cross} ise boş olmalı.}}",
	},
	Brief: trace.Text{EN: "the {block} in {line} starts at {anchor}", TR: "{line} için {block} {anchor} hücresinden başlıyor"},
	Lesson: trace.Text{
		EN: "Count blocks in from an edge. A filled cell with nothing undecided behind it starts the next block, so that block can be drawn in full, with an empty cell after it.",
		TR: "Blokları kenardan başlayarak sayın. Gerisinde belirsiz hücre kalmayan dolu bir hücre sıradaki bloğun başıdır; o blok tümüyle çizilir, ardından da bir boş hücre gelir.",
	},
	Questions: []trace.Question{whichRule("small-gap", "blank-line", "splitting")},
}, func(l *line) (known, []int) {
	runs := l.filled.spans()
	for i, run := range runs {
		if run.to == l.open().first() {
			return anchored(l, i, run.from, run.from)
		}
	}
	for i, run := range runs {
		if run.from == l.open().last()+1 {
			return anchored(l, len(l.clue)-len(runs)+i, run.to-1, l.length-run.to)
		}
	}
	return known{}, nil
})

// anchored draws a block that has only one position, and closes it off.
func anchored(l *line, block, anchor, behind int) (known, []int) {
	settles := known{filled: l.core(block), empty: l.beside(l.reach(block))}
	return settles.without(l.settled()), []int{l.cellArg(anchor), behind, l.blockArg(block)}
}
