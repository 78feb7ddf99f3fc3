package trace

// Tally counts the steps of a run as they pass.
type Tally struct {
	header  *Header
	steps   int
	depth   int
	counts  []int // by reason
	firstAt []int // by reason
}

// NewTally returns a tally of no steps.
func NewTally(h *Header) *Tally {
	reasons := len(h.Messages.Reasons)
	return &Tally{header: h, counts: make([]int, reasons), firstAt: make([]int, reasons)}
}

// Add counts one step.
func (t *Tally) Add(s *Step) {
	t.steps++
	t.depth = max(t.depth, s.Depth)
	if t.counts[s.Reason] == 0 {
		t.firstAt[s.Reason] = t.steps
	}
	t.counts[s.Reason]++
}

// Summary sums up the steps so far, under the given ending.
func (t *Tally) Summary(ending Ending) Summary {
	sum := Summary{
		Puzzle: t.header.Puzzle, Strategy: t.header.Strategy, Title: t.header.Title, Ending: ending,
		Steps: t.steps, Depth: t.depth, Kinds: map[string]int{}, Reasons: map[string]int{},
	}
	highest := 0
	for i, count := range t.counts {
		if count == 0 {
			continue
		}
		reason := &t.header.Messages.Reasons[i]
		sum.Kinds[reason.Kind.String()] += count
		sum.Reasons[reason.Code] += count
		if reason.Kind == Undo && reason.Flat && reason.Jumps {
			sum.Jumps += count
		}
		if reason.Rank > highest || reason.Rank == highest && highest > 0 && t.firstAt[i] < sum.Hardest.Step {
			highest = reason.Rank
			sum.Hardest = &Hardest{Reason: reason.Code, Name: reason.Name, Step: t.firstAt[i]}
		}
	}
	return sum
}
