package check

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

const outside = -1

// across gives the place that lies in each direction from each place, clockwise from the top.
var across = [7][6]int{
	{1, 2, 3, 4, 5, 6},
	{outside, outside, 2, 0, 6, outside},
	{outside, outside, outside, 3, 0, 1},
	{2, outside, outside, outside, 4, 0},
	{0, 3, outside, outside, outside, 5},
	{6, 0, 4, outside, outside, outside},
	{outside, 1, 0, 5, outside, outside},
}

func nutIn(value int) int { return (value - 1) / 6 }

func nutName(nut int) string { return string(rune('A' + nut)) }

func placeName(place int) trace.Text {
	if place == 0 {
		return trace.Msg("the centre")
	}
	return trace.Msgf("place %d", place)
}

// touch is a nut on the board, as seen from a place beside it.
type touch struct {
	direction    int
	place        int
	symbol       int // that it shows
	edge, facing int // the edge of the place beside it, and its own
}

func (c *checker) touchAt(board []int, place, direction int) (touch, bool) {
	other, back := across[place][direction], (direction+3)%6
	if other == outside || board[other] == 0 {
		return touch{}, false
	}
	return touch{direction, other, c.faces[board[other]][back], 6*place + direction, 6*other + back}, true
}

// touches returns the nuts beside a place, clockwise from so many edges after the one that faces the centre.
func (c *checker) touches(board []int, place, from int) []touch {
	var found []touch
	for i := range 6 {
		if t, ok := c.touchAt(board, place, (place+2+from+i)%6); ok {
			found = append(found, t)
		}
	}
	return found
}

func (c *checker) firstClash(board []int, place, value int) (touch, bool) {
	for i := range 6 {
		if t, ok := c.touchAt(board, place, (place+2+i)%6); ok && t.symbol != c.faces[value][t.direction] {
			return t, true
		}
	}
	return touch{}, false
}

func isUsed(board []int, nut int) bool {
	return slices.ContainsFunc(board[:7], func(value int) bool { return value > 0 && nutIn(value) == nut })
}

func emptyPlaces(board []int) []int {
	return slices.DeleteFunc([]int{0, 1, 2, 3, 4, 5, 6}, func(place int) bool { return board[place] != 0 })
}

func (c *checker) checkMove(board []int, place, value int) error {
	nut := nutName(nutIn(value))
	switch t, clashes := c.firstClash(board, place, value); {
	case board[place] != 0:
		return verify.False("%s already holds nut %s", placeName(place), nutName(nutIn(board[place])))
	case isUsed(board, nutIn(value)):
		return verify.False("nut %s is already on the board", nut)
	case clashes:
		return verify.False("in %s, nut %s shows %c to nut %s, which shows %c",
			placeName(place), nut, c.names[c.faces[value][t.direction]], nutName(nutIn(board[t.place])), c.names[t.symbol])
	}
	return nil
}

// turns returns the values of a nut that differ in what they show.
func (c *checker) turns(nut int) []int {
	var values []int
	for value := 6*nut + 1; value <= 6*nut+6; value++ {
		if !slices.Contains(c.faces[6*nut+1:value], c.faces[value]) {
			values = append(values, value)
		}
	}
	return values
}

func (c *checker) areEqual(a, b int) bool {
	return slices.Contains(c.faces[6*a+1:6*a+7], c.faces[6*b+1])
}

// fitting returns the values that could go in a place.
func (c *checker) fitting(board []int, place int) []int {
	var values []int
	for nut := range 7 {
		if isUsed(board, nut) {
			continue
		}
		for _, value := range c.turns(nut) {
			if _, clashes := c.firstClash(board, place, value); !clashes {
				values = append(values, value)
			}
		}
	}
	return values
}

func (c *checker) fittingNuts(board []int, place int) []int {
	nuts := c.fitting(board, place)
	for i, value := range nuts {
		nuts[i] = nutIn(value)
	}
	return slices.Compact(nuts)
}

// neighbour is how a step names the nut in a place: by its letter, or as the centre.
func neighbour(board []int, place int) int {
	if place == 0 {
		return 7
	}
	return nutIn(board[place])
}

// ways returns how many arrangements there are of n nuts in n ring places.
func ways(n int) int {
	product := 1
	for choices := 1; choices <= n; choices++ {
		product *= 6 * choices
	}
	return product
}

func wantMove(s *verify.Step, place, value int) {
	s.Want("place", place)
	s.Want("pose", value)
	s.Want("nut", nutIn(value))
}

func (c *checker) wantMatches(s *verify.Step, place int) {
	var matches []int
	for _, t := range c.touches(s.Board, place, 0) {
		matches = append(matches, t.symbol, neighbour(s.Board, t.place), t.edge, t.facing)
	}
	s.WantList("matches", matches)
}

// put allows a step to move a nut from the tray, if the rules do.
func (c *checker) put(s *verify.Step, place, value int) error {
	wantMove(s, place, value)
	c.filledBy[place] = s.N
	changes, err := c.Move(s.Board, place, value)
	for _, change := range changes {
		s.Allow(change.Slot, change.Value)
	}
	return err
}
