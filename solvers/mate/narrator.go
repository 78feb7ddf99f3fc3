package mate

import "example.com/glassbox/solvers/puzzle"

// narrator turns what the search does into steps.
type narrator struct {
	log   *puzzle.Log
	tried [maxPlies + 1]spelling // by ply: the move that is being tried
	// silent is set for the last part of a very long hunt for a second key.
	silent bool
	untold int // the moves tried in silence
}

func (t *narrator) begin(reason *puzzle.Reason, n *node, m move) *puzzle.Log {
	spelt := n.spell(m, n.ply)
	return t.log.Step(reason).List(spelt[:]...)
}

// looks counts the attacker's moves before they are tried.
func (t *narrator) looks(reason *puzzle.Reason, n *node, length, moves, checks int) {
	if !t.silent {
		t.log.Step(reason, int(n.turn)).Arg("length", length).Arg("moves", moves).Arg("checks", checks).Emit()
	}
}

func (t *narrator) recalls(known noMateWithin) {
	if !t.silent {
		t.log.Step(seenBefore, known.length, known.step).Emit()
	}
}

// verdict settles a move without playing it.
func (t *narrator) verdict(reason *puzzle.Reason, n *node, m move) {
	if !t.silent {
		t.begin(reason, n, m).Int(int(n.turn.other())).Emit()
	}
}

// notMate rejects a last move that leaves replies.
func (t *narrator) notMate(n *node, m move, next *node, replies []move) {
	if t.silent || !next.inCheck() {
		t.verdict(noCheck, n, m)
		return
	}
	var rescuers squares
	for _, reply := range replies {
		rescuers |= only(int(reply.from))
	}
	escape := next.spell(replies[0], next.ply)
	addSquares(t.begin(notMate, n, m).Int(int(next.turn)).List(escape[:]...), rescuers).Emit()
}

// try plays a move. The count is of an attack's replies, or of the defences still in hand.
func (t *narrator) try(reason *puzzle.Reason, n *node, m move, count int) {
	if t.silent {
		if t.untold++; t.untold%1024 == 0 {
			t.log.Poll()
		}
		return
	}
	t.tried[n.ply] = n.spell(m, n.ply)
	next := n.after(m)
	show(t.log.Step(reason).List(t.tried[n.ply][:]...).Int(int(n.turn), count), &n.position, &next)
}

// fails takes back the move that led to n, where the given reply defeats it.
func (t *narrator) fails(reason *puzzle.Reason, n *node, reply move) {
	if !t.silent {
		spelt := n.spell(reply, n.ply)
		t.log.Step(reason).List(t.tried[n.ply-1][:]...).List(spelt[:]...).Emit()
	}
}

// works takes back the attack tried at n, which mates.
func (t *narrator) works(n *node, replies, length int) {
	if !t.silent {
		t.log.Step(attackWorks).List(t.tried[n.ply][:]...).Int(replies, length).Emit()
	}
}

// holds takes back the defence tried at n, after which there is no mate within length.
func (t *narrator) holds(n *node, length int) (step int) {
	if t.silent {
		return 0
	}
	return t.log.Step(defenceHolds).List(t.tried[n.ply][:]...).Int(int(n.turn.other()), length).Emit()
}

func (t *narrator) passes(n, next *node) {
	show(t.log.Step(supposePass, int(n.turn)), &n.position, &next.position)
}

func (t *narrator) passEnds(n *node, isThreat bool) {
	t.log.Step(passEnds, int(n.turn), flag(isThreat)).Emit()
}

func addSquares(log *puzzle.Log, set squares) *puzzle.Log {
	log.Open()
	for square := range set.each {
		log.Int(square)
	}
	return log.Close()
}
