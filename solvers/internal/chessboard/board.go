// Package chessboard holds what the puzzles on a chequered board share: the
// names of squares, the reading of a size, the view and the drawn pieces.
package chessboard

import (
	"strconv"
	"strings"

	"example.com/glassbox/solvers/puzzle"
)

// MaxSide is the longest side whose files all have a letter.
const MaxSide = 26

// Board is the size of a board. Squares are numbered in reading order, so the
// top left one is 0. Files and ranks count from 0 at a1, the bottom left.
type Board struct{ Ranks, Files int }

// Squares returns how many squares there are.
func (b Board) Squares() int { return b.Ranks * b.Files }

// Has reports whether a file and a rank meet on the board.
func (b Board) Has(file, rank int) bool {
	return 0 <= file && file < b.Files && 0 <= rank && rank < b.Ranks
}

// Square returns the square where a file and a rank meet.
func (b Board) Square(file, rank int) int { return (b.Ranks-1-rank)*b.Files + file }

// File returns the file of a square.
func (b Board) File(square int) int { return square % b.Files }

// Rank returns the rank of a square.
func (b Board) Rank(square int) int { return b.Ranks - 1 - square/b.Files }

// IsDark reports whether a square has the colour of a1.
func (b Board) IsDark(square int) bool { return (b.File(square)+b.Rank(square))%2 == 0 }

// Name returns the names of squares, such as "e4", with spaces between them.
func (b Board) Name(squares ...int) string {
	names := make([]string, len(squares))
	for i, square := range squares {
		names[i] = FileName(b.File(square)) + strconv.Itoa(b.Rank(square)+1)
	}
	return strings.Join(names, " ")
}

// FileName returns the letter of a file.
func FileName(file int) string { return string(rune('a' + file)) }

// Parse returns the square with the given name, in either letter case.
func (b Board) Parse(name string) (int, error) {
	if lower := strings.ToLower(strings.TrimSpace(name)); len(lower) > 1 && '1' <= lower[1] && lower[1] <= '9' {
		file := int(lower[0]) - 'a'
		if rank, err := strconv.Atoi(lower[1:]); err == nil && b.Has(file, rank-1) {
			return b.Square(file, rank-1), nil
		}
	}
	return 0, puzzle.Errorf(0, "%.40q is not a square of this board, which runs from a1 to %s", name, b.Name(b.Files-1))
}
