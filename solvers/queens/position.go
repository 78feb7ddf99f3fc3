package queens

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/chessboard"
	"example.com/glassbox/solvers/puzzle"
)

// The bearings along which queens in different rows attack each other.
const (
	vertical = iota
	rising   // as from a1 to h8
	falling
	bearings
)

// position is the queens on the board, no two of them in one line.
type position struct {
	chessboard.Board
	placed []int // their squares, in the order of their placing
	inRow  []int // by row: the square of its queen, or trace.None
	inLine [bearings][]int
}

func newPosition(in *puzzle.Instance) *position {
	b := in.Data.(chessboard.Board)
	p := &position{Board: b, inRow: slices.Repeat([]int{trace.None}, b.Ranks)}
	for bearing := range p.inLine {
		p.inLine[bearing] = slices.Repeat([]int{trace.None}, 2*b.Ranks)
	}
	return p
}

// lines numbers the line through a square along each bearing.
func (p *position) lines(column, row int) [bearings]int {
	return [bearings]int{vertical: column, rising: p.Ranks + column - row, falling: column + row}
}

// attacker returns a queen in another row that attacks a square, or trace.None.
func (p *position) attacker(column, row int) (square, bearing int) {
	for bearing, line := range p.lines(column, row) {
		if square := p.inLine[bearing][line]; square != trace.None {
			return square, bearing
		}
	}
	return trace.None, trace.None
}

func (p *position) isSafe(column, row int) bool {
	attacker, _ := p.attacker(column, row)
	return attacker == trace.None && p.inRow[row] == trace.None
}

// safeInRow appends the safe squares of a row, from the left.
func (p *position) safeInRow(squares []int, row int) []int {
	for column := range p.Files {
		if p.isSafe(column, row) {
			squares = append(squares, p.Square(column, row))
		}
	}
	return squares
}

// safeInColumn appends the safe squares of a column, from the bottom.
func (p *position) safeInColumn(squares []int, column int) []int {
	for row := range p.Ranks {
		if p.isSafe(column, row) {
			squares = append(squares, p.Square(column, row))
		}
	}
	return squares
}

func (p *position) put(square int) {
	p.placed = append(p.placed, square)
	p.hold(square, square)
}

// liftFrom takes off the queen on a square and all that were placed after her.
func (p *position) liftFrom(square int) {
	at := slices.Index(p.placed, square)
	for _, later := range p.placed[at:] {
		p.hold(later, trace.None)
	}
	p.placed = p.placed[:at]
}

func (p *position) hold(square, holder int) {
	column, row := p.File(square), p.Rank(square)
	p.inRow[row] = holder
	for bearing, line := range p.lines(column, row) {
		p.inLine[bearing][line] = holder
	}
}

// finish states that the position is a solution.
func (p *position) finish(log *puzzle.Log) trace.Ending {
	log.Step(solved).List(p.inRow...).Emit()
	// Mirrored left to right, a solution with two or more queens is another solution.
	return trace.Ending{Outcome: trace.Solved, Answer: p.Name(p.inRow...), Unique: new(p.Ranks == 1)}
}
