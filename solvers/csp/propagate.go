package csp

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

var propagate = &puzzle.Strategy{
	ID:       "propagate",
	Name:     trace.Msg("Arc consistency (AC-3)"),
	Idea:     trace.Msg("Before the search and after every guess, strike each value that some constraint leaves with no partner. An arc is one name to check against one constraint, and a queue holds the arcs still to check."),
	Cost:     trace.Msg("Each struck value puts arcs back in the queue, so a guess costs many checks. In return it guesses least."),
	Weakness: trace.Msg("It looks at one constraint at a time, and at alldifferent pair by pair, so it cannot see that three names will not fit into two values."),
	Pseudocode: []puzzle.Line{
		{Text: trace.Msg("queue every arc or, after a guess, those into its name"), Reasons: []*puzzle.Reason{queueAll}},
		{Text: trace.Msg("while the queue has an arc, take the first:"), Reasons: []*puzzle.Reason{arcsHold, arcTooLarge}},
		{Indent: 1, Text: trace.Msg("strike its name's values that have no partner"), Reasons: []*puzzle.Reason{strikeTaken, strikeUnsupported}},
		wipeOutLine,
		{Indent: 1, Text: trace.Msg("if the name changed, queue the arcs into it"), Reasons: []*puzzle.Reason{queueArcs}},
		stopLine, chooseLine, eachValueLine, tryLine, undoLine, failLine,
	},
	Grounds: true,
	Solve: func(in *puzzle.Instance, log *puzzle.Log) trace.Ending {
		s := newSearch(in, log)
		return s.run(s.makeConsistent)
	},
}

// makeConsistent is AC-3. It returns false if a name is left with no value.
func (s *search) makeConsistent() bool {
	if s.queue.clear(); len(s.saved) == 0 {
		s.queueEveryArc()
	} else {
		s.queueArcsInto(s.assigned[len(s.assigned)-1], trace.None)
	}
	var passed []int // the arcs that held since the last step, which one step tells
	for len(s.queue.arcs) > 0 {
		arc := s.queue.pop()
		x := s.arcs[arc].name
		values, sure := s.unsupported(s.constraintOf(arc), x, s.domain[x], s.domain)
		if values == 0 && sure {
			passed = append(passed, arc)
			continue
		}
		s.emitPassed(passed, len(s.queue.arcs)+1)
		passed = passed[:0]
		switch {
		case values == 0:
			s.emitTooLarge(arc)
		case !s.strike(arc, values):
			return false
		default:
			s.queueArcsInto(x, s.arcs[arc].constraint)
		}
	}
	s.emitPassed(passed, 0)
	return true
}
