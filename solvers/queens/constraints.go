package queens

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/chessboard"
)

// constraints says that no line holds two queens.
func constraints(b chessboard.Board) []trace.Constraint {
	diagonals := b.Ranks + b.Files - 1
	rows, columns := make([][]int, b.Ranks), make([][]int, b.Files)
	slanted := make([][]int, 2*diagonals)
	for square := range b.Squares() {
		rank, file := b.Rank(square), b.File(square)
		rows[rank], columns[file] = append(rows[rank], square), append(columns[file], square)
		for _, line := range []int{rank + file, diagonals + rank + b.Files - 1 - file} {
			slanted[line] = append(slanted[line], square)
		}
	}
	return []trace.Constraint{
		{Value: queen, Groups: rows, Sentence: trace.Msg("No queen can go on {place}: the queen on {other} is in the same row.")},
		{Value: queen, Groups: columns, Sentence: trace.Msg("No queen can go on {place}: the queen on {other} is in the same column.")},
		{Value: queen, Groups: slanted, Sentence: trace.Msg("No queen can go on {place}: the queen on {other} is on the same diagonal.")},
	}
}
