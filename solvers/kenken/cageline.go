package kenken

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
	"example.com/glassbox/solvers/puzzle"
)

var cageLine = latin.NewTechnique(trace.Reason{
	Code: "cage-line", Rank: 15, Weight: trace.Key,
	Args: []trace.Arg{
		{Name: "cage", Type: "cage", Role: trace.Subject}, {Name: "left", Type: "sums-or"},
		{Name: "unit", Type: latin.InUnitType, Role: trace.Because}, {Name: "digits", Type: "[]" + latin.DigitType}, latin.RemovedArg,
	},
	Name:     trace.Msg("A cage claims a digit"),
	Sentence: trace.Msg("By its pencil marks, the {cage} must be {left}. However it is filled, it puts {digits} in {unit}. So strike {removed}."),
	Brief:    trace.Msg("the {cage} claims {digits} in {unit}"),
	Lesson:   trace.Msg("If every way to fill a cage puts a digit in one row or column, the rest of that line cannot have it, even before you know which cell it is in."),
	Questions: []trace.Question{
		{Topic: trace.WhichValue, Answer: "digits", Prompt: trace.Msg("Going by the pencil marks of the {cage}, which digit is sure to be in one of its empty cells in {unit}?")},
		nameTheRule("hidden-single", "naked-single", "cage-last-cell", "line-sum"),
	},
}, findCageLine)

func findCageLine(g *latin.Grid, r *puzzle.Reason) *latin.Deduction {
	return eachOpenCage(g, func(c *cage, live *survey) *latin.Deduction {
		for unit, cells := range g.Units {
			claimed := live.claims[unit]
			if claimed == 0 {
				continue
			}
			var struck []latin.Candidate
			for _, cell := range cells {
				if slices.Contains(c.cells, cell) {
					claimed &^= latin.SetOf(g.Digit(cell))
					continue
				}
				for digit := range (g.Marks(cell) & claimed).All() {
					struck = append(struck, latin.Candidate{Cell: cell, Digit: digit})
				}
			}
			if struck != nil {
				return latin.Deduce(r, c.number).List(c.sign.written(live.combinations)...).Int(unit).List(claimed.List()...).
					Removed(struck).Reading(c.cells, g.Digits())
			}
		}
		return nil
	})
}
