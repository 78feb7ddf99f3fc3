package nonogram

import "slices"

// A clue's slot holds its number, and that plus the puzzle's longest block once it is struck off.
func (s *solver) strike(line, block int) {
	s.log.Set(s.slots.clues+s.firstBlock[line]+block, s.lines[line][block]+s.longest)
}

// strikeFinished strikes off the clues that anyone can see are done: all of them if the
// line shows just its blocks, and otherwise those that can be counted in from either edge.
func (s *solver) strikeFinished(line int) {
	var memory [maxBlocks]span
	k, clue := s.known[line], s.lines[line]
	runs := k.filled.appendSpans(memory[:0])
	undecided := below(s.length(line)).without(k.settled())
	firstOpen, lastOpen := undecided.first(), undecided.last()
	if showsClue(runs, clue) {
		firstOpen = s.length(line)
	}
	most := min(len(runs), len(clue))
	for i := 0; i < most && runs[i].to <= firstOpen && runs[i].size() == clue[i]; i++ {
		s.strike(line, i)
	}
	for i := 1; i <= most && runs[len(runs)-i].from > lastOpen && runs[len(runs)-i].size() == clue[len(clue)-i]; i++ {
		s.strike(line, len(clue)-i)
	}
}

// strikePinned strikes off the blocks that had only one position in l, if they are filled in by now.
func (s *solver) strikePinned(l *line) {
	now := *l
	now.known = s.known[l.number]
	for block := range l.clue {
		if now.isPlaced(block) {
			s.strike(l.number, block)
		}
	}
}

func showsClue(runs []span, clue []int) bool {
	return slices.EqualFunc(runs, clue, func(run span, size int) bool { return run.size() == size })
}
