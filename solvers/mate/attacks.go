package mate

// directions holds a rook's four and then a bishop's four, as files and ranks.
// The even ones lead to higher square numbers.
var directions = [8][2]int{{1, 0}, {-1, 0}, {0, -1}, {0, 1}, {1, -1}, {-1, 1}, {-1, -1}, {1, 1}}

// What each piece reaches from each square of an empty board.
var (
	kingReach   = reach(1, directions[:]...)
	queenReach  = reach(7, directions[:]...)
	knightReach = reach(1, [][2]int{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}...)
	pawnReach   = [2][64]squares{white: reach(1, [2]int{-1, 1}, [2]int{1, 1}), black: reach(1, [2]int{-1, -1}, [2]int{1, -1})}
	rays        = func() (rays [8][64]squares) {
		for i, direction := range directions {
			rays[i] = reach(7, direction)
		}
		return rays
	}()
)

func reach(distance int, steps ...[2]int) (table [64]squares) {
	for from := range table {
		for _, step := range steps {
			for n := 1; n <= distance; n++ {
				if file, rank := board.File(from)+n*step[0], board.Rank(from)+n*step[1]; board.Has(file, rank) {
					table[from] |= only(board.Square(file, rank))
				}
			}
		}
	}
	return table
}

// slide returns the squares along a direction and its opposite, up to and including the first piece each way.
func slide(direction, from int, occupied squares) squares {
	up, down := &rays[direction], &rays[direction+1]
	// No ray leads beyond the first or the last square, so they can stand in for a blocker.
	return up[from]&^up[(up[from]&occupied|only(63)).first()] | down[from]&^down[(down[from]&occupied|only(0)).last()]
}

func straights(from int, occupied squares) squares {
	return slide(0, from, occupied) | slide(2, from, occupied)
}

func diagonals(from int, occupied squares) squares {
	return slide(4, from, occupied) | slide(6, from, occupied)
}

// attacks returns the squares that a piece other than a pawn attacks.
func attacks(k kind, from int, occupied squares) squares {
	switch k {
	case king:
		return kingReach[from]
	case queen:
		return straights(from, occupied) | diagonals(from, occupied)
	case rook:
		return straights(from, occupied)
	case bishop:
		return diagonals(from, occupied)
	}
	return knightReach[from]
}

// attackers returns the pieces of one colour that attack a square. They see
// through the other king, who cannot hide behind himself.
func (p *position) attackers(by colour, square int) squares {
	k, occupied := &p.kinds, p.occupied()&^p.men(by.other(), king)
	return p.colours[by] & (kingReach[square]&k[king] | knightReach[square]&k[knight] | pawnReach[by.other()][square]&k[pawn] |
		straights(square, occupied)&(k[queen]|k[rook]) | diagonals(square, occupied)&(k[queen]|k[bishop]))
}

// checkers returns the pieces that attack the king of one colour.
func (p *position) checkers(of colour) squares { return p.attackers(of.other(), p.kingOf(of)) }

func (p *position) inCheck() bool { return p.checkers(p.turn) != 0 }

func (p *position) givesCheck(m move) bool {
	next := p.after(m)
	return next.inCheck()
}
