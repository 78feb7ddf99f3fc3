package check

import (
	"slices"

	"github.com/corentings/chess/v2"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

// node is a position, with its legal moves worked out at most once.
type node struct {
	*chess.Position
	ply   int
	legal []chess.Move
}

// slot converts between the library's squares, from a1, and the board's, from a8.
func slot(square chess.Square) int { return int(square) ^ 56 }

func squareAt(slot int) chess.Square { return chess.Square(slot ^ 56) }

func flag(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

func (n *node) side() int { return flag(n.Turn() == chess.Black) }

func (n *node) at(slot int) chess.Piece { return n.Board().Piece(squareAt(slot)) }

func (n *node) moves() []chess.Move {
	if n.legal == nil {
		n.legal = n.ValidMoves()
		for i := range n.legal {
			if n.legal[i].Promo() != chess.NoPieceType {
				n.retag(&n.legal[i])
			}
		}
	}
	return n.legal
}

// retag mends a promotion. Once one promotion of a pawn gives check, the library
// tags the rest as checks too, but it tags a move rightly when it reads one.
func (n *node) retag(m *chess.Move) {
	if fresh, err := (chess.UCINotation{}).Decode(n.Position, m.String()); err == nil {
		*m = *fresh
	}
}

// play returns the node after a move, or after a pass if m is nil.
func (n *node) play(m *chess.Move) *node { return &node{Position: n.Update(m), ply: n.ply + 1} }

func (n *node) mates(m *chess.Move) bool {
	return m.HasTag(chess.Check) && n.Update(m).Status() == chess.Checkmate
}

func (n *node) matesInOne() []chess.Move {
	return slices.DeleteFunc(slices.Clone(n.moves()), func(m chess.Move) bool { return !n.mates(&m) })
}

func (n *node) slots() []int {
	slots := make([]int, 64, 67)
	for i := range slots {
		slots[i] = int(n.at(i))
	}
	return append(slots, n.side(), n.rights(), n.enPassant())
}

func (n *node) rights() int {
	rights := 0
	for _, letter := range n.CastleRights() {
		if i := slices.Index([]rune("KQkq"), letter); i >= 0 {
			rights |= 1 << i
		}
	}
	return rights
}

func (n *node) enPassant() int {
	if square := n.EnPassantSquare(); square != chess.NoSquare {
		return slot(square)
	}
	return 0
}

// show expects the step to leave this position on the board.
func (n *node) show(s *verify.Step) {
	for i, value := range n.slots() {
		if value != s.Board[i] {
			s.Allow(i, value)
		}
	}
}

func same(a, b *chess.Move) bool {
	return a.S1() == b.S1() && a.S2() == b.S2() && a.Promo() == b.Promo()
}

// find returns the move among some that a tuple spells, and expects the spelling to be right.
func (n *node) find(s *verify.Step, arg string, among []chess.Move) (*chess.Move, error) {
	got := s.Raw(arg)
	for i := range among {
		m := &among[i]
		if len(got) > 6 && slot(m.S1()) == got[5] && slot(m.S2()) == got[6] && (m.Promo() == chess.NoPieceType || int(n.landed(m)) == got[1]) {
			s.WantList(arg, n.spell(m))
			return new(*m), nil
		}
	}
	return nil, verify.False("%s is not a legal move here, or is not one that is left to look at", s.Name("named", got...))
}

func without(moves []chess.Move, m *chess.Move) []chess.Move {
	return slices.DeleteFunc(moves, func(other chess.Move) bool { return same(&other, m) })
}

func (n *node) landed(m *chess.Move) chess.Piece {
	if m.Promo() != chess.NoPieceType {
		return chess.NewPiece(m.Promo(), n.Turn())
	}
	return n.Board().Piece(m.S1())
}

// spell returns a move's tuple, taking the parts from the library's own notation.
func (n *node) spell(m *chess.Move) []int {
	san := chess.AlgebraicNotation{}.Encode(n.Position, m)
	var files, ranks []int
	capture, special, effect := 0, 0, 0
	for _, r := range san {
		switch {
		case 'a' <= r && r <= 'h':
			files = append(files, int(r-'a'))
		case '1' <= r && r <= '8':
			ranks = append(ranks, int(r-'1'))
		case r == 'x':
			capture = 1
		case r == '=', r == 'O':
			special++ // 1 for a promotion, 2 for O-O and 3 for O-O-O
		case r == '+':
			effect = 1
		case r == '#':
			effect = 2
		}
	}
	return []int{n.ply, int(n.landed(m)), origin(files), origin(ranks), capture, slot(m.S1()), slot(m.S2()), slot(m.S2()), special, effect}
}

// origin returns the coordinate that comes before the destination's, if there is one.
func origin(coordinates []int) int {
	if len(coordinates) < 2 {
		return trace.None
	}
	return coordinates[0]
}

// slotsOf returns one square of each move, in order and without repeats.
func slotsOf(moves []chess.Move, square func(*chess.Move) chess.Square) []int {
	var slots []int
	for i := range moves {
		slots = append(slots, slot(square(&moves[i])))
	}
	slices.Sort(slots)
	return slices.Compact(slots)
}
