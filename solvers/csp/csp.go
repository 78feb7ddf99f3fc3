// Package csp solves constraint satisfaction problems, whose rules are data.
//
// A problem declares names, each with its domain of values, and constraints between
// them. A name is open until it has a value, and its neighbours are the names that
// share a constraint with it. An arc is one name as one constraint sees it.
package csp

import (
	"slices"
	"strconv"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// Puzzle is the constraint problem.
var Puzzle = &puzzle.Puzzle{
	ID:         "csp",
	Name:       trace.Msg("Constraint problem"),
	Rules:      trace.Msg("Give each name one of its values, so that every constraint holds. A line joins names that share a constraint; if no constraints are written out, they must differ."),
	Formats:    trace.Msg("Names and their values, as in “WA NT: red green blue” or “A B: 1..9”, then a constraint a line, with + - * abs, comparisons, and, or, not and alldifferent(…). Or a DIMACS .col graph, with the option colours."),
	Strategies: []*puzzle.Strategy{propagate, forward, backtracking, backjump, minConflicts},
	Options: []puzzle.Option{
		{
			Key: "order", Values: []string{byFewest, byFirst, byDegree}, Tuning: true,
			Help: trace.Msg("which name comes next: the one with the fewest values left, and then the highest degree (mrv, the default), the first, or the one of highest degree"),
		},
		{
			Key: "values", Values: []string{"first", "lcv"}, Tuning: true,
			Help: trace.Msg("which value is tried first: the first declared (the default), or the least constraining (lcv)"),
		},
		{Key: "seed", Free: true, Tuning: true, Help: trace.Msg("the number that decides the random choices of min-conflicts; 1 by default")},
		{Key: "colours", Free: true, Values: []string{"3", "4"}, Help: trace.Msg("how many colours a DIMACS graph may use")},
	},
	Examples: examples,
	Read:     read,
	Move:     studentMove,
	Play:     play,
}

func studentMove(in *puzzle.Instance, _ []int, place, word string) ([]trace.Change, error) {
	p := in.Data.(*problem)
	x := p.nameIndex(strings.TrimSpace(place))
	if x < 0 {
		return nil, puzzle.Errorf(0, "the problem has no name %.40q", place)
	}
	if word = strings.TrimSpace(word); word == "" {
		return p.assignment(x, trace.None), nil
	}
	if n, err := strconv.ParseInt(word, 10, 64); err == nil {
		word = strconv.FormatInt(n, 10)
	}
	v := p.valueIndex(word)
	if v < 0 {
		v = slices.IndexFunc(p.values, func(v value) bool { return strings.EqualFold(v.text, word) })
	}
	if v < 0 {
		return nil, puzzle.Errorf(0, "the problem has no value %.40q; the values of %s are %s", word, p.names[x].text, p.listed(p.names[x].values))
	}
	return p.assignment(x, v), nil
}
