package technique

import (
	"slices"

	"example.com/glassbox/solvers/internal/latin"
)

// chainRules says which chains to look for.
type chainRules struct {
	strong    linkKind // the strong links that it may use
	sameDigit bool     // its weak links must keep to a digit
	longest   int      // in strong links
}

// stride is one strong link of a chain: node off is false, so node on is true.
type stride struct {
	off, on, unit int
	before        int // the index of the stride whose on made this one's off false, or -1
}

// chain proves that the first stride's off or the last one's on is true.
type chain struct {
	strides []stride
	victims []latin.Candidate // weakly linked to both
	places  bool              // striking them out leaves a single
}

// chainSearch finds the shortest chain. It keeps its memory between searches.
//
// For one length after another, it works out for all nodes at once which candidates
// their being false would rule out. Only from a node that rules out one of the same
// candidates by being true does it trace the chain, by a breadth-first search.
type chainSearch struct {
	*graph
	rules   chainRules
	weak    *table
	strides []stride
	best    chain

	starts  []int // the members of linked
	ifFalse table // by node: the candidates that chains of the length so far rule out
	ifTrue  table // the same, counting the weak link from the node

	sets      table  // the memory of the rest
	linked    bitset // the nodes that have a strong link of an allowed kind
	unvisited bitset // those of linked that the search has not yet made false
	reached   bitset // the nodes that it has made true
	exposed   bitset // the candidates that its start would rule out
	grown     bitset // the nodes whose ifFalse the latest length added to
	pending   bitset // the nodes whose ifTrue has grown since it was last passed on
}

// shortestChain returns the shortest chain that rules a candidate out, or one with no
// strides. Among equals it prefers one that leads to a placement.
func (gr *graph) shortestChain(rules chainRules) chain {
	s := &gr.chains
	s.graph, s.rules, s.weak, s.best = gr, rules, &gr.weak, chain{}
	if rules.sameDigit {
		s.weak = &gr.sameDigit
	}
	sets := [...]*bitset{&s.linked, &s.unvisited, &s.reached, &s.exposed, &s.grown, &s.pending}
	s.sets.reset(len(sets), len(gr.nodes))
	for i, set := range sets {
		*set = s.sets.at(i)
	}
	s.begin()
	s.lengthen()
	for length := 2; length <= rules.longest && s.best.strides == nil; length++ {
		hopeful := s.lengthen()
		for _, start := range s.starts {
			if !s.best.places && s.ifFalse.at(start).firstCommon(s.weak.at(start)) >= 0 {
				hopeful = true
				s.searchFrom(start, length)
			}
		}
		if !hopeful {
			break
		}
	}
	return s.best
}

// begin finds the nodes that a chain can pass through, and what each rules out with no strong link.
func (s *chainSearch) begin() {
	s.starts = s.starts[:0]
	for n, links := range s.strong {
		if slices.ContainsFunc(links, func(l link) bool { return l.kind&s.rules.strong != 0 }) {
			s.linked.add(n)
			s.starts = append(s.starts, n)
		}
	}
	s.ifFalse.reset(len(s.nodes), s.candidates)
	s.ifTrue.reset(len(s.nodes), s.candidates)
	for _, n := range s.starts {
		copy(s.ifTrue.at(n), s.weak.at(n))
		s.ifTrue.at(n).keepOnly(s.plain)
	}
	copy(s.pending, s.linked)
}

// lengthen allows the chains one more strong link, and reports whether that rules out more.
// Links hold both ways, so it follows them back from the nodes that have something new.
func (s *chainSearch) lengthen() (grew bool) {
	for off := range s.grown.all() {
		ruledOut := s.ifFalse.at(off)
		weak := s.weak.at(off)
		for i, linked := range s.linked {
			s.pending[i] |= s.ifTrue.gainEach(i, weak[i]&linked, ruledOut)
		}
	}
	clear(s.grown)
	for on := range s.pending.all() {
		ruledOut := s.ifTrue.at(on)
		for _, l := range s.strong[on] {
			if l.kind&s.rules.strong != 0 && s.ifFalse.at(l.to).gain(ruledOut) {
				s.grown.add(l.to)
				grew = true
			}
		}
	}
	clear(s.pending)
	return grew
}

// searchFrom considers the chains from start that have the given length.
func (s *chainSearch) searchFrom(start, longest int) {
	copy(s.unvisited, s.linked)
	copy(s.exposed, s.weak.at(start))
	s.exposed.keepOnly(s.plain)
	clear(s.reached)
	s.reached.add(start)
	s.strides = s.strides[:0]
	s.makeFalse(start, -1)

	for length, first := 2, 0; length <= longest && first < len(s.strides); length++ {
		end := len(s.strides)
		for i := first; i < end; i++ {
			for off := range s.weak.at(s.strides[i].on).common(s.unvisited) {
				s.makeFalse(off, i)
			}
		}
		for i := end; i < len(s.strides); i++ {
			if s.exposed.firstCommon(s.weak.at(s.strides[i].on)) >= 0 && !s.best.places {
				s.consider(i, length)
			}
		}
		first = end
	}
}

func (s *chainSearch) makeFalse(off, before int) {
	s.unvisited.remove(off)
	for _, l := range s.strong[off] {
		if l.kind&s.rules.strong != 0 && !s.reached.has(l.to) {
			s.reached.add(l.to)
			s.strides = append(s.strides, stride{off, l.to, l.unit, before})
		}
	}
}

// consider keeps the chain that ends with the given stride, if it is the best so far.
func (s *chainSearch) consider(last, length int) {
	var c chain
	for n := range s.exposed.common(s.weak.at(s.strides[last].on)) {
		c.victims = append(c.victims, latin.Candidate{Cell: s.nodes[n].cells[0], Digit: s.nodes[n].digit})
		c.places = c.places || slices.ContainsFunc(s.strong[n], func(l link) bool { return l.kind != groupLink })
	}
	if length == len(s.best.strides) && !c.places {
		return
	}
	for i := last; i >= 0; i = s.strides[i].before {
		c.strides = append(c.strides, s.strides[i])
	}
	slices.Reverse(c.strides)
	s.best = c
}
