package mate

import (
	"cmp"
	"slices"
)

// mostTries is how many of the failed first moves a story tells.
const mostTries = 3

// failedTry is a first move that fails, and what speaks for it.
type failedTry struct {
	miss
	threat     []move // a mate in one that it threatens, or none
	oneDefence bool   // every other reply allows a mate in one
	appeal     int
}

func (t story) tellTries(root *node, misses []miss, length int) {
	var tries []failedTry
	for _, m := range misses {
		if try := rateTry(root, m, length); try.appeal > 0 {
			tries = append(tries, try)
		}
	}
	slices.SortStableFunc(tries, func(a, b failedTry) int { return cmp.Compare(b.appeal, a.appeal) })
	for _, try := range tries[:min(len(tries), mostTries)] {
		if try.reply == (move{}) {
			t.verdict(temptingStalemate, root, try.move)
			continue
		}
		next := root.play(try.move)
		passed, reply := next.pass(), next.spell(try.reply, next.ply)
		t.begin(tempting, root, try.move).List(reply[:]...).Arg("length", length).Arg("check", flag(next.inCheck())).Arg("sole", flag(try.oneDefence)).Open()
		for _, m := range try.threat {
			t.add(&passed, m)
		}
		t.log.Close().Emit()
	}
}

// rateTry guesses how much a move would tempt a person.
func rateTry(root *node, m miss, length int) failedTry {
	try, next := failedTry{miss: m}, root.play(m.move)
	check, replies := next.inCheck(), next.legalMoves(nil)
	if length > 1 {
		if passed := next.pass(); !check {
			mates := passed.matesInOne()
			try.threat = mates[:min(len(mates), 1)]
		}
		try.oneDefence = len(replies) > 1 && !slices.ContainsFunc(replies, func(reply move) bool {
			after := next.play(reply)
			return reply != m.reply && len(after.matesInOne()) == 0
		})
	}
	gains := root.isCapture(m.move) || m.move.promotion == queen
	try.appeal = 4*flag(try.oneDefence) + 3*flag(len(replies) == 0) + 2*flag(check) + 2*len(try.threat) + flag(gains)
	return try
}
