package mate

import "example.com/glassbox/solvers/puzzle"

// lineEffort is how many positions are looked at in search of the moves that lead to a board.
const lineEffort = 3_000_000

// MovesTo finds the fewest moves that lead to a board. The replies among them stand, even if they are not
// the best. Where a recording has let the defender pass, the moves end before that.
func (g *game) MovesTo(slots []int) (moves []puzzle.Move, err error) {
	f := lineFinder{target: piecesOn(slots)}
	n := g.root()
	for plies := 0; !f.reaches(n, plies); plies++ {
		if plies == 2*g.length() {
			return nil, puzzle.Errorf(0, "no line was found from the problem to that board within its %d moves", g.length())
		}
	}
	for i, m := range f.line {
		switch {
		case m == move{}:
			return moves, nil
		case i%2 == 0:
			moves = append(moves, n.personsMove(m))
		default:
			g.replies[n] = m
		}
		n = n.play(m)
	}
	return moves, nil
}

func piecesOn(slots []int) (p position) {
	for square, held := range slots[:board.Squares()] {
		if 0 < held && held <= piece(black, pawn) {
			c := colour((held - 1) / int(pawn))
			p.toggle(c, kind(held-piece(c, noKind)), square)
		}
	}
	return p
}

// lineFinder looks for moves that put the pieces where target has them.
type lineFinder struct {
	target position
	line   []move // in which the zero move is a pass
	effort int
}

func (f *lineFinder) reaches(n node, plies int) bool {
	if n.kinds == f.target.kinds && n.colours == f.target.colours {
		return true
	}
	if f.effort++; plies == 0 || f.effort > lineEffort || f.toMove(n, n.turn) > (plies+1)/2 || f.toMove(n, n.turn.other()) > plies/2 {
		return false
	}
	var room [mostMoves + 1]move
	moves := n.legalMoves(room[:0])
	if len(f.line) == 1 && !n.inCheck() {
		moves = append(moves, move{})
	}
	for _, m := range moves {
		next := n.pass()
		if m != (move{}) {
			next = n.play(m)
		}
		if f.line = append(f.line, m); f.reaches(next, plies-1) {
			return true
		}
		f.line = f.line[:len(f.line)-1]
	}
	return false
}

// toMove returns how many moves one side needs at least: one for each piece that is not yet in place.
func (f *lineFinder) toMove(n node, c colour) (count int) {
	for k := king; k <= pawn; k++ {
		count += (f.target.men(c, k) &^ n.men(c, k)).count()
	}
	return count - flag(n.rights != 0) // castling moves two
}

// readBoard takes a position in any form, whatever it says of the mate's length.
func readBoard(_ *puzzle.Instance, src puzzle.Source) ([]int, error) {
	r := &reading{}
	err := r.readText(src)
	return r.start.slots(), err
}
