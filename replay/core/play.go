package core

import (
	"cmp"

	"example.com/glassbox/solvers/play"
	"example.com/glassbox/solvers/puzzle"
)

// Play reads one of the input's puzzles for a person to solve.
func (in Input) Play(src puzzle.Source) (*play.Position, error) {
	src.File, src.Options = in.File, in.Options
	position, err := play.New(in.Puzzle, src)
	if err != nil {
		return nil, err
	}
	h := position.Header()
	h.Title, h.Titles = cmp.Or(in.Title, h.Title), in.Titles
	return position, nil
}
