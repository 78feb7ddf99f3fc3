package check

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

var errNoDeduction = verify.False("nothing can be deduced about that place or nut now")

func (c *checker) mayDeduce(s *verify.Step) bool {
	return s.Board[0] != 0 && c.levels.Top().Place == trace.None
}

// wantOptions expects the step's place to have so many options, and returns them.
func (c *checker) wantOptions(s *verify.Step, count int) ([]int, error) {
	place := s.Int("place")
	if !c.mayDeduce(s) || s.Board[place] != 0 {
		return nil, errNoDeduction
	}
	var needs []int
	for _, t := range c.touches(s.Board, place, 5) {
		needs = append(needs, t.symbol, t.facing)
	}
	s.WantList("needs", needs)
	values := c.fitting(s.Board, place)
	if len(values) != count {
		return nil, verify.False("%s has %d options, not %d", placeName(place), len(values), count)
	}
	if s.HasGrounds() && len(c.fitting(s.Grounded(), place)) != count {
		return nil, verify.ErrUngrounded
	}
	return values, nil
}

// wantHomes expects the step's nut to have so many options, and returns them.
func (c *checker) wantHomes(s *verify.Step, count int) ([]trace.Change, error) {
	nut := s.Int("nut")
	if !c.mayDeduce(s) || isUsed(s.Board, nut) {
		return nil, errNoDeduction
	}
	homes := c.homes(s.Board, nut)
	if len(homes) != count {
		return nil, verify.False("nut %s has %d options, not %d", nutName(nut), len(homes), count)
	}
	if s.HasGrounds() && len(c.homes(s.Grounded(), nut)) != count {
		return nil, verify.ErrUngrounded
	}
	return homes, nil
}

// homes returns each way to put an unused nut down.
func (c *checker) homes(board []int, nut int) (homes []trace.Change) {
	for _, place := range emptyPlaces(board) {
		for _, value := range c.turns(nut) {
			if _, clashes := c.firstClash(board, place, value); !clashes {
				homes = append(homes, trace.Change{Slot: place, Value: value})
			}
		}
	}
	return homes
}

func (c *checker) onlyNut(s *verify.Step) error {
	values, err := c.wantOptions(s, 1)
	if err != nil {
		return err
	}
	return c.put(s, s.Int("place"), values[0])
}

func (c *checker) onlyPlace(s *verify.Step) error {
	homes, err := c.wantHomes(s, 1)
	if err != nil {
		return err
	}
	c.wantMatches(s, homes[0].Slot)
	return c.put(s, homes[0].Slot, homes[0].Value)
}

func (c *checker) noNutFits(s *verify.Step) error {
	_, err := c.wantOptions(s, 0)
	c.levels.Top().Notes.stuck = []int{s.Int("place")}
	return err
}

func (c *checker) noPlaceFits(s *verify.Step) error {
	_, err := c.wantHomes(s, 0)
	s.WantList("places", emptyPlaces(s.Board))
	c.levels.Top().Notes.spare = []int{s.Int("nut")}
	return err
}
