package check

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

// notes is a dead end that was seen in a branch without choosing a place.
type notes struct{ stuck, spare []int }

// choose lists all that must be tried or rejected in a place before it has failed.
func (c *checker) choose(s *verify.Step, place int) error {
	l := c.levels.Top()
	if l.Place != trace.None || s.Board[place] != 0 || (place == 0) != (s.Board[0] == 0) {
		return verify.False("%s cannot be chosen now", placeName(place))
	}
	s.Want("place", place)
	l.Choose(place, 0)
	for nut := range 7 {
		if isUsed(s.Board, nut) {
			continue
		}
		values := c.meetingCentre(s.Board, place, nut)
		if len(values) == 0 {
			values = []int{6*nut + 1}
		} else if c.twinOf(s.Board, nut) < nut {
			values = values[:1]
		}
		for _, value := range values {
			l.Untried |= 1 << value
		}
	}
	return nil
}

func (c *checker) meetingCentre(board []int, place, nut int) []int {
	return slices.DeleteFunc(c.turns(nut), func(value int) bool {
		t, clashes := c.firstClash(board, place, value)
		return place == 0 || clashes && t.place == 0
	})
}

// twinOf returns the first unused nut that is equal to an unused nut, which may be itself.
func (c *checker) twinOf(board []int, nut int) int {
	twin := 0
	for isUsed(board, twin) || !c.areEqual(twin, nut) {
		twin++
	}
	return twin
}

func (c *checker) centreFirst(s *verify.Step) error {
	s.Want("total", 7*ways(6))
	return c.choose(s, 0)
}

var errFull = verify.False("no place is empty")

func (c *checker) nextPlace(s *verify.Step) error {
	place := slices.Index(s.Board[1:7], 0) + 1
	if place == 0 {
		return errFull
	}
	c.wantMatches(s, place)
	return c.choose(s, place)
}

func (c *checker) fewestOptions(s *verify.Step) error {
	var best []int
	fewest := len(c.faces)
	for _, place := range emptyPlaces(s.Board) {
		if left := len(c.fitting(s.Board, place)); left < fewest {
			best, fewest = []int{place}, left
		} else if left == fewest {
			best = append(best, place)
		}
	}
	if len(best) == 0 || s.Board[0] == 0 {
		return errFull
	}
	s.Want("left", fewest)
	s.WantList("fitting", c.fittingNuts(s.Board, best[0]))
	s.WantList("ties", best[1:])
	return c.choose(s, best[0])
}

// next takes the value whose turn it is, which the step must be about.
func (c *checker) next(s *verify.Step) (place, value int, err error) {
	l := c.levels.Top()
	if value, err = l.Next(); err == nil {
		wantMove(s, l.Place, value)
	}
	return l.Place, value, err
}

func (c *checker) try(s *verify.Step, touching ...int) (place int, err error) {
	place, value, err := c.next(s)
	if err != nil {
		return 0, err
	}
	if beside := len(c.touches(s.Board, place, 0)); !slices.Contains(touching, beside) {
		return 0, verify.False("%s has %d nuts beside it, which is not what the step says", placeName(place), beside)
	}
	c.levels.Try(notes{})
	return place, c.put(s, place, value)
}

func (c *checker) tryCentre(s *verify.Step) error {
	s.Want("ways", ways(6))
	_, err := c.try(s, 0)
	return err
}

func (c *checker) tryAlone(s *verify.Step) error {
	place, err := c.try(s, 1)
	c.wantMatches(s, place)
	return err
}

func (c *checker) tryFitting(s *verify.Step) error {
	place, err := c.try(s, 2, 3)
	c.wantMatches(s, place)
	s.WantList("fitting", c.fittingNuts(s.Board, place))
	return err
}

// clash takes the next value, which must clash with the centre or else with the ring.
func (c *checker) clash(s *verify.Step, withCentre bool) (place, value int, t touch, err error) {
	if place, value, err = c.next(s); err != nil {
		return 0, 0, t, err
	}
	t, clashes := c.firstClash(s.Board, place, value)
	if !clashes || (t.place == 0) != withCentre {
		return 0, 0, t, verify.False("nut %s has no such clash", nutName(nutIn(value)))
	}
	s.Want("needs", t.symbol)
	s.Want("facing", t.facing)
	s.WantGrounds(slices.Compact([]int{c.filledBy[0], c.filledBy[t.place]})...)
	return place, value, t, nil
}

func (c *checker) edgesClash(s *verify.Step) error {
	place, value, t, err := c.clash(s, false)
	if err != nil {
		return err
	}
	rest := len(emptyPlaces(s.Board)) - 1
	s.Want("inner", c.faces[s.Board[0]][place-1])
	s.Want("shows", c.faces[value][t.direction])
	s.Want("edge", t.edge)
	s.Want("other", nutIn(s.Board[t.place]))
	s.Want("rest", rest)
	s.Want("ways", ways(rest))
	var otherwise []int
	for _, other := range c.meetingCentre(s.Board, place, nutIn(value)) {
		if other != value {
			otherwise = append(otherwise, c.faces[other][t.direction])
		}
	}
	s.WantList("otherwise", otherwise)
	return nil
}

// symbolMissing holds because only a nut with no turn that meets the centre waits in one that does not.
func (c *checker) symbolMissing(s *verify.Step) error {
	_, _, _, err := c.clash(s, true)
	s.Want("ways", 6*ways(len(emptyPlaces(s.Board))-1))
	return err
}

func (c *checker) equalNut(s *verify.Step) error {
	_, value, err := c.next(s)
	if err != nil {
		return err
	}
	twin := c.twinOf(s.Board, nutIn(value))
	if twin == nutIn(value) {
		return verify.False("no earlier unused nut is equal to nut %s", nutName(twin))
	}
	s.Want("twin", twin)
	return nil
}

// undo closes the latest try, and returns what happened beneath it.
func (c *checker) undo(s *verify.Step) verify.Level[notes] {
	wantMove(s, s.Opener().Int("place"), s.Opener().Int("pose"))
	closed := *c.levels.Top()
	c.levels.Close()
	return closed
}

var errNotCovered = verify.False("the steps since that try do not show this dead end")

func (c *checker) undoNothingFits(s *verify.Step) error {
	l := c.undo(s)
	stuck := slices.DeleteFunc(emptyPlaces(s.Board), func(place int) bool { return len(c.fitting(s.Board, place)) > 0 })
	if l.WantExhausted() == nil {
		l.Notes.stuck = []int{l.Place}
	}
	if len(l.Notes.stuck) == 0 || !slices.Contains(stuck, l.Notes.stuck[0]) {
		return errNotCovered
	}
	s.Want("stuck", l.Notes.stuck[0])
	s.WantList("alsoStuck", slices.DeleteFunc(stuck, func(place int) bool { return place == l.Notes.stuck[0] }))
	return nil
}

func (c *checker) undoAllFailed(s *verify.Step) error {
	l := c.undo(s)
	if l.WantExhausted() != nil || l.Tried == 0 {
		return errNotCovered
	}
	s.Want("stuck", l.Place)
	s.Want("tried", l.Tried)
	return nil
}

func (c *checker) undoCentre(s *verify.Step) error {
	s.Want("place", 0)
	s.Want("ways", ways(6))
	return c.undoAllFailed(s)
}

func (c *checker) undoNutLeftOver(s *verify.Step) error {
	l := c.undo(s)
	if len(l.Notes.spare) == 0 {
		return errNotCovered
	}
	s.Want("spare", l.Notes.spare[0])
	return nil
}
