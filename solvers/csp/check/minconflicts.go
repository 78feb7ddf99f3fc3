package check

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

// wantLocalSearch keeps the moves of a local search out of a run that could claim to cover every option.
func (c *checker) wantLocalSearch(s *verify.Step) {
	if c.struck || s.Opener() != nil || c.levels.Top().Place != trace.None {
		s.Abort(errOutOfTurn)
	}
	c.order = "" // no name can be chosen from now on
}

func (c *checker) randomValue(s *verify.Step) error {
	c.wantLocalSearch(s)
	x, v := s.Int("name"), s.Int("value")
	c.allowAssignment(s, x, v)
	return c.wantDeclared(x, v)
}

func (c *checker) allConflicts(board []int, x, v int) (count int) {
	for _, a := range c.arcsOf[x] {
		count += c.conflicts(board, c.arcs[a], v)
	}
	return count
}

// conflicted returns the names in broken constraints. There must be some, on a full board.
func (c *checker) conflicted(s *verify.Step) (names []int) {
	c.wantLocalSearch(s)
	for x, v := range s.Board[:len(c.names)] {
		if v == 0 {
			s.Abort(errOutOfTurn)
		}
		if c.allConflicts(s.Board, x, v) > 0 {
			names = append(names, x)
		}
	}
	if names == nil {
		s.Abort(verify.False("no constraint is broken"))
	}
	return names
}

func (c *checker) pickConflicted(s *verify.Step) error {
	names := c.conflicted(s)
	s.WantList("conflicted", names)
	if c.picked = s.Int("name"); !slices.Contains(names, c.picked) {
		return verify.False("%s is in no conflict", c.names[c.picked])
	}
	return nil
}

func (c *checker) repair(s *verify.Step) error {
	x, v := c.picked, s.Int("value")
	if x == trace.None {
		return errOutOfTurn
	}
	var counts []int
	best, _ := lowest(c.listed[x], func(v int) int {
		counts = append(counts, v, c.allConflicts(s.Board, x, v))
		return counts[len(counts)-1]
	})
	c.allowAssignment(s, x, v)
	s.WantList("counts", counts)
	s.WantList("best", best)
	c.picked, c.repairs, c.round = trace.None, c.repairs+1, c.round+1
	if !slices.Contains(best, v) {
		return verify.False("%s has fewer conflicts", c.words[best[0]])
	}
	return nil
}

func (c *checker) restart(s *verify.Step) error {
	c.conflicted(s)
	s.Want("repairs", c.round)
	c.round = 0
	return nil
}

func (c *checker) giveUp(s *verify.Step) error {
	c.conflicted(s)
	s.Want("repairs", c.repairs)
	return nil
}
