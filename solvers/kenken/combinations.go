package kenken

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
	"example.com/glassbox/solvers/puzzle"
)

var combinations = latin.NewTechnique(trace.Reason{
	Code: "cage-combinations", Rank: 6,
	Args: []trace.Arg{
		{Name: "cage", Type: "cage", Role: trace.Subject}, placedArg, {Name: "sums", Type: "sums-or"},
		{Name: "lacks", Type: "lacks"}, {Name: "misfits", Type: "misfits"}, {Name: "jumbled", Type: "sums-out"},
		{Name: "left", Type: "sums-or"}, // empty if no combination is ruled out
		{Name: "digits", Type: "[]" + latin.DigitType}, latin.RemovedArg,
	},
	Name: trace.Msg("Cage combinations"),
	Sentence: trace.Msg(theCage + " {sums|can only be|can be} {sums}.{lacks}{misfits}" +
		"{jumbled|| Not {jumbled}, because no order of it fits the marks.| Not {jumbled}, because no order of these fits the marks.}" +
		"{left|| That leaves {left}.| That leaves {left}.} So strike {digits} from the cage’s marks."),
	Brief:     trace.Msg("the {cage} loses {digits}"),
	Lesson:    trace.Msg("List the sets of digits that make a cage’s target, and cross out those that no longer fit. A digit that is in none of the rest cannot go in the cage."),
	Questions: []trace.Question{nameTheRule("hidden-single", "naked-pair", "cage-line", "line-sum")},
}, findCombinations)

func findCombinations(g *latin.Grid, r *puzzle.Reason) *latin.Deduction {
	return eachOpenCage(g, func(c *cage, live *survey) *latin.Deduction {
		var marked, used latin.Set
		for i, cell := range c.cells {
			if g.Digit(cell) == 0 {
				marked, used = marked|g.Marks(cell), used|live.digits[i]
			}
		}
		if marked == used {
			return nil
		}
		var struck []latin.Candidate
		for _, cell := range c.cells {
			for digit := range (g.Marks(cell) &^ used).All() {
				struck = append(struck, latin.Candidate{Cell: cell, Digit: digit})
			}
		}
		all := c.sums(g)
		lost := slices.DeleteFunc(slices.Clone(all), func(k combination) bool { return slices.Contains(live.combinations, k) })
		d := latin.Deduce(r, c.number).List(c.placed(g)...).List(c.sign.written(all)...)
		holders := c.explainLosses(g, d, lost, marked)
		if len(all) == len(live.combinations) {
			d.List()
		} else {
			d.List(c.sign.written(live.combinations)...)
		}
		return d.List((marked &^ used).List()...).Removed(struck).Reading(slices.Concat(c.cells, holders), g.Digits())
	})
}

// explainLosses gives each lost combination the plainest cause that there is: a
// digit that the cage cannot take, a cell that can take none of its digits, or
// else that no order works. It returns the cells outside the cage that it cites.
func (c *cage) explainLosses(g *latin.Grid, d *latin.Deduction, lost []combination, marked latin.Set) (holders []int) {
	open, digits := c.contents(g)
	placed := combine(digits)
	take := func(failing func(rest latin.Set) bool) (taken []combination) {
		lost = slices.DeleteFunc(lost, func(k combination) bool {
			if failing((k - placed).set()) {
				taken = append(taken, k)
				return true
			}
			return false
		})
		return taken
	}
	var lacks, misfits []int
	for digit := range (g.Digits() &^ marked).All() {
		if out := take(func(rest latin.Set) bool { return rest.Has(digit) }); out != nil {
			line, holder := lineHolding(g, open, digit)
			lacks, holders = nest(append(nest(lacks, c.sign.written(out)), digit), line), append(holders, holder...)
		}
	}
	for _, cell := range open {
		if out := take(func(rest latin.Set) bool { return rest&g.Marks(cell) == 0 }); out != nil {
			misfits = append(nest(misfits, c.sign.written(out)), cell)
		}
	}
	d.List(lacks...).List(misfits...).List(c.sign.written(lost)...)
	return holders
}

// lineHolding looks for a line through all the cells that has a digit already.
// It returns the line and the digit's cell, each as a list of one or none.
func lineHolding(g *latin.Grid, cells []int, digit int) (line, holder []int) {
	for _, unit := range []int{g.Row(cells[0]), g.Column(cells[0])} {
		at := slices.IndexFunc(g.Units[unit], func(cell int) bool { return g.Digit(cell) == digit })
		if at >= 0 && !slices.ContainsFunc(cells, func(cell int) bool { return !slices.Contains(g.Units[unit], cell) }) {
			return []int{unit}, g.Units[unit][at : at+1]
		}
	}
	return nil, nil
}
