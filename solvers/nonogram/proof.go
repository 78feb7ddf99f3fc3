package nonogram

import (
	"slices"

	"example.com/glassbox/solvers/internal/grounds"
)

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
	settled := g.trail[start:] // by step, with the move as the start
	g.followed.Open()
	defer g.followed.Close()
	for step, s := range settled {
		g.followed.Establish(g.cell(s.line, s.p), step)
	}
	for step := range g.trim.Back(len(settled)) {
		if step == len(settled) {
			g.needPremises(broken, func(m *memo) bool { return !m.fits })
			continue
		}
		if start+step >= len(g.trail) {
			continue // its link also settled a later cell
		}
		line := settled[step].line
		var settles known
		for ; step > grounds.Start && settled[step].line == line; step-- {
			if at := settled[step].p; g.trim.Needs(step) {
				settles.put(at, g.known[line].at(at))
			}
		}
		g.rewind(start + step + 1)
		p.links = append(p.links, link{line, settles})
		g.needPremises(line, func(m *memo) bool { return m.sure.includes(settles) })
	}
	slices.Reverse(p.links)
	return p
}

// needPremises forgets in turn each cell of a line that followed from the move and
// is not needed so far, and needs it if the claim then fails.
func (g *grid) needPremises(line int, claim func(*memo) bool) {
	given := g.known[line]
	for p := range given.settled().all() {
		step := g.followed.By(g.cell(line, p))
		if step == grounds.Start || g.trim.Needs(step) {
			continue
		}
		if less := given.without(only(p)); claim(g.recall(line, less)) {
			given = less
		} else {
			g.trim.Need(step)
		}
	}
}
