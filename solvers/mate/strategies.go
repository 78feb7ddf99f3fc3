package mate

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

var checksFirst = &puzzle.Strategy{
	ID:       "checks-first",
	Name:     trace.Msg("Checks first"),
	Idea:     trace.Msg("Look for a mate in one, then in two, and so on. A move wins only if every reply loses, so one good reply is enough to refute it. Try checks and captures first, and for the defender the reply that held last time."),
	Cost:     trace.Msg("When the first reply tried is a good one, each extra move multiplies the work by the attacker’s moves alone, about 30."),
	Weakness: trace.Msg("Composers like quiet keys, which it tries last. And to prove a mate the shortest, it must still refute every quicker attempt."),
	Pseudocode: pseudocode(
		puzzle.Line{Indent: 1, Text: trace.Msg("skip N if this position was searched that far"), Reasons: []*puzzle.Reason{seenBefore}},
		puzzle.Line{Indent: 1, Text: trace.Msg("for each move, checks first (if N is 1, checks only):"), Reasons: []*puzzle.Reason{look}},
	),
	Solve: func(in *puzzle.Instance, log *puzzle.Log) trace.Ending { return newSearch(log, true).solve(in) },
}

var plain = &puzzle.Strategy{
	ID:         "plain",
	Name:       trace.Msg("Plain search"),
	Idea:       trace.Msg("Look for a mate in one, then in two, and so on. A move wins only if every reply loses. Take the moves of both sides as they come, from the king down to the pawns."),
	Cost:       trace.Msg("At worst, each extra move multiplies the work by the moves of both sides, about 30 × 30."),
	Weakness:   trace.Msg("It spends as long on a silly move as on a strong one, and searches a position afresh each time it gets there."),
	Pseudocode: pseudocode(puzzle.Line{Indent: 1, Text: trace.Msg("for each move:"), Reasons: []*puzzle.Reason{look}}),
	Solve:      func(in *puzzle.Instance, log *puzzle.Log) trace.Ending { return newSearch(log, false).solve(in) },
}

// pseudocode sets a strategy's own way of picking moves into the search that both share.
func pseudocode(picking ...puzzle.Line) []puzzle.Line {
	return slices.Concat([]puzzle.Line{{Text: trace.Msg("for N = 1, 2, 3, …, look for a mate in N:"), Reasons: []*puzzle.Reason{gameOver, newDepth, noMate}}}, picking, []puzzle.Line{
		{Indent: 2, Text: trace.Msg("if it mates, it wins"), Reasons: []*puzzle.Reason{isMate}},
		{Indent: 2, Text: trace.Msg("if it stalemates, or N is 1, it fails"), Reasons: []*puzzle.Reason{stalemate, notMate, noCheck}},
		{Indent: 2, Text: trace.Msg("play it, and for each reply:"), Reasons: []*puzzle.Reason{tryAttack}},
		{Indent: 3, Text: trace.Msg("play the reply, and look for a mate in under N"), Reasons: []*puzzle.Reason{tryDefence, defenceFails}},
		{Indent: 3, Text: trace.Msg("if there is none, the move fails"), Reasons: []*puzzle.Reason{defenceHolds, attackFails}},
		{Indent: 2, Text: trace.Msg("every reply lost, so the move wins"), Reasons: []*puzzle.Reason{attackWorks}},
		{Text: trace.Msg("let the defender pass, to find the key’s threat"), Reasons: []*puzzle.Reason{supposePass, passEnds}},
		{Text: trace.Msg("show the tempting moves that fail"), Reasons: []*puzzle.Reason{allKeys, firstKey, tempting, temptingStalemate}},
		{Text: trace.Msg("play the key, and name its threat"), Reasons: []*puzzle.Reason{key, threatens, zugzwang, keyChecks}},
		{Text: trace.Msg("for each defence, play on to the mate"), Reasons: []*puzzle.Reason{variation, mainLine, answer, resist, finish, checkmate, variationEnds}},
	})
}
