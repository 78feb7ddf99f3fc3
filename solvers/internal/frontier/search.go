// Package frontier is the search behind mazes and sliding tiles. The frontier
// is every state that has been found but not yet visited. The search decides
// what happens next; the puzzle says what that means, as a step.
package frontier

import "slices"

// None is an absent state.
const None = -1

// Problem is a puzzle seen as states, numbered from 0, with moves between them.
type Problem interface {
	// Moves appends the moves out of a state.
	Moves(state int, moves []Move) []Move
	// Estimate guesses the cost from a state to the goal.
	Estimate(state int) int
	IsGoal(state int) bool

	// Visit emits the step that visits a node, and returns its number.
	Visit(*Visit) (step int)
	// TakeStock emits a step that sums up the search so far.
	TakeStock(Stock)
}

// Move leads to another state, at a cost.
type Move struct{ To, Cost int }

// Node is a state, with the best way to it that the search knows.
type Node struct {
	State    int
	Parent   int // the state that it is reached from, or None
	Depth    int // in moves
	Cost     int
	Estimate int
	Step     int // the step that visited it, or 0

	arrival int32 // counts the nodes that have joined the frontier; 0 if it never has
}

// Visit is one turn of the search. It lasts until the next.
type Visit struct {
	Node
	After  int  // the step that visited its parent, or 0
	Rival  Node // the runner-up; its State is None if there was none
	Margin Margin
	// Added holds the states that join the frontier, and Rerouted those that were
	// on it already and get a better score by way of this node.
	Added, Rerouted []int
}

// Search is one frontier search. It visits no state twice, so a path is sure to
// be shortest only if no move lowers the estimate by more than it costs.
type Search struct {
	Problem Problem
	Order   *Order
	// Waves says that the scores of the visited nodes never fall, so that each rise proves a bound.
	Waves bool
	// Pace is the least number of visits between two stock-takings.
	Pace int

	nodes    []Node // by state
	queue    queue
	moves    []Move
	visit    Visit
	arrivals int32
	progress progress
}

// Solve returns the path from start to a goal, or nil if there is none.
func (s *Search) Solve(start int) []Node {
	s.offer(Node{State: start, Parent: None})
	for s.settle() {
		s.takeStock(s.nodes[s.queue[0].state])
		v := s.takeFirst()
		arrived := s.Problem.IsGoal(v.State)
		if !arrived {
			s.expand(v)
		}
		step := s.Problem.Visit(v)
		s.nodes[v.State].Step = step
		if arrived {
			return s.pathTo(v.State)
		}
	}
	return nil
}

// Node returns what is known of a state that has been found.
func (s *Search) Node(state int) Node { return s.nodes[state] }

// Visited returns the number of states visited so far.
func (s *Search) Visited() int { return s.progress.visited }

// settle drops the tickets that rerouting has made void from the head of the
// queue, and reports whether any node is waiting.
func (s *Search) settle() bool {
	for len(s.queue) > 0 && s.queue[0].arrival != s.nodes[s.queue[0].state].arrival {
		s.queue.pop()
	}
	return len(s.queue) > 0
}

func (s *Search) takeFirst() *Visit {
	first, v := s.queue.pop(), &s.visit
	*v = Visit{Node: s.nodes[first.state], Rival: Node{State: None}, Added: v.Added[:0], Rerouted: v.Rerouted[:0]}
	if v.Parent != None {
		v.After = s.nodes[v.Parent].Step
	}
	if s.settle() {
		v.Rival = s.nodes[s.queue[0].state]
		_, v.Margin = first.against(s.queue[0])
	}
	s.progress.pass(v.Node)
	return v
}

func (s *Search) expand(v *Visit) {
	s.moves = s.Problem.Moves(v.State, s.moves[:0])
	for _, move := range s.moves {
		switch isNew, isBetter := s.offer(Node{State: move.To, Parent: v.State, Depth: v.Depth + 1, Cost: v.Cost + move.Cost}); {
		case isNew:
			v.Added = append(v.Added, move.To)
		case isBetter:
			v.Rerouted = append(v.Rerouted, move.To)
		}
	}
}

// offer puts n on the frontier, unless its state is visited or waits there with as good a score.
func (s *Search) offer(n Node) (isNew, isBetter bool) {
	if missing := n.State + 1 - len(s.nodes); missing > 0 {
		s.nodes = append(s.nodes, make([]Node, missing)...)
	}
	known := &s.nodes[n.State]
	if isNew = known.arrival == 0; isNew {
		n.Estimate = s.Problem.Estimate(n.State)
		s.progress.waiting++
	} else if n.Estimate = known.Estimate; known.Step != 0 || s.Order.ticket(n).rank >= s.Order.ticket(*known).rank {
		return false, false
	}
	s.arrivals++
	n.arrival = s.arrivals
	*known = n
	s.queue.push(s.Order.ticket(n))
	return isNew, !isNew
}

// Reserve makes room for the given number of states, which spares a large search much copying.
func (s *Search) Reserve(states int) { s.nodes = slices.Grow(s.nodes, states) }

func (s *Search) pathTo(state int) []Node {
	path := make([]Node, s.nodes[state].Depth+1)
	for ; state != None; state = s.nodes[state].Parent {
		path[s.nodes[state].Depth] = s.nodes[state]
	}
	return path
}
