package mate

import (
	"context"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

var (
	forcingCheck = puzzle.Rule{
		Code: "forcing-check", Name: trace.Msg("A forcing check"),
		Lesson: trace.Msg("A check leaves few replies. Try each check, even one that gives a piece away, and look for a mate after every reply."),
	}
	quietMove = puzzle.Rule{
		Code: "quiet-move", Name: trace.Msg("A quiet move"),
		Lesson: trace.Msg("A move need not give check. It can take squares from the king, threaten mate, or leave the defender only moves that lose."),
	}
	onlyWin = puzzle.Rule{Code: "only-win", Name: trace.Msg("The only move that mates in time"), Lesson: everyReplyMustLose}
)

func (g *game) Next(ctx context.Context, s puzzle.State) (puzzle.Advice, bool) {
	n, _ := g.reached(s)
	w := g.winFrom(ctx, n).win
	if w == nil {
		return puzzle.Advice{}, false
	}
	defender, from := n.turn.other(), int(w.move.from)
	advice := puzzle.Advice{
		Move: n.personsMove(w.move), Rule: quietMove, Steps: []puzzle.Remark{g.explain(n, w)},
		Where: puzzle.Remark{Marks: marks(trace.Because, n.men(defender, king)), Text: trace.Msgf(
			"There is a mate in %d. Look at the king on %s: where could he go, and what protects him?", w.length, board.Name(n.kingOf(defender)))},
		Evidence: puzzle.Remark{Marks: marks(trace.Because, only(from)), Text: trace.Msgf(
			"Try the moves of the %[1]s on %[2]s. After each, look for the best reply.", kindNames[w.move.kind], board.Name(from))},
	}
	if w.length == 1 {
		advice.Rule = finish.Rule()
	} else if n.givesCheck(w.move) {
		advice.Rule = forcingCheck
	}
	return advice, true
}

// explain gives a winning move with what a person can check: why it is mate, or the replies that it leaves.
func (g *game) explain(n node, w *win) puzzle.Remark {
	next := n.play(w.move)
	if w.length == 1 {
		mates := g.tell(func(t *narrator) { t.verdict(isMate, &n, w.move) })
		mates.Text = trace.Msgf("%s %s", mates.Text, g.tell(func(t *narrator) { story{t}.explainMate(&next) }).Text)
		return mates
	}
	r := g.tell(func(t *narrator) {
		if n.isRoot() {
			t.begin(key, &n, w.move).Int(int(n.turn), w.length).Emit()
		} else {
			t.begin(answer, &n, w.move).Int(int(n.turn), w.length-1).Emit()
		}
	})
	toughest := next.notation(longestFirst(w.defences)[0].move)
	check := trace.Msgf("It leaves only one legal reply, %s.", toughest)
	if len(w.defences) > 1 {
		check = trace.Msgf("It leaves %d legal replies, and a search shows that none lasts longer than %s.", len(w.defences), toughest)
	}
	r.Text = trace.Msgf("%s %s", r.Text, check)
	return r
}

func (g *game) Justify(ctx context.Context, s puzzle.State, m puzzle.Move) (rule puzzle.Rule, forced bool) {
	n, _ := g.reached(s)
	left := g.movesLeft(n)
	settled := g.search(ctx, func(s *search) {
		forced = !slices.ContainsFunc(n.legalMoves(nil), func(other move) bool {
			if other == n.moveOf(m) {
				return false
			}
			w, _ := s.attack(&n, other, left)
			return w != nil
		})
	})
	if left == 1 { // whoever gives mate has seen it, though there may be another
		return finish.Rule(), true
	}
	return onlyWin, forced && settled
}

// Refute names the reply that holds.
func (g *game) Refute(_ context.Context, s puzzle.State, m puzzle.Move) []puzzle.Remark {
	n, _ := g.reached(s)
	t := g.take(n, n.moveOf(m))
	next := n.play(t.move)
	switch {
	case t.reply == move{}:
		return []puzzle.Remark{g.tell(func(tell *narrator) { tell.verdict(stalemate, &n, t.move) })}
	case g.movesLeft(n) == 1:
		return []puzzle.Remark{g.tell(func(tell *narrator) { tell.notMate(&n, t.move, &next, []move{t.reply}) })}
	}
	return []puzzle.Remark{{Rule: defenceHolds.Rule(), Marks: arrow(t.reply), Text: trace.Msgf(
		"The task is to mate in %d. After the reply %s, no move does that in time.", g.length(), next.notation(t.reply))}}
}
