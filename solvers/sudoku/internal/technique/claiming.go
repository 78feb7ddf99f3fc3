package technique

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
	"example.com/glassbox/solvers/puzzle"
)

var claiming = locked(trace.Reason{
	Code: "claiming", Rank: 11,
	Name:   trace.Msg("Claiming"),
	Lesson: trace.Msg("If all of a row’s or a column’s places for a digit lie in one box, that box gets the digit on that line. The rest of the box cannot have it."),
}, func(g *latin.Grid, r *puzzle.Reason) *latin.Deduction {
	return findLocked(g, r, 0, 2*g.Size, boxThrough)
})
