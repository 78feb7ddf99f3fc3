package kenken

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
	"example.com/glassbox/solvers/puzzle"
)

var lastCell = latin.NewTechnique(trace.Reason{
	Code: "cage-last-cell", Rank: 5, Weight: trace.Routine,
	Args:      []trace.Arg{latin.CellArg, latin.DigitArg, cageArg, heldArg, {Name: "sum", Type: "sum"}, {Name: "target"}},
	Name:      trace.Msg("Last cell of a cage"),
	Sentence:  trace.Msg("{placed|{cell} is a cage by itself, so it holds its target, {digit}|In the {cage}, {placed}. Only {digit} in {cell} completes it: {sum} = {target}|In the {cage}, {placed}. Only {digit} in {cell} completes it: {sum} = {target}}."),
	Brief:     trace.Msg("{cell} = {digit} ({placed|a cage by itself|{sum} = {target}|{sum} = {target}})"),
	Lesson:    trace.Msg("When a cage has one empty cell, work backwards from its target to find the missing digit."),
	Questions: []trace.Question{{Topic: trace.WhichValue, Answer: "digit", Prompt: trace.Msg("{cell} is the only empty cell of its cage. Which digit goes there?")}},
}, findLastCell)

func findLastCell(g *latin.Grid, r *puzzle.Reason) *latin.Deduction {
	return eachOpenCage(g, func(c *cage, live *survey) *latin.Deduction {
		if len(live.combinations) > 1 {
			return nil
		}
		open, digits := c.contents(g)
		if len(open) > 1 || len(c.sums(g)) > 1 {
			return nil
		}
		k := live.combinations[0]
		digit := (k - combine(digits)).set().First()
		filled := slices.DeleteFunc(slices.Clone(c.cells), func(cell int) bool { return cell == open[0] })
		return latin.Deduce(r, open[0], digit, c.number).List(c.placed(g)...).List(c.sign.terms(k.digits())...).Int(c.target).
			Put(open[0], digit).Reading(filled, g.Digits())
	})
}
