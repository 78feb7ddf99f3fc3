package mate

import "example.com/glassbox/solvers/puzzle"

// narrator turns what the search does into steps.
type narrator struct {
	log *puzzle.Log
	// silent is set for the last part of a very long hunt for a second key.
	silent bool
	untold int // the moves tried in silence
}

func (t *narrator) begin(reason *puzzle.Reason, n *node, m move) *puzzle.Log {
	spelt := n.spell(m, n.ply)
	return t.log.Step(reason).List(spelt[:]...)
}

// dismiss settles a move without playing it.
func (t *narrator) dismiss(reason *puzzle.Reason, n *node, m move) {
	if !t.silent {
		t.begin(reason, n, m).Int(int(n.turn.other())).Emit()
	}
}

// escapes rejects a check that is not mate.
func (t *narrator) escapes(n *node, m move, next *node, replies []move) {
	if t.silent {
		return
	}
	var rescuers squares
	for _, reply := range replies {
		rescuers |= only(int(reply.from))
	}
	escape := next.spell(replies[0], next.ply)
	addSquares(t.begin(notMate, n, m).Int(int(next.turn)).List(escape[:]...), rescuers).Emit()
}

// try plays a move, and returns its spelling for the step that takes it back.
func (t *narrator) try(reason *puzzle.Reason, n *node, m move, count int) (spelt spelling) {
	if t.silent {
		if t.untold++; t.untold%1024 == 0 {
			t.log.Poll()
		}
		return spelt
	}
	spelt = n.spell(m, n.ply)
	next := n.after(m)
	show(t.log.Step(reason).List(spelt[:]...).Int(int(n.turn), count), &n.position, &next)
	return spelt
}

// takeBack undoes a move that a reply from the next position defeats.
func (t *narrator) takeBack(reason *puzzle.Reason, spelt *spelling, next *node, reply move) {
	if !t.silent {
		speltReply := next.spell(reply, next.ply)
		t.log.Step(reason).List(spelt[:]...).List(speltReply[:]...).Emit()
	}
}

func (t *narrator) works(spelt *spelling, replies, length int) {
	if !t.silent {
		t.log.Step(attackWorks).List(spelt[:]...).Int(replies, length).Emit()
	}
}

func (t *narrator) holds(spelt *spelling, attacker colour, length int) (step int) {
	if t.silent {
		return 0
	}
	return t.log.Step(defenceHolds).List(spelt[:]...).Int(int(attacker), length).Emit()
}

func addSquares(log *puzzle.Log, set squares) *puzzle.Log {
	log.Open()
	for square := range set.each {
		log.Int(square)
	}
	return log.Close()
}
