package check

import (
	"slices"

	"example.com/glassbox/solvers/internal/latincheck"
	"example.com/glassbox/solvers/internal/verify"
)

// The kinds of unit.
const (
	row = iota
	column
	box
)

func (c *checker) addOneDigitRules() {
	c.AddTechnique("pointing", func(s *verify.Step) error { return c.locked(s, "unit", "other") })
	c.AddTechnique("claiming", func(s *verify.Step) error { return c.locked(s, "other", "unit") })
	c.AddTechnique("skyscraper", func(s *verify.Step) error { return c.twoLines(s, true) })
	c.AddTechnique("two-string-kite", func(s *verify.Step) error { return c.twoLines(s, false) })
	c.AddTechnique("empty-rectangle", c.emptyRectangle)
	c.AddTechnique("simple-colouring", c.colourTrap)
	c.AddTechnique("colouring-clash", c.colourClash)
	for n, code := range latincheck.FishCodes {
		c.AddTechnique("finned-"+code, func(s *verify.Step) error { return c.finnedFish(s, n) })
	}
}

func (c *checker) kind(unit int) int { return unit / c.Size }

// onlyAt reports whether a digit's spots in a unit are exactly the given cells, in any order.
// If they are, that is a premise of the step.
func (c *checker) onlyAt(s *verify.Step, unit, digit int, cells ...int) bool {
	only := slices.Equal(c.Spots(s, unit, digit), slices.Sorted(slices.Values(cells)))
	if only {
		c.Premise(1<<digit, c.Units[unit]...)
	}
	return only
}

// strikeSeeing strikes the step's digit from targets that see all of some cells, one of which holds it.
func (c *checker) strikeSeeing(s *verify.Step, cells ...int) error {
	return c.StrikeTargets(s, func(target int) bool { return c.Sees(target, cells...) })
}

func (c *checker) locked(s *verify.Step, boxArg, lineArg string) error {
	cells, other := c.Confined(s, s.Int("unit"), s.Int("digit")), s.Int("other")
	s.WantList("cells", cells)
	if len(cells) == 0 || !c.In(other, cells...) || c.kind(s.Int(boxArg)) != box || c.kind(s.Int(lineArg)) == box {
		return latincheck.ErrNoPattern
	}
	return c.StrikeTargets(s, func(target int) bool { return c.In(other, target) && !slices.Contains(cells, target) })
}

func (c *checker) twoLines(s *verify.Step, parallel bool) error {
	digit, first, second, shared := s.Int("digit"), s.Int("first"), s.Int("second"), s.Int("shared")
	lines := c.kind(first) != box && c.kind(second) != box && (c.kind(first) == c.kind(second)) == parallel
	strong := c.onlyAt(s, first, digit, s.Int("a"), s.Int("b")) && c.onlyAt(s, second, digit, s.Int("c"), s.Int("d"))
	weak := s.Int("b") != s.Int("c") && c.In(shared, s.Int("b"), s.Int("c")) && (c.kind(shared) != box) == parallel
	if !lines || !strong || !weak {
		return latincheck.ErrNoPattern
	}
	return c.strikeSeeing(s, s.Int("a"), s.Int("d"))
}

func (c *checker) emptyRectangle(s *verify.Step) error {
	digit, hinge, arm, leg, near := s.Int("digit"), s.Int("box"), s.Int("arm"), s.Int("leg"), s.Int("near")
	cells := c.Confined(s, hinge, digit)
	s.WantList("cells", cells)
	offCross := func(cell int) bool { return !c.In(arm, cell) && !c.In(leg, cell) }
	cross := c.kind(hinge) == box && c.kind(arm)+c.kind(leg) == row+column && len(cells) > 0 && !slices.ContainsFunc(cells, offCross)
	if !cross || !c.onlyAt(s, s.Int("line"), digit, near, s.Int("far")) || !c.In(arm, near) || c.In(hinge, near) {
		return latincheck.ErrNoPattern
	}
	return c.StrikeTargets(s, func(target int) bool {
		return c.Sees(target, s.Int("far")) && c.In(leg, target) && !c.In(hinge, target)
	})
}

func (c *checker) finnedFish(s *verify.Step, n int) error {
	fins, finBox := s.List("fins"), s.Int("box")
	if len(fins) == 0 || c.kind(finBox) != box || !c.In(finBox, fins...) || !c.In(finBox, s.List("targets")...) {
		return latincheck.ErrNoPattern
	}
	return c.Fish(s, n, fins)
}

// isPair reports whether two cells are a digit's only spots in some unit.
func (c *checker) isPair(s *verify.Step, digit, a, b int) bool {
	for unit := range c.Units {
		if c.In(unit, a, b) && c.onlyAt(s, unit, digit, a, b) {
			return true
		}
	}
	return false
}

// hasTeams reports whether the step's pairs join up, and split their cells into its two teams.
func (c *checker) hasTeams(s *verify.Step) bool {
	pairs, first, second := s.List("pairs"), s.List("first"), s.List("second")
	if len(pairs) == 0 {
		return false
	}
	joined := []int{pairs[0]}
	for pair := range slices.Chunk(pairs, 2) {
		from, to := pair[0], pair[1]
		if !slices.Contains(joined, from) || slices.Contains(joined, to) || !c.isPair(s, s.Int("digit"), from, to) ||
			slices.Contains(first, from) == slices.Contains(first, to) {
			return false
		}
		joined = append(joined, to)
	}
	slices.Sort(joined)
	return slices.Equal(joined, slices.Sorted(slices.Values(slices.Concat(first, second))))
}

func (c *checker) colourTrap(s *verify.Step) error {
	if !c.hasTeams(s) {
		return latincheck.ErrNoPattern
	}
	return c.StrikeTargets(s, func(target int) bool {
		return c.SeesAny(target, s.List("first")) && c.SeesAny(target, s.List("second"))
	})
}

func (c *checker) colourClash(s *verify.Step) error {
	clash := s.List("clash")
	inFirst := func(cell int) bool { return slices.Contains(s.List("first"), cell) }
	if !c.hasTeams(s) || len(clash) != 2 || !inFirst(clash[0]) || !inFirst(clash[1]) || !c.Sees(clash[0], clash[1]) {
		return latincheck.ErrNoPattern
	}
	return c.StrikeTargets(s, inFirst)
}
