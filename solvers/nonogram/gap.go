package nonogram

import "example.com/glassbox/recorder/trace"

var (
	gapArgs  = []trace.Arg{{Name: "size"}, blockArg}
	gapBrief = trace.Msg("the gap at {cross} is too small")
)

var smallGap = newTechnique(trace.Reason{
	Code: "small-gap", Rank: rankGap, Args: gapArgs, Brief: gapBrief,
	Name:      trace.Msg("Gap too small"),
	Sentence:  trace.Msg("In {line}, the gap at {cross} has only {size} {size|cell|cells}, too few for the clue’s {block}, which is the shortest still to be placed. So cross the gap out."),
	Lesson:    trace.Msg("Crosses and edges cut a line into gaps. A gap that is shorter than every block still to be placed stays empty."),
	Questions: []trace.Question{whichRule("overlap", "joining", "last-cells")},
}, func(l *line) (known, []int) {
	return findSmallGap(l, func(block int, _ span) bool { return !l.isPlaced(block) })
})

var smallGapInReach = newTechnique(trace.Reason{
	Code: "small-gap-in-reach", Rank: rankGap, Args: gapArgs, Brief: gapBrief,
	Name:     trace.Msg("Gap too small for its blocks"),
	Sentence: trace.Msg("In {line}, the gap at {cross} has only {size} {size|cell|cells}, too few for the clue’s {block}, which is the shortest that can reach it. So cross the gap out."),
	Lesson:   trace.Msg("Blocks keep their order, so only some of them can get to a gap. If it is too short for each of those, it stays empty."),
}, func(l *line) (known, []int) {
	return findSmallGap(l, func(block int, gap span) bool { return l.reach(block).meets(gap) })
})

// findSmallGap finds the first gap that is shorter than each of the blocks that matter to it.
func findSmallGap(l *line, matters func(block int, gap span) bool) (known, []int) {
	for _, gap := range l.gaps() {
		if !gap.cells().and(l.filled).isEmpty() {
			continue
		}
		shortest := trace.None
		for block, size := range l.clue {
			if matters(block, gap) && (shortest == trace.None || size < l.clue[shortest]) {
				shortest = block
			}
		}
		if shortest != trace.None && l.clue[shortest] > gap.size() {
			return known{empty: gap.cells()}, []int{gap.size(), l.blockArg(shortest)}
		}
	}
	return known{}, nil
}
