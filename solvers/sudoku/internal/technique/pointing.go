package technique

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
	"example.com/glassbox/solvers/puzzle"
)

var pointing = locked(trace.Reason{
	Code: "pointing", Rank: 10,
	Name:   trace.Msg("Pointing"),
	Lesson: trace.Msg("If all of a box’s places for a digit lie in one row or column, that line gets the digit inside the box. The rest of the line cannot have it."),
}, func(g *latin.Grid, r *puzzle.Reason) *latin.Deduction {
	return findLocked(g, r, 2*g.Size, 3*g.Size, lineThrough)
})
