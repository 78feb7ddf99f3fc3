package check

import (
	"slices"

	"example.com/glassbox/solvers/internal/latincheck"
	"example.com/glassbox/solvers/internal/verify"
)

// analyseNamed analyses the step's cage, whose filled cells the step must list.
func (c *checker) analyseNamed(s *verify.Step) (*cageState, error) {
	k := c.cages[s.Int("cage")]
	s.WantList("placed", placed(s.Board, k.cells))
	return c.analyse(s, k)
}

func (c *checker) lastCell(s *verify.Step) error {
	f, err := c.analyseNamed(s)
	if err != nil {
		return err
	}
	if len(f.open) != 1 || len(f.possible) != 1 {
		return verify.False("the cage does not come down to one digit in one cell")
	}
	digit := without(f.possible[0], f.filled...)[0]
	c.PremiseFilled(s, f.cells...)
	s.Want("cell", f.open[0])
	s.Want("digit", digit)
	s.Want("target", f.target)
	s.WantList("sum", f.spell(f.possible[0]))
	return c.Place(s, f.open[0], digit)
}

func (c *checker) combinations(s *verify.Step) error {
	f, err := c.analyseNamed(s)
	if err != nil {
		return err
	}
	c.Premise(c.AllDigits(), f.cells...)
	left := unordered(f.fillings)
	lost := slices.DeleteFunc(slices.Clone(f.possible), func(set []int) bool {
		_, isLeft := slices.BinarySearchFunc(left, set, slices.Compare)
		return isLeft
	})
	s.WantList("sums", f.spellAll(f.possible))
	c.wantLosses(s, f, lost)
	if len(lost) > 0 {
		s.WantList("left", f.spellAll(left))
	} else {
		s.WantList("left", nil)
	}
	digits, err := c.StrikeAll(s, f.open, func(_, digit int) bool {
		return !slices.ContainsFunc(f.open, func(cell int) bool { return f.gives(cell, digit) })
	})
	s.WantList("digits", digits)
	return err
}

// wantLosses expects each lost combination under the first cause that is true of it.
func (c *checker) wantLosses(s *verify.Step, f *cageState, lost [][]int) {
	byDigit, byCell := make([][][]int, c.Size+1), make([][][]int, len(f.open))
	var jumbled [][]int
	takes := func(cell, digit int) bool { return latincheck.Has(c.Marks(s, cell), digit) }
	for _, set := range lost {
		rest := without(set, f.filled...)
		lacking := slices.IndexFunc(rest, func(digit int) bool {
			return !slices.ContainsFunc(f.open, func(cell int) bool { return takes(cell, digit) })
		})
		misfit := slices.IndexFunc(f.open, func(cell int) bool {
			return !slices.ContainsFunc(rest, func(digit int) bool { return takes(cell, digit) })
		})
		switch {
		case lacking >= 0:
			byDigit[rest[lacking]] = append(byDigit[rest[lacking]], set)
		case misfit >= 0:
			byCell[misfit] = append(byCell[misfit], set)
		default:
			jumbled = append(jumbled, set)
		}
	}
	var lacks, misfits []int
	for digit, sets := range byDigit {
		if sets != nil {
			lacks = slices.Concat(lacks, counted(f.spellAll(sets)), []int{digit}, counted(c.lineWith(s, f.open, digit)))
		}
	}
	for i, sets := range byCell {
		if sets != nil {
			misfits = slices.Concat(misfits, counted(f.spellAll(sets)), f.open[i:i+1])
		}
	}
	s.WantList("lacks", lacks)
	s.WantList("misfits", misfits)
	s.WantList("jumbled", f.spellAll(jumbled))
}

// lineWith returns the first line through all the cells that holds digit, if there is one.
func (c *checker) lineWith(s *verify.Step, cells []int, digit int) []int {
	for unit, line := range c.Units {
		if at := slices.IndexFunc(line, func(cell int) bool { return s.Board[cell] == digit }); at >= 0 && c.In(unit, cells...) {
			c.PremiseFilled(s, line[at])
			return []int{unit}
		}
	}
	return nil
}

func (c *checker) partners(s *verify.Step) error {
	f, err := c.analyseNamed(s)
	if err != nil {
		return err
	}
	cell := s.Int("cell")
	if !slices.Contains(f.open, cell) {
		return verify.False("%s is not an empty cell of that cage", c.CellName(cell))
	}
	if len(f.open) == 1 {
		return latincheck.ErrNoPattern
	}
	digits, err := c.StrikeAll(s, []int{cell}, func(cell, digit int) bool { return !f.gives(cell, digit) })
	c.Premise(c.AllDigits(), f.cells...)
	var wants, repeating []int
	others := without(f.open, cell)
	for _, digit := range digits {
		var partners []int
		marked := false
		for _, set := range f.possible {
			if rest := without(set, f.filled...); slices.Contains(rest, digit) {
				partners = append(partners, counted(f.spellPart(without(rest, digit)))...)
				marked = marked || c.canShare(s, others, without(rest, digit))
			}
		}
		if marked {
			repeating = append(repeating, digit)
		}
		wants = slices.Concat(wants, []int{digit}, counted(partners))
	}
	s.WantList("digits", digits)
	s.WantList("wants", wants)
	s.WantList("others", others)
	s.WantList("unmarked", without(digits, repeating...))
	s.WantList("repeating", repeating)
	return err
}

// canShare reports whether each of the cells has a pencil mark for its own one of the sorted digits.
func (c *checker) canShare(s *verify.Step, cells, digits []int) bool {
	return len(cells) == 0 || slices.ContainsFunc(slices.Compact(slices.Clone(digits)), func(digit int) bool {
		return latincheck.Has(c.Marks(s, cells[0]), digit) && c.canShare(s, cells[1:], without(digits, digit))
	})
}

func (c *checker) cageLine(s *verify.Step) error {
	f, err := c.analyse(s, c.cages[s.Int("cage")])
	if err != nil {
		return err
	}
	c.Premise(c.AllDigits(), f.cells...)
	line := c.Units[s.Int("unit")]
	var claimed []int
	for digit := 1; digit <= c.Size; digit++ {
		if !slices.ContainsFunc(f.fillings, func(filling []int) bool {
			return !slices.ContainsFunc(f.open, func(cell int) bool {
				return slices.Contains(line, cell) && filling[slices.Index(f.cells, cell)] == digit
			})
		}) {
			claimed = append(claimed, digit)
		}
	}
	s.WantList("left", f.spellAll(unordered(f.fillings)))
	s.WantList("digits", claimed)
	_, err = c.StrikeAll(s, line, func(cell, digit int) bool { return c.cageOf[cell] != f.cage && slices.Contains(claimed, digit) })
	return err
}
