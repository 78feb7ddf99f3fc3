package latin

import (
	"slices"

	"example.com/glassbox/solvers/internal/grounds"
)

// The facts in a solver's ledger are that a need is met, numbered as the need is,
// and that a candidate is ruled out.

func (s *Shape) ruledOutFact(c Candidate) int {
	return s.need(len(s.Units), 1) + c.Cell*s.Size + c.Digit - 1
}

func (s *Shape) facts() int { return s.ruledOutFact(Candidate{s.Cells, 1}) }

// premise is what a deduction reads of some cells: which of the digits they
// have lost, and which of them they hold.
type premise struct {
	cells  []int
	digits Set
}

// witnesses are the steps that each show one fact by themselves, padded with [grounds.Start].
type witnesses [5]int

// notePlacing enters what the step in hand establishes, before it places c on the grid.
func (s *solver) notePlacing(c Candidate) {
	step := s.log.Steps() + 1
	s.ledger.Establish(c.Cell, step)
	for digit := range s.Marks(c.Cell).All() {
		s.noteStriking(Candidate{c.Cell, digit})
	}
	for _, h := range s.homes[c.Cell] {
		s.ledger.Establish(h.base+c.Digit, step)
		for i := range s.Spots(h.unit, c.Digit).All() {
			s.noteStriking(Candidate{s.Units[h.unit][i], c.Digit})
		}
	}
}

// noteStriking enters that the step in hand rules c out.
func (s *solver) noteStriking(c Candidate) { s.ledger.Establish(s.ruledOutFact(c), s.log.Steps()+1) }

// groundsOf returns, in order, steps that make the premises true with the start,
// of which none can be spared. The list lasts until the next call.
func (s *solver) groundsOf(premises ...premise) []int {
	s.cited, s.toShow = s.cited[:0], s.toShow[:0]
	for _, p := range premises {
		for _, cell := range p.cells {
			if digit := s.Digit(cell); digit != 0 && p.digits.Has(digit) {
				s.cite(s.ledger.By(cell), witnesses{s.ledger.By(cell)})
				continue
			}
			for digit := range (p.digits &^ s.Marks(cell)).All() {
				s.citeRulingOut(Candidate{cell, digit})
			}
		}
	}
	return grounds.Minimal(s.cited, s.showAll)
}

func (s *solver) cite(step int, all witnesses) {
	if step != grounds.Start {
		s.cited, s.toShow = append(s.cited, step), append(s.toShow, all)
	}
}

// citeRulingOut cites the step that took a candidate away or, since that is plainer to see,
// the one that filled its cell. A proof is never made to need one of its own steps for that.
func (s *solver) citeRulingOut(c Candidate) {
	step, filler := s.ledger.By(s.ruledOutFact(c)), s.ledger.By(c.Cell)
	if step == grounds.Start {
		return
	}
	all := witnesses{step, filler}
	for i, h := range s.homes[c.Cell] {
		all[2+i] = s.ledger.By(h.base + c.Digit)
	}
	if filler != grounds.Start && (s.supposition == 0 || filler < s.supposition) {
		step = filler
	}
	s.cite(step, all)
}

// showAll reports whether the steps include a witness of each fact that is to be shown.
func (s *solver) showAll(steps []int) bool {
facts:
	for i := range s.toShow {
		for _, witness := range &s.toShow[i] {
			if witness != grounds.Start && slices.Contains(steps, witness) {
				continue facts
			}
		}
		return false
	}
	return true
}

// citedHolder returns the first peer of c's cell that has c's digit from the start or by one of the steps, or -1.
func (s *solver) citedHolder(c Candidate, steps []int) int {
	for _, peer := range s.peers[c.Cell] {
		if s.Digit(peer) != c.Digit {
			continue
		}
		if by := s.ledger.By(peer); by == grounds.Start || slices.Contains(steps, by) {
			return peer
		}
	}
	return -1
}

// premiseOf returns what makes a need a single, or a contradiction.
func (s *Shape) premiseOf(need int) premise {
	if need < s.Cells {
		return premise{s.Units[s.Row(need)][need%s.Size:][:1], s.Digits()}
	}
	unit, digit := s.unitNeed(need)
	return premise{s.Units[unit], SetOf(digit)}
}
