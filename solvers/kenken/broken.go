package kenken

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
	"example.com/glassbox/solvers/puzzle"
)

var clashingCage = trace.Arg{Name: "cage", Type: "cage", Role: trace.Clash}

var brokenCage = latin.NewContradiction(trace.Reason{
	Code: "cage-broken", Args: []trace.Arg{clashingCage, placedArg, {Name: "sums", Type: "sums-or"}},
	Name:     trace.Msg("A cage cannot be filled"),
	Sentence: trace.Msg("That is a contradiction: the {cage}{placed||, with {placed},|, with {placed},} {sums|cannot make its target|needs {sums}, which does not fit its marks|needs {sums}, and none of these fits its marks}."),
	Lesson:   trace.Msg("Every cage must make its target. If one has no way left to do so, the grid cannot be finished."),
}, latin.Endings{
	Undo:   trace.Msg("Take the {digit} back from {cell}. With it there, the {cage}{placed||, with {placed},|, with {placed},} {sums|cannot make its target|needs {sums}, which does not fit its marks|needs {sums}, and none of these fits its marks}."),
	Refute: trace.Msg("So {cell} cannot be {digit}: with it there, the {cage}{placed||, with {placed},|, with {placed},} {sums|cannot make its target|needs {sums}, which does not fit its marks|needs {sums}, and none of these fits its marks}. Go back to the board as it was, and strike that mark out."),
	Brief:  trace.Msg("the {cage}{placed||, with {placed},|, with {placed},} {sums|cannot make its target|needs {sums}, which does not fit its marks|needs {sums}, and none of these fits its marks}"),
})

func findBrokenCage(g *latin.Grid) *latin.Deduction {
	for _, c := range cagesOf(g.Square) {
		var sums []combination
		switch live := c.fillings(g); {
		case live == nil:
			if _, digits := c.contents(g); c.inReach(digits, g.Size) {
				continue
			}
		case len(live.combinations) == 0:
			sums = c.sums(g)
		default:
			continue
		}
		return brokenCage.At(c.number).List(c.placed(g)...).List(c.sign.written(sums)...).Reading(c.cells, g.Digits())
	}
	return nil
}

// veto rejects a digit that would put its cage's target out of reach.
func veto(q *latin.Square, log *puzzle.Log, cell, digit int) bool {
	cages := cagesOf(q)
	c := cages[slices.IndexFunc(cages, func(c *cage) bool { return slices.Contains(c.cells, cell) })]
	digits := append(make([]int, 0, 16), digit)
	for _, other := range c.cells {
		if held := log.Board()[other]; held != 0 {
			digits = append(digits, held)
		}
	}
	if c.inReach(digits, q.Size) {
		return false
	}
	if open := len(c.cells) - len(digits); open > 0 {
		log.Step(cageOutOfReach, cell, digit).Arg("cage", c.number).Arg("target", c.target).Arg("open", open)
	} else {
		log.Step(cageMisses, cell, digit).Arg("cage", c.number).Arg("target", c.target)
	}
	log.List(c.sign.terms(digits)...).Emit()
	return true
}

var cageMisses = puzzle.Declare(trace.Reason{
	Code: "cage-misses", Kind: trace.Reject,
	Args:     []trace.Arg{latin.CellArg, latin.DigitArg, clashingCage, {Name: "target"}, {Name: "sum", Type: "sum"}},
	Name:     trace.Msg("The cage misses its target"),
	Sentence: trace.Msg("{digit} cannot go in {cell}: the {cage} would be {sum}, which is not {target}."),
	Brief:    trace.Msg("{digit} ({sum} is not {target})"),
	Lesson:   trace.Msg("The digit that fills a cage must bring it exactly to its target."),
})

var cageOutOfReach = puzzle.Declare(trace.Reason{
	Code: "cage-out-of-reach", Kind: trace.Reject,
	Args:     []trace.Arg{latin.CellArg, latin.DigitArg, clashingCage, {Name: "target"}, {Name: "open"}, {Name: "sum", Type: "sum"}},
	Name:     trace.Msg("The target is out of reach"),
	Sentence: trace.Msg("{digit} cannot go in {cell}: the {cage} would have {sum} so far, and no {open|digit in its last cell|digits in its other {open} cells} could make {target} with that."),
	Brief:    trace.Msg("{digit} (the cage could not make {target})"),
	Lesson:   trace.Msg("There is no need to wait until a cage is full. A sum can be too large or too small already, and a product must divide its target."),
})
