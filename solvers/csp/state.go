package csp

import (
	"slices"

	"example.com/glassbox/recorder/trace"
)

// Effort is counted in the operations of formulas.
const (
	arcEffort  = 300_000 // the most for one arc, after which its values are kept
	pollEffort = 100_000 // between looks at whether the solve is interrupted
)

// state is how far a solve has come, and what the constraints say about it.
type state struct {
	*problem
	value  []int // by name, or 0
	domain []set // by name; one with a value has just that
	depth  []int // by name with a value: how many got theirs before it, plus 1

	poll           func()
	effort, polled int
	spans          []span // scratch, by name
}

func newState(p *problem, poll func()) *state {
	n := len(p.names)
	s := &state{problem: p, value: make([]int, n), domain: make([]set, n), depth: make([]int, n), spans: make([]span, n), poll: poll}
	for x, name := range p.names {
		s.domain[x] = name.domain
	}
	return s
}

func (s *state) spend(effort int) {
	if s.effort += effort; s.effort-s.polled > pollEffort {
		s.polled = s.effort
		s.poll()
	}
}

func (s *state) constraintOf(arc int) *constraint { return s.constraints[s.arcs[arc].constraint] }

// isLastOpen reports whether all of a constraint's names but x have their values.
func (s *state) isLastOpen(c *constraint, x int) bool {
	return !slices.ContainsFunc(c.scope, func(y int) bool { return y != x && s.value[y] == 0 })
}

// broken returns which of some values of x would break a constraint, by the names that have values.
func (s *state) broken(c *constraint, x int, values set) (broken set) {
	s.spend(len(c.scope))
	if c.formula == nil {
		for _, y := range c.scope {
			if y != x {
				broken |= s.only(x, s.value[y])
			}
		}
		return broken & values
	}
	if !s.isLastOpen(c, x) {
		return 0
	}
	for _, y := range c.scope {
		s.spans[y] = s.exactly(s.value[y])
	}
	for v := range s.each(x, values) {
		s.spend(c.size)
		if s.spans[x] = s.exactly(v); c.formula.bounds(s.spans).high == 0 {
			broken |= s.only(x, v)
		}
	}
	return broken
}

// legal returns the remaining values of an open name that break no constraint yet.
func (s *state) legal(x int) set {
	values := s.domain[x]
	for _, arc := range s.names[x].arcs {
		values &^= s.broken(s.constraintOf(arc), x, values)
	}
	return values
}

// clash returns the constraint that a value would break and the names to blame, or
// [trace.None]. Of several it takes the one that was settled earliest, to jump back furthest.
func (s *state) clash(x, v int) (constraint int, culprits []int) {
	constraint = trace.None
	earliest := 0
	for _, arc := range s.names[x].arcs {
		c := s.constraintOf(arc)
		if s.broken(c, x, s.only(x, v)) == 0 {
			continue
		}
		var others []int
		latest := 0
		for _, y := range c.scope {
			if y != x && (c.formula != nil || s.value[y] == v && others == nil) {
				others, latest = append(others, y), max(latest, s.depth[y])
			}
		}
		if constraint == trace.None || latest < earliest {
			constraint, culprits, earliest = s.arcs[arc].constraint, others, latest
		}
	}
	return constraint, culprits
}

// unsupported returns which of some values of x no values in the other domains can satisfy
// a constraint with. Unless it is sure, it ran out of effort and there may be more.
func (s *state) unsupported(c *constraint, x int, values set, domains []set) (unsupported set, sure bool) {
	s.spend(len(c.scope))
	if c.formula == nil {
		for _, y := range c.scope {
			if y != x {
				unsupported |= s.only(x, s.single(y, domains[y]))
			}
		}
		return unsupported & values, true
	}
	for _, y := range c.scope {
		s.spans[y] = s.spanOf(y, domains[y])
	}
	search := supportSearch{state: s, constraint: c, domains: domains, deadline: s.effort + arcEffort}
	for v := range s.each(x, values) {
		if s.spans[x] = s.exactly(v); !search.finds(c.byWeight) {
			unsupported |= s.only(x, v)
		}
	}
	return unsupported, !search.gaveUp
}

// supportSearch looks for values that satisfy one constraint. The formula's bounds cut it short.
type supportSearch struct {
	*state
	constraint *constraint
	domains    []set
	deadline   int
	gaveUp     bool
}

func (s *supportSearch) finds(rest []int) bool {
	s.spend(s.constraint.size)
	if truth := s.constraint.formula.bounds(s.spans); truth.low == truth.high {
		return truth.low == 1
	}
	if s.effort > s.deadline {
		s.gaveUp = true
		return true
	}
	for s.spans[rest[0]].low == s.spans[rest[0]].high {
		rest = rest[1:]
	}
	y, found := rest[0], false
	for values := s.domains[y]; values != 0 && !found; values &= values - 1 {
		s.spans[y] = s.spanOf(y, values&-values)
		found = s.finds(rest[1:])
	}
	s.spans[y] = s.spanOf(y, s.domains[y])
	return found
}
