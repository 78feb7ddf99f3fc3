package latin

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// The naked subsets: some cells of a unit have only as many digits between them as there are cells.
var (
	NakedPair = nakedSubset(2, trace.Reason{
		Code: "naked-pair", Rank: 20,
		Name:     trace.Msg("Naked pair"),
		Sentence: trace.Msg("In {unit}, {cells} have only the marks {digits} between them. These two cells use up those two digits, so strike {removed}."),
		Lesson:   trace.Msg("If two cells of a row, column or box have only two digits between them, each takes one, and no other cell there can have any."),
	})
	NakedTriple = nakedSubset(3, trace.Reason{
		Code: "naked-triple", Rank: 22,
		Name:     trace.Msg("Naked triple"),
		Sentence: trace.Msg("In {unit}, {cells} have only the marks {digits} between them. These three cells use up those three digits, so strike {removed}."),
		Lesson:   trace.Msg("If three cells of a row, column or box have only three digits between them, each takes one, and no other cell there can have any."),
	})
	NakedQuad = nakedSubset(4, trace.Reason{
		Code: "naked-quad", Rank: 41,
		Name:     trace.Msg("Naked quad"),
		Sentence: trace.Msg("In {unit}, {cells} have only the marks {digits} between them. These four cells use up those four digits, so strike {removed}."),
		Lesson:   trace.Msg("If four cells of a row, column or box have only four digits between them, each takes one, and no other cell there can have any."),
	})
)

func nakedSubset(n int, r trace.Reason) Technique {
	r.Weight, r.Args, r.Questions = trace.Key, subsetArgs, []trace.Question{NameTheRule("naked-pair", "hidden-pair")}
	return NewTechnique(r, func(g *Grid, r *puzzle.Reason) *Deduction {
		return eachUnit(g, func(unit int) *Deduction { return findNakedSubset(g, r, unit, n) })
	})
}

func findNakedSubset(g *Grid, r *puzzle.Reason, unit, n int) *Deduction {
	var marks [MaxSize]Set
	cells := g.Units[unit]
	for i, cell := range cells {
		marks[i] = g.Marks(cell)
	}
	return Choose(marks[:g.Size], n, n, func(positions, digits Set) *Deduction {
		var struck []Candidate
		for digit := range digits.All() {
			for i := range (g.Spots(unit, digit) &^ positions).All() {
				struck = append(struck, Candidate{cells[i], digit})
			}
		}
		if len(struck) == 0 || digits.Len() < n {
			return nil
		}
		subset := g.CellsAt(unit, positions)
		return Deduce(r, unit).List(subset...).List(digits.List()...).Removed(struck).Reading(subset, g.Digits())
	})
}
