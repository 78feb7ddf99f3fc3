package csp

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/grounds"
)

// fact numbers, for the ledger, that a value is struck from a name or, for 0, that the name has its value.
func (p *problem) fact(name, v int) int { return name*(maxValues+1) + p.bit(name, v) }

// strike takes values from an arc's name. It returns false if none is left.
func (s *search) strike(arc int, values set) bool {
	x := s.arcs[arc].name
	if s.domain[x] &^= values; s.log != nil {
		s.emitStrike(arc, values)
	}
	if s.domain[x] != 0 {
		return true
	}
	if s.wipedOut = x; s.log != nil {
		s.log.Step(deadEnd, x).RestsOn(s.narrowedBy(x)...).Emit()
	}
	return false
}

func (s *search) emitStrike(arc int, values set) {
	x, c := s.arcs[arc].name, s.constraintOf(arc)
	s.others = slices.DeleteFunc(append(s.others[:0], c.scope...), func(y int) bool { return y == x })
	reason, others := strikeUnsupported, s.others
	if c.formula == nil {
		reason, others = strikeTaken, s.holders(others, x, values)
	}
	restsOn := s.groundsOf(c, x, values, others)
	s.log.Step(reason, x)
	s.list(x, values)
	s.cite(s.arcs[arc].constraint, others)
	s.list(x, s.domain[x]).RestsOn(restsOn...)
	for v := range s.each(x, values) {
		slot, bit := s.candidate(x, v)
		s.log.Mark(trace.Removed, slot, bit).Set(slot, s.log.Board()[slot]&^(1<<bit))
	}
	step := s.showQueue().Emit()
	for v := range s.each(x, values) {
		s.ledger.Establish(s.fact(x, v), step)
	}
}

// holders returns, for each value of x, one of the names that can be nothing else, and has it already if any does.
func (s *search) holders(names []int, x int, values set) (holders []int) {
	for v := range s.each(x, values) {
		i := slices.IndexFunc(names, func(y int) bool { return s.value[y] == v })
		if i < 0 {
			i = slices.IndexFunc(names, func(y int) bool { return s.single(y, s.domain[y]) == v })
		}
		holders = append(holders, names[i])
	}
	return holders
}

// narrowedBy returns the steps that made a name's domain what it is.
func (s *search) narrowedBy(x int) (steps []int) {
	if !s.IsOpen(x) {
		return []int{s.ledger.By(s.fact(x, 0))}
	}
	for v := range s.each(x, s.names[x].domain&^s.domain[x]) {
		steps = append(steps, s.ledger.By(s.fact(x, v)))
	}
	return steps
}

// groundsOf returns the steps that narrowed the other names enough to rule some values of x out.
// Once its effort is spent, it keeps steps that it might have done without.
func (s *search) groundsOf(c *constraint, x int, values set, others []int) (steps []int) {
	for _, y := range others {
		steps = append(steps, s.narrowedBy(y)...)
	}
	deadline := s.effort + 8*arcEffort
	return grounds.Minimal(steps, func(kept []int) bool {
		if s.effort > deadline {
			return false
		}
		for _, y := range others {
			s.grounded[y] = s.domainBy(y, kept)
		}
		if c.formula == nil {
			return !slices.ContainsFunc(others, func(y int) bool { return s.grounded[y] != s.domain[y] })
		}
		s.grounded[x] = values
		unsupported, _ := s.unsupported(c, x, values, s.grounded)
		return unsupported == values
	})
}

// domainBy returns what a name could be if only some steps, ascending, had been made.
func (s *search) domainBy(x int, steps []int) set {
	isMade := func(fact int) bool {
		step := s.ledger.By(fact)
		_, made := slices.BinarySearch(steps, step)
		return made || step == grounds.Start
	}
	domain := s.names[x].domain
	s.spend(domain.size())
	if !s.IsOpen(x) {
		if isMade(s.fact(x, 0)) {
			return s.domain[x]
		}
		return domain
	}
	for v := range s.each(x, domain&^s.domain[x]) {
		if isMade(s.fact(x, v)) {
			domain &^= s.only(x, v)
		}
	}
	return domain
}
