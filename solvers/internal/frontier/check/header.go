package check

import (
	"math"
	"strconv"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

// Order is the rule by which a search picks its next state.
type Order int

// The orders. Unknown is that of a run with none of our searches' reasons.
const (
	Unknown Order = iota
	AStar
	Dijkstra
	BreadthFirst
	DepthFirst
	Greedy
	IterativeAStar
)

// Weight returns the run's weight in hundredths. Only A* and IDA* use one.
func Weight(h *trace.Header, order Order) (int, error) {
	text, given := h.Options["weight"]
	if !given || order != AStar && order != IterativeAStar {
		return 100, nil
	}
	if weight, err := strconv.ParseFloat(strings.ReplaceAll(text, ",", "."), 64); err == nil && 1 <= weight && weight <= 100 {
		return int(math.Round(100 * weight)), nil
	}
	return 0, Unreadable()
}

// Weighted returns the rule for the step that announces a weight.
func Weighted(weight int) verify.Rule {
	return func(s *verify.Step) error {
		s.Want("weight", weight)
		return nil
	}
}

// Unreadable is the problem with a header whose puzzle or options make no sense.
func Unreadable() error {
	return verify.False("the puzzle or its options cannot be read")
}

// WrongStart is the problem with a header whose board is not that of its puzzle.
func WrongStart() error {
	return verify.False("the starting board is not the puzzle's")
}

// OutOfTurn is the problem with a step that the run is not ready for, or is past.
func OutOfTurn() error {
	return verify.False("this cannot happen at this point of the search")
}
