// Package departure finds the first step of a run that an algorithm could not have
// taken, with ties broken in any way. It has one judge for frontier searches and one
// for backtracking, and shares no code with the solvers. A puzzle's checker takes part
// by implementing [Searchable] or [Fillable].
//
// The judges are given only steps that the checker has found legal.
package departure

import (
	"iter"

	"example.com/glassbox/recorder/trace"
)

// Searchable is a checker of a puzzle that astar, dijkstra, bfs, dfs and greedy can solve.
type Searchable interface {
	// Space fails, with a verify.Problem, if the run's heuristic is not one that a student can be held to.
	Space() (Space, error)
}

// Space is the states of a puzzle. They are numbered from 0, with few gaps.
type Space interface {
	Start() int
	IsGoal(state int) bool
	// Successors yields each state that is one move away, with the cost of that move.
	Successors(state int) iter.Seq2[int, float64]
	// Estimate is the run's heuristic, before any weight.
	Estimate(state int) float64
	// Visited returns the state that a try visits, given the board after it and the slot of its subject.
	Visited(board []int, slot int) int
	// Route returns the states of an answer that the checker has accepted, from the start on.
	Route(answer string) []int
	Name(state int) trace.Text
}

// Foreseeing is a [Space] that may be known to have no solution without a search, as tiles are by their parity.
type Foreseeing interface {
	// Foresees reports whether this puzzle is.
	Foresees() bool
}

// Fillable is a checker of a puzzle that backtrack and mrv can solve.
type Fillable interface {
	// Models returns each fair way to see the puzzle, the most usual first.
	// A run departs only when it has departed in all of them.
	Models() []Model
}

// Model is a puzzle seen as places to fill, which are numbered from 0.
type Model struct {
	Places int
	Name   func(place int) trace.Text
	Filled func(board []int, place int) bool
	// Options returns the legal moves that fill an empty place, each as its slot and value.
	// All must fail before a search gives the place up.
	Options func(board []int, place int) []trace.Change

	// Count, if set, is what mrv compares in place of the number of options.
	Count func(board []int, place int) int
	// PlaceOf, if set, returns the place that a move at slot fills. Otherwise that is the slot.
	PlaceOf func(slot int) int
	// Same, if set, reports whether trying one move on a board makes it needless to try another.
	Same func(board []int, a, b trace.Change) bool
}

// Identified is a checker that can tell one puzzle from another, whatever their formats.
// Any other's puzzles are the same if their normal forms and their options, tuning apart, are.
type Identified interface {
	// Identity is equal for two runs just if they have the same puzzle.
	Identity() string
}
