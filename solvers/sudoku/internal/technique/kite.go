package technique

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
)

var twoStringKite = twoLines(trace.Reason{
	Code: "two-string-kite", Rank: 33,
	Name:    trace.Msg("Two-string kite"),
	Chapter: trace.Msg("Two-string kite on the {digit}s"),
	Lesson:  trace.Msg("A row and a column each have two places for a digit, like two strings tied in one box. The box has room for only one, so at least one string has it at its far end. Cells “see” each other if they share a row, a column or a box."),
}, func(g *latin.Grid, first, second, b, c int) int {
	if first/g.Size != second/g.Size && g.Box(b) == g.Box(c) {
		return g.Box(b)
	}
	return -1
})
