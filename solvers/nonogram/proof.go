package nonogram

import "slices"

// proof shows that a move is wrong: its links follow from it, and then a line no longer fits.
type proof struct {
	wrong  move
	links  []link
	broken int
	gain   int // how many cells follow from the opposite move
}

// link is one deduction that a proof needs.
type link struct {
	line    int
	settles known
}

// isBetterThan prefers short proofs, but lets one be longer if it settles much more.
func (p *proof) isBetterThan(other *proof) bool {
	cost := func(p *proof) int { n := len(p.links) + 2; return n * n * n }
	return p.gain*cost(other) > other.gain*cost(p)
}

// extractProof works back from a broken line through the trail since start, and
// keeps only the deductions that the contradiction needs. It winds the trail back as it goes.
func (g *grid) extractProof(start int, wrong move, broken int) *proof {
	p := &proof{wrong: wrong, broken: broken}
	n := newNeeds(g, start)
	n.addPremises(broken, func(m *memo) bool { return !m.fits })
	for len(g.trail) > start+1 {
		line := g.trail[len(g.trail)-1].line
		after, from := g.known[line], len(g.trail)-1
		for from > start+1 && g.trail[from-1].line == line {
			from--
		}
		g.rewind(from)
		settles := after.without(g.known[line].settled()).without(n.spare[line])
		if !settles.settled().isEmpty() {
			p.links = append(p.links, link{line, settles})
			n.addPremises(line, func(m *memo) bool { return m.sure.includes(settles) })
		}
	}
	slices.Reverse(p.links)
	return p
}

// needs sorts the cells that followed from a move into those a proof needs and the rest.
type needs struct {
	*grid
	spare []bitset // by line: the cells that followed, and are not needed so far
}

func newNeeds(g *grid, start int) needs {
	n := needs{g, make([]bitset, len(g.lines))}
	for _, s := range g.trail[start+1:] {
		other, q := g.crossing(s.line, s.p)
		n.spare[s.line], n.spare[other] = n.spare[s.line].or(only(s.p)), n.spare[other].or(only(q))
	}
	return n
}

// addPremises forgets each spare cell of a line in turn, and needs it if the claim then fails.
func (n needs) addPremises(line int, claim func(*memo) bool) {
	given := n.known[line]
	for p := range n.spare[line].and(given.settled()).all() {
		if less := given.without(only(p)); claim(n.recall(line, less)) {
			given = less
			continue
		}
		other, q := n.crossing(line, p)
		n.spare[line], n.spare[other] = n.spare[line].without(only(p)), n.spare[other].without(only(q))
	}
}
