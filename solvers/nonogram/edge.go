package nonogram

import "example.com/glassbox/recorder/trace"

var edgeAnchor = newTechnique(trace.Reason{
	Code: "edge-anchor", Rank: rankEdge,
	Args:      []trace.Arg{{Name: "anchor", Type: "cell", Role: trace.Because}, {Name: "behind"}, blockArg},
	Name:      trace.Msg("Anchored at the edge"),
	Sentence:  trace.Msg("{behind|In {line}, {anchor} is filled and touches the edge.|In {line}, {anchor} is filled and no cell between it and the edge is undecided.|In {line}, {anchor} is filled and no cell between it and the edge is undecided.} That anchors the clue’s {block}, which must start there and run inwards. {fill|So cross out {cross}.|{cross|So fill {fill}.|So fill {fill}, and cross out {cross}.|So fill {fill}, and cross out {cross}.}|{cross|So fill {fill}.|So fill {fill}, and cross out {cross}.|So fill {fill}, and cross out {cross}.}}"),
	Brief:     trace.Msg("the {block} in {line} starts at {anchor}"),
	Lesson:    trace.Msg("Count blocks in from an edge. A filled cell with nothing undecided behind it starts the next block, so that block can be drawn in full, with an empty cell after it."),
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
