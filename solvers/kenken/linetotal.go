package kenken

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
	"example.com/glassbox/solvers/puzzle"
)

var (
	lineSum = lineTotal(plus, trace.Reason{
		Code: "line-sum", Rank: 30,
		Name:   trace.Msg("Sum of a line"),
		Lesson: trace.Msg("Every row and column holds the same digits, so each has the same sum. Take away what is known, and the cells left over make a hidden cage."),
		Sentence: trace.Msg("The digits in {lines} add up to {total}. Of that, {shares}{placed||; also, {placed}|; also, {placed}}. " +
			"{cells|That leaves {rest} for {cells}, so|So {cells} add up to {rest}, and their marks allow only {left}. Keep the marks that can make this, and} strike {removed}."),
	}, trace.Msg("The digits in {lines} add up to {total}. Use the cages and digits there: what must {cells} {cells|be|add up to}?"))

	lineProduct = lineTotal(times, trace.Reason{
		Code: "line-product", Rank: 31,
		Name:   trace.Msg("Product of a line"),
		Lesson: trace.Msg("Every row and column holds the same digits, so each has the same product. Divide by what is known, and the cells left over make a hidden cage."),
		Sentence: trace.Msg("The digits in {lines} multiply to {total}. Of that, {shares}{placed||; also, {placed}|; also, {placed}}. " +
			"{cells|That leaves {rest} for {cells}, so|So {cells} multiply to {rest}, and their marks allow only {left}. Keep the marks that can make this, and} strike {removed}."),
	}, trace.Msg("The digits in {lines} multiply to {total}. Use the cages and digits there: what must {cells} {cells|be|multiply to}?"))
)

// A person works with one line or two, and a hidden cage of a few cells.
const (
	maxLines  = 2
	maxHidden = 3
)

func lineTotal(op sign, reason trace.Reason, prompt trace.Text) latin.Technique {
	reason.Weight = trace.Key
	reason.Args = []trace.Arg{
		{Name: "cells", Type: "[]" + latin.CellType, Role: trace.Subject}, {Name: "lines", Type: "[]" + latin.InUnitType, Role: trace.Because},
		{Name: "total"}, {Name: "shares", Type: "[]share"}, heldArg, {Name: "rest"}, {Name: "left", Type: "sums-or"}, latin.RemovedArg,
	}
	reason.Questions = []trace.Question{
		{Topic: trace.WhichValue, Answer: "rest", Prompt: prompt},
		nameTheRule("hidden-single", "naked-pair", "cage-line", "x-wing"),
	}
	return latin.NewTechnique(reason, func(g *latin.Grid, r *puzzle.Reason) *latin.Deduction {
		var best *latin.Deduction
		limit := maxHidden // the smallest hidden cage is the easiest to follow
		for count := 1; count <= maxLines; count++ {
			for first := range g.Units {
				if first%g.Size+count > g.Size {
					continue
				}
				if d, cells := findHiddenCage(g, r, op, []int{first, first + 1}[:count], limit); d != nil {
					best, limit = d, cells-1
				}
			}
		}
		return best
	})
}

// findHiddenCage takes what is known away from the total of some lines. It also
// returns the number of cells that are left over, which must be at most limit.
func findHiddenCage(g *latin.Grid, r *puzzle.Reason, op sign, lines []int, limit int) (*latin.Deduction, int) {
	var cells, everyDigit []int
	for _, line := range lines {
		cells, everyDigit = append(cells, g.Units[line]...), append(everyDigit, g.Digits().List()...)
	}
	var shares, placed, known, read []int
	for _, c := range cagesOf(g.Square) {
		if amount, ok := c.share(g, op, cells); ok {
			var working []int
			if c.sign != op { // otherwise its clue alone gives the amount
				working, read = op.written(c.fillings(g).combinations), append(read, c.cells...)
			}
			shares, known = nest(append(shares, c.number, amount), working), append(known, amount)
			cells = slices.DeleteFunc(cells, func(cell int) bool { return slices.Contains(c.cells, cell) })
		}
	}
	hidden := &cage{sign: op}
	for _, cell := range slices.Sorted(slices.Values(cells)) {
		if digit := g.Digit(cell); digit != 0 {
			placed, known = append(placed, cell, digit), append(known, digit)
		} else {
			hidden.cells = append(hidden.cells, cell)
		}
	}
	total := op.of(everyDigit)
	if hidden.target = total - op.of(known); op == times {
		hidden.target = total / op.of(known)
	}
	if shares == nil || hidden.cells == nil || len(hidden.cells) > limit || op.of(append(known, hidden.target)) != total {
		return nil, 0
	}
	live := hidden.fillings(g)
	var struck []latin.Candidate
	for i, cell := range hidden.cells {
		for digit := range (g.Marks(cell) &^ live.digits[i]).All() {
			struck = append(struck, latin.Candidate{Cell: cell, Digit: digit})
		}
	}
	if struck == nil || live.combinations == nil {
		return nil, 0
	}
	return latin.Deduce(r).List(hidden.cells...).List(lines...).Int(total).List(shares...).List(placed...).Int(hidden.target).
		List(hidden.sign.written(live.combinations)...).Removed(struck).Reading(append(read, cells...), g.Digits()), len(hidden.cells)
}

// share returns what the cage adds to a sum or a product, if it lies within the
// given cells and gives the same however it is filled. A cage of one cell counts as a placed digit.
func (c *cage) share(g *latin.Grid, op sign, within []int) (amount int, known bool) {
	if c.sign == equals || slices.ContainsFunc(c.cells, func(cell int) bool { return !slices.Contains(within, cell) }) {
		return 0, false
	}
	live := c.fillings(g)
	if live == nil || live.combinations == nil {
		return 0, false
	}
	amount = op.of(live.combinations[0].digits())
	return amount, !slices.ContainsFunc(live.combinations, func(k combination) bool { return op.of(k.digits()) != amount })
}

// of returns the sum or the product of some numbers.
func (op sign) of(numbers []int) int {
	sum, product := 0, 1
	for _, n := range numbers {
		sum, product = sum+n, product*n
	}
	if op == times {
		return product
	}
	return sum
}
