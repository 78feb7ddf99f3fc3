package latin

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// The naked subsets: some cells of a unit have only as many digits between them as there are cells.
var (
	NakedPair   = nakedSubset(pair, 20)
	NakedTriple = nakedSubset(triple, 22)
	NakedQuad   = nakedSubset(quad, 41)
)

func nakedSubset(size subsetSize, rank int) Technique {
	return NewTechnique(trace.Reason{
		Code: "naked-" + size.noun.EN, Rank: rank, Weight: trace.Key, Args: subsetArgs,
		Name: trace.Textf("Naked %s", "Açık %s", size.noun),
		Sentence: trace.Textf(
			"In {unit}, {cells} have only the marks {digits} between them. These %[1]s cells use up those %[1]s digits, so strike {removed}.",
			"{unit} {cells} hücrelerinde yalnızca {digits} adayları var. Bu %[1]s hücre o %[1]s rakamı tüketir; öyleyse {removed} silin.", size.number),
		Lesson: byRow(trace.Textf(
			"If %[1]s cells of a row have only %[1]s digits between them, each takes one, and no other cell of the row can have any.",
			"Bir satırın %[1]s hücresinde toplam yalnızca %[1]s aday varsa her hücre birini alır; satırın başka hücresine bunlar gelemez.", size.number)),
		Questions: []trace.Question{NameTheRule("naked-pair", "hidden-pair")},
	}, func(g *Grid, r *puzzle.Reason) *Deduction {
		return eachUnit(g, func(unit int) *Deduction { return findNakedSubset(g, r, unit, size.n) })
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
