package frontier

// Order says which node on the frontier is visited next. It is all that the
// five searches differ in.
type Order struct {
	// Score is what the nodes are compared by.
	Score func(Node) int
	// Highest puts the highest score first, in place of the lowest.
	Highest bool
	// NearerFirst gives a tie to the smaller estimate. Any tie that remains goes
	// to the node that has waited longest.
	NearerFirst bool
}

// The textbook orders.
var (
	AStar        = &Order{Score: func(n Node) int { return n.Cost + n.Estimate }, NearerFirst: true}
	Dijkstra     = &Order{Score: func(n Node) int { return n.Cost }}
	Greedy       = &Order{Score: func(n Node) int { return n.Estimate }}
	BreadthFirst = &Order{Score: func(n Node) int { return n.Depth }}
	DepthFirst   = &Order{Score: func(n Node) int { return n.Depth }, Highest: true}
)

// Margin is what put the chosen node ahead of the runner-up.
type Margin int

// The margins.
const (
	Alone  Margin = iota // there was no runner-up
	Better               // its score
	Nearer               // its estimate, the scores being equal
	Older                // it had waited longer, all else being equal
)

// ticket is a node's place in the queue.
type ticket struct {
	rank, tieBreak int
	arrival, state int32
}

func (o *Order) ticket(n Node) ticket {
	t := ticket{rank: o.Score(n), arrival: n.arrival, state: int32(n.State)}
	if o.Highest {
		t.rank = -t.rank
	}
	if o.NearerFirst {
		t.tieBreak = n.Estimate
	}
	return t
}

// against reports whether t goes before u, and what settles it.
func (t ticket) against(u ticket) (first bool, by Margin) {
	switch {
	case t.rank != u.rank:
		return t.rank < u.rank, Better
	case t.tieBreak != u.tieBreak:
		return t.tieBreak < u.tieBreak, Nearer
	}
	return t.arrival < u.arrival, Older
}

// queue is a binary heap. It does without container/heap, which would allocate for each ticket.
type queue []ticket

func (q queue) before(i, j int) bool {
	first, _ := q[i].against(q[j])
	return first
}

func (q *queue) push(t ticket) {
	*q = append(*q, t)
	for h, i := *q, len(*q)-1; i > 0 && h.before(i, (i-1)/2); i = (i - 1) / 2 {
		h[i], h[(i-1)/2] = h[(i-1)/2], h[i]
	}
}

func (q *queue) pop() ticket {
	top, last := (*q)[0], len(*q)-1
	(*q)[0] = (*q)[last]
	h := (*q)[:last]
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && h.before(child+1, child) {
			child++
		}
		if !h.before(child, i) {
			break
		}
		h[i], h[child] = h[child], h[i]
	}
	*q = h
	return top
}
