package check

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

const turnings = 6 * 6 * 6 * 6 * 6 * 6

// counter follows brute force. Each arrangement is worked out from its number.
type counter struct {
	centres int // how many have been announced
	tested  int
	passed  bool
	order   [7]int // the nuts of the current arrangement
}

func (b *counter) finished() bool { return b.tested == 7*ways(6) && !b.passed }

// arrangement returns the next one to be tested.
func (b *counter) arrangement() (board [7]int) {
	turns := b.tested % turnings
	if turns == 0 {
		unused, rank, block := []int{0, 1, 2, 3, 4, 5, 6}, b.tested/turnings, 5040
		for place := range b.order {
			block /= len(unused)
			i := rank / block % len(unused)
			b.order[place] = unused[i]
			unused = slices.Delete(unused, i, i+1)
		}
	}
	for place := 6; place >= 0; place-- {
		board[place], turns = 1+6*b.order[place]+turns%6, turns/6
	}
	return board
}

var errOutOfTurn = verify.False("this is not what comes next in the order of arrangements")

func (c *checker) nextCentre(s *verify.Step) error {
	b := &c.brute
	if b.centres == 7 || b.tested != b.centres*ways(6) || c.levels.Top().Place != trace.None {
		return errOutOfTurn
	}
	b.centres++
	board := b.arrangement()
	for place, value := range board {
		s.Allow(place, value)
		s.Allow(trayAt+place, 0)
	}
	wantMove(s, 0, board[0])
	s.Want("ways", ways(6))
	return nil
}

// test allows the step to show the next arrangement.
func (c *checker) test(s *verify.Step) (board [7]int, err error) {
	b := &c.brute
	if b.tested >= b.centres*720*turnings {
		return board, errOutOfTurn
	}
	board = b.arrangement()
	b.tested++
	for place, value := range board {
		if s.Board[place] != value {
			s.Allow(place, value)
		}
	}
	return board, nil
}

func (c *checker) arrangementFails(s *verify.Step) error {
	board, err := c.test(s)
	if err != nil {
		return err
	}
	built := [7]int{board[0]}
	for place := 1; place < 7; place++ {
		if t, clashes := c.firstClash(built[:], place, board[place]); clashes {
			s.Want("place", place)
			s.Want("nut", nutIn(board[place]))
			s.Want("shows", c.faces[board[place]][t.direction])
			s.Want("edge", t.edge)
			s.Want("neighbour", neighbour(board[:], t.place))
			s.Want("needs", t.symbol)
			s.Want("facing", t.facing)
			return nil
		}
		built[place] = board[place]
	}
	return verify.False("this arrangement has no clash")
}

func (c *checker) arrangementFits(s *verify.Step) error {
	board, err := c.test(s)
	if err != nil {
		return err
	}
	if c.brute.passed {
		return errOutOfTurn
	}
	c.brute.passed = true
	wantMove(s, 0, board[0])
	s.Want("tested", c.brute.tested)
	return c.checkSolution(board[:])
}
