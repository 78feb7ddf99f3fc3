package departure

import "slices"

// recursion is depth-first search by recursion, or with a stack that marks a state when it is popped.
// It goes on from the deepest state of its path that has an unvisited neighbour.
type recursion struct {
	*search
	path   []visit
	undone map[*node]bool // a search that unmarks these may visit them again
}

func newRecursion(s *search) *recursion {
	return &recursion{search: s, path: []visit{{node: s.start}}, undone: map[*node]bool{}}
}

func (n *node) leadsTo(other *node) bool {
	return slices.ContainsFunc(n.edges, func(e edge) bool { return e.to == other })
}

func (n *node) unvisitedNeighbour() *node {
	for _, e := range n.edges {
		if !e.to.visited {
			return e.to
		}
	}
	return nil
}

// backUp leaves the path's states until it comes to one that is wanted, unless that skips a neighbour.
func (r *recursion) backUp(wanted func(*node) bool) (from, skipped *node) {
	for ; len(r.path) > 0; r.path = r.path[:len(r.path)-1] {
		if from = r.path[len(r.path)-1].node; wanted(from) {
			break
		}
		if skipped = from.unvisitedNeighbour(); skipped != nil {
			break
		}
	}
	return from, skipped
}

func (r *recursion) visit(step int, n *node) *Departure {
	if n.visited && !r.undone[n] {
		return nil // a stale entry
	}
	if from, skipped := r.backUp(func(from *node) bool { return from.leadsTo(n) }); skipped != nil {
		return r.tooShallow(step, n, from, skipped)
	}
	r.path = append(r.path, visit{n, step})
	delete(r.undone, n)
	return nil
}

func (r *recursion) undo(step int, v visit) *Departure {
	for _, top := range slices.Backward(r.path) {
		if top.step < v.step {
			break
		}
		if skipped := top.unvisitedNeighbour(); skipped != nil {
			return r.leftEarly(step, top.node, skipped)
		}
		r.path, r.undone[top.node] = r.path[:len(r.path)-1], true
	}
	return nil
}

func (r *recursion) waiting() *node {
	_, skipped := r.backUp(func(*node) bool { return false })
	return skipped
}

// stack is depth-first search with a stack that marks a state when it is pushed, so that none is pushed twice.
type stack struct {
	*search
	pushes []push
	pushed map[*node]bool
}

// push is the states that one visit put on the stack, in any order.
type push struct {
	from    *node
	waiting []*node
}

func newStack(s *search) *stack {
	st := &stack{search: s, pushed: map[*node]bool{s.start: true}}
	st.pushFrom(s.start)
	return st
}

func (s *stack) pushFrom(n *node) {
	p := push{from: n}
	for _, e := range n.edges {
		if !s.pushed[e.to] {
			p.waiting, s.pushed[e.to] = append(p.waiting, e.to), true
		}
	}
	s.pushes = append(s.pushes, p)
}

// top returns the latest push that still has a state waiting, or nil.
func (s *stack) top() *push {
	for ; len(s.pushes) > 0; s.pushes = s.pushes[:len(s.pushes)-1] {
		if p := &s.pushes[len(s.pushes)-1]; len(p.waiting) > 0 {
			return p
		}
	}
	return nil
}

func (s *stack) visit(step int, n *node) *Departure {
	top := s.top()
	if n.visited || top == nil {
		return nil
	}
	i := slices.Index(top.waiting, n)
	if i < 0 {
		return s.tooShallow(step, n, top.from, top.waiting[0])
	}
	top.waiting = slices.Delete(top.waiting, i, i+1)
	s.pushFrom(n)
	return nil
}

func (s *stack) undo(step int, v visit) *Departure {
	if top := s.top(); top != nil && top.from == v.node {
		return s.leftEarly(step, v.node, top.waiting[0])
	}
	return nil
}

func (s *stack) waiting() *node {
	if top := s.top(); top != nil {
		return top.waiting[0]
	}
	return nil
}

func (s *search) tooShallow(step int, n, from, skipped *node) *Departure {
	return departs(step, "You visited %[1]s while %[2]s, a neighbour of %[3]s, still waited. Depth-first search goes on from the latest visit that has a neighbour waiting.",
		s.Name(n.state), s.Name(skipped.state), s.Name(from.state))
}

func (s *search) leftEarly(step int, n, skipped *node) *Departure {
	return departs(step, "You backed out of %s without visiting its neighbour %s.", s.Name(n.state), s.Name(skipped.state))
}
