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

// Orders holds the textbook orders by the IDs of their strategies.
var Orders = map[string]*Order{"astar": AStar, "dijkstra": Dijkstra, "greedy": Greedy, "bfs": BreadthFirst, "dfs": DepthFirst}

// Margin is what put the chosen node ahead of the runner-up.
type Margin int

// The margins.
const (
	Alone  Margin = iota // there was no runner-up
	Better               // its score
	Nearer               // its estimate, the scores being equal
	Older                // it had waited longer, all else being equal
)

// queueEntry is a node's place in the queue.
type queueEntry struct {
	rank, tieBreak int
	arrival, state int32
}

// rank returns a node's score, turned so that the lowest goes first.
func (o *Order) rank(n Node) int {
	if o.Highest {
		return -o.Score(n)
	}
	return o.Score(n)
}

func (o *Order) entry(n Node) queueEntry {
	e := queueEntry{rank: o.rank(n), arrival: n.arrival, state: int32(n.State)}
	if o.NearerFirst {
		e.tieBreak = n.Estimate
	}
	return e
}

// precedes reports whether e goes before other, and what settles it.
func (e queueEntry) precedes(other queueEntry) (first bool, by Margin) {
	switch {
	case e.rank != other.rank:
		return e.rank < other.rank, Better
	case e.tieBreak != other.tieBreak:
		return e.tieBreak < other.tieBreak, Nearer
	}
	return e.arrival < other.arrival, Older
}

// queue is a binary heap. It does without container/heap, which would allocate for each entry.
type queue []queueEntry

func (q queue) before(i, j int) bool {
	first, _ := q[i].precedes(q[j])
	return first
}

func (q *queue) push(e queueEntry) {
	*q = append(*q, e)
	for h, i := *q, len(*q)-1; i > 0 && h.before(i, (i-1)/2); i = (i - 1) / 2 {
		h[i], h[(i-1)/2] = h[(i-1)/2], h[i]
	}
}

func (q *queue) pop() queueEntry {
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
