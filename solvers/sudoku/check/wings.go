package check

import (
	"slices"

	"example.com/glassbox/solvers/internal/latincheck"
	"example.com/glassbox/solvers/internal/verify"
)

func (c *checker) addWingRules() {
	c.AddTechnique("xy-wing", c.xyWing)
	c.AddTechnique("xyz-wing", c.xyzWing)
	c.AddTechnique("w-wing", c.wWing)
	c.AddTechnique("als-xz", c.alsXZ)
}

// marksAre reports whether a cell's pencil marks are exactly the given digits, in any order.
// If they are, that is a premise of the step.
func (c *checker) marksAre(s *verify.Step, cell int, digits ...int) bool {
	same := slices.Equal(latincheck.Members(c.Marks(s, cell)), slices.Sorted(slices.Values(digits)))
	if same {
		c.Premise(c.AllDigits(), cell)
	}
	return same
}

func (c *checker) hasPincers(s *verify.Step) bool {
	pivot, left, right, x, y, z := s.Int("pivot"), s.Int("left"), s.Int("right"), s.Int("x"), s.Int("y"), s.Int("digit")
	s.WantList("arms", []int{x, pivot, left, y, pivot, right})
	return c.marksAre(s, left, x, z) && c.marksAre(s, right, y, z) && c.Sees(pivot, left, right)
}

func (c *checker) xyWing(s *verify.Step) error {
	if !c.hasPincers(s) || !c.marksAre(s, s.Int("pivot"), s.Int("x"), s.Int("y")) {
		return latincheck.ErrNoPattern
	}
	return c.strikeSeeing(s, s.Int("left"), s.Int("right"))
}

func (c *checker) xyzWing(s *verify.Step) error {
	if !c.hasPincers(s) || !c.marksAre(s, s.Int("pivot"), s.Int("x"), s.Int("y"), s.Int("digit")) {
		return latincheck.ErrNoPattern
	}
	return c.strikeSeeing(s, s.Int("left"), s.Int("right"), s.Int("pivot"))
}

func (c *checker) wWing(s *verify.Step) error {
	left, right, a, b, x, z := s.Int("left"), s.Int("right"), s.Int("a"), s.Int("b"), s.Int("x"), s.Int("digit")
	s.WantList("ends", []int{left, right})
	if !c.marksAre(s, left, x, z) || !c.marksAre(s, right, x, z) || !c.onlyAt(s, s.Int("unit"), x, a, b) || !c.Sees(a, left) || !c.Sees(b, right) {
		return latincheck.ErrNoPattern
	}
	return c.strikeSeeing(s, left, right)
}

// isAlmostLocked reports whether the named cells see each other and have one digit to spare.
func (c *checker) isAlmostLocked(s *verify.Step, name string) bool {
	cells := s.List(name)
	if len(cells) == 0 || len(cells) >= c.Size || c.MarksOf(s, cells...) <= 0 {
		return false
	}
	for i, cell := range cells {
		if !c.Sees(cell, cells[:i]...) {
			return false
		}
	}
	digits := latincheck.Members(c.MarksOf(s, cells...))
	s.WantList(name+"Digits", digits)
	c.Premise(c.AllDigits(), cells...)
	return len(digits) == len(cells)+1
}

func (c *checker) alsXZ(s *verify.Step) error {
	x, z := s.Int("x"), s.Int("digit")
	if x == z || !c.isAlmostLocked(s, "first") || !c.isAlmostLocked(s, "second") {
		return latincheck.ErrNoPattern
	}
	having := func(name string, digit int) []int {
		return slices.DeleteFunc(slices.Clone(s.List(name)), func(cell int) bool { return !latincheck.Has(c.Marks(s, cell), digit) })
	}
	firstX, secondX, firstZ, secondZ := having("first", x), having("second", x), having("first", z), having("second", z)
	if min(len(firstX), len(secondX), len(firstZ), len(secondZ)) == 0 || !c.allSee(firstX, secondX) {
		return latincheck.ErrNoPattern
	}
	s.WantList("bond", []int{firstX[0], secondX[0]})
	s.WantList("holders", slices.Concat(firstZ, secondZ))
	return c.strikeSeeing(s, s.List("holders")...)
}

// allSee reports whether each of some cells sees each of the others.
func (c *checker) allSee(some, others []int) bool {
	return !slices.ContainsFunc(some, func(cell int) bool { return !c.Sees(cell, others...) })
}
