package mate

import (
	"cmp"
	"slices"
)

// mostTries is how many of the failed first moves a story tells.
const mostTries = 3

// lure is a first move that fails, and what speaks for it.
type lure struct {
	miss
	threat     []move // a mate in one that it threatens, or none
	oneDefence bool   // every other reply allows a mate in one
	appeal     int
}

func (t story) tellTries(root *node, misses []miss, length int) {
	var lures []lure
	for _, m := range misses {
		if l := weigh(root, m, length); l.appeal > 0 {
			lures = append(lures, l)
		}
	}
	slices.SortStableFunc(lures, func(a, b lure) int { return cmp.Compare(b.appeal, a.appeal) })
	for _, l := range lures[:min(len(lures), mostTries)] {
		if l.reply == (move{}) {
			t.dismiss(temptingStalemate, root, l.move)
			continue
		}
		next := root.play(l.move)
		passed, reply := next.pass(), next.spell(l.reply, next.ply)
		t.begin(tempting, root, l.move).List(reply[:]...).Int(length, flag(next.inCheck()), flag(l.oneDefence)).Open()
		for _, m := range l.threat {
			t.add(&passed, m)
		}
		t.log.Close().Emit()
	}
}

// weigh guesses how much a move would tempt a person.
func weigh(root *node, m miss, length int) lure {
	l, next := lure{miss: m}, root.play(m.move)
	check, replies := next.inCheck(), next.legalMoves(nil)
	if length > 1 {
		if passed := next.pass(); !check {
			mates := passed.matesInOne()
			l.threat = mates[:min(len(mates), 1)]
		}
		l.oneDefence = len(replies) > 1 && !slices.ContainsFunc(replies, func(reply move) bool {
			after := next.play(reply)
			return reply != m.reply && len(after.matesInOne()) == 0
		})
	}
	gains := root.isCapture(m.move) || m.move.promotion == queen
	l.appeal = 4*flag(l.oneDefence) + 3*flag(len(replies) == 0) + 2*flag(check) + 2*len(l.threat) + flag(gains)
	return l
}
