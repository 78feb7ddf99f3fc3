package frontier

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

const (
	tableRows = 6
	// tabledVisits is how many visits show the frontier. Nobody follows more row by
	// row, and the tables would outweigh the steps of a long search.
	tabledVisits = 2000
)

// Table describes the frontier: a puzzle's own columns, and then what the order compares.
func (o *Order) Table(costType string, own ...trace.Column) *trace.Table {
	g, h := trace.Column{Name: trace.Same("g"), Type: costType}, trace.Column{Name: trace.Same("h"), Type: costType}
	switch o {
	case AStar:
		own = append(own, g, h, trace.Column{Name: trace.Same("f = g + h"), Type: costType})
	case Greedy:
		own = append(own, g, h)
	case Dijkstra:
		own = append(own, g)
	default:
		own = append(own, trace.Column{Name: trace.Msg("column::moves")})
	}
	return &trace.Table{Title: trace.Msg("The frontier, in order"), Columns: own}
}

func (o *Order) appendCells(cells []int, n Node) []int {
	switch o {
	case AStar:
		return append(cells, n.Cost, n.Estimate, n.Cost+n.Estimate)
	case Greedy:
		return append(cells, n.Cost, n.Estimate)
	case Dijkstra:
		return append(cells, n.Cost)
	}
	return append(cells, n.Depth)
}

// ShowTable gives the step of the visit in hand the frontier that the visit leaves.
// Own returns the puzzle's own two cells of a node's row.
func (s *Search) ShowTable(log *puzzle.Log, own func(Node) (first, second int)) {
	s.table = s.table[:0]
	if s.visits > tabledVisits {
		return
	}
	s.table = append(s.table, s.waiting)
	first := make([]queueEntry, 0, tableRows)
	for len(first) < tableRows && !s.isEmpty() {
		first = append(first, s.queue.pop())
	}
	for _, entry := range first {
		s.queue.push(entry)
		n := s.nodes[entry.state]
		a, b := own(n)
		s.table = s.Order.appendCells(append(s.table, a, b), n)
	}
	log.Table(s.table)
}

// RepeatTable gives a step that comes between two visits the table of the first.
func (s *Search) RepeatTable(log *puzzle.Log) { log.Table(s.table) }

// WithParent is the own cells of a row that names a node and the one that it is reached from.
func WithParent(n Node) (state, parent int) { return n.State, n.Parent }

// ParentColumn is the second of those columns, given the type of a state.
func ParentColumn(stateType string) trace.Column {
	return trace.Column{Name: trace.Msg("reached from"), Type: stateType}
}
