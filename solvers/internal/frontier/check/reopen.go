package check

import "container/heap"

// Reopen puts a visited state back on the frontier, if a move from a node is a cheaper way to it.
func (f *Frontier) Reopen(from *Node, state, cost int) (reopened bool) {
	if state >= len(f.found) || f.found[state] == nil || f.found[state].Step == 0 || from.Cost+cost >= f.found[state].Cost {
		return false
	}
	f.joins++
	old := f.found[state]
	f.found[state] = &Node{State: state, Parent: from, Depth: from.Depth + 1, Cost: from.Cost + cost, Estimate: old.Estimate, joined: f.joins}
	heap.Push(&f.queue, f.found[state])
	return true
}
