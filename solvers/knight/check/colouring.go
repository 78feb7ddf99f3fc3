package check

import (
	"slices"

	"example.com/glassbox/solvers/internal/verify"
)

// wantColours expects the counts of the colours, and reports whether there are more dark squares.
func (c *checker) wantColours(s *verify.Step) bool {
	dark := 0
	for square := range c.squares {
		if c.isDark(square) {
			dark++
		}
	}
	s.Want("dark", dark)
	s.Want("light", c.squares-dark)
	return 2*dark > c.squares
}

func (c *checker) oddLoop(s *verify.Step) error { return c.refute(c.wantColours(s) && c.closed) }

func (c *checker) rarerColour(s *verify.Step) error {
	s.Want("start", c.start)
	return c.refute(c.wantColours(s) && !c.isDark(c.start))
}

// wantOuter expects the squares of the two outer lines, and reports whether they are as
// the argument needs: half of the board, of both colours, and no two a jump apart.
func (c *checker) wantOuter(s *verify.Step) (outer []int, sound bool) {
	for square := range c.squares {
		line, lines := square/c.columns, c.rows
		if s.Raw("columns")[0] != 0 {
			s.Want("columns", 1)
			line, lines = square%c.columns, c.columns
		}
		if line == 0 || line == lines-1 {
			outer = append(outer, square)
		}
	}
	s.WantList("outer", outer)
	mixed := slices.ContainsFunc(outer, func(square int) bool { return c.isDark(square) != c.isDark(outer[0]) })
	linked := slices.ContainsFunc(outer, func(a int) bool {
		return slices.ContainsFunc(c.near[a], func(b int) bool { return slices.Contains(outer, b) })
	})
	return outer, 2*len(outer) == c.squares && mixed && !linked
}

func (c *checker) fourLinesLoop(s *verify.Step) error {
	_, sound := c.wantOuter(s)
	return c.refute(sound && c.closed)
}

func (c *checker) fourLinesStart(s *verify.Step) error {
	s.Want("start", c.start)
	outer, sound := c.wantOuter(s)
	return c.refute(sound && !slices.Contains(outer, c.start))
}

// innerJump rests on the tour having begun on an outer square. Each of the others then
// needs an inner square before it, which leaves one inner square over: one such jump in all.
func (c *checker) innerJump(s *verify.Step) error {
	to, err := c.take(s)
	if err != nil {
		return err
	}
	isOuter := func(square int) bool {
		if c.rows == 4 {
			return square < c.columns || square >= c.squares-c.columns
		}
		return square%c.columns == 0 || square%c.columns == c.columns-1
	}
	if c.rows != 4 && c.columns != 4 || !isOuter(c.start) || isOuter(c.here().Place) || isOuter(to) {
		return verify.False("that is not a jump between inner squares of a board four across")
	}
	for square, number := range s.Board[:c.squares] {
		if number == 0 && isOuter(square) && c.isDark(square) == c.isDark(c.start) {
			s.Want("lost", square)
			return nil
		}
	}
	return verify.False("no outer square would be left behind")
}
