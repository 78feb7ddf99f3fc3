package check

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

// supportEffort bounds the search for one value's partners, in operations of the formula.
const supportEffort = 3_000_000

// support reports whether the other names' domains have values that satisfy an arc's
// constraint along with v. It is true, but not settled, if that takes too long to find out.
func (c *checker) support(domains []uint64, a arc, v int) (found, settled bool) {
	k := &c.constraints[a.constraint]
	for _, y := range k.scope {
		switch {
		case y == a.name:
			c.box[y] = interval{c.numbers[v], c.numbers[v]}
		case domains[y] == 0, k.differ && c.isJust(y, domains[y], v):
			return false, true
		default:
			c.box[y] = c.interval(y, domains[y])
		}
	}
	c.supportLeft = supportEffort
	return k.differ || c.satisfies(k, domains, k.heaviest), c.supportLeft >= 0
}

func (c *checker) satisfies(k *constraint, domains []uint64, rest []int) bool {
	c.Poll()
	c.supportLeft -= k.cost
	if truth := k.formula.within(c.box); truth.min == truth.max || c.supportLeft < 0 {
		return truth.max != 0
	}
	i := slices.IndexFunc(rest, func(y int) bool { return c.box[y].min != c.box[y].max })
	y, whole := rest[i], c.box[rest[i]]
	for values := domains[y]; values != 0; values &= values - 1 {
		if c.box[y] = c.interval(y, values&-values); c.satisfies(k, domains, rest[i+1:]) {
			return true
		}
	}
	c.box[y] = whole
	return false
}

func (c *checker) strike(differ bool) verify.Rule {
	return func(s *verify.Step) error {
		x := s.Int("name")
		index, a := c.cited(s, x, differ)
		domain := c.domain(s.Board, x)
		values := c.listOf(x, c.setOf(x, s.List("values")...)&domain)
		if s.Board[x] != 0 || values == nil || c.levels.Top().Place != trace.None || len(c.queue) > 0 && c.pop() != index {
			return errOutOfTurn
		}
		c.wantTable(s)
		s.WantList("values", values)
		s.WantList("left", c.listOf(x, domain&^c.setOf(x, values...)))
		for _, v := range values {
			slot, bit := c.candidate(x, v)
			s.WantMark(trace.Removed, slot, bit)
			s.Allow(slot, s.After(slot)&^(1<<bit))
		}
		c.struck, c.changed = true, a
		if differ {
			return c.wantTaken(s, a, values)
		}
		c.wantEvidence(s, a, c.others(a))
		if v := c.firstSupported(s, s.Board, a, values); v != trace.None {
			return c.errFits(a, v)
		}
		if s.HasGrounds() && c.firstSupported(s, s.Grounded(), a, values) != trace.None {
			return verify.ErrUngrounded
		}
		return nil
	}
}

func (c *checker) firstSupported(s *verify.Step, board []int, a arc, values []int) int {
	domains := c.domains(board)
	for _, v := range values {
		if found, settled := c.support(domains, a, v); !settled {
			s.Unsettled()
		} else if found {
			return v
		}
	}
	return trace.None
}

// wantTaken expects, for each value, another name that can be nothing else. One that has it comes first.
func (c *checker) wantTaken(s *verify.Step, a arc, values []int) error {
	var holders []int
	for _, v := range values {
		only := slices.DeleteFunc(c.others(a), func(y int) bool { return !c.isJust(y, c.domain(s.Board, y), v) })
		if len(only) == 0 {
			return c.errFits(a, v)
		}
		y := only[max(slices.IndexFunc(only, func(y int) bool { return s.Board[y] != 0 }), 0)]
		if s.HasGrounds() && !c.isJust(y, c.domain(s.Grounded(), y), v) {
			return verify.ErrUngrounded
		}
		holders = append(holders, y)
	}
	c.wantEvidence(s, a, holders)
	return nil
}

func (c *checker) deadEnd(s *verify.Step) error {
	x := s.Int("stuck")
	if left := c.domain(s.Board, x); left != 0 {
		return verify.False("%s can still be %s", c.names[x], c.words[c.first(x, left)])
	}
	if s.HasGrounds() && c.domain(s.Grounded(), x) != 0 {
		return verify.ErrUngrounded
	}
	for len(c.queue) > 0 {
		c.pop()
	}
	c.levels.Top().Choose(x, 0)
	return nil
}
