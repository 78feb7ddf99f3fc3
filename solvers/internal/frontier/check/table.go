package check

import (
	"cmp"
	"slices"

	"example.com/glassbox/solvers/internal/verify"
)

const tableRows = 6

// WantTable expects a step's table, if it has one, to be the frontier as it stands.
// Own returns the puzzle's own two cells of a node's row.
func (f *Frontier) WantTable(s *verify.Step, own func(*Node) (first, second int)) {
	if !s.HasTable() {
		return
	}
	// The first k of a heap lie within its first k levels.
	first := slices.Clone(f.queue.nodes[:min(f.Waiting(), 1<<tableRows-1)])
	slices.SortFunc(first, func(a, b *Node) int { return cmp.Or(f.queue.compare(a, b), a.joined-b.joined) })
	table := []int{f.Waiting()}
	for _, n := range first[:min(len(first), tableRows)] {
		a, b := own(n)
		table = append(table, a, b)
		switch f.queue.order {
		case AStar:
			table = append(table, n.Cost, n.Estimate)
		case Greedy:
			table = append(table, n.Cost)
		}
		table = append(table, f.Score(n))
	}
	s.WantTable(table)
}

// WithParent is the own cells of a row that names a node and the one that it is reached from.
func WithParent(n *Node) (state, parent int) {
	if n.Parent == nil {
		return n.State, -1
	}
	return n.State, n.Parent.State
}
