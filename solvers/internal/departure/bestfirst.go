package departure

import (
	"container/heap"

	"example.com/glassbox/recorder/trace"
)

// bestFirst is every search that visits the waiting state with the lowest score.
type bestFirst struct {
	*search
	weight float64
	queue  queue
}

func newBestFirst(s *search, weight float64) *bestFirst {
	b := &bestFirst{search: s, weight: weight}
	b.offer(s.start)
	return b
}

func (b *bestFirst) score(state int, cost float64, moves int) float64 {
	switch b.algorithm {
	case astar:
		return cost + b.weight*b.Estimate(state)
	case dijkstra:
		return cost
	case greedy:
		return b.Estimate(state)
	}
	return float64(moves)
}

// offer queues the neighbours of a node that it gives a better way to.
func (b *bestFirst) offer(from *node) {
	for _, e := range from.edges {
		if cost, moves := from.cost+e.cost, from.moves+1; !e.to.visited && (cost <= e.to.cost || moves <= e.to.moves) {
			heap.Push(&b.queue, queueEntry{e.to, b.score(e.to.state, cost, moves)})
		}
	}
}

func (b *bestFirst) waiting() *node {
	for len(b.queue) > 0 && b.queue[0].visited {
		heap.Pop(&b.queue)
	}
	if len(b.queue) == 0 {
		return nil
	}
	return b.queue[0].node
}

func (b *bestFirst) visit(step int, n *node) *Departure {
	// A second visit is a stale entry, or a reopening. Breadth-first search may stop as soon as it sees the goal.
	excused := n.visited || b.algorithm == bfs && b.IsGoal(n.state)
	if best := b.waiting(); !excused && best != nil && exceeds(b.score(n.state, n.cost, n.moves), b.queue[0].score) {
		return b.explain(step, n, best)
	}
	b.offer(n)
	return nil
}

func (*bestFirst) undo(int, visit) *Departure { return nil }

func (b *bestFirst) explain(step int, n, best *node) *Departure {
	name, rival := b.Name(n.state), b.Name(best.state)
	score, lowest := figures(b.score(n.state, n.cost, n.moves), b.queue[0].score)
	var why trace.Text
	switch b.algorithm {
	case astar:
		why = trace.Msgf("You visited %[1]s with f = %[2]s while %[3]s waited with %[4]s. A* takes the lowest f = g + h, and %[5]s + %[6]s is more than %[7]s + %[8]s.",
			name, score, rival, lowest, figure(n.cost), figure(b.weight*b.Estimate(n.state)), figure(best.cost), figure(b.weight*b.Estimate(best.state)))
	case dijkstra:
		why = trace.Msgf("You visited %[1]s with g = %[2]s while %[3]s waited with %[4]s. Dijkstra's algorithm takes the lowest cost so far.", name, score, rival, lowest)
	case greedy:
		why = trace.Msgf("You visited %[1]s with h = %[2]s while %[3]s waited with %[4]s. Greedy search takes the lowest estimate.", name, score, rival, lowest)
	default:
		why = trace.Msgf("You visited %[1]s at depth %[2]s while %[3]s waited at depth %[4]s. Breadth-first search finishes each depth before the next.", name, score, rival, lowest)
	}
	if b.IsGoal(n.state) {
		why = trace.Msgf("%s The goal must wait its turn too, since a cheaper way to it may still be found.", why)
	}
	return &Departure{step, why}
}

// queue is a heap, in which a node may stand more than once.
type queue []queueEntry

type queueEntry struct {
	*node
	score float64
}

func (q queue) Len() int           { return len(q) }
func (q queue) Less(i, j int) bool { return q[i].score < q[j].score }
func (q queue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(entry any)    { *q = append(*q, entry.(queueEntry)) }

func (q *queue) Pop() any {
	*q = (*q)[:len(*q)-1]
	return nil // no caller wants the entry
}
