package mate

import "example.com/glassbox/solvers/puzzle"

// candidates returns the attacker's moves in the order to try them, after a step that counts them.
func (s *search) candidates(n *node, length int, reason *puzzle.Reason) []move {
	moves := n.legalMoves(s.moveLists[n.ply][:0])
	total, checks := len(moves), 0
	if s.orderMoves {
		checks = bringForward(moves, n.givesCheck)
		if length == 1 {
			moves = moves[:checks]
		}
		bringForward(moves[checks:], n.isCapture)
	} else {
		for _, m := range moves {
			checks += flag(n.givesCheck(m))
		}
	}
	s.tell.looks(reason, n, length, total, checks)
	return moves
}

// orderDefences puts first the replies that are likeliest to hold, since one is enough.
func (s *search) orderDefences(n *node, replies []move) []move {
	if s.orderMoves {
		rest := replies[bringForward(replies, func(m move) bool { return m == s.killers[n.ply] }):]
		rest = rest[bringForward(rest, n.givesCheck):]
		bringForward(rest, n.isCapture)
	}
	return replies
}

// bringForward moves the wanted moves to the front, keeps both parts in order, and counts the wanted.
func bringForward(moves []move, wanted func(move) bool) (count int) {
	for i, m := range moves {
		if wanted(m) {
			copy(moves[count+1:i+1], moves[count:i])
			moves[count] = m
			count++
		}
	}
	return count
}
