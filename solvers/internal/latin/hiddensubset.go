package latin

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// The hidden subsets: some digits have only as many cells of a unit between them as there are digits.
var (
	HiddenPair = hiddenSubset(2, trace.Reason{
		Code: "hidden-pair", Rank: 21,
		Name: trace.Text{EN: "Hidden pair", TR: "Gizli ikili"},
		Sentence: trace.Text{
			EN: "In {unit}, the digits {digits} can only go in {cells}. They fill those two cells and leave no room for others, so strike {removed}.",
			TR: "{unit} {digits} rakamları yalnızca {cells} hücrelerine gelebilir. Bu iki hücreyi doldurur, başka rakama yer bırakmazlar; öyleyse {removed} silin.",
		},
		Lesson: trace.Text{
			EN: "Take a group of cells that must hold each digit once. If two digits have only two of its cells between them, they need all of those cells, so nothing else can go there.",
			TR: "Her rakamın bir kez bulunması gereken bir hücre grubuna bakın. Orada iki rakamın gelebileceği toplam yalnızca iki hücre varsa bu hücrelerin hepsini onlar doldurur; oraya başka rakam gelemez.",
		},
	})
	HiddenTriple = hiddenSubset(3, trace.Reason{
		Code: "hidden-triple", Rank: 23,
		Name: trace.Text{EN: "Hidden triple", TR: "Gizli üçlü"},
		Sentence: trace.Text{
			EN: "In {unit}, the digits {digits} can only go in {cells}. They fill those three cells and leave no room for others, so strike {removed}.",
			TR: "{unit} {digits} rakamları yalnızca {cells} hücrelerine gelebilir. Bu üç hücreyi doldurur, başka rakama yer bırakmazlar; öyleyse {removed} silin.",
		},
		Lesson: trace.Text{
			EN: "Take a group of cells that must hold each digit once. If three digits have only three of its cells between them, they need all of those cells, so nothing else can go there.",
			TR: "Her rakamın bir kez bulunması gereken bir hücre grubuna bakın. Orada üç rakamın gelebileceği toplam yalnızca üç hücre varsa bu hücrelerin hepsini onlar doldurur; oraya başka rakam gelemez.",
		},
	})
	HiddenQuad = hiddenSubset(4, trace.Reason{
		Code: "hidden-quad", Rank: 42,
		Name: trace.Text{EN: "Hidden quad", TR: "Gizli dörtlü"},
		Sentence: trace.Text{
			EN: "In {unit}, the digits {digits} can only go in {cells}. They fill those four cells and leave no room for others, so strike {removed}.",
			TR: "{unit} {digits} rakamları yalnızca {cells} hücrelerine gelebilir. Bu dört hücreyi doldurur, başka rakama yer bırakmazlar; öyleyse {removed} silin.",
		},
		Lesson: trace.Text{
			EN: "Take a group of cells that must hold each digit once. If four digits have only four of its cells between them, they need all of those cells, so nothing else can go there.",
			TR: "Her rakamın bir kez bulunması gereken bir hücre grubuna bakın. Orada dört rakamın gelebileceği toplam yalnızca dört hücre varsa bu hücrelerin hepsini onlar doldurur; oraya başka rakam gelemez.",
		},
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
