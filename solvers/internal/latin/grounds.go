package latin

import (
	"slices"

	"example.com/glassbox/solvers/internal/grounds"
)

// The facts in a solver's ledger are that a need is met, numbered as the need is,
// and that a technique or a proof has struck a candidate out.

func (s *Shape) struckFact(c Candidate) int {
	return s.need(len(s.Units), 1) + c.Cell*s.Size + c.Digit - 1
}

func (s *Shape) facts() int { return s.struckFact(Candidate{s.Cells, 1}) }

// premise is what a deduction reads of some cells: which of the digits they
// have lost, and which of them they hold.
type premise struct {
	cells  []int
	digits Set
}

// notePlacing enters that the step in hand places c.
func (s *solver) notePlacing(c Candidate) {
	step := s.log.Steps() + 1
	s.ledger.Establish(c.Cell, step)
	for _, h := range s.homes[c.Cell] {
		s.ledger.Establish(h.base+c.Digit, step)
	}
}

// noteStriking enters that the step in hand strikes c out.
func (s *solver) noteStriking(c Candidate) { s.ledger.Establish(s.struckFact(c), s.log.Steps()+1) }

// groundsOf returns steps that make the premises true with the start, of which
// none can be spared. The list lasts until the next call.
func (s *solver) groundsOf(premises ...premise) []int {
	s.cited.reset()
	for _, p := range premises {
		for _, cell := range p.cells {
			if digit := s.Digit(cell); digit != 0 && p.digits.Has(digit) {
				s.cited.add(&witnesses{s.ledger.By(cell)})
				continue
			}
			for digit := range (p.digits & s.startMarks[cell] &^ s.Marks(cell)).All() {
				s.citeRulingOut(Candidate{cell, digit})
			}
		}
	}
	return s.cited.minimal()
}

// citeRulingOut cites the step that took a candidate away or, since that is plainer to see,
// the one that filled its cell. A proof is never made to need one of its own steps for that.
func (s *solver) citeRulingOut(c Candidate) {
	filler := s.ledger.By(c.Cell)
	w := witnesses{filler, filler, s.ledger.By(s.struckFact(c))}
	for i, h := range s.homes[c.Cell] {
		w[3+i] = s.ledger.By(h.base + c.Digit)
	}
	if filler == grounds.Start || s.supposition > 0 && filler >= s.supposition {
		for _, step := range w[2:] {
			if step != grounds.Start && (w[0] == grounds.Start || step < w[0]) {
				w[0] = step
			}
		}
	}
	s.cited.add(&w)
}

// citedHolder returns the first peer of c's cell that has c's digit from the start or
// by one of the steps, and the unit that they share. The peer is -1 if there is none.
func (s *solver) citedHolder(c Candidate, steps []int) (peer, unit int) {
	for _, h := range s.homes[c.Cell] {
		need := h.base + c.Digit
		if by := s.ledger.By(need); s.options[need] != met || by != grounds.Start && !slices.Contains(steps, by) {
			continue
		}
		for _, peer := range s.Units[h.unit] {
			if s.Digit(peer) == c.Digit {
				return peer, h.unit
			}
		}
	}
	return -1, -1
}

// premiseOf returns what makes a need a single, or a contradiction.
func (s *Shape) premiseOf(need int) premise {
	if need < s.Cells {
		return premise{s.Units[s.Row(need)][need%s.Size:][:1], s.Digits()}
	}
	unit, digit := s.unitNeed(need)
	return premise{s.Units[unit], SetOf(digit)}
}
