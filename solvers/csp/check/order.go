package check

import (
	"cmp"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

var errOutOfTurn = verify.False("the algorithm does not take this step here")

// open returns the names with no value, of which there must be some, for a choice in the given order.
func (c *checker) open(s *verify.Step, order string) (names []int) {
	for x := range c.names {
		if s.Board[x] == 0 {
			names = append(names, x)
		}
	}
	if names == nil || order != c.order || c.levels.Top().Place != trace.None || len(c.queue) > 0 {
		s.Abort(errOutOfTurn)
	}
	return names
}

// lowest returns those of some names with the lowest score, and that score.
func lowest(names []int, score func(int) int) (best []int, least int) {
	for _, x := range names {
		if n := score(x); best == nil || n < least {
			best, least = []int{x}, n
		} else if n == least {
			best = append(best, x)
		}
	}
	return best, least
}

func (c *checker) choose(s *verify.Step, x int) {
	s.Want("name", x)
	l, domain := c.levels.Top(), c.domain(s.Board, x)
	l.Choose(x, domain)
	l.Notes.values = slices.DeleteFunc(slices.Clone(c.listed[x]), func(v int) bool { return domain&c.setOf(x, v) == 0 })
}

func (c *checker) openNeighbours(board []int, x int) []int {
	return slices.DeleteFunc(slices.Clone(c.neighbours[x]), func(y int) bool { return board[y] != 0 })
}

// chooseByDegree expects the first of some names with the most open neighbours.
func (c *checker) chooseByDegree(s *verify.Step, names []int) int {
	best, least := lowest(names, func(x int) int { return -len(c.openNeighbours(s.Board, x)) })
	c.choose(s, best[0])
	s.Want("degree", -least)
	s.WantList("equals", best[1:])
	return best[0]
}

func (c *checker) tightest(s *verify.Step) (names []int, count int) {
	return lowest(c.open(s, "mrv"), func(x int) int { return len(c.legal(s.Board, x)) })
}

func (c *checker) nextName(s *verify.Step) error {
	c.choose(s, c.open(s, "first")[0])
	return nil
}

func (c *checker) highestDegree(s *verify.Step) error {
	c.chooseByDegree(s, c.open(s, "degree"))
	return nil
}

func (c *checker) fewestValues(s *verify.Step) error {
	names, _ := c.tightest(s)
	c.choose(s, names[0])
	s.WantList("values", c.legal(s.Board, names[0]))
	if len(names) > 1 {
		return verify.False("%s has just as few values", c.names[names[1]])
	}
	return nil
}

func (c *checker) fewestThenDegree(s *verify.Step) error {
	names, count := c.tightest(s)
	if len(names) == 1 {
		return errOutOfTurn
	}
	chosen := c.chooseByDegree(s, names)
	s.Want("count", count)
	s.WantList("ties", slices.DeleteFunc(names, func(x int) bool { return x == chosen }))
	return nil
}

func (c *checker) leastConstraining(s *verify.Step) error {
	l := c.levels.Top()
	if l.Place == trace.None || l.Untried == 0 || l.Untried != c.domain(s.Board, l.Place) {
		return errOutOfTurn
	}
	x, with, losses := l.Place, slices.Clone(s.Board), map[int]int{}
	legal := c.legal(s.Board, x)
	for _, y := range c.openNeighbours(s.Board, x) {
		before := len(c.legal(s.Board, y))
		for _, v := range legal {
			with[x] = v
			losses[v] += before - len(c.legal(with, y))
		}
	}
	rank := func(v int) int {
		if slices.Contains(legal, v) {
			return losses[v]
		}
		return maxNames * maxValues
	}
	slices.SortStableFunc(l.Notes.values, func(a, b int) int { return cmp.Compare(rank(a), rank(b)) })
	var counts []int
	for _, v := range l.Notes.values[:len(legal)] {
		counts = append(counts, v, losses[v])
	}
	s.Want("name", x)
	s.WantList("counts", counts)
	return nil
}
