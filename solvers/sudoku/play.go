package sudoku

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
	"example.com/glassbox/solvers/puzzle"
	"example.com/glassbox/solvers/sudoku/internal/format"
)

// readBoard reads a person's board in any format that a puzzle may have.
func readBoard(in *puzzle.Instance, src puzzle.Source) ([]int, error) {
	q := in.Data.(*latin.Square)
	grid, err := format.ReadWork(src)
	if err != nil {
		return nil, err
	}
	if len(grid.Cells) != q.Cells {
		return nil, puzzle.Errorf(src.Line, "the board has %d cells, but the puzzle has %d", len(grid.Cells), q.Cells)
	}
	cells, candidates := grid.Cells, grid.Candidates
	if grid.Progress != nil {
		cells, candidates = grid.Progress.Cells, grid.Progress.Candidates
	}
	board := make([]int, len(in.Start))
	for i, symbol := range grid.Symbols {
		// A fuller board may show symbols that the puzzle does not, and so number them otherwise.
		digit := 1 + slices.Index(q.Symbols, symbol)
		for cell := range cells {
			isHeld, isPencilled := cells[cell] == i+1, candidates != nil && latin.Set(candidates[cell]).Has(i+1)
			switch {
			case digit == 0 && (isHeld || isPencilled):
				return nil, puzzle.Unknown(trace.Msg("digit"), symbol, q.Symbols)
			case isHeld:
				board[cell] = digit
			case isPencilled:
				board[q.MarkSlot(cell)] |= 1 << digit
			}
		}
	}
	return board, nil
}
