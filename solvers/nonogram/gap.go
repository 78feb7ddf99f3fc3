package nonogram

import "example.com/glassbox/recorder/trace"

var (
	gapArgs  = []trace.Arg{{Name: "size"}, blockArg}
	gapBrief = trace.Text{EN: "the gap at {cross} is too small", TR: "{cross} aralığı çok dar"}
)

var smallGap = newTechnique(trace.Reason{
	Code: "small-gap", Rank: rankGap, Args: gapArgs, Brief: gapBrief,
	Name: trace.Text{EN: "Gap too small", TR: "Dar aralık"},
	Sentence: trace.Text{
		EN: "In {line}, the gap at {cross} has only {size} {size|cell|cells}, too few for the clue’s {block}, which is the shortest still to be placed. So cross the gap out.",
		TR: "{line} üzerinde {cross} aralığı yalnızca {size} hücre; ipucundaki yerleşmemiş blokların en kısası olan {block} bile oraya sığmıyor. Öyleyse bu aralık boş olmalı.",
	},
	Lesson: trace.Text{
		EN: "Crosses and edges cut a line into gaps. A gap that is shorter than every block still to be placed stays empty.",
		TR: "Çarpılar ve kenarlar bir sırayı aralıklara böler. Yerleşmemiş blokların hepsinden kısa olan aralık boş kalır.",
	},
	Questions: []trace.Question{whichRule("overlap", "joining", "last-cells")},
}, func(l *line) (known, []int) {
	return findSmallGap(l, func(block int, _ span) bool { return !l.isPlaced(block) })
})

var smallGapInReach = newTechnique(trace.Reason{
	Code: "small-gap-in-reach", Rank: rankGap, Args: gapArgs, Brief: gapBrief,
	Name: trace.Text{EN: "Gap too small for its blocks", TR: "Bloklarına dar gelen aralık"},
	Sentence: trace.Text{
		EN: "In {line}, the gap at {cross} has only {size} {size|cell|cells}, too few for the clue’s {block}, which is the shortest that can reach it. So cross the gap out.",
		TR: "{line} üzerinde {cross} aralığı yalnızca {size} hücre; ipucundaki bloklardan oraya ulaşabilenlerin en kısası olan {block} bile sığmıyor. Öyleyse bu aralık boş olmalı.",
	},
	Lesson: trace.Text{
		EN: "Blocks keep their order, so only some of them can get to a gap. If it is too short for each of those, it stays empty.",
		TR: "Blokların sırası değişmez; bu yüzden bir aralığa yalnızca bazıları ulaşabilir. Aralık onların hepsine dar geliyorsa boş kalır.",
	},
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
