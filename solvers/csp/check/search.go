package check

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

// notes is what is known of a branch, besides its choice.
type notes struct {
	opened    int   // the name whose try began it
	values    []int // of the chosen name, still to be looked at, in order
	conflicts []int // the names to blame for the failures so far
	named     bool  // a step has given the conflict set, which is then complete
}

// next takes the chosen name's next value.
func (c *checker) next(s *verify.Step) (x, v int) {
	l := c.levels.Top()
	if l.Untried == 0 {
		s.Abort(errOutOfTurn)
	}
	v, l.Notes.values = l.Notes.values[0], l.Notes.values[1:]
	if err := l.Take(c.bit(l.Place, v)); err != nil {
		s.Abort(err)
	}
	return l.Place, v
}

func (c *checker) tryValue(s *verify.Step) error {
	x, v := c.next(s)
	c.allowAssignment(s, x, v)
	s.Want("spare", c.levels.Top().Remaining())
	c.levels.Try(notes{opened: x})
	c.changed = arc{x, trace.None}
	return c.wantLegal(s.Board, x, v)
}

// cited returns the arc of a name and the step's constraint, which must be of the given kind.
func (c *checker) cited(s *verify.Step, x int, differ bool) (index int, a arc) {
	a = arc{x, s.Int("constraint")}
	i := slices.IndexFunc(c.arcsOf[x], func(i int) bool { return c.arcs[i] == a })
	if i < 0 || c.constraints[a.constraint].differ != differ {
		s.Abort(verify.False("that constraint does not say so about %s", c.names[x]))
	}
	return c.arcsOf[x][i], a
}

// wantEvidence expects the constraint's comment, and what some of its names can be.
func (c *checker) wantEvidence(s *verify.Step, a arc, others []int) {
	if c.constraints[a.constraint].hasComment {
		s.Want("comment", a.constraint)
	} else {
		s.Want("comment", trace.None)
	}
	var flat []int
	for _, y := range others {
		values := c.listOf(y, c.domain(s.Board, y))
		flat = append(append(flat, y, len(values)), values...)
	}
	s.WantList("others", flat)
}

func (c *checker) rejection(differ bool) verify.Rule {
	return func(s *verify.Step) error {
		x, v := c.next(s)
		s.Want("name", x)
		s.Want("value", v)
		_, a := c.cited(s, x, differ)
		if c.conflicts(s.Board, a, v) == 0 {
			return c.errFits(a, v)
		}
		culprits := slices.DeleteFunc(c.others(a), func(y int) bool { return differ && s.Board[y] != v })
		c.wantEvidence(s, a, culprits)
		l := c.levels.Top()
		l.Notes.conflicts = append(l.Notes.conflicts, culprits...)
		return nil
	}
}

func (c *checker) errFits(a arc, v int) error {
	return verify.False("%s does not rule out %s = %s", c.constraints[a.constraint].text, c.names[a.name], c.words[v])
}

// wantExhausted expects the step to name the name whose values have all failed.
func (c *checker) wantExhausted(s *verify.Step) *verify.Level[notes] {
	l := c.levels.Top()
	if err := l.WantExhausted(); err != nil {
		s.Abort(err)
	}
	s.Want("stuck", l.Place)
	return l
}

// close ends a branch, and returns what happened in it.
func (c *checker) close(s *verify.Step) verify.Level[notes] {
	s.Want("name", s.Opener().Int("name"))
	s.Want("value", s.Opener().Int("value"))
	closed := *c.wantExhausted(s)
	c.levels.Close()
	c.changed.name = trace.None
	return closed
}

func (c *checker) takeBack(s *verify.Step) error {
	closed := c.close(s)
	s.Want("tried", closed.Tried)
	l := c.levels.Top()
	l.Notes.conflicts = append(l.Notes.conflicts, slices.DeleteFunc(closed.Notes.conflicts, func(x int) bool { return x == l.Place })...)
	l.Notes.conflicts = slices.Compact(slices.Sorted(slices.Values(l.Notes.conflicts)))
	return nil
}

func (c *checker) conflictSet(s *verify.Step) error {
	l := c.wantExhausted(s)
	if c.struck {
		return errOutOfTurn
	}
	l.Notes.conflicts, l.Notes.named = slices.Compact(slices.Sorted(slices.Values(l.Notes.conflicts))), true
	s.WantList("conflicts", l.Notes.conflicts)
	latest := trace.None
	for _, above := range c.levels[1:] {
		if slices.Contains(l.Notes.conflicts, above.Notes.opened) {
			latest = above.Notes.opened
		}
	}
	s.Want("latest", latest)
	return nil
}

// jumpOver hands the failure of a branch to the level above, whose other values then need no trying.
func (c *checker) jumpOver(s *verify.Step) error {
	closed := c.close(s)
	if !closed.Notes.named || slices.Contains(closed.Notes.conflicts, closed.Notes.opened) {
		return verify.False("%s has not been shown to be outside the conflict set", c.names[closed.Notes.opened])
	}
	l := c.levels.Top()
	closed.Notes.opened = l.Notes.opened
	*l = closed
	return nil
}

func (c *checker) impossible(s *verify.Step) error {
	if s.Opener() != nil {
		return verify.False("a guess is still on the board")
	}
	s.Want("tried", c.wantExhausted(s).Tried)
	c.refuted = true
	return nil
}
