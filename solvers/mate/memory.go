package mate

const (
	// memorySize bounds the positions kept. The checker keeps as many.
	memorySize = 1 << 18
	// A mate in one is quicker to look for than to look up.
	worthRemembering = 2
)

// memory holds positions that were searched in vain, since different orders of moves lead to the same ones.
type memory map[position]noMateWithin

// noMateWithin says that there is no mate within so many moves, as a step concluded.
type noMateWithin struct{ length, step int }

func (s *search) remember(n *node, length, step int) {
	if !s.orderMoves || length < worthRemembering {
		return
	}
	if known, ok := s.memory[n.position]; length > known.length && (ok || len(s.memory) < memorySize) {
		s.memory[n.position] = noMateWithin{length, step}
	}
}

// recall returns the number of moves within which a position is known to have no mate.
func (s *search) recall(n *node, limit int) int {
	if limit < worthRemembering {
		return 0
	}
	known, ok := s.memory[n.position]
	if ok {
		s.tell.recalls(known)
	}
	return known.length
}
