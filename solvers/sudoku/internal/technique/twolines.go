package technique

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
	"example.com/glassbox/solvers/puzzle"
)

// twoLines declares a technique in which a digit has two spots in each of two
// lines, and one from each, b and c, share a unit. The function fit returns that
// unit, or -1 if the lines do not have the form of the technique.
func twoLines(r trace.Reason, fit func(g *latin.Grid, first, second, b, c int) int) latin.Technique {
	r.Args = []trace.Arg{
		latin.DigitArg, unitArg("first", trace.Because), unitArg("second", trace.Because), unitArg("shared", 0),
		markArg("a", trace.From), markArg("b", trace.Link), markArg("c", trace.WeakLink), markArg("d", trace.Link), latin.TargetsArg,
	}
	r.Weight = trace.Key
	r.Sentence = trace.Msg("In {first}, the {digit} is at {a} or {b}. In {second}, it is at {c} or {d}. It cannot be at both {b} and {c}, which are in {shared}. " +
		"So {a} or {d} is {digit}, and whatever sees both is not: strike the {digit} from {targets}.")
	r.Questions = []trace.Question{whoLoses(trace.Msg("At least one of {a} and {d} must be {digit}. Pick a cell that loses its pencil mark {digit} because of that.")), latin.NameTheRule("x-wing")}
	return latin.NewTechnique(r, func(g *latin.Grid, r *puzzle.Reason) *latin.Deduction {
		return g.EachDigit(r, func(digit int) *latin.Deduction { return findTwoLines(g, r, digit, fit) })
	})
}

func findTwoLines(g *latin.Grid, r *puzzle.Reason, digit int, fit func(g *latin.Grid, first, second, b, c int) int) *latin.Deduction {
	lines := make([]int, 0, 2*latin.MaxSize)
	for line := range 2 * g.Size {
		if g.Spots(line, digit).Len() == 2 {
			lines = append(lines, line)
		}
	}
	for i, first := range lines {
		one, _ := twoSpots(g, first, digit)
		for _, second := range lines[i+1:] {
			two, _ := twoSpots(g, second, digit)
			for way := range 4 {
				a, b, c, d := one[way/2], one[1-way/2], two[way%2], two[1-way%2]
				if !g.Sees(b, c) || a == c || a == d || b == d {
					continue
				}
				shared := fit(g, first, second, b, c)
				if shared < 0 {
					continue
				}
				if targets := g.Seeing(digit, a, d); len(targets) > 0 {
					return latin.Deduce(r, digit, first, second, shared, a, b, c, d).Targets(digit, targets).
						Reading(slices.Concat(g.Units[first], g.Units[second]), latin.SetOf(digit))
				}
			}
		}
	}
	return nil
}
