// Package backtrack is the depth-first search behind every constraint puzzle.
// It decides what happens next; the puzzle says what that means, as a step.
package backtrack

// Problem is a puzzle seen as places that each take one value.
type Problem interface {
	// Places returns how many places there are. Their order is the reading order.
	Places() int
	// IsOpen reports whether a place still needs a value.
	IsOpen(place int) bool
	// Left returns how many values would fit an open place now.
	Left(place int) int
	// Next returns the value to consider after the given one, starting after None.
	// It returns None when there are no more.
	Next(place, after int) int

	// Choose emits the step that picks a place.
	Choose(Choice)
	// Try emits a try and returns true, or emits a rejection and returns false.
	Try(place, value int) bool
	// Undo emits the step that takes a try back.
	Undo(place, value int, why Failure)
}

// None is the value before the first and after the last.
const None = -1

// Choice is the place to fill next, and what speaks for it.
type Choice struct {
	Place int
	// Left and Ties are filled in by FewestLeft alone. Ties lasts until the next choice.
	Left int
	Ties []int
}

// Failure says why a branch led nowhere.
type Failure struct {
	// Place is where every value failed, or None if inference met a contradiction.
	Place int
	// Tried is how many of those values fitted at first, and failed further down.
	Tried int
}

// An Order picks the next place into c, which holds the place chosen just above.
// It returns false when no place is open.
type Order func(p Problem, c *Choice) bool

// FirstOpen takes the first open place in reading order. None is open before the last choice.
func FirstOpen(p Problem, c *Choice) bool {
	for place, end := c.Place, p.Places(); place < end; place++ {
		if p.IsOpen(place) {
			c.Place = place
			return true
		}
	}
	return false
}

// FewestLeft takes the place with the fewest values left, and the first on a tie.
func FewestLeft(p Problem, c *Choice) bool {
	c.Place, c.Ties = None, c.Ties[:0]
	for place := range p.Places() {
		if !p.IsOpen(place) {
			continue
		}
		switch left := p.Left(place); {
		case c.Place == None || left < c.Left:
			c.Place, c.Left, c.Ties = place, left, c.Ties[:0]
		case left == c.Left:
			c.Ties = append(c.Ties, place)
		}
	}
	return c.Place != None
}

// Search is one backtracking search.
type Search struct {
	Problem Problem
	Order   Order
	// Infer, if set, emits what follows from the board, at the start and after each
	// try. It returns false on meeting a contradiction.
	Infer func() bool

	choice Choice
}

// Solve fills every open place, or says why that cannot be done.
func (s *Search) Solve() (why Failure, solved bool) {
	if s.Infer != nil && !s.Infer() {
		return Failure{Place: None}, false
	}
	p := s.Problem
	if !s.Order(p, &s.choice) {
		return Failure{}, true
	}
	p.Choose(s.choice)

	place, tried := s.choice.Place, 0
	for value := p.Next(place, None); value != None; value = p.Next(place, value) {
		if !p.Try(place, value) {
			continue
		}
		tried++
		s.choice.Place = place
		if why, solved = s.Solve(); solved {
			return why, true
		}
		p.Undo(place, value, why)
	}
	return Failure{Place: place, Tried: tried}, false
}
