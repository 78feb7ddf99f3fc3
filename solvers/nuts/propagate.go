package nuts

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/backtrack"
	"example.com/glassbox/solvers/puzzle"
)

var propagation = &puzzle.Strategy{
	ID:       "propagate",
	Name:     trace.Msg("Deduce, then guess"),
	Idea:     trace.Msg("After each guess, put in every nut that is forced: the only nut for a place, or the only place for a nut. Guess again only when nothing is forced. Textbooks call this constraint propagation."),
	Cost:     trace.Msg("The fewest guesses of the four strategies, but each is followed by testing every unused nut in every empty place."),
	Weakness: trace.Msg("Little is forced until two nuts are down, so it must still guess the centre and one neighbour."),
	Pseudocode: searchLines(
		puzzle.Line{Indent: 1, Text: trace.Msg("repeat while something is forced:")},
		puzzle.Line{Indent: 2, Text: trace.Msg("if a place has no nut, or a nut no place: fail"), Reasons: []*puzzle.Reason{noNutFits, noPlaceFits}},
		puzzle.Line{Indent: 2, Text: trace.Msg("if a place has one option: put it there"), Reasons: []*puzzle.Reason{onlyNut}},
		puzzle.Line{Indent: 2, Text: trace.Msg("if a nut has one option: put it there"), Reasons: []*puzzle.Reason{onlyPlace}},
		solvedLine, fewestLine),
	Grounds: true,
	Solve: func(in *puzzle.Instance, log *puzzle.Log) trace.Ending {
		s := newSearch(in, log)
		return s.run(backtrack.FewestLeft, explainFewest, s.propagate)
	},
}

// propagate puts in all that is forced, and returns false at a dead end.
func (s *search) propagate() bool {
	for !s.IsOpen(centre) {
		if s.findDeadEnd() {
			return false
		}
		if !s.placeOnlyNut() && !s.placeInOnlyPlace() {
			break
		}
	}
	return true
}

func (s *search) findDeadEnd() bool {
	s.deadEnd.nut = trace.None
	for _, place := range s.emptyPlaces() {
		if s.Left(place) == 0 {
			s.deadEnd.place = place
			s.log.Step(noNutFits, place).List(s.needs(place)...).RestsOn(s.groundsOfOptions(place, 0)...).Emit()
			return true
		}
	}
	for _, nut := range s.unused() {
		if places, _ := s.placements(nut); len(places) == 0 {
			s.deadEnd.nut = nut
			s.log.Step(noPlaceFits, nut).List(s.emptyPlaces()...).RestsOn(s.groundsOfPlacements(nut, 0)...).Emit()
			return true
		}
	}
	return false
}

func (s *search) placeOnlyNut() bool {
	for _, place := range s.emptyPlaces() {
		if options := s.options(place); len(options) == 1 {
			s.beginMove(onlyNut, place, options[0]).List(s.needs(place)...).RestsOn(s.groundsOfOptions(place, 1)...)
			s.put(place, options[0])
			return true
		}
	}
	return false
}

func (s *search) placeInOnlyPlace() bool {
	for _, nut := range s.unused() {
		if places, poses := s.placements(nut); len(places) == 1 {
			s.beginMove(onlyPlace, places[0], poses[0]).RestsOn(s.groundsOfPlacements(nut, 1)...)
			s.addMatches(places[0])
			s.put(places[0], poses[0])
			return true
		}
	}
	return false
}

// placements returns each way to put a nut down, as a place and the pose that goes with it.
func (s *search) placements(nut int) (places, poses []int) {
	for _, place := range s.emptyPlaces() {
		for _, pose := range s.options(place) {
			if nutOf(pose) == nut {
				places, poses = append(places, place), append(poses, pose)
			}
		}
	}
	return places, poses
}

// needs lists what a place's neighbours show to it, clockwise round the place.
func (s *search) needs(place int) []int {
	var needs []int
	for _, i := range []int{2, 0, 1} {
		if c := contacts[place][i]; !s.IsOpen(c.other) {
			needs = append(needs, s.facing(c), edgeAt(c.other, opposite(c.side)))
		}
	}
	return needs
}

var needsArg = trace.Arg{Name: "needs", Type: "needs"}

var onlyNut = puzzle.Declare(trace.Reason{
	Code: "only-nut", Kind: trace.Deduce, Args: moveArgs(needsArg), Weight: trace.Key,
	Name:      trace.Msg("Only one nut fits"),
	Sentence:  trace.Msg("Place {place} needs a nut with {needs|the symbol {needs}|{needs} side by side, clockwise}. Of the unused nuts only {nut} has that, so it goes there."),
	Brief:     trace.Msg("nut {nut} in place {place}"),
	Lesson:    trace.Msg("Every place must be filled, so a place with one option must take it."),
	Questions: []trace.Question{{Topic: trace.WhichValue, Answer: "nut", Prompt: trace.Msg("Only one nut from the tray fits place {place}. Which?")}},
})

var onlyPlace = puzzle.Declare(trace.Reason{
	Code: "only-place", Kind: trace.Deduce, Args: moveArgs(matchesArg), Weight: trace.Key,
	Name:      trace.Msg("Only one place fits"),
	Sentence:  trace.Msg("Nut {nut} must go somewhere, and it fits only place {place}, where it shows {matches}."),
	Brief:     trace.Msg("nut {nut} in place {place}"),
	Lesson:    trace.Msg("Every nut must be used, so a nut with one option must take it."),
	Questions: []trace.Question{{Topic: trace.WhichPlace, Answer: "place", Prompt: trace.Msg("Nut {nut} fits only one of the empty places. Which?")}},
})

var noNutFits = puzzle.Declare(trace.Reason{
	Code: "no-nut-fits", Kind: trace.Reject, Args: []trace.Arg{placeArg, needsArg},
	Name:     trace.Msg("No nut fits"),
	Sentence: trace.Msg("Place {place} needs a nut with {needs|the symbol {needs}|{needs} side by side, clockwise}. No unused nut has that, so this is a dead end."),
	Brief:    trace.Msg("every nut for place {place} (none has {needs})"),
	Lesson:   trace.Msg("One place that cannot be filled shows that the latest guess was wrong."),
})

var noPlaceFits = puzzle.Declare(trace.Reason{
	Code: "no-place-fits", Kind: trace.Reject,
	Args:     []trace.Arg{{Name: "nut", Type: "nut", Role: trace.Subject}, {Name: "places", Type: "[]place", Role: trace.Clash}},
	Name:     trace.Msg("No place fits"),
	Sentence: trace.Msg("However it is turned, nut {nut} fits none of the empty places, {places}. This is a dead end."),
	Brief:    trace.Msg("every place for nut {nut}"),
	Lesson:   trace.Msg("One nut that can go nowhere shows that the latest guess was wrong."),
})

var undoNutLeftOver = puzzle.Declare(trace.Reason{
	Code: "undo-nut-left-over", Kind: trace.Undo, Args: moveArgs(trace.Arg{Name: "spare", Type: "nut", Role: trace.Clash}), Lesson: undoLesson,
	Name:     trace.Msg("A nut left over"),
	Sentence: trace.Msg("{place|Take nut {nut} back from the centre.|Take nut {nut} back from place {place}.|Take nut {nut} back from place {place}.} With it there, nut {spare} was left with no place to go."),
	Brief:    trace.Msg("nut {spare} has no place to go"),
})
