package technique

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
	"example.com/glassbox/solvers/puzzle"
)

var emptyRectangle = latin.NewTechnique(trace.Reason{
	Code: "empty-rectangle", Rank: 34, Weight: trace.Key,
	Name:    trace.Msg("Empty rectangle"),
	Chapter: trace.Msg("Empty rectangle on the {digit}s"),
	Args: []trace.Arg{
		latin.DigitArg, unitArg("box", trace.Because), unitArg("arm", 0), unitArg("leg", 0), unitArg("line", trace.Because),
		markArg("far", trace.From), markArg("near", trace.Link), marksArg("cells", trace.Because), latin.TargetsArg,
	},
	Sentence: trace.Msg("In {box}, the {digit} lies in {arm} or in {leg}. In {line}, it is at {far} or {near}. If it is at {near}, that takes {arm}, so the box has it in {leg}. " +
		"Otherwise it is at {far}. Either way, {targets} sees it, so strike the {digit} from {targets}."),
	Lesson:    trace.Msg("If a box has a digit only on one row and one column, it acts as a hinge: block the row, and the digit is forced into the column. Cells “see” each other if they share a row, a column or a box."),
	Questions: []trace.Question{latin.NameTheRule("pointing", "x-wing")},
}, func(g *latin.Grid, r *puzzle.Reason) *latin.Deduction {
	return g.EachDigit(r, func(digit int) *latin.Deduction {
		for line := range 2 * g.Size {
			ends, ok := twoSpots(g, line, digit)
			for i := 0; ok && i < 2; i++ {
				if d := findHinge(g, r, digit, line, ends[i], ends[1-i]); d != nil {
					return d
				}
			}
		}
		return nil
	})
})

// findHinge looks for a target in line with far, such that the box at the fourth
// corner has the digit only in line with near or with the target.
func findHinge(g *latin.Grid, r *puzzle.Reason, digit, line, near, far int) *latin.Deduction {
	along, across := g.Row, g.Column
	if line >= g.Size {
		along, across = across, along
	}
	arm := across(near)
	for i := range g.Spots(across(far), digit).All() {
		target, corner := g.Units[across(far)][i], g.Units[arm][i]
		box, leg := g.Box(corner), along(target)
		if box == g.Box(near) || box == g.Box(target) {
			continue
		}
		at := corner/g.Size%g.BoxRows*g.BoxColumns + corner%g.BoxColumns
		spots := g.Spots(box, digit)
		if spots != 0 && spots&^g.BoxRow(at)&^g.BoxColumn(at) == 0 && lineThrough(g, box, spots) < 0 {
			return latin.Deduce(r, digit, box, arm, leg, line, far, near).List(g.CellsAt(box, spots)...).Targets(digit, []int{target}).
				Reading(slices.Concat(g.Units[box], g.Units[line]), latin.SetOf(digit))
		}
	}
	return nil
}
