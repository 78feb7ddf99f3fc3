package check

import (
	"fmt"
	"slices"

	"github.com/corentings/chess/v2"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

// positionEffort is what a search is charged for listing the moves of one position.
const positionEffort = 40_000

// nodeOf returns the position that a board shows, if it is a legal one.
func nodeOf(board []int) (*node, bool) {
	pieces := map[chess.Square]chess.Piece{}
	for i, piece := range board[:64] {
		if piece < 0 || piece > int(chess.BlackPawn) {
			return nil, false
		} else if piece != 0 {
			pieces[squareAt(i)] = chess.Piece(piece)
		}
	}
	rights, passing := "", "-"
	for i, letter := range "KQkq" {
		if board[65]>>i&1 == 1 {
			rights += string(letter)
		}
	}
	if rights == "" {
		rights = "-"
	}
	if board[66] != 0 {
		passing = squareAt(board[66] & 63).String()
	}
	n := &node{Position: &chess.Position{}}
	err := n.UnmarshalText(fmt.Appendf(nil, "%s %c %s %s 0 1", chess.NewBoard(pieces), "wb"[board[64]&1], rights, passing))
	return n, err == nil && n.isLegal()
}

// Follows implements [verify.InOrder]. A move brings a reply with it, unless there is none.
func (c *checker) Follows(before, after []int, from, to int) error {
	library.Lock()
	defer library.Unlock()
	if n, ok := nodeOf(before); ok && n.Turn() == c.root.Turn() {
		for _, m := range n.moves() {
			if slot(m.S1()) != from || slot(m.S2()) != to {
				continue
			}
			next := n.play(&m)
			if len(next.moves()) == 0 && slices.Equal(next.slots(), after) ||
				slices.ContainsFunc(next.moves(), func(reply chess.Move) bool { return slices.Equal(next.play(&reply).slots(), after) }) {
				return nil
			}
		}
	}
	return verify.False("no legal move and reply lead to that board")
}

// IsSolved implements [verify.InOrder].
func (c *checker) IsSolved(board []int) bool {
	library.Lock()
	defer library.Unlock()
	n, ok := nodeOf(board)
	return ok && c.isWon(n)
}

func (c *checker) isWon(n *node) bool {
	return n.Turn() != c.root.Turn() && n.Status() == chess.Checkmate
}

// Finishable implements [verify.InOrder].
func (c *checker) Finishable(board []int, moves int) (possible, settled bool) {
	return c.findMate(board, moves, func(chess.Move) bool { return false })
}

// HasOther implements [verify.Chooser]. Another promotion on the same square is not looked at.
func (c *checker) HasOther(board []int, moves, from, to int) (possible, settled bool) {
	return c.findMate(board, moves, func(m chess.Move) bool { return slot(m.S1()) == from && slot(m.S2()) == to })
}

// findMate looks for a mate in the moves that a person has left, which does not begin with a barred one.
func (c *checker) findMate(board []int, made int, barred func(chess.Move) bool) (found, settled bool) {
	library.Lock()
	defer library.Unlock()
	n, ok := nodeOf(board)
	if !ok || n.Turn() != c.root.Turn() {
		return ok && c.isWon(n), true
	}
	allowed, known := c.allowance()
	if !known || made == trace.None {
		return false, false
	}
	c.BeginSearch()
	found = c.forcesMate(n, slices.DeleteFunc(slices.Clone(n.moves()), barred), allowed-made)
	return found, found || !c.GaveUp()
}

// allowance returns how many moves a person has: those of the shortest mate, or else the limit.
func (c *checker) allowance() (moves int, known bool) {
	if c.allowed == 0 {
		c.BeginThoroughSearch()
		for c.allowed = 1; c.allowed < c.root.limit && !c.forcesMate(c.root.node, c.root.moves(), c.allowed); {
			c.allowed++
		}
		if c.GaveUp() {
			c.allowed = trace.None
		}
	}
	return c.allowed, c.allowed != trace.None
}

// forcesMate reports whether one of the first moves mates within so many, against every defence.
func (c *checker) forcesMate(n *node, first []chess.Move, within int) bool {
	if within < 1 || !c.Spend(positionEffort) {
		return false
	}
	if slices.ContainsFunc(first, func(m chess.Move) bool { return n.mates(&m) }) {
		return true
	}
	return within > 1 && slices.ContainsFunc(first, func(m chess.Move) bool {
		next := n.play(&m)
		return c.Spend(positionEffort) && len(next.moves()) > 0 && !slices.ContainsFunc(next.moves(), func(reply chess.Move) bool {
			after := next.play(&reply)
			return !c.forcesMate(after, after.moves(), within-1)
		})
	})
}
