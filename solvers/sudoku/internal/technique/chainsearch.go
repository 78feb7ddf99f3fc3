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

// chainSearch is a breadth-first search from each node in turn. It keeps its memory between searches.
type chainSearch struct {
	*graph
	rules   chainRules
	weak    *table
	strides []stride
	best    chain

	sets      table  // the memory of the rest
	linked    bitset // the nodes that have a strong link of an allowed kind
	unvisited bitset // those of linked that the search has not yet made false
	reached   bitset // the nodes that it has made true
	exposed   bitset // the candidates that its start would rule out
}

// shortestChain returns the shortest chain that rules a candidate out, or one with no
// strides. Among equals it prefers one that leads to a placement.
func (gr *graph) shortestChain(rules chainRules) chain {
	s := &gr.chains
	s.graph, s.rules, s.weak, s.best = gr, rules, &gr.weak, chain{}
	if rules.sameDigit {
		s.weak = &gr.sameDigit
	}
	sets := [...]*bitset{&s.linked, &s.unvisited, &s.reached, &s.exposed}
	s.sets.reset(len(sets), len(gr.nodes))
	for i, set := range sets {
		*set = s.sets.at(i)
	}
	for n, links := range gr.strong {
		if slices.ContainsFunc(links, func(l link) bool { return l.kind&rules.strong != 0 }) {
			s.linked.add(n)
		}
	}
	for start := range s.linked.all() {
		s.searchFrom(start)
	}
	return s.best
}

// limit returns the greatest length at which a chain could still be the best.
func (s *chainSearch) limit() int {
	switch {
	case s.best.strides == nil:
		return s.rules.longest
	case s.best.places:
		return len(s.best.strides) - 1
	}
	return len(s.best.strides)
}

func (s *chainSearch) searchFrom(start int) {
	copy(s.unvisited, s.linked)
	copy(s.exposed, s.weak.at(start))
	s.exposed.keepOnly(s.plain)
	clear(s.reached)
	s.reached.add(start)
	s.strides = s.strides[:0]
	s.makeFalse(start, -1)

	for length, first := 2, 0; length <= s.limit() && first < len(s.strides); length++ {
		end := len(s.strides)
		for i := first; i < end; i++ {
			for off := range s.weak.at(s.strides[i].on).common(s.unvisited) {
				s.makeFalse(off, i)
			}
		}
		for i := end; i < len(s.strides); i++ {
			if s.exposed.firstCommon(s.weak.at(s.strides[i].on)) >= 0 && length <= s.limit() {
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
