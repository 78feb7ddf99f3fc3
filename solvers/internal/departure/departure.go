package departure

import (
	"cmp"
	"context"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

// The algorithms of each family.
const (
	astar, dijkstra, bfs, dfs, greedy = "astar", "dijkstra", "bfs", "dfs", "greedy"
	backtrack, mrv                    = "backtrack", "mrv"
)

// Algorithms lists those that a puzzle's runs can be held to.
func Algorithms(checker verify.Checker) []string {
	switch checker.(type) {
	case Searchable:
		return []string{astar, dijkstra, bfs, dfs, greedy}
	case Fillable:
		return []string{backtrack, mrv}
	}
	return nil
}

// Departure is a step that the algorithm could not have taken. The last step answers for the ending.
type Departure struct {
	Step int
	Why  trace.Text // whole sentences, said to the student
}

// Result is what following a run finds.
type Result struct {
	Departure *Departure
	// Cost is that of a solved search's path, if the puzzle has costs.
	Cost *float64
}

// Find follows a run. The algorithm is one of [Algorithms], or "" to find only the cost.
// The checker is a new one, made from the header that holds the options to judge by.
func Find(ctx context.Context, run *trace.Run, h *trace.Header, checker verify.Checker, algorithm string) (Result, error) {
	book, err := trace.NewBook(run.Header)
	if err != nil {
		return Result{}, err
	}
	switch puzzle := checker.(type) {
	case Searchable:
		s, err := newSearch(puzzle, h, algorithm)
		if err != nil {
			return Result{}, err
		}
		return s.follow(ctx, run, book)
	case Fillable:
		if algorithm != "" {
			departure, err := followBacktracking(ctx, run, book, puzzle.Models(), algorithm == mrv)
			return Result{Departure: departure}, err
		}
	}
	return Result{}, nil
}

// subject returns what a step is about, with the slot [trace.None] if that is nothing on the board.
func subject(book *trace.Book, s *trace.Step) trace.Change {
	if mark, ok := book.Subject(s); ok {
		return trace.Change{Slot: mark.Slot, Value: mark.Value}
	}
	return trace.Change{Slot: trace.None, Value: trace.None}
}

// variants are the honest ways to write one algorithm. A run is held to all of them at
// once, and departs where the last one that it has kept to fails.
type variants[V any] struct {
	kept      []V
	departure *Departure
}

// judge drops the variants that could not have taken a step.
func (vs *variants[V]) judge(step func(V) *Departure) {
	var first *Departure
	vs.kept = slices.DeleteFunc(vs.kept, func(v V) bool {
		departure := step(v)
		first = cmp.Or(first, departure)
		return departure != nil
	})
	if len(vs.kept) == 0 {
		vs.departure = cmp.Or(vs.departure, first)
	}
}

func departs(step int, msg trace.MsgID, args ...any) *Departure {
	return &Departure{step, trace.Msgf(msg, args...)}
}
