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
		{Name: "cell", Type: latin.CellType, Role: trace.Subject}, cageArg, placedArg, {Name: "wants", Type: "wants"},
		{Name: "others", Type: "[]" + latin.MarkType, Role: trace.Because}, {Name: "digits", Type: "[]" + latin.DigitType}, latin.RemovedArg,
	},
	Name: trace.Text{EN: "Missing partners", TR: "Eşi olmayan aday"},
	Sentence: trace.Text{
		EN: "Look at {cell} in the {cage}{placed||, which has {placed}|, which has {placed}}. There, {wants}. " +
			"{others|But {others} cannot take that|But {others} cannot take that: a mark is missing, or a digit would repeat in a line}. So strike {digits} from {cell}.",
		TR: "{cage} kafesinde{placed|| {placed} var;| {placed} var;} {cell} hücresine bakın. Buraya {wants}. " +
			"{others|Oysa {others} hücresine bu gelemez|Oysa {others} hücrelerine bunlar gelemez: ya bir aday eksik ya da bir rakam aynı sırada tekrarlanır}. " +
			"Öyleyse {cell} hücresinden {digits} {digits|adayını|adaylarını} silin.",
	},
	Brief: trace.Text{EN: "{cell} loses {digits} (no partner in its cage)", TR: "{cell} hücresinden {digits} silinir (kafeste eşi yok)"},
	Lesson: trace.Text{
		EN: "A pencil mark can stay only if the other cells of its cage can supply the rest of the target.",
		TR: "Bir aday, ancak kafesin öteki hücreleri hedefin kalanını sağlayabiliyorsa yerinde kalır.",
	},
	Questions: []trace.Question{{Topic: trace.WhyFailed, Answer: "digits", Prompt: trace.Text{
		EN: "Look only at the {cage} and its pencil marks. Which mark of {cell} leaves no way to finish the cage?",
		TR: "Yalnızca {cage} kafesine ve adaylarına bakın. {cell} hücresinin hangi adayı seçilirse kafes tamamlanamaz?",
	}}},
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
	var wants []int
	var struck []latin.Candidate
	for digit := range lonely.All() {
		var companies []int
		for _, k := range c.sums(g) {
			if rest := k - combine(digits); rest.set().Has(digit) {
				companies = nest(companies, c.company((rest - one(digit)).digits()))
			}
		}
		wants, struck = nest(append(wants, digit), companies), append(struck, latin.Candidate{Cell: cell, Digit: digit})
	}
	others := slices.DeleteFunc(open, func(other int) bool { return other == cell })
	return latin.Deduce(r, cell, c.number).List(c.placed(g)...).List(wants...).List(others...).List(lonely.List()...).
		Removed(struck).Reading(c.cells, g.Digits())
}
