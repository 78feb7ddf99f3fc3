package trace

// Nest follows the open branches of a run, which give most steps their parent
// and their depth. The zero Nest stands at the start of a run.
type Nest struct {
	outer []frame // the frames around the current one, outermost first
	frame
}

type frame struct {
	opener  int // the step that opened the branch; 0 outside every branch
	chooser int // the latest Choose within it, or 0
}

// Level returns the number of open branches.
func (n *Nest) Level() int { return len(n.outer) }

// Parent returns the usual parent of a step with reason r: the latest choice
// for a try or a rejection, and otherwise the step that opened the branch.
func (n *Nest) Parent(r *Reason) int {
	if (r.Kind == Try || r.Kind == Reject) && n.chooser != 0 && !r.Closes {
		return n.chooser
	}
	return n.opener
}

// Pass moves on past the given step, whose reason is r.
func (n *Nest) Pass(step int, r *Reason) {
	switch {
	case r.OpensBranch():
		n.outer = append(n.outer, n.frame)
		n.frame = frame{opener: step}
	case r.ClosesBranch():
		if last := len(n.outer) - 1; last >= 0 {
			n.frame, n.outer = n.outer[last], n.outer[:last]
		}
	case r.Kind == Choose:
		n.chooser = step
	}
}

// openers returns the steps that opened the open branches, outermost first.
func (n *Nest) openers() []int {
	if len(n.outer) == 0 {
		return nil
	}
	steps := make([]int, 0, len(n.outer))
	for _, f := range n.outer[1:] {
		steps = append(steps, f.opener)
	}
	return append(steps, n.opener)
}
