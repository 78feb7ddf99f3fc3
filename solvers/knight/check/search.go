package check

import (
	"math/bits"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

// notes is what is known of a square on the knight's path, besides its choice. The
// values of that choice are indexes into the squares near it.
type notes struct {
	options   int // how many free squares were a jump away
	preferred int // the one that Warnsdorff's rule last named, or trace.None
}

func (c *checker) here() *verify.Level[notes] { return c.path.Top() }

func (c *checker) arrive(board []int, square int) {
	var free uint64
	for i, other := range c.near[square] {
		if board[other] == 0 {
			free |= 1 << i
		}
	}
	c.path.Open(notes{bits.OnesCount64(free), trace.None})
	c.here().Choose(square, free)
}

// take strikes the step's square off the untried ones.
func (c *checker) take(s *verify.Step) (square int, err error) {
	at, square := c.here(), s.Int("square")
	if at.Take(slices.Index(c.near[at.Place], square)) != nil {
		return 0, verify.False("%s is not a free, untried square a jump from %s", c.name(square), c.name(at.Place))
	}
	s.Want("number", len(c.path)+1)
	return square, nil
}

func (c *checker) soleFewest(s *verify.Step) error {
	ties, err := c.fewestOnward(s)
	if len(ties) > 0 {
		return verify.False("%s has just as few onward moves", c.name(ties[0]))
	}
	return err
}

func (c *checker) tiedFewest(s *verify.Step) error {
	ties, err := c.fewestOnward(s)
	if err != nil {
		return err
	}
	if len(ties) == 0 {
		return verify.False("no other square has as few onward moves")
	}
	remote := 0
	if slices.ContainsFunc(ties, func(square int) bool { return c.fromCentre(square) == c.fromCentre(c.here().Notes.preferred) }) {
		remote = 1
	}
	s.WantList("ties", ties)
	s.Want("remote", remote)
	return nil
}

// fewestOnward expects Warnsdorff's choice, and returns the squares that tie with it.
func (c *checker) fewestOnward(s *verify.Step) (ties []int, err error) {
	at := c.here()
	var options, counts, fewest []int
	least := len(trails) + 1
	for rest := at.Untried; rest != 0; rest &= rest - 1 {
		square := c.near[at.Place][bits.TrailingZeros64(rest)]
		options = append(options, square)
		n := c.onward(s.Board, square)
		counts = append(counts, square, n+1) // a count's look is one more than the count
		if n < least {
			least, fewest = n, nil
		}
		if n == least {
			fewest = append(fewest, square)
		}
	}
	if len(fewest) == 0 {
		return nil, verify.False("there is no square to choose")
	}
	at.Notes.preferred = slices.MaxFunc(fewest, func(a, b int) int { return c.fromCentre(a) - c.fromCentre(b) })
	s.Want("square", at.Notes.preferred)
	s.Want("count", least)
	s.WantList("options", options)
	s.WantList("counts", counts)
	return slices.DeleteFunc(fewest, func(square int) bool { return square == at.Notes.preferred }), nil
}

func (c *checker) jump(s *verify.Step) error {
	to, err := c.take(s)
	if err != nil {
		return err
	}
	at := c.here()
	if at.Notes.preferred != trace.None {
		s.Want("square", at.Notes.preferred)
		at.Notes.preferred = trace.None
	}
	s.Want("from", at.Place)
	s.Want("to", to)
	s.Want("spare", at.Remaining())
	for _, change := range c.changes(at.Place, to, len(c.path)+1) {
		s.Allow(change.Slot, change.Value)
	}
	c.arrive(s.Board, to)
	return nil
}

func (c *checker) wayHome(s *verify.Step) error {
	square, err := c.take(s)
	if err != nil {
		return err
	}
	left := c.squares - len(c.path) - 1
	if !c.closed || left == 0 || !c.isJump(square, c.start) || c.onward(s.Board, c.start) != 1 {
		return verify.False("%s need not be kept as the way home", c.name(square))
	}
	s.Want("start", c.start)
	s.Want("left", left)
	return nil
}

// ways counts the jumps by which the rest of the tour could enter or leave a square.
func (c *checker) ways(board []int, square int) int {
	ways := c.onward(board, square)
	if c.isJump(square, c.here().Place) {
		ways++
	}
	if c.closed && c.isJump(square, c.start) {
		ways++
	}
	return ways
}

// giveUp ends the search from the knight's square, if the squares are free and have at most so many ways.
func (c *checker) giveUp(s *verify.Step, most int, squares ...int) error {
	for _, square := range squares {
		if s.Board[square] != 0 || c.ways(s.Board, square) > most {
			return verify.False("%s is not stranded", c.name(square))
		}
	}
	at := c.here()
	at.Notes.options, at.Untried = 0, 0
	return nil
}

func (c *checker) stranded(s *verify.Step) error {
	square := s.Int("square")
	s.Want("ways", c.ways(s.Board, square))
	if c.closed {
		return c.giveUp(s, 1, square)
	}
	return c.giveUp(s, 0, square)
}

func (c *checker) twoEnds(s *verify.Step) error {
	if s.Int("first") == s.Int("second") {
		return verify.False("it names one square twice")
	}
	return c.giveUp(s, 1, s.Int("first"), s.Int("second"))
}

// wantDeadEnd expects every jump from the knight's square to have failed.
func (c *checker) wantDeadEnd(s *verify.Step) error {
	at := c.here()
	switch {
	case at.Untried != 0:
		return verify.False("the jump to %s has not been tried", c.name(c.near[at.Place][at.Lowest()]))
	case len(c.path) == c.squares:
		return verify.False("the knight has visited every square")
	}
	s.Want("failed", at.Notes.options)
	return nil
}

func (c *checker) stepBack(s *verify.Step) error {
	err := c.wantDeadEnd(s)
	s.Want("square", c.here().Place)
	s.Want("number", len(c.path))
	s.Want("left", c.squares-len(c.path))
	c.path.Close()
	s.Want("from", c.here().Place)
	return err
}

func (c *checker) noTour(s *verify.Step) error {
	s.Want("start", c.start)
	if err := c.wantDeadEnd(s); err != nil {
		return err
	}
	return c.refute(len(c.path) == 1)
}

func (c *checker) refute(holds bool) error {
	if c.refuted = holds; !holds {
		return verify.False("this argument does not rule the tour out")
	}
	return nil
}
