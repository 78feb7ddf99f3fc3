package technique

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
	"example.com/glassbox/solvers/puzzle"
)

var bugPlusOne = latin.Technique{Reasons: []*puzzle.Reason{bug}, Find: findBUG, NeedsUnique: true}

var bug = puzzle.Declare(trace.Reason{
	Code: "bug-plus-one", Kind: trace.Deduce, Rank: 47, Weight: trace.Key,
	Args:    []trace.Arg{latin.CellArg, latin.DigitArg, unitArg("row", trace.Because), marksArg("thrice", trace.Because)},
	Name:    trace.Msg("BUG+1"),
	Chapter: trace.Msg("Two marks everywhere but {cell}"),
	Sentence: trace.Msg("Every empty cell has two marks, except {cell}. Its {digit} is the odd one out, with three places in {row}. " +
		"Without it, everything would come in twos, and so would the solutions. This puzzle is known to have just one, so {cell} is {digit}."),
	Lesson:    trace.Msg("If every empty cell has two marks and every mark appears twice in each row, column and box, switching all the cells turns one solution into another. This rests on knowing that there is only one."),
	Questions: []trace.Question{latin.NameTheRule()},
})

func findBUG(g *latin.Grid) *latin.Deduction {
	odd := -1
	for cell := range g.Cells {
		switch n := g.Marks(cell).Len(); {
		case n == 3 && odd < 0:
			odd = cell
		case n != 0 && n != 2:
			return nil
		}
	}
	if odd < 0 {
		return nil
	}
	row := g.Row(odd)
	for digit := range g.Marks(odd).All() {
		if allInTwos(g, latin.Candidate{Cell: odd, Digit: digit}) {
			return latin.Deduce(bug, odd, digit, row).List(g.CellsAt(row, g.Spots(row, digit))...).Put(odd, digit).
				Reading(slices.Concat(g.Units[:g.Size]...), g.Digits())
		}
	}
	return nil
}

// allInTwos reports whether, but for one candidate, each digit has two spots or none in each unit.
func allInTwos(g *latin.Grid, but latin.Candidate) bool {
	for unit := range g.Units {
		for digit := 1; digit <= g.Size; digit++ {
			spots := g.Spots(unit, digit).Len()
			if digit == but.Digit && (unit == g.Row(but.Cell) || unit == g.Column(but.Cell) || unit == g.Box(but.Cell)) {
				if spots != 3 {
					return false
				}
			} else if spots != 0 && spots != 2 {
				return false
			}
		}
	}
	return true
}
