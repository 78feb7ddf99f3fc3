package latincheck

import (
	"slices"

	"example.com/glassbox/solvers/internal/verify"
)

// FishCodes names the fish by their number of lines.
var FishCodes = map[int]string{2: "x-wing", 3: "swordfish", 4: "jellyfish"}

func (c *Checker) addPatternRules() {
	for n, noun := range map[int]string{2: "pair", 3: "triple", 4: "quad"} {
		c.AddTechnique("naked-"+noun, func(s *verify.Step) error { return c.nakedSubset(s, n) })
		c.AddTechnique("hidden-"+noun, func(s *verify.Step) error { return c.hiddenSubset(s, n) })
		c.AddTechnique(FishCodes[n], func(s *verify.Step) error { return c.Fish(s, n, nil) })
	}
}

// ErrNoPattern says that what a step names does not have the form of its technique.
var ErrNoPattern = verify.False("what it names does not form that pattern")

// MarksOf returns the pencil marks that some empty cells have between them, or -1 if one is filled.
func (c *Checker) MarksOf(s *verify.Step, cells ...int) (marks int) {
	for _, cell := range cells {
		if marks |= c.Marks(s, cell); s.Board[cell] != 0 {
			return -1
		}
	}
	return marks
}

func (c *Checker) isSubset(s *verify.Step, n int) bool {
	cells, digits := s.List("cells"), s.List("digits")
	return len(cells) == n && len(digits) == n && Ascending(cells) && Ascending(digits) && c.In(s.Int("unit"), cells...) && c.MarksOf(s, cells...) > 0
}

func (c *Checker) nakedSubset(s *verify.Step, n int) error {
	if !c.isSubset(s, n) {
		return ErrNoPattern
	}
	cells, marks := s.List("cells"), c.MarksOf(s, s.List("cells")...)
	s.WantList("digits", Members(marks))
	c.Premise(c.AllDigits(), cells...)
	return c.StrikeRemoved(s, func(cell, digit int) bool {
		return c.In(s.Int("unit"), cell) && !slices.Contains(cells, cell) && Has(marks, digit)
	})
}

func (c *Checker) hiddenSubset(s *verify.Step, n int) error {
	if !c.isSubset(s, n) {
		return ErrNoPattern
	}
	var cells []int
	for _, digit := range s.List("digits") {
		spots := c.Confined(s, s.Int("unit"), digit)
		if len(spots) == 0 {
			return ErrNoPattern
		}
		cells = append(cells, spots...)
	}
	slices.Sort(cells)
	cells = slices.Compact(cells)
	s.WantList("cells", cells)
	return c.StrikeRemoved(s, func(cell, digit int) bool {
		return slices.Contains(cells, cell) && !slices.Contains(s.List("digits"), digit)
	})
}

// Fish checks a fish of n lines, whose spots outside its covers are the given fins.
func (c *Checker) Fish(s *verify.Step, n int, fins []int) error {
	bases, covers := s.List("bases"), s.List("covers")
	isLines := func(units []int, kind int) bool {
		return len(units) == n && Ascending(units) && units[0] >= kind*c.Size && units[n-1] < (kind+1)*c.Size
	}
	if rows, columns := isLines(bases, 0) && isLines(covers, 1), isLines(bases, 1) && isLines(covers, 0); !rows && !columns {
		return ErrNoPattern
	}
	s.Want("along", bases[0]/c.Size)
	s.Want("across", covers[0]/c.Size)
	inAny := func(units []int, cell int) bool {
		return slices.ContainsFunc(units, func(unit int) bool { return c.In(unit, cell) })
	}
	var body, outside []int
	for _, base := range bases {
		spots := c.Confined(s, base, s.Int("digit"))
		if len(spots) == 0 {
			return ErrNoPattern
		}
		for _, cell := range spots {
			if inAny(covers, cell) {
				body = append(body, cell)
			} else {
				outside = append(outside, cell)
			}
		}
	}
	if !slices.Equal(outside, fins) {
		return ErrNoPattern
	}
	s.WantList("body", body)
	return c.StrikeTargets(s, func(cell int) bool { return inAny(covers, cell) && !inAny(bases, cell) && c.Sees(cell, fins...) })
}
