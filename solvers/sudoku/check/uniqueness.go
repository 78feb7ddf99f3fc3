package check

import (
	"slices"

	"example.com/glassbox/solvers/internal/latincheck"
	"example.com/glassbox/solvers/internal/verify"
)

func (c *checker) addUniquenessRules() {
	for code, rule := range map[string]verify.Rule{
		"unique-rectangle": c.rectangleCorner, "unique-rectangle-2": c.rectangleExtra, "unique-rectangle-4": c.rectangleLocked, "bug-plus-one": c.bugPlusOne,
	} {
		c.AddTechnique(code, func(s *verify.Step) error {
			if unique, settled := c.IsUnique(); !settled {
				s.Unsettled()
			} else if !unique {
				return verify.False("it relies on there being exactly one solution, which is not so")
			}
			return rule(s)
		})
	}
}

// roof returns the corners that have a mark besides the pair, or nil unless the
// corners lie in two rows, two columns and two boxes and all have the pair.
func (c *checker) roof(s *verify.Step) (roof []int) {
	corners, pair := s.List("corners"), s.List("pair")
	if len(corners) != 4 || len(pair) != 2 || !latincheck.Ascending(corners) || !latincheck.Ascending(pair) {
		return nil
	}
	for _, cells := range c.Units {
		if inside := slices.DeleteFunc(slices.Clone(corners), func(cell int) bool { return !slices.Contains(cells, cell) }); len(inside) != 0 && len(inside) != 2 {
			return nil
		}
	}
	for _, cell := range corners {
		if marks := c.Marks(s, cell); !latincheck.Has(marks, pair[0]) || !latincheck.Has(marks, pair[1]) {
			return nil
		}
		if !c.marksAre(s, cell, pair...) {
			roof = append(roof, cell)
		}
	}
	return roof
}

func (c *checker) rectangleCorner(s *verify.Step) error {
	roof := c.roof(s)
	if len(roof) != 1 {
		return latincheck.ErrNoPattern
	}
	return c.StrikeRemoved(s, func(cell, digit int) bool { return cell == roof[0] && slices.Contains(s.List("pair"), digit) })
}

func (c *checker) rectangleExtra(s *verify.Step) error {
	roof, marks := c.roof(s), append(slices.Clone(s.List("pair")), s.Int("digit"))
	if len(roof) != 2 || !c.marksAre(s, roof[0], marks...) || !c.marksAre(s, roof[1], marks...) {
		return latincheck.ErrNoPattern
	}
	s.WantList("roof", roof)
	return c.strikeSeeing(s, roof...)
}

func (c *checker) rectangleLocked(s *verify.Step) error {
	roof, locked, digit := c.roof(s), s.Int("locked"), s.Int("digit")
	s.WantList("pair", []int{min(locked, digit), max(locked, digit)})
	if len(roof) != 2 || !c.onlyAt(s, s.Int("unit"), locked, roof...) {
		return latincheck.ErrNoPattern
	}
	return c.StrikeTargets(s, func(target int) bool { return slices.Contains(roof, target) })
}

func (c *checker) bugPlusOne(s *verify.Step) error {
	odd, extra := s.Int("cell"), s.Int("digit")
	s.Want("row", odd/c.Size)
	s.WantList("thrice", c.Spots(s, odd/c.Size, extra))
	inTwos := len(s.List("thrice")) == 3
	without := func(cell int) int {
		if cell == odd {
			return c.Marks(s, cell) &^ (1 << extra)
		}
		return c.Marks(s, cell)
	}
	for _, cells := range c.Units {
		spots := make([]int, c.Size+1)
		for _, cell := range cells {
			digits := latincheck.Members(without(cell))
			inTwos = inTwos && (s.Board[cell] != 0 || len(digits) == 2)
			for _, digit := range digits {
				spots[digit]++
			}
		}
		inTwos = inTwos && !slices.ContainsFunc(spots, func(n int) bool { return n != 0 && n != 2 })
	}
	if !inTwos {
		return latincheck.ErrNoPattern
	}
	c.Premise(c.AllDigits(), slices.Concat(c.Units[:c.Size]...)...)
	return c.Place(s, odd, extra)
}
