package latin

import (
	"context"

	"example.com/glassbox/solvers/puzzle"
)

func (s *sheet) Next(context.Context, puzzle.State) (puzzle.Advice, bool) {
	return puzzle.Advice{}, false
}

func (s *sheet) Refute(context.Context, puzzle.State, puzzle.Move) []puzzle.Remark { return nil }
