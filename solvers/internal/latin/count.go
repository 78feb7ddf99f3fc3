package latin

import "math/rand/v2"

// countEffort bounds a count of solutions: it may make this many guesses, divided
// by the number of cells, since a guess costs more on a larger square.
const countEffort = 16_000_000

// Count returns 0, 1 or 2 for a square with no solution, one, or more. It records
// nothing, and gives up unsettled after a bounded effort. It calls poll now and
// then, if that is not nil.
func (game *Game) Count(q *Square, poll func()) (solutions int, settled bool) {
	c := counter{game: game, grid: NewGrid(q), wanted: 2, guesses: countEffort / q.Cells, poll: poll}
	c.search()
	return c.found, c.found == c.wanted || c.guesses > 0
}

// IsUniqueWithin reports whether so many guesses are enough to show that a square has exactly one solution.
func (game *Game) IsUniqueWithin(q *Square, guesses int) bool {
	c := counter{game: game, grid: NewGrid(q), wanted: 2, guesses: guesses + 1}
	c.search()
	return c.found == 1 && c.guesses > 0
}

// Unique reports whether a square has exactly one solution, or nil if Count cannot tell.
func (game *Game) Unique(q *Square, poll func()) *bool {
	solutions, settled := game.Count(q, poll)
	if !settled {
		return nil
	}
	return new(solutions == 1)
}

// RandomFill returns the digits of a full square, drawn at random.
func RandomFill(s *Shape, random *rand.Rand) []int {
	q := &Square{Shape: s, Givens: make([]int, s.Cells)}
	for { // a search that goes wrong early is quicker begun again than seen through
		c := counter{game: new(Game), grid: NewGrid(q), wanted: 1, guesses: 2 * s.Cells, random: random}
		if c.search(); c.found == 1 {
			for cell := range q.Givens {
				q.Givens[cell] = c.grid.Digit(cell)
			}
			return q.Givens
		}
	}
}

type counter struct {
	game          *Game
	grid          *Grid
	earlier       stack
	found, wanted int
	guesses       int // how many are left
	random        *rand.Rand
	poll          func()
}

// search counts on from the grid, and returns true when the count is over.
func (c *counter) search() bool {
	g := c.grid
	for c.propagate() {
		if g.empty == 0 {
			c.found++
			return c.found == c.wanted
		}
		if c.guesses--; c.guesses <= 0 {
			return true
		}
		if c.poll != nil && c.guesses%16 == 0 {
			c.poll()
		}
		guess := c.pick()
		c.earlier.push(g)
		g.place(guess)
		if c.search() {
			return true
		}
		c.earlier.pop(g)
		g.strike(guess.Cell, guess.Digit)
	}
	return false
}

// propagate does all that is forced, and returns false on a contradiction.
func (c *counter) propagate() bool {
	for g := c.grid; g.emptyDomain == noNeed; {
		if need := g.nextSingle(); need != noNeed {
			g.place(g.only(need))
			continue
		}
		d := c.game.forced(g)
		if d == nil || d.contradiction != nil {
			return d == nil
		}
		g.apply(d)
	}
	return false
}

// pick returns an option of a need that has the fewest.
func (c *counter) pick() Candidate {
	g := c.grid
	tightest, fewest := noNeed, g.Size+1
	for need, options := range g.options {
		if n := options.Len(); options != met && n < fewest {
			if tightest, fewest = need, n; n == 2 {
				break
			}
		}
	}
	if c.random != nil {
		return g.option(tightest, g.options[tightest].List()[c.random.IntN(fewest)])
	}
	return g.only(tightest)
}
