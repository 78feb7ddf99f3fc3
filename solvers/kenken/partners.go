package kenken

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
	"example.com/glassbox/solvers/puzzle"
)

var partners = latin.NewTechnique(trace.Reason{
	Code: "cage-partners", Rank: 10,
	Args: []trace.Arg{
		{Name: "cell", Type: latin.CellType, Role: trace.Subject}, cageArg, heldArg, {Name: "wants", Type: "wants"},
		{Name: "others", Type: "[]" + latin.MarkType, Role: trace.Because}, {Name: "digits", Type: "[]" + latin.DigitType}, latin.RemovedArg,
		// The digits again, by why the other cells cannot go with them.
		{Name: "unmarked", Type: latin.EitherDigit}, {Name: "repeating", Type: latin.EitherDigit},
	},
	Name: trace.Msg("Missing partners"),
	Sentence: trace.Msg("Look at {cell} in the {cage}{placed||, where {placed}|, where {placed}}. There, {wants}. " +
		"{unmarked||But {others} {others|does|do} not have the marks {repeating|for that|to go with {unmarked}|to go with {unmarked}}. |But {others} {others|does|do} not have the marks {repeating|for that|to go with {unmarked}|to go with {unmarked}}. }{repeating||{unmarked|But|As for {repeating},|As for {repeating},} every way to write that in {others}, using their marks, repeats a digit in a row or a column. |{unmarked|But|As for {repeating},|As for {repeating},} every way to write that in {others}, using their marks, repeats a digit in a row or a column. }So strike {digits} from {cell}."),
	Brief:     trace.Msg("{cell} loses {digits} (no partner in its cage)"),
	Lesson:    trace.Msg("A pencil mark can stay only if the other cells of its cage can supply the rest of the target."),
	Questions: []trace.Question{{Topic: trace.WhyFailed, Answer: "digits", Prompt: trace.Msg("Look only at the {cage} and its pencil marks. Which mark of {cell} leaves no way to finish the cage?")}},
}, findPartners)

// findPartners comes after findCombinations, so each mark is in some combination of its cage.
func findPartners(g *latin.Grid, r *puzzle.Reason) *latin.Deduction {
	return eachOpenCage(g, func(c *cage, live *survey) *latin.Deduction {
		for i, cell := range c.cells {
			if lonely := g.Marks(cell) &^ live.digits[i]; lonely != 0 {
				return c.missingPartners(g, r, cell, lonely)
			}
		}
		return nil
	})
}

func (c *cage) missingPartners(g *latin.Grid, r *puzzle.Reason, cell int, lonely latin.Set) *latin.Deduction {
	open, digits := c.contents(g)
	others := slices.DeleteFunc(open, func(other int) bool { return other == cell })
	var wants []int
	var repeating latin.Set
	var struck []latin.Candidate
	for digit := range lonely.All() {
		var companies []int
		for _, k := range c.sums(g) {
			if rest := k - combine(digits); rest.set().Has(digit) {
				companies = nest(companies, c.company((rest - one(digit)).digits()))
				if haveMarks(g, others, rest-one(digit)) {
					repeating |= latin.SetOf(digit)
				}
			}
		}
		wants, struck = nest(append(wants, digit), companies), append(struck, latin.Candidate{Cell: cell, Digit: digit})
	}
	return latin.Deduce(r, cell, c.number).List(c.placed(g)...).List(wants...).List(others...).List(lonely.List()...).
		Removed(struck).List((lonely &^ repeating).List()...).List(repeating.List()...).Reading(c.cells, g.Digits())
}

// haveMarks reports whether cells could share out some digits by their pencil marks alone.
func haveMarks(g *latin.Grid, cells []int, digits combination) bool {
	if len(cells) == 0 {
		return true
	}
	for digit := range (g.Marks(cells[0]) & digits.set()).All() {
		if haveMarks(g, cells[1:], digits-one(digit)) {
			return true
		}
	}
	return false
}
