package technique

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
	"example.com/glassbox/solvers/puzzle"
)

// locked declares a technique in which a digit's spots in one unit all lie in another.
func locked(r trace.Reason, find func(g *latin.Grid, r *puzzle.Reason) *latin.Deduction) latin.Technique {
	r.Args = []trace.Arg{
		latin.DigitArg, unitArg("unit", trace.Because), {Name: "cells", Type: latin.EitherMark, Role: trace.Because, Value: "digit"},
		unitArg("other", 0), latin.TargetsArg,
	}
	r.Weight = trace.Key
	r.Sentence = trace.Msg("In {unit}, the {digit} can only go in {cells}. Whichever it is, that uses up the {digit} of {other}, so strike the {digit} from {targets}.")
	r.Questions = []trace.Question{
		whoLoses(trace.Msg("In {unit}, the {digit} can only be in {other}. Pick a cell that loses its pencil mark {digit} because of that.")),
		latin.NameTheRule("pointing"),
	}
	return latin.NewTechnique(r, find)
}

// findLocked looks at the units from first to before end. The function through
// gives the other unit that holds some positions of one, or -1.
func findLocked(g *latin.Grid, r *puzzle.Reason, first, end int, through func(g *latin.Grid, unit int, positions latin.Set) int) *latin.Deduction {
	longest := max(g.BoxRows, g.BoxColumns)
	for unit := first; unit < end; unit++ {
		for digit := 1; digit <= g.Size; digit++ {
			spots := g.Spots(unit, digit)
			if spots.Len() < 2 || spots.Len() > longest {
				continue
			}
			other := through(g, unit, spots)
			if other < 0 || g.Spots(other, digit).Len() == spots.Len() {
				continue
			}
			cells := g.CellsAt(unit, spots)
			targets := slices.DeleteFunc(g.CellsAt(other, g.Spots(other, digit)), func(cell int) bool { return slices.Contains(cells, cell) })
			return latin.Deduce(r, digit, unit).List(cells...).Int(other).Targets(digit, targets).Reading(g.Units[unit], latin.SetOf(digit))
		}
	}
	return nil
}
