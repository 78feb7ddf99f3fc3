package check

import (
	"slices"

	"github.com/corentings/chess/v2"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

// checkmate holds the explanation of a mate to the board. The library has already said that it is mate.
func (c *checker) checkmate(s *verify.Step) error {
	at := c.story.at
	loser := at.Turn()
	home := slices.Index(s.Board[:64], int(chess.NewPiece(chess.King, loser)))
	checkers := at.attackers(loser.Other(), home)
	var men []int
	for _, from := range checkers {
		men = append(men, int(at.at(from).Type()), from)
		s.WantMark(trace.From, from, trace.None)
		s.WantMark(trace.Link, home, trace.None)
	}
	s.Want("king", home)
	s.WantList("checkers", checkers)
	s.WantList("men", men)

	var blocked []int
	var flights [64][]int // by the first piece that guards them
	for square := range 64 {
		switch across, up := apart(home, square); {
		case max(across, up) != 1:
		case at.at(square).Color() == loser:
			blocked = append(blocked, square)
		default:
			guard := at.attackers(loser.Other(), square)[0]
			flights[guard] = append(flights[guard], square)
		}
	}
	s.WantList("blocked", blocked)
	wantGuards(s, at, &flights)
	return nil
}

func wantGuards(s *verify.Step, at *node, flights *[64][]int) {
	var guards []int
	for guard, squares := range flights {
		if len(squares) > 0 {
			guards = append(append(guards, int(at.at(guard).Type()), guard, len(squares)), squares...)
		}
		for _, square := range squares {
			s.WantMark(trace.From, guard, trace.None)
			s.WantMark(trace.WeakLink, square, trace.None)
		}
	}
	s.WantList("guards", guards)
}

func apart(a, b int) (files, ranks int) {
	return max(a%8-b%8, b%8-a%8), max(a/8-b/8, b/8-a/8)
}

// attackers returns the slots of one side's pieces that attack or protect a
// square. The library does not tell, so this works it out by geometry.
func (n *node) attackers(by chess.Color, target int) (slots []int) {
	for from := range 64 {
		if piece := n.at(from); from != target && piece.Color() == by && n.reaches(piece, from, target) {
			slots = append(slots, from)
		}
	}
	return slots
}

func (n *node) reaches(piece chess.Piece, from, to int) bool {
	across, up := apart(from, to)
	straight, diagonal, distance := across*up == 0, across == up, max(across, up)
	switch kind := piece.Type(); {
	case kind == chess.King:
		return distance == 1
	case kind == chess.Knight:
		return across*up == 2
	case kind == chess.Pawn:
		return across*up == 1 && (to < from) == (piece.Color() == chess.White)
	case straight && kind != chess.Bishop, diagonal && kind != chess.Rook:
		hunted, step := chess.NewPiece(chess.King, piece.Color().Other()), (to-from)/distance
		for square := from + step; square != to; square += step {
			if between := n.at(square); between != chess.NoPiece && between != hunted {
				return false
			}
		}
		return true
	}
	return false
}

// isLegal reports whether each side has one king, and the side to move cannot take the other's.
func (n *node) isLegal() bool {
	var kings [2][]int
	for square := range 64 {
		if piece := n.at(square); piece.Type() == chess.King {
			waiting := flag(piece.Color() != n.Turn())
			kings[waiting] = append(kings[waiting], square)
		}
	}
	return len(kings[0]) == 1 && len(kings[1]) == 1 && len(n.attackers(n.Turn(), kings[1][0])) == 0
}
