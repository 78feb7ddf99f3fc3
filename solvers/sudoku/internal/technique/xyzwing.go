package technique

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
	"example.com/glassbox/solvers/puzzle"
)

var xyzWing = latin.NewTechnique(trace.Reason{
	Code: "xyz-wing", Rank: 37, Weight: trace.Key, Args: wingArgs,
	Name:     trace.Msg("XYZ-wing"),
	Chapter:  trace.Msg("An XYZ-wing from {pivot}"),
	Sentence: trace.Msg("{pivot} is {x}, {y} or {digit}. If it is {x}, then {left} must be {digit}. If it is {y}, then {right} must be {digit}. So one of the three is {digit}, and whatever sees them all is not: strike the {digit} from {targets}."),
	Lesson:   trace.Msg("Take a cell with three pencil marks. If two of them each force the third digit into a two-mark cell nearby, that digit is in one of the three cells. Cells “see” each other if they share a row, a column or a box."),
	Questions: []trace.Question{
		whoLoses(trace.Msg("At least one of {pivot}, {left} and {right} must be {digit}. Pick a cell that loses its pencil mark {digit} because of that.")),
		latin.NameTheRule("xy-wing"),
	},
}, func(g *latin.Grid, r *puzzle.Reason) *latin.Deduction { return findWing(g, r, 3) })
