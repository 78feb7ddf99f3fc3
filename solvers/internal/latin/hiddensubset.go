package latin

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// The hidden subsets: some digits have only as many cells of a unit between them as there are digits.
var (
	HiddenPair   = hiddenSubset(pair, 21)
	HiddenTriple = hiddenSubset(triple, 23)
	HiddenQuad   = hiddenSubset(quad, 42)
)

func hiddenSubset(size subsetSize, rank int) Technique {
	return NewTechnique(trace.Reason{
		Code: "hidden-" + size.noun.EN, Rank: rank, Weight: trace.Key, Args: subsetArgs,
		Name: trace.Textf("Hidden %s", "Gizli %s", size.noun),
		Sentence: trace.Textf(
			"In {unit}, the digits {digits} can only go in {cells}. They fill those %s cells and leave no room for others, so strike {removed}.",
			"{unit} {digits} rakamları yalnızca {cells} hücrelerine gelebilir. Bu %s hücreyi doldurur, başka rakama yer bırakmazlar; öyleyse {removed} silin.", size.number),
		Lesson: byRow(trace.Textf(
			"If %[1]s digits have only %[1]s cells of a row between them, they need all of those cells, so nothing else can go there.",
			"Bir satırda %[1]s rakamın gelebileceği toplam yalnızca %[1]s hücre varsa bu hücrelerin hepsini onlar doldurur; oraya başka rakam gelemez.", size.number)),
		Questions: []trace.Question{NameTheRule("naked-pair", "hidden-pair")},
	}, func(g *Grid, r *puzzle.Reason) *Deduction {
		return eachUnit(g, func(unit int) *Deduction { return findHiddenSubset(g, r, unit, size.n) })
	})
}

func findHiddenSubset(g *Grid, r *puzzle.Reason, unit, n int) *Deduction {
	var spots [MaxSize + 1]Set
	for digit := 1; digit <= g.Size; digit++ {
		spots[digit] = g.Spots(unit, digit)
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
