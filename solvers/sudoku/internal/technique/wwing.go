package technique

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
	"example.com/glassbox/solvers/puzzle"
)

var wWing = latin.NewTechnique(trace.Reason{
	Code: "w-wing", Rank: 38, Weight: trace.Key,
	Args: []trace.Arg{
		latin.DigitArg, digitArg("x"), unitArg("unit", trace.Because),
		{Name: "left", Type: latin.MarkType, Role: trace.From, Value: "x"}, {Name: "a", Type: latin.MarkType, Role: trace.WeakLink, Value: "x"},
		{Name: "b", Type: latin.MarkType, Role: trace.Link, Value: "x"}, {Name: "right", Type: latin.MarkType, Role: trace.WeakLink, Value: "x"},
		marksArg("ends", trace.Because), latin.TargetsArg,
	},
	Name:      trace.Msg("W-wing"),
	Chapter:   trace.Msg("A W-wing on {ends}"),
	Sentence:  trace.Msg("{ends} are each {x} or {digit}. In {unit}, the {x} is at {a}, which sees {left}, or at {b}, which sees {right}. So they cannot both be {x}. One is {digit}, and whatever sees both is not: strike the {digit} from {targets}."),
	Lesson:    trace.Msg("Two cells have the same two pencil marks. If giving both the first digit would leave some row, column or box no place for it, one of them takes the second. Cells “see” each other if they share a row, a column or a box."),
	Questions: []trace.Question{whoLoses(trace.Msg("At least one of {left} and {right} must be {digit}. Pick a cell that loses its pencil mark {digit} because of that.")), latin.NameTheRule("xy-wing", "naked-pair")},
}, func(g *latin.Grid, r *puzzle.Reason) *latin.Deduction {
	cells := twoValued(g)
	for i, left := range cells {
		for _, right := range cells[i+1:] {
			if g.Marks(left) != g.Marks(right) {
				continue
			}
			for z := range g.Marks(left).All() {
				if d := findBridge(g, r, left, right, z); d != nil {
					return d
				}
			}
		}
	}
	return nil
})

// findBridge looks for a unit that stops left and right from both taking their digit other than z.
func findBridge(g *latin.Grid, r *puzzle.Reason, left, right, z int) *latin.Deduction {
	x, targets := (g.Marks(left) &^ latin.SetOf(z)).First(), g.Seeing(z, left, right)
	for unit := 0; len(targets) > 0 && unit < len(g.Units); unit++ {
		ends, ok := twoSpots(g, unit, x)
		for i := 0; ok && i < 2; i++ {
			if a, b := ends[i], ends[1-i]; a != right && b != left && g.Sees(a, left) && g.Sees(b, right) {
				return latin.Deduce(r, z, x, unit, left, a, b, right).List(left, right).Targets(z, targets).
					Reading([]int{left, right}, g.Digits()).Reading(g.Units[unit], latin.SetOf(x))
			}
		}
	}
	return nil
}
