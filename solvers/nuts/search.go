package nuts

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/backtrack"
	"example.com/glassbox/solvers/puzzle"
)

// search puts the backtracker's moves into words. Its values are poses.
type search struct {
	table
	log *puzzle.Log
	// explain emits the step that chooses a ring place.
	explain func(*search, backtrack.Choice)
	// deadEnd is the place or the nut at which inference last met a contradiction.
	deadEnd struct{ place, nut int }
}

func newSearch(in *puzzle.Instance, log *puzzle.Log) *search {
	return &search{table: table{in.Data.(*set), log.Board()[:count]}, log: log}
}

func (s *search) run(order backtrack.Order, explain func(*search, backtrack.Choice), infer func() bool) trace.Ending {
	s.explain = explain
	if _, ok := (&backtrack.Search{Problem: s, Order: order, Infer: infer}).Solve(); !ok {
		s.log.Step(noCentreWorks).Emit()
		return trace.Ending{Outcome: trace.Unsolvable}
	}
	s.log.Step(solved, centre, nutOf(s.placed[centre])).Emit()
	return s.ending(s.log)
}

func (t table) ending(log *puzzle.Log) trace.Ending {
	return trace.Ending{Outcome: trace.Solved, Answer: t.answer(0), Unique: new(t.solutions(log.Poll) == 1)}
}

func (s *search) Places() int           { return count }
func (s *search) IsOpen(place int) bool { return s.placed[place] == empty }
func (s *search) Left(place int) int    { return len(s.options(place)) }

// Next takes the unused nuts in order, each in every turn that meets the centre. A
// nut that has no such turn, or has an earlier twin, comes up once to be rejected.
func (s *search) Next(place, after int) int {
	for _, nut := range s.unused() {
		poses := s.meetingCentre(place, nut)
		if len(poses) == 0 {
			poses = []int{poseOf(nut, 0)}
		} else if _, isTwin := s.twin(nut); isTwin {
			poses = poses[:1]
		}
		if i := slices.IndexFunc(poses, func(pose int) bool { return pose > after }); i >= 0 {
			return poses[i]
		}
	}
	return backtrack.None
}

func (s *search) meetingCentre(place, nut int) []int {
	if place == centre {
		return nil
	}
	return slices.DeleteFunc(s.poses(nut), func(pose int) bool {
		c, clashes := s.clash(place, pose)
		return clashes && c.other == centre
	})
}

func (s *search) Choose(c backtrack.Choice) {
	if c.Place == centre {
		s.log.Step(centreFirst, centre, count*arrangements(sides)).Emit()
	} else {
		s.explain(s, c)
	}
}

func (s *search) Try(place, pose int) bool {
	nut := nutOf(pose)
	if twin, isTwin := s.twin(nut); isTwin {
		s.log.Step(equalNut, place, pose, nut, twin).Emit()
		return false
	}
	if c, clashes := s.clash(place, pose); clashes {
		s.reject(place, pose, c)
		return false
	}
	switch touching := s.touching(place); {
	case place == centre:
		s.log.Step(tryCentre, place, pose, nut, arrangements(sides))
	case len(touching) == 1:
		s.log.Step(tryAlone, place, pose, nut)
		s.addMatches(place)
	default:
		s.log.Step(tryBetween, place, pose, nut)
		s.addMatches(place)
		s.log.List(nutsOf(s.options(place))...)
	}
	s.put(place, pose)
	return true
}

// put ends a step by moving a nut from the tray to a place.
func (s *search) put(place, pose int) {
	s.log.Set(place, pose).Set(firstTray+nutOf(pose), empty).Emit()
}

func (s *search) reject(place, pose int, c contact) {
	nut, rest := nutOf(pose), len(s.unused())-1
	facing := edgeAt(c.other, opposite(c.side))
	if c.other == centre {
		s.log.Step(symbolMissing, place, pose, nut, s.facing(c), facing, sides*arrangements(rest)).Emit()
		return
	}
	s.log.Step(edgesClash, place, pose, nut, s.shows[pose][inward(place)], s.shows[pose][c.side], edgeAt(place, c.side),
		nutOf(s.placed[c.other]), s.facing(c), facing, rest, arrangements(rest)).Open()
	for _, other := range s.meetingCentre(place, nut) {
		if other != pose {
			s.log.Int(s.shows[other][c.side])
		}
	}
	s.log.Close().Emit()
}

// touching returns the contacts of a place that have a nut across them.
func (s *search) touching(place int) []contact {
	return slices.DeleteFunc(slices.Clone(contacts[place]), func(c contact) bool { return s.IsOpen(c.other) })
}

// addMatches gives the step the edges that a nut which fits the place would match.
func (s *search) addMatches(place int) {
	s.log.Open()
	for _, c := range s.touching(place) {
		s.log.Int(s.facing(c), s.neighbour(c), edgeAt(place, c.side), edgeAt(c.other, opposite(c.side)))
	}
	s.log.Close()
}

func (t table) neighbour(c contact) int {
	if c.other == centre {
		return theCentre
	}
	return nutOf(t.placed[c.other])
}

func (s *search) Undo(place, pose int, why backtrack.Failure) {
	nut := nutOf(pose)
	switch {
	case why.Place == backtrack.None && s.deadEnd.nut != trace.None:
		s.log.Step(undoNutLeftOver, place, pose, nut, s.deadEnd.nut).Emit()
	case why.Place == backtrack.None:
		s.undoStuck(place, pose, s.deadEnd.place)
	case why.Tried == 0:
		s.undoStuck(place, pose, why.Place)
	case place == centre:
		s.log.Step(undoCentre, place, pose, nut, why.Place, why.Tried, arrangements(sides)).Emit()
	default:
		s.log.Step(undoAllFailed, place, pose, nut, why.Place, why.Tried).Emit()
	}
}

func (s *search) undoStuck(place, pose, stuck int) {
	alsoStuck := slices.DeleteFunc(s.emptyPlaces(), func(other int) bool { return other == stuck || s.Left(other) > 0 })
	s.log.Step(undoNothingFits, place, pose, nutOf(pose), stuck).List(alsoStuck...).Emit()
}
