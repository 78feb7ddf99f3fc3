// Package check rebuilds the frontier of a search for the maze and sliding-tile
// checkers. It shares no code with the search.
package check

import (
	"cmp"
	"container/heap"
	"math"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

// ErrEmpty is the problem with a step that speaks of the next state when there is none.
var ErrEmpty = verify.False("the frontier is empty")

// Node is a state that has been found, with the best way to it so far.
type Node struct {
	State                 int
	Parent                *Node
	Depth, Cost, Estimate int
	Step                  int // the step that visited it, or 0

	joined int // when it last joined the frontier
	index  int // in the heap
}

// Frontier is what a search has visited and what still waits.
type Frontier struct {
	Visited int
	// Last is the node visited last, and Nearest the first with the smallest estimate.
	Last, Nearest *Node

	queue    queue
	found    []*Node // by state
	joins    int
	estimate func(state int) int
}

// New returns the frontier of a search, with start alone on it.
func New(order Order, start int, estimate func(state int) int) *Frontier {
	f := &Frontier{queue: queue{order: order}, estimate: estimate}
	f.Offer(nil, start, 0)
	return f
}

// Score returns the number that the search compares nodes by.
func (f *Frontier) Score(n *Node) int { return f.queue.score(n) }

// Waiting returns the size of the frontier.
func (f *Frontier) Waiting() int { return len(f.queue.nodes) }

// First returns the node whose turn is next, or nil.
func (f *Frontier) First() *Node {
	if f.Waiting() == 0 {
		return nil
	}
	return f.queue.nodes[0]
}

// Pop takes the first node off the frontier, as visited by the given step.
func (f *Frontier) Pop(step int) *Node {
	n := heap.Pop(&f.queue).(*Node)
	n.Step = step
	return n
}

// Take visits the first node as step s, and expects s to follow from the visit
// of its parent. It also returns the runner-up, which may be nil.
func (f *Frontier) Take(s *verify.Step) (n, runnerUp *Node, err error) {
	if f.Waiting() == 0 {
		return nil, nil, ErrEmpty
	}
	n = f.Pop(s.N)
	if n.Parent != nil {
		s.WantFrom(n.Parent.Step, n.Depth)
	}
	if f.Nearest == nil || n.Estimate < f.Nearest.Estimate {
		f.Nearest = n
	}
	f.Visited, f.Last = f.Visited+1, n
	return n, f.First(), nil
}

// Margin names what puts n ahead of the runner-up: "alone", "best", "nearer" or "older".
func (f *Frontier) Margin(n, runnerUp *Node) string {
	switch {
	case runnerUp == nil:
		return "alone"
	case f.Score(n) != f.Score(runnerUp):
		return "best"
	case f.queue.compare(n, runnerUp) != 0:
		return "nearer"
	}
	return "older"
}

// WrongMargin is the problem with a step whose reason is not the one that [Frontier.Margin] calls for.
func WrongMargin() error {
	return verify.False("it is wrong about how the choice compares with the rest of the frontier")
}

// Offer notes a move from a visited node. It returns the node that the move
// leads to if that is new or has gained by it, and nil otherwise.
func (f *Frontier) Offer(from *Node, state, cost int) (n *Node, isNew bool) {
	for len(f.found) <= state {
		f.found = append(f.found, nil)
	}
	f.joins++
	way := Node{State: state, Parent: from, joined: f.joins}
	if from != nil {
		way.Depth, way.Cost = from.Depth+1, from.Cost+cost
	}
	if n = f.found[state]; n == nil {
		way.Estimate = f.estimate(state)
		n = new(way)
		f.found[state] = n
		heap.Push(&f.queue, n)
		return n, true
	}
	way.Estimate, way.index = n.Estimate, n.index
	if n.Step != 0 || f.queue.compare(&way, n) >= 0 {
		return nil, false
	}
	*n = way
	heap.Fix(&f.queue, n.index)
	return n, false
}

// WantCounts expects the arguments "visited" and "waiting".
func (f *Frontier) WantCounts(s *verify.Step) {
	s.Want("visited", f.Visited)
	s.Want("waiting", f.Waiting())
}

// WantWave expects the argument "bound" to be a score that the search is about to reach for the first time.
func (f *Frontier) WantWave(s *verify.Step) error {
	if f.Waiting() == 0 {
		return ErrEmpty
	}
	f.WantCounts(s)
	s.Want("bound", f.Score(f.First()))
	if f.Score(f.First()) <= f.Score(f.Last) {
		return verify.False("the last wave is not finished")
	}
	return nil
}

// NoBound is the problem with a wave of A* whose estimates may be too high.
func NoBound() error {
	return verify.False("the estimates may be too high, so the totals prove no bound")
}

// Path returns the nodes from the start to n.
func (n *Node) Path() (path []*Node) {
	for ; n != nil; n = n.Parent {
		path = append(path, n)
	}
	slices.Reverse(path)
	return path
}

// Verdicts returns the rules for the codes that end a solved run. Only the code
// that is due holds, and only once result accepts the step.
func Verdicts(due string, weight int, result verify.Rule, codes ...string) map[string]verify.Rule {
	rules := map[string]verify.Rule{}
	for _, code := range append(codes, "shortest-by-total", "shortest-by-moves", "unsure-by-weight", "unsure-by-greed") {
		rules[code] = func(*verify.Step) error {
			return verify.False("this search gives no ground for what it says about the shortest way")
		}
	}
	rules[due] = func(s *verify.Step) error {
		if due == "unsure-by-weight" {
			s.Want("weight", weight)
		}
		return result(s)
	}
	return rules
}

// SameCost allows for costs being written to two decimals.
func SameCost(a, b float64) bool { return math.Abs(a-b) <= 0.006 }

// WantCost returns a problem unless the ending gives the cost, or gives none.
// No search counts the paths, so whether the answer is unique is never settled.
func WantCost(ending trace.Ending, cost float64) error {
	if given := ending.Cost; given != nil && !SameCost(*given, cost) {
		return verify.False("the answer costs %.2f, not %.2f", cost, *given)
	}
	return verify.Settle(ending, false, false)
}

// queue is the waiting nodes, as a [heap.Interface].
type queue struct {
	order Order
	nodes []*Node
}

func (l *queue) score(n *Node) int {
	switch l.order {
	case AStar:
		return n.Cost + n.Estimate
	case Dijkstra:
		return n.Cost
	case Greedy:
		return n.Estimate
	}
	return n.Depth
}

// compare orders two nodes by all but their time of arrival.
func (l *queue) compare(a, b *Node) int {
	switch byScore := cmp.Compare(l.score(a), l.score(b)); l.order {
	case AStar:
		return cmp.Or(byScore, cmp.Compare(a.Estimate, b.Estimate))
	case DepthFirst:
		return -byScore
	default:
		return byScore
	}
}

func (l *queue) Len() int { return len(l.nodes) }

func (l *queue) Less(i, j int) bool {
	a, b := l.nodes[i], l.nodes[j]
	return cmp.Or(l.compare(a, b), cmp.Compare(a.joined, b.joined)) < 0
}

func (l *queue) Swap(i, j int) {
	l.nodes[i], l.nodes[j] = l.nodes[j], l.nodes[i]
	l.nodes[i].index, l.nodes[j].index = i, j
}

func (l *queue) Push(x any) {
	n := x.(*Node)
	n.index, l.nodes = len(l.nodes), append(l.nodes, n)
}

func (l *queue) Pop() any {
	n := l.nodes[len(l.nodes)-1]
	l.nodes = l.nodes[:len(l.nodes)-1]
	return n
}
