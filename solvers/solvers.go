// Package solvers lists the puzzles, and does what needs one by name: verifying
// a recording, and importing a trace.
package solvers

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
	"example.com/glassbox/solvers/puzzle"
)

type entry struct {
	puzzle  *puzzle.Puzzle
	checker verify.NewChecker
}

// All returns every puzzle.
func All() []*puzzle.Puzzle {
	all := make([]*puzzle.Puzzle, len(list))
	for i, e := range list {
		all[i] = e.puzzle
	}
	return all
}

// Find returns the puzzle with the given ID, or an error that lists the valid ones.
func Find(id string) (*puzzle.Puzzle, error) {
	e, err := find(id)
	return e.puzzle, err
}

func find(id string) (entry, error) {
	var ids []string
	for _, e := range list {
		if e.puzzle.ID == id {
			return e, nil
		}
		ids = append(ids, e.puzzle.ID)
	}
	return entry{}, puzzle.Unknown(trace.Msg("puzzle"), id, ids)
}
