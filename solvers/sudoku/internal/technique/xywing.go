package technique

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
	"example.com/glassbox/solvers/puzzle"
)

var wingArgs = []trace.Arg{
	latin.DigitArg, cellArg("pivot"), digitArg("x"), digitArg("y"), markArg("left", trace.Because), markArg("right", trace.Because),
	{Name: "arms", Type: "[]wing-arm"}, latin.TargetsArg,
}

var xyWing = latin.NewTechnique(trace.Reason{
	Code: "xy-wing", Rank: 36, Weight: trace.Key, Args: wingArgs,
	Name:      trace.Msg("XY-wing"),
	Chapter:   trace.Msg("An XY-wing from {pivot}"),
	Sentence:  trace.Msg("{pivot} is {x} or {y}. If it is {x}, then {left} must be {digit}. If it is {y}, then {right} must be {digit}. Either way, whatever sees both is not {digit}: strike the {digit} from {targets}."),
	Lesson:    trace.Msg("Take a cell with two pencil marks, and follow each. If each forces the same digit into another two-mark cell, one of those two cells holds it. Cells “see” each other if they share a row, a column or a box."),
	Questions: []trace.Question{whoLoses(trace.Msg("At least one of {left} and {right} must be {digit}. Pick a cell that loses its pencil mark {digit} because of that.")), latin.NameTheRule("xy-wing")},
}, func(g *latin.Grid, r *puzzle.Reason) *latin.Deduction { return findWing(g, r, 2) })

// findWing looks for a pivot with the given number of candidates that sees a
// cell with only x and z, and another with only y and z.
func findWing(g *latin.Grid, r *puzzle.Reason, candidates int) *latin.Deduction {
	pincers := twoValued(g)
	for i, left := range pincers {
		for _, right := range pincers[i+1:] {
			common, all := g.Marks(left)&g.Marks(right), g.Marks(left)|g.Marks(right)
			if common.Len() != 1 {
				continue
			}
			wanted := all
			if candidates == 2 {
				wanted &^= common
			}
			for _, pivot := range g.Peers(left) {
				if g.Marks(pivot) != wanted || !g.Sees(pivot, right) {
					continue
				}
				z, holders := common.First(), []int{left, right, pivot}[:candidates]
				if targets := g.Seeing(z, holders...); len(targets) > 0 {
					x, y := (g.Marks(left) &^ common).First(), (g.Marks(right) &^ common).First()
					return latin.Deduce(r, z, pivot, x, y, left, right).List(x, pivot, left, y, pivot, right).Targets(z, targets).
						Reading([]int{pivot, left, right}, g.Digits())
				}
			}
		}
	}
	return nil
}
