// Package frontier is best-first search: A*, and with another [Order] Dijkstra's
// algorithm and greedy, breadth-first and depth-first search. The frontier is
// every state that has been found but not yet visited. The search decides what
// happens next; the puzzle says what that means, as a step.
package frontier

import "slices"

// None is an absent state.
const None = -1

// Problem is a puzzle seen as states, numbered from 0, with one-way moves between them.
type Problem interface {
	// Moves appends the moves out of a state.
	Moves(state int, moves []Move) []Move
	// Estimate guesses the cost from a state to the goal.
	Estimate(state int) int
	IsGoal(state int) bool
	// Visit emits the step that tells of a visit, and returns its number.
	Visit(*Visit) (step int)
}

// Move leads to another state, at a cost that is not negative.
type Move struct{ To, Cost int }

// Node is a state, with the best path to it that the search knows.
type Node struct {
	State    int
	Parent   int // the state that it is reached from, or None
	Depth    int // in moves
	Cost     int // g
	Estimate int // h
	Step     int // the step that last visited it, or 0

	status  status
	arrival int32 // counts the nodes that have joined the frontier
}

type status uint8

const (
	unseen  status = iota
	waiting        // on the frontier: the textbook's open list
	visited        // the textbook's closed list
)

// Visit is one turn of the search. It lasts until the next.
type Visit struct {
	Node
	ParentStep int  // the step that visited its parent, or 0
	RunnerUp   Node // its State is None if there was none
	Margin     Margin
	// Added holds the states that join the frontier, and Rerouted those that were
	// on it already and get a better score by way of this node.
	Added, Rerouted []int
	// Reopened holds the visited nodes that go back on the frontier, as they were before.
	Reopened []Node
}

// Search is one frontier search.
type Search struct {
	Problem Problem
	Order   *Order
	// Reopen puts a visited state back on the frontier when a cheaper path to it turns up.
	// Without it, A* is sure of its path only if no move lowers the estimate by more than it costs.
	Reopen bool

	nodes    []Node // by state
	queue    queue
	arrivals int32
	visit    Visit

	visits, waiting int
	table           []int
}

// Solve returns the path from start to a goal, or nil if there is none.
func (s *Search) Solve(start int) []Node {
	var moves []Move
	s.push(Node{State: start, Parent: None, Estimate: s.Problem.Estimate(start)})
	for !s.isEmpty() {
		v := s.popBest()
		if s.Problem.IsGoal(v.State) {
			s.report(v)
			return s.pathTo(v.State)
		}
		moves = s.Problem.Moves(v.State, moves[:0])
		for _, move := range moves {
			known := s.Node(move.To)
			child := Node{State: move.To, Parent: v.State, Depth: v.Depth + 1, Cost: v.Cost + move.Cost, Estimate: known.Estimate, Step: known.Step}
			switch {
			case known.status == unseen:
				child.Estimate = s.Problem.Estimate(child.State)
				s.push(child)
				v.Added = append(v.Added, child.State)
			case known.status == visited && s.Reopen && child.Cost < known.Cost:
				s.push(child)
				v.Reopened = append(v.Reopened, known)
			case known.status == waiting && s.Order.rank(child) < s.Order.rank(known):
				s.push(child)
				v.Rerouted = append(v.Rerouted, child.State)
			}
		}
		s.report(v)
	}
	return nil
}

// Node returns what is known of a state: the zero Node, until it is found.
func (s *Search) Node(state int) Node {
	if state >= len(s.nodes) {
		return Node{}
	}
	return s.nodes[state]
}

// Reserve makes room for the given number of states, which spares a large search much copying.
func (s *Search) Reserve(states int) { s.nodes = slices.Grow(s.nodes, states) }

// push puts n on the frontier. An earlier entry for its state stays in the queue, stale.
func (s *Search) push(n Node) {
	if missing := n.State + 1 - len(s.nodes); missing > 0 {
		s.nodes = append(s.nodes, make([]Node, missing)...)
	}
	if s.nodes[n.State].status != waiting {
		s.waiting++
	}
	s.arrivals++
	n.status, n.arrival = waiting, s.arrivals
	s.nodes[n.State] = n
	s.queue.push(s.Order.entry(n))
}

// isEmpty drops stale entries from the head of the queue, and reports whether none is left.
func (s *Search) isEmpty() bool {
	for len(s.queue) > 0 && s.queue[0].arrival != s.nodes[s.queue[0].state].arrival {
		s.queue.pop()
	}
	return len(s.queue) == 0
}

// popBest takes the first node off the frontier, and notes what put it ahead of the second.
func (s *Search) popBest() *Visit {
	best, v := s.queue.pop(), &s.visit
	s.nodes[best.state].status = visited
	s.visits, s.waiting = s.visits+1, s.waiting-1
	*v = Visit{Node: s.nodes[best.state], RunnerUp: Node{State: None}, Added: v.Added[:0], Rerouted: v.Rerouted[:0], Reopened: v.Reopened[:0]}
	if v.Parent != None {
		v.ParentStep = s.nodes[v.Parent].Step
	}
	if !s.isEmpty() {
		v.RunnerUp = s.nodes[s.queue[0].state]
		_, v.Margin = best.precedes(s.queue[0])
	}
	return v
}

func (s *Search) report(v *Visit) { s.nodes[v.State].Step = s.Problem.Visit(v) }

func (s *Search) pathTo(state int) (path []Node) {
	for ; state != None; state = s.nodes[state].Parent {
		path = append(path, s.nodes[state])
	}
	slices.Reverse(path)
	return path
}
