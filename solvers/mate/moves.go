package mate

// mostMoves is room for the moves of any legal position.
const mostMoves = 218

// endRanks is where pawns promote, and so never stand.
const endRanks squares = 0xff<<56 | 0xff

// legalMoves appends every legal move: the king's, then the queen's, and so on down to the pawns'.
func (p *position) legalMoves(moves []move) []move {
	start, us, occupied := len(moves), p.turn, p.occupied()
	for k := king; k < pawn; k++ {
		for from := range p.men(us, k).each {
			for to := range (attacks(k, from, occupied) &^ p.colours[us]).each {
				moves = append(moves, move{from: uint8(from), to: uint8(to), kind: k})
			}
		}
	}
	for from := range p.men(us, pawn).each {
		moves = p.pawnMoves(moves, from)
	}
	inCheck := p.inCheck()
	moves = moves[:start+p.keepLegal(moves[start:], inCheck)]
	if p.rights != 0 && !inCheck {
		moves = p.castlingMoves(moves)
	}
	return moves
}

func (p *position) pawnMoves(moves []move, from int) []move {
	us, free := p.turn, ^p.occupied()
	prey := p.colours[us.other()] | only(int(p.enPassant))&^endRanks
	targets := pawnReach[us][from] & prey
	if ahead := from + us.forward(); free.has(ahead) {
		targets |= only(ahead)
		if atHome := endRanks.has(from - us.forward()); atHome {
			targets |= only(ahead+us.forward()) & free
		}
	}
	for to := range targets.each {
		m := move{from: uint8(from), to: uint8(to), kind: pawn}
		if !endRanks.has(to) {
			moves = append(moves, m)
			continue
		}
		for m.promotion = queen; m.promotion <= knight; m.promotion++ {
			moves = append(moves, m)
		}
	}
	return moves
}

// keepLegal packs the moves that leave the king safe at the front, and counts them.
// Only the few that could expose him are played out.
func (p *position) keepLegal(moves []move, inCheck bool) (kept int) {
	us, them := p.turn, p.turn.other()
	home, shields := p.kingOf(us), squares(0)
	if sliders := p.kinds[queen] | p.kinds[rook] | p.kinds[bishop]; queenReach[home]&sliders&p.colours[them] != 0 {
		shields = attacks(queen, home, p.occupied())
	}
	for _, m := range moves {
		switch {
		case m.kind == king:
			if p.attackers(them, int(m.to)) != 0 {
				continue
			}
		case inCheck, shields.has(int(m.from)), m.kind == pawn && m.to == p.enPassant:
			if next := p.after(m); next.attackers(them, home) != 0 {
				continue
			}
		}
		moves[kept] = m
		kept++
	}
	return kept
}

func (p *position) castlingMoves(moves []move) []move {
	them := p.turn.other()
	for i := range castlings {
		c := &castlings[i]
		if c.colour == p.turn && p.rights>>i&1 != 0 && p.occupied()&c.between == 0 &&
			p.attackers(them, c.rookTo)|p.attackers(them, c.kingTo) == 0 {
			moves = append(moves, move{from: uint8(c.kingFrom), to: uint8(c.kingTo), kind: king})
		}
	}
	return moves
}

func (p *position) isMate() bool {
	if !p.inCheck() {
		return false
	}
	var room [mostMoves]move
	return len(p.legalMoves(room[:0])) == 0
}

// matesInOne returns every move that mates at once.
func (p *position) matesInOne() (mates []move) {
	for _, m := range p.legalMoves(nil) {
		if next := p.after(m); next.isMate() {
			mates = append(mates, m)
		}
	}
	return mates
}
