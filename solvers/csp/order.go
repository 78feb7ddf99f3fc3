package csp

import (
	"cmp"
	"slices"

	"example.com/glassbox/solvers/internal/backtrack"
)

// The values of the option "order".
const (
	byFirst  = "first"
	byFewest = "mrv"
	byDegree = "degree"
)

// pick is the order that the user asked for.
func (s *search) pick(p backtrack.Problem, c *backtrack.Choice) bool {
	switch s.order {
	case byFirst:
		return backtrack.FirstOpen(p, c)
	case byFewest:
		return s.pickFewest(p, c)
	}
	c.Ties = c.Ties[:0]
	for x := range s.names {
		if s.IsOpen(x) {
			c.Ties = append(c.Ties, x)
		}
	}
	if len(c.Ties) == 0 {
		return false
	}
	s.takeHighestDegree(c)
	return true
}

// pickFewest takes the name with the fewest values left, and breaks ties by degree.
func (s *search) pickFewest(p backtrack.Problem, c *backtrack.Choice) bool {
	if !backtrack.FewestLeft(p, c) {
		return false
	}
	c.Ties = slices.Insert(c.Ties, 0, c.Place)
	s.takeHighestDegree(c)
	return true
}

// takeHighestDegree chooses from among the ties, and leaves the rest.
func (s *search) takeHighestDegree(c *backtrack.Choice) {
	best, most := 0, -1
	for i, x := range c.Ties {
		if degree := s.degree(x); degree > most {
			best, most = i, degree
		}
	}
	c.Place = c.Ties[best]
	c.Ties = slices.Delete(c.Ties, best, best+1)
}

// degree counts the open names that share a constraint with x.
func (s *search) degree(x int) (degree int) {
	s.spend(len(s.names[x].neighbours))
	for _, y := range s.names[x].neighbours {
		if s.IsOpen(y) {
			degree++
		}
	}
	return degree
}

func (s *search) Choose(c backtrack.Choice) {
	x := c.Place
	s.toTry[x] = slices.DeleteFunc(append(s.toTry[x][:0], s.names[x].values...), func(v int) bool { return !s.has(x, s.domain[x], v) })
	if s.log == nil {
		return
	}
	degree := s.degree(x)
	equals := slices.DeleteFunc(slices.Clone(c.Ties), func(y int) bool { return s.degree(y) < degree })
	switch {
	case s.order == byFirst:
		s.log.Step(nextName, x)
	case s.order == byDegree:
		s.log.Step(highestDegree, x, degree).List(equals...)
	case len(c.Ties) == 0:
		s.log.Step(fewestValues, x)
		s.list(x, s.legal(x))
	default:
		s.log.Step(fewestThenDegree, x, degree).List(equals...).Arg("count", c.Left).List(c.Ties...)
	}
	if s.log.Emit(); s.lcv {
		s.orderByLeastConstraining(x)
	}
}

// orderByLeastConstraining puts first the values that take the fewest from the open
// neighbours, and last those that break a constraint already.
func (s *search) orderByLeastConstraining(x int) {
	legal := s.legal(x)
	if legal.size() < 2 {
		return
	}
	freedom := func() (total int) {
		for _, y := range s.names[x].neighbours {
			if s.IsOpen(y) {
				total += s.Left(y)
			}
		}
		return total
	}
	before := freedom()
	ruledOut := make(map[int]int, len(s.toTry[x]))
	for _, v := range s.toTry[x] {
		if ruledOut[v] = before + 1; s.has(x, legal, v) {
			s.value[x] = v
			ruledOut[v] = before - freedom()
		}
	}
	s.value[x] = 0
	slices.SortStableFunc(s.toTry[x], func(a, b int) int { return cmp.Compare(ruledOut[a], ruledOut[b]) })
	s.log.Step(leastConstraining, x).Open()
	for _, v := range s.toTry[x][:legal.size()] {
		s.log.Int(v, ruledOut[v])
	}
	s.log.Close().Emit()
}
