package mate

import (
	"math/bits"

	"example.com/glassbox/solvers/internal/chessboard"
)

var board = chessboard.Board{Ranks: 8, Files: 8}

type colour uint8

const (
	white colour = iota
	black
)

func (c colour) other() colour { return c ^ 1 }

// forward is what a pawn's step adds to its square, which counts from a8.
func (c colour) forward() int { return 16*int(c) - 8 }

type kind uint8

const (
	noKind kind = iota
	king
	queen
	rook
	bishop
	knight
	pawn
)

// piece returns what a square's slot holds: 1 to 6 for White and 7 to 12 for Black.
func piece(c colour, k kind) int { return int(c)*int(pawn) + int(k) }

// squares is a set of squares, one bit each.
type squares uint64

func only(square int) squares { return 1 << (square & 63) }

func (s squares) has(square int) bool { return s&only(square) != 0 }
func (s squares) first() int          { return bits.TrailingZeros64(uint64(s)) }
func (s squares) last() int           { return 63 - bits.LeadingZeros64(uint64(s)) }
func (s squares) count() int          { return bits.OnesCount64(uint64(s)) }

func (s squares) each(yield func(int) bool) {
	for s != 0 && yield(s.first()) {
		s &= s - 1
	}
}

// castling is one of the four ways to castle. Its index is its bit in a position's rights.
type castling struct {
	letter                             rune
	colour                             colour
	kingFrom, kingTo, rookFrom, rookTo int
	between                            squares
}

var castlings = [...]castling{
	{'K', white, 60, 62, 63, 61, 0b11 << 61},
	{'Q', white, 60, 58, 56, 59, 0b111 << 57},
	{'k', black, 4, 6, 7, 5, 0b11 << 5},
	{'q', black, 4, 2, 0, 3, 0b111 << 1},
}

// position is small enough to copy, so a move is never unmade.
type position struct {
	kinds     [pawn + 1]squares // with noKind unused
	colours   [2]squares
	turn      colour
	rights    uint8
	enPassant uint8 // the square that a pawn has just passed over, or 0, which never is one
}

type move struct {
	from, to  uint8
	kind      kind
	promotion kind
}

func (m move) isCastling() bool { return m.kind == king && (m.to == m.from+2 || m.from == m.to+2) }

func (p *position) occupied() squares { return p.colours[white] | p.colours[black] }

func (p *position) men(c colour, k kind) squares { return p.colours[c] & p.kinds[k] }

func (p *position) kingOf(c colour) int { return p.men(c, king).first() }

func (p *position) kindAt(square int) kind {
	for k := pawn; k > noKind; k-- {
		if p.kinds[k].has(square) {
			return k
		}
	}
	return noKind
}

func (p *position) pieceAt(square int) int {
	if p.colours[black].has(square) {
		return piece(black, p.kindAt(square))
	}
	return piece(white, p.kindAt(square))
}

// toggle puts a piece on an empty square, or takes it off again.
func (p *position) toggle(c colour, k kind, square int) {
	p.colours[c] ^= only(square)
	p.kinds[k] ^= only(square)
}

func (p *position) isCapture(m move) bool {
	return p.occupied().has(int(m.to)) || m.kind == pawn && m.from%8 != m.to%8
}

// after returns the position that a move leads to.
func (p *position) after(m move) position {
	next, us, from, to := p.afterPass(), p.turn, int(m.from), int(m.to)
	switch {
	case p.occupied().has(to):
		next.toggle(us.other(), p.kindAt(to), to)
	case p.isCapture(m):
		next.toggle(us.other(), pawn, to-us.forward())
	case m.kind == pawn && to == from+2*us.forward():
		next.enPassant = uint8(from + us.forward())
	}
	next.toggle(us, m.kind, from)
	next.toggle(us, m.lands(), to)
	if p.rights != 0 {
		next.followCastling(m)
	}
	return next
}

// lands returns what stands on the move's square afterwards.
func (m move) lands() kind {
	if m.promotion != noKind {
		return m.promotion
	}
	return m.kind
}

// followCastling moves the rook if m castled, and drops the rights that m gave up or captured.
func (p *position) followCastling(m move) {
	touched := only(int(m.from)) | only(int(m.to))
	for i := range castlings {
		c := &castlings[i]
		if m.isCastling() && int(m.to) == c.kingTo {
			p.toggle(c.colour, rook, c.rookFrom)
			p.toggle(c.colour, rook, c.rookTo)
		}
		if touched.has(c.kingFrom) || touched.has(c.rookFrom) {
			p.rights &^= 1 << i
		}
	}
}

// afterPass returns the position with the other side to move.
func (p *position) afterPass() position {
	next := *p
	next.turn, next.enPassant = p.turn.other(), 0
	return next
}
