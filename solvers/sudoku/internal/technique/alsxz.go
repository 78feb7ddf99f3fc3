package technique

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
	"example.com/glassbox/solvers/puzzle"
)

var alsXZ = latin.NewTechnique(trace.Reason{
	Code: "als-xz", Rank: 70, Weight: trace.Key,
	Args: []trace.Arg{
		latin.DigitArg, digitArg("x"), cellsArg("first"), digitsArg("firstDigits"),
		{Name: "second", Type: "[]" + latin.CellType, Role: trace.Subject}, digitsArg("secondDigits"),
		{Name: "bond", Type: "bond"}, marksArg("holders", trace.Because), latin.TargetsArg,
	},
	Name:    trace.Msg("Almost locked sets (ALS-XZ)"),
	Chapter: trace.Msg("Two almost locked sets share the {x}"),
	Sentence: trace.Msg("{first} {first|has|have} the marks {firstDigits}; {second} {second|has|have} {secondDigits}. Each set has just one digit to spare. " +
		"Their {x}s all see each other, so one set goes without the {x} and must use its {digit}. Whatever sees every {digit} in both is ruled out: strike the {digit} from {targets}."),
	Lesson:    trace.Msg("Cells of one row, column or box are almost locked if they have one more digit than there are cells. Take any one digit away, and they must use all the others. Cells “see” each other if they share a row, a column or a box."),
	Questions: []trace.Question{latin.NameTheRule("xy-wing", "naked-pair")},
}, func(g *latin.Grid, r *puzzle.Reason) *latin.Deduction {
	gr := graphOf(g)
	if gr == nil {
		return nil
	}
	s := &gr.sets
	s.collect(gr)
	best := s.smallestPair()
	if best.x == 0 {
		return nil
	}
	d := latin.Deduce(r, best.z, best.x)
	var bond, holders []int
	for _, set := range best.sets {
		cells := g.CellsAt(set.unit, set.positions)
		d.List(cells...).List(set.digits.List()...).Reading(cells, g.Digits())
		bond = append(bond, g.Units[set.unit][(set.positions&g.Spots(set.unit, best.x)).First()])
		holders = append(holders, g.CellsAt(set.unit, set.positions&g.Spots(set.unit, best.z))...)
	}
	return d.List(bond...).List(holders...).Targets(best.z, g.Seeing(best.z, holders...))
})
