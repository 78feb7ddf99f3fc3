package technique

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
)

var skyscraper = twoLines(trace.Reason{
	Code: "skyscraper", Rank: 32,
	Name:    trace.Msg("Skyscraper"),
	Chapter: trace.Msg("Skyscraper on the {digit}s"),
	Lesson:  trace.Msg("Two parallel lines each have two places for a digit, like two towers on one floor. Only one can have it on the floor, so at least one has it on its roof. Cells “see” each other if they share a row, a column or a box."),
}, func(g *latin.Grid, first, second, b, c int) int {
	if floor := g.Shared(b, c); first/g.Size == second/g.Size && floor < 2*g.Size {
		return floor
	}
	return -1
})
