package mate

import (
	"cmp"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// story tells what the search proved: the tempting tries, the key, its threat,
// and every defence with its answer. The main line comes last, and stays on the board.
type story struct{ *narrator }

func (t story) tell(root *node, found findings, threat *win) {
	best := found.keys[0]
	t.announce(root, found)
	t.tellTries(root, found.misses, best.length)
	at := t.play(key, root, best.move, best.length)
	if best.length == 1 {
		t.explainMate(&at)
		return
	}
	t.tellThreat(&at, best, threat)
	groups := byAnswer(best.defences)
	for _, group := range groups[1:] {
		spelt := t.tellVariation(variation, &at, group)
		t.log.Step(variationEnds).List(spelt[:]...).Emit()
	}
	t.tellVariation(mainLine, &at, groups[0])
}

func (t story) announce(root *node, found findings) {
	length := found.keys[0].length
	if len(found.skipped) > 0 {
		t.log.Step(firstKey, int(root.turn), length).Emit()
		return
	}
	var movers squares
	t.log.Step(allKeys, int(root.turn), length, found.total).Open()
	for _, w := range found.keys {
		t.add(root, w.move)
		movers |= only(int(w.move.from))
	}
	addSquares(t.log.Close(), movers).Emit()
}

func (t story) tellThreat(at *node, best, threat *win) {
	side, replies := int(at.turn), len(best.defences)
	switch {
	case at.inCheck():
		t.log.Step(keyChecks, side, replies).Emit()
	case threat == nil:
		t.log.Step(zugzwang, side, replies, best.length-1).Emit()
	default:
		passed := at.pass()
		t.begin(threatens, &passed, threat.move).Int(side, replies, threat.length-1).Emit()
	}
}

// byAnswer groups the defences that one move answers. The longest defence leads
// each group, and the first group is the main line.
func byAnswer(defences []defence) (groups [][]defence) {
	for _, d := range longestFirst(defences) {
		i := slices.IndexFunc(groups, func(group []defence) bool { return group[0].answer.move == d.answer.move })
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], d)
	}
	return groups
}

func longestFirst(defences []defence) []defence {
	return slices.SortedStableFunc(slices.Values(defences), func(a, b defence) int { return cmp.Compare(b.answer.length, a.answer.length) })
}

// tellVariation plays the first defence of a group through to the mate, and returns its spelling.
func (t story) tellVariation(reason *puzzle.Reason, from *node, group []defence) spelling {
	d := group[0]
	t.begin(reason, from, d.move).Int(int(from.turn)).Open()
	for _, alike := range group[1:] {
		t.add(from, alike.move)
	}
	t.log.Close()
	at, w := t.end(from, d.move), d.answer
	for w.length > 1 {
		at = t.play(answer, &at, w.move, w.length-1)
		at, w = t.tellToughest(&at, w.defences)
	}
	var landings squares
	for _, m := range at.matesInOne() {
		landings |= only(int(m.to))
	}
	addSquares(t.begin(finish, &at, w.move).Int(int(at.turn)), landings)
	at = t.end(&at, w.move)
	t.explainMate(&at)
	return from.spell(d.move, from.ply)
}

// tellToughest plays the reply that lasts longest, and names the others with their answers.
func (t story) tellToughest(from *node, defences []defence) (node, *win) {
	defences = longestFirst(defences)
	t.begin(resist, from, defences[0].move).Int(int(from.turn)).Open()
	for _, other := range defences[1:] {
		next := from.play(other.move)
		t.add(from, other.move)
		t.add(&next, other.answer.move)
	}
	t.log.Close()
	return t.end(from, defences[0].move), defences[0].answer
}

// explainMate says who gives check, and what keeps the king from each square round him.
func (t story) explainMate(at *node) {
	loser, home := at.turn, at.kingOf(at.turn)
	checkers := at.checkers(loser)
	addSquares(t.log.Step(checkmate, home), checkers).Open()
	for square := range checkers.each {
		t.log.Int(int(at.kindAt(square)), square).Mark(trace.From, square, trace.None).Mark(trace.Link, home, trace.None)
	}
	t.log.Close().Open()
	var guarded [64]squares // by the guard's square
	for flight := range (kingReach[home] &^ at.colours[loser]).each {
		guarded[at.attackers(loser.other(), flight).first()] |= only(flight)
	}
	for guard, flights := range guarded {
		if flights != 0 {
			addSquares(t.log.Int(int(at.kindAt(guard)), guard), flights)
		}
		for flight := range flights.each {
			t.log.Mark(trace.From, guard, trace.None).Mark(trace.WeakLink, flight, trace.None)
		}
	}
	addSquares(t.log.Close(), kingReach[home]&at.colours[loser]).Emit()
}

// add puts a move into the open list.
func (t story) add(n *node, m move) {
	spelt := n.spell(m, n.ply)
	t.log.Int(spelt[:]...)
}

// play tells one of the attacker's moves.
func (t story) play(reason *puzzle.Reason, n *node, m move, length int) node {
	t.begin(reason, n, m).Int(int(n.turn), length)
	return t.end(n, m)
}

// end ends the step that is being written by making a move on the board.
func (t story) end(n *node, m move) node {
	next := n.play(m)
	show(t.log, &n.position, &next.position)
	return next
}
