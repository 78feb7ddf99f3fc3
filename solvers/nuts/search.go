package nuts

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/backtrack"
	"example.com/glassbox/solvers/internal/grounds"
	"example.com/glassbox/solvers/puzzle"
)

// search puts the backtracker's moves into words. Its values are poses.
type search struct {
	table
	in  *puzzle.Instance
	log *puzzle.Log
	// explain emits the step that chooses a ring place.
	explain func(*search, backtrack.Choice)
	// deadEnd is the place or the nut at which inference last met a contradiction.
	deadEnd  struct{ place, nut int }
	filledBy *grounds.Ledger // its facts are the places
}

func newSearch(in *puzzle.Instance, log *puzzle.Log) *search {
	return &search{table: table{in.Data.(*set), log.Board()[:count]}, in: in, log: log, filledBy: grounds.NewLedger(count)}
}

func (s *search) run(order backtrack.Order, explain func(*search, backtrack.Choice), infer func() bool) trace.Ending {
	s.explain = explain
	if _, ok := (&backtrack.Search{Problem: s, Order: order, Infer: infer}).Solve(); !ok {
		s.log.Step(noCentreWorks).Emit()
		return trace.Ending{Outcome: trace.Unsolvable, Remark: proofread(s.in)}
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
	if twin, isTwin := s.twin(nutOf(pose)); isTwin {
		s.beginMove(equalNut, place, pose).Arg("twin", twin).Emit()
		return false
	}
	if c, clashes := s.clash(place, pose); clashes {
		s.reject(place, pose, c)
		return false
	}
	s.filledBy.Open()
	switch touching := s.touching(place); {
	case place == centre:
		s.beginMove(tryCentre, place, pose).Arg("ways", arrangements(sides))
	case len(touching) == 1:
		s.beginMove(tryAlone, place, pose)
		s.addMatches(place)
	default:
		s.beginMove(tryBetween, place, pose)
		s.addMatches(place)
		s.log.List(nutsOf(s.options(place))...)
	}
	s.put(place, pose)
	return true
}

// beginMove begins a step with its moveArgs.
func (s *search) beginMove(reason *puzzle.Reason, place, pose int) *puzzle.Log {
	return s.log.Step(reason, place, pose, nutOf(pose))
}

// put ends a step by moving a nut from the tray to a place.
func (s *search) put(place, pose int) {
	s.filledBy.Establish(place, s.log.Set(place, pose).Set(firstTray+nutOf(pose), empty).Emit())
}

func (s *search) reject(place, pose int, c contact) {
	nut, rest := nutOf(pose), len(s.unused())-1
	facing := edgeAt(c.other, opposite(c.side))
	if c.other == centre {
		s.beginMove(symbolMissing, place, pose).Arg("needs", s.facing(c)).Arg("facing", facing).Arg("ways", sides*arrangements(rest)).
			RestsOn(s.filledBy.By(centre)).Emit()
		return
	}
	s.beginMove(edgesClash, place, pose).Arg("inner", s.shows[pose][inward(place)]).
		Arg("shows", s.shows[pose][c.side]).Arg("edge", edgeAt(place, c.side)).
		Arg("other", nutOf(s.placed[c.other])).Arg("needs", s.facing(c)).Arg("facing", facing).
		Arg("rest", rest).Arg("ways", arrangements(rest)).Open()
	for _, other := range s.meetingCentre(place, nut) {
		if other != pose {
			s.log.Int(s.shows[other][c.side])
		}
	}
	s.log.Close().RestsOn(s.filledBy.By(centre), s.filledBy.By(c.other)).Emit()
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
	s.filledBy.Close()
	switch {
	case why.Place == backtrack.None && s.deadEnd.nut != trace.None:
		s.beginMove(undoNutLeftOver, place, pose).Arg("spare", s.deadEnd.nut).Emit()
	case why.Place == backtrack.None:
		s.undoStuck(place, pose, s.deadEnd.place)
	case why.Tried == 0:
		s.undoStuck(place, pose, why.Place)
	case place == centre:
		s.beginMove(undoCentre, place, pose).Arg("stuck", why.Place).Arg("tried", why.Tried).Arg("ways", arrangements(sides)).Emit()
	default:
		s.beginMove(undoAllFailed, place, pose).Arg("stuck", why.Place).Arg("tried", why.Tried).Emit()
	}
}

func (s *search) undoStuck(place, pose, stuck int) {
	alsoStuck := slices.DeleteFunc(s.emptyPlaces(), func(other int) bool { return other == stuck || s.Left(other) > 0 })
	s.beginMove(undoNothingFits, place, pose).Arg("stuck", stuck).List(alsoStuck...).Emit()
}
