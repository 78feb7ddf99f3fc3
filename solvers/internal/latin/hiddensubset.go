package latin

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// The hidden subsets: some digits have only as many cells of a unit between them as there are digits.
var (
	HiddenPair = hiddenSubset(2, trace.Reason{
		Code: "hidden-pair", Rank: 21,
		Name:     trace.Msg("Hidden pair"),
		Sentence: trace.Msg("In {unit}, the digits {digits} can only go in {cells}. They fill those two cells and leave no room for others, so strike {removed}."),
		Lesson:   trace.Msg("If two digits have only two cells of a row, column or box between them, they need all of those cells, so nothing else can go there."),
	})
	HiddenTriple = hiddenSubset(3, trace.Reason{
		Code: "hidden-triple", Rank: 23,
		Name:     trace.Msg("Hidden triple"),
		Sentence: trace.Msg("In {unit}, the digits {digits} can only go in {cells}. They fill those three cells and leave no room for others, so strike {removed}."),
		Lesson:   trace.Msg("If three digits have only three cells of a row, column or box between them, they need all of those cells, so nothing else can go there."),
	})
	HiddenQuad = hiddenSubset(4, trace.Reason{
		Code: "hidden-quad", Rank: 42,
		Name:     trace.Msg("Hidden quad"),
		Sentence: trace.Msg("In {unit}, the digits {digits} can only go in {cells}. They fill those four cells and leave no room for others, so strike {removed}."),
		Lesson:   trace.Msg("If four digits have only four cells of a row, column or box between them, they need all of those cells, so nothing else can go there."),
	})
)

func hiddenSubset(n int, r trace.Reason) Technique {
	r.Weight, r.Args, r.Questions = trace.Key, subsetArgs, []trace.Question{NameTheRule("naked-pair", "hidden-pair")}
	return NewTechnique(r, func(g *Grid, r *puzzle.Reason) *Deduction {
		return eachUnit(g, func(unit int) *Deduction { return findHiddenSubset(g, r, unit, n) })
	})
}

func findHiddenSubset(g *Grid, r *puzzle.Reason, unit, n int) *Deduction {
	var spots [MaxSize + 1]Set
	for i, options := range g.options[g.need(unit, 1):][:g.Size] {
		spots[i+1] = options &^ met
	}
	return Choose(spots[:g.Size+1], n, n, func(digits, positions Set) *Deduction {
		var struck []Candidate
		for i := range positions.All() {
			cell := g.Units[unit][i]
			for other := range (g.Marks(cell) &^ digits).All() {
				struck = append(struck, Candidate{cell, other})
			}
		}
		if len(struck) == 0 || positions.Len() < n {
			return nil
		}
		return Deduce(r, unit).List(g.CellsAt(unit, positions)...).List(digits.List()...).Removed(struck).Reading(g.Units[unit], digits)
	})
}
