package latin

import (
	"math"
	"slices"

	"example.com/glassbox/solvers/internal/grounds"
)

const (
	// idlePenalty is how many steps longer a proof may be if it leads straight to a placement.
	idlePenalty = 3
	// maxProofCandidates keeps the hunt off grids so empty that it would be long and find nothing.
	maxProofCandidates = 2500
)

// move is one step of a proof: a single that meets a need, or else a deduction.
type move struct {
	need      int
	placed    Candidate
	deduction *Deduction
}

// proof shows that a candidate is wrong.
type proof struct {
	supposed Candidate
	moves    []move
	end      *Deduction // the contradiction
	cost     int
}

// prover hunts for proofs by contradiction. It records nothing.
type prover struct {
	root   *Grid
	trial  Grid
	moves  []move // the first is the supposition, and the last may be a contradiction
	needed grounds.Trim
}

// best returns the cheapest proof about root, which has no singles, or nil.
// After the singles, a proof may use what deduce finds, unless that is nil.
func (p *prover) best(root *Grid, deduce func(*Grid) *Deduction) *proof {
	if p.root = root; p.trial.struckBy == nil {
		p.trial.struckBy = make([]int16, root.Cells*root.Size)
	}
	root.nextSingle() // clears the queue, so that no trial copies it
	var best *proof
	// A candidate that follows from a harmless one is harmless too.
	harmless := make([]Set, root.Cells)
	for cell := range root.Cells {
		for digit := range (root.Marks(cell) &^ harmless[cell]).All() {
			supposed := Candidate{cell, digit}
			penalty, longest := p.penalty(supposed), math.MaxInt
			if best != nil && deduce == nil {
				longest = best.cost - penalty - 1
			}
			result := p.follow(supposed, deduce, longest)
			root.Spend(root.Cells + 4*root.Size*len(p.moves))
			switch result {
			case stalled:
				for _, m := range p.moves {
					harmless[m.placed.Cell] |= SetOf(m.placed.Digit)
				}
			case contradicted:
				if cost := p.trim() + penalty; best == nil || cost < best.cost {
					best = p.proof(cost)
				}
			}
		}
	}
	return best
}

// trialEnd is where a supposition led.
type trialEnd int

const (
	stalled trialEnd = iota
	contradicted
	tooLong
)

// follow supposes a candidate and does all that is forced. Singles come in waves, each
// resting on the wave before, so it gives up at a wave that a proof of longest moves cannot reach.
func (p *prover) follow(supposed Candidate, deduce func(*Grid) *Deduction, longest int) trialEnd {
	g := &p.trial
	g.copyFrom(p.root)
	g.move, p.moves = 0, append(p.moves[:0], move{need: noNeed, placed: supposed})
	g.place(supposed)
	for wave, waveEnd := 0, 0; g.emptyDomain == noNeed; {
		g.move++
		if need := g.nextSingle(); need != noNeed {
			if g.taken >= waveEnd {
				if wave, waveEnd = wave+1, len(g.singles); wave >= longest {
					return tooLong
				}
			}
			c := g.only(need)
			p.moves = append(p.moves, move{need: need, placed: c})
			g.place(c)
			continue
		}
		if deduce == nil {
			return stalled
		}
		d := deduce(g)
		if d == nil {
			return stalled
		}
		if p.moves = append(p.moves, move{deduction: d}); d.contradiction != nil {
			return contradicted
		}
		g.apply(d)
	}
	p.moves = append(p.moves, move{need: g.emptyDomain})
	return contradicted
}

// trim works back from the contradiction to find the moves that it needs, and counts them.
func (p *prover) trim() (count int) {
	for i := range p.needed.Back(len(p.moves) - 1) {
		count++
		m := p.moves[i]
		if m.deduction == nil {
			for option := range p.root.options[m.need].All() {
				p.restsOn(i, p.root.option(m.need, option))
			}
			continue
		}
		for _, read := range m.deduction.premises {
			for _, cell := range read.cells {
				for digit := range (p.root.Marks(cell) & read.digits).All() {
					p.restsOn(i, Candidate{cell, digit})
				}
			}
		}
	}
	return count
}

// restsOn keeps the move that struck c out, if that came before move i.
func (p *prover) restsOn(i int, c Candidate) {
	if by := int(p.trial.struckBy[c.Cell*p.root.Size+c.Digit-1]); by < i && !p.trial.Marks(c.Cell).Has(c.Digit) {
		p.needed.Need(by)
	}
}

// penalty is 0 if striking c out leaves a single.
func (p *prover) penalty(c Candidate) int {
	isOneOfTwo := func(h home) bool { return p.root.Spots(h.unit, c.Digit).Len() == 2 }
	if p.root.Marks(c.Cell).Len() == 2 || slices.ContainsFunc(p.root.homes[c.Cell], isOneOfTwo) {
		return 0
	}
	return idlePenalty
}

// proof copies out the needed moves.
func (p *prover) proof(cost int) *proof {
	last := len(p.moves) - 1
	result := &proof{supposed: p.moves[0].placed, end: p.moves[last].deduction, cost: cost}
	if result.end == nil {
		result.end = p.root.emptyDomainAt(p.moves[last].need)
	}
	for i := 1; i < last; i++ {
		if p.needed.Needs(i) {
			result.moves = append(result.moves, p.moves[i])
		}
	}
	return result
}
