package kenken

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
	"example.com/glassbox/solvers/puzzle"
)

var lastCell = latin.NewTechnique(trace.Reason{
	Code: "cage-last-cell", Rank: 5, Weight: trace.Routine,
	Args: []trace.Arg{latin.CellArg, latin.DigitArg, cageArg, heldArg, {Name: "sum", Type: "sum"}, {Name: "target"}},
	Name: trace.Text{EN: "Last cell of a cage", TR: "Kafesin son hücresi"},
	Sentence: trace.Text{
		EN: "{placed|{cell} is a cage by itself, so it holds its target, {digit}|In the {cage}, {placed}. Only {digit} in {cell} completes it: {sum} = {target}|In the {cage}, {placed}. Only {digit} in {cell} completes it: {sum} = {target}}.",
		TR: "{placed|{cell} hücresi tek başına bir kafes; öyleyse içine hedefi olan {digit} yazılır|{cage} kafesinde {placed} var. Kafesi ancak {cell} hücresine gelecek {digit} tamamlar: {sum} = {target}|{cage} kafesinde {placed} var. Kafesi ancak {cell} hücresine gelecek {digit} tamamlar: {sum} = {target}}.",
	},
	Brief: trace.Text{EN: "{cell} = {digit} ({placed|a cage by itself|{sum} = {target}|{sum} = {target}})", TR: "{cell} = {digit} ({placed|tek hücreli kafes|{sum} = {target}|{sum} = {target}})"},
	Lesson: trace.Text{
		EN: "When a cage has one empty cell, work backwards from its target to find the missing digit.",
		TR: "Bir kafeste tek boş hücre kalınca eksik rakam, hedeften geriye doğru hesaplanarak bulunur.",
	},
	Questions: []trace.Question{{Topic: trace.WhichValue, Answer: "digit", Prompt: trace.Text{
		EN: "{cell} is the only empty cell of its cage. Which digit goes there?", TR: "{cell}, kafesinin tek boş hücresi. Buraya hangi rakam gelir?",
	}}},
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
		return latin.Deduce(r, open[0], digit, c.number).List(c.placed(g)...).List(c.sign.terms(k.digits())...).Int(c.target).
			Put(open[0], digit).Reading(c.cells, g.Digits())
	})
}
