package csp

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

var forward = &puzzle.Strategy{
	ID:       "forward",
	Name:     trace.Msg("Forward checking"),
	Idea:     trace.Msg("After each guess, strike from the neighbours every value that would now break a constraint. A name with none left shows the guess wrong at once."),
	Cost:     trace.Msg("One look at each neighbour for each guess, which saves most of the dead ends of plain backtracking."),
	Weakness: trace.Msg("It never compares two open names, so it misses two neighbours that are both down to the same value."),
	Pseudocode: []puzzle.Line{
		{Text: trace.Msg("for each open neighbour of the latest guess:")},
		{Indent: 1, Text: trace.Msg("strike its values that would break a constraint"), Reasons: []*puzzle.Reason{strikeTaken, strikeUnsupported}},
		wipeOutLine, stopLine, chooseLine, eachValueLine, tryLine, undoLine, failLine,
	},
	Grounds: true,
	Solve: func(in *puzzle.Instance, log *puzzle.Log) trace.Ending {
		s := newSearch(in, log)
		return s.run(s.forwardCheck)
	},
}

var wipeOutLine = puzzle.Line{Indent: 1, Text: trace.Msg("if it has no value left, fail"), Reasons: []*puzzle.Reason{deadEnd}}

// forwardCheck strikes what the latest guess rules out or, at the start, what constraints
// on one name do. It returns false if a name is left with no value.
func (s *search) forwardCheck() bool {
	check := func(c *constraint) bool {
		for i, y := range c.scope {
			if !s.IsOpen(y) {
				continue
			}
			if values := s.broken(c, y, s.domain[y]); values != 0 && !s.strike(c.firstArc+i, values) {
				return false
			}
		}
		return true
	}
	if len(s.assigned) == 0 {
		for _, c := range s.constraints {
			if len(c.scope) == 1 && !check(c) {
				return false
			}
		}
		return true
	}
	for _, arc := range s.names[s.assigned[len(s.assigned)-1]].arcs {
		if !check(s.constraintOf(arc)) {
			return false
		}
	}
	return true
}
