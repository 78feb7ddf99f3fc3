package backtrack

import "slices"

// Jumper is a [Problem] that knows which places are to blame for a rejection.
type Jumper interface {
	// Culprits returns the filled places that the latest rejection clashed with.
	Culprits() []int
	// Exhausted emits the step that gives the conflict set of a place whose values have all failed.
	Exhausted(place int, conflicts []int)
	// JumpOver emits the step that takes back a try which had no part in the failure.
	JumpOver(place, value int, why Failure)
}

// Backjump is [Search.Solve] with conflict-directed backjumping, and no inference. It
// also returns the conflict set: the filled places that cause the failure, ascending.
func (s *Search) Backjump(j Jumper) (why Failure, conflicts []int, solved bool) {
	p := s.Problem
	if !s.Order(p, &s.choice) {
		return Failure{}, nil, true
	}
	p.Choose(s.choice)

	place, tried := s.choice.Place, 0
	for value := p.Next(place, None); value != None; value = p.Next(place, value) {
		if !p.Try(place, value) {
			conflicts = append(conflicts, j.Culprits()...)
			continue
		}
		tried++
		s.choice.Place = place
		why, below, solved := s.Backjump(j)
		if solved {
			return why, nil, true
		}
		at, toBlame := slices.BinarySearch(below, place)
		if !toBlame {
			j.JumpOver(place, value, why)
			return why, below, false
		}
		conflicts = append(conflicts, slices.Delete(below, at, at+1)...)
		p.Undo(place, value, why)
	}
	slices.Sort(conflicts)
	conflicts = slices.Compact(conflicts)
	j.Exhausted(place, conflicts)
	return Failure{Place: place, Tried: tried}, conflicts, false
}
