package kenken

import (
	"fmt"
	"slices"
	"strconv"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
)

var (
	cageArg   = trace.Arg{Name: "cage", Type: "cage", Role: trace.Because}
	placedArg = trace.Arg{Name: "placed", Type: "[]placed"}
	// heldArg is placedArg as a clause: "r2c4 holds 2 and r4c4 holds 1".
	heldArg = trace.Arg{Name: "placed", Type: "[]held"}
)

// The opening of a sentence about a cage that may have digits in it already.
const (
	theCage = "{placed|The|With {placed}, the|With {placed}, the} {cage}"
)

// placed gives the argument [placedArg].
func (c *cage) placed(g *latin.Grid) (flat []int) {
	for _, cell := range c.cells {
		if digit := g.Digit(cell); digit != 0 {
			flat = append(flat, cell, digit)
		}
	}
	return flat
}

// terms writes digits out with the sign between them. A term is 10 × its sign + its digit.
func (op sign) terms(digits []int) []int {
	terms := slices.Sorted(slices.Values(digits))
	if op == minus || op == divide {
		slices.Reverse(terms)
	}
	for i := 1; i < len(terms); i++ {
		terms[i] += 10 * int(op)
	}
	return terms
}

// company writes out some of the cage's digits. Only a sum or a product has a part that is one too.
func (c *cage) company(digits []int) []int {
	const ampersand = sign(len(signNames))
	if c.sign == minus || c.sign == divide {
		return ampersand.terms(digits)
	}
	return c.sign.terms(digits)
}

// written gives a list of combinations.
func (op sign) written(ks []combination) (flat []int) {
	for _, k := range ks {
		flat = nest(flat, op.terms(k.digits()))
	}
	return flat
}

// nest adds a list within an argument.
func nest(flat, list []int) []int { return append(append(flat, len(list)), list...) }

// nameTheRule asks which technique a step uses, among some that it cannot be.
func nameTheRule(unlike ...string) trace.Question {
	question := latin.NameTheRule()
	question.Unlike = unlike
	return question
}

// cageTypes says how KenKen's own arguments are worded.
func cageTypes(size int, cages []*cage) map[string]trace.Type {
	var names, terms []trace.Text
	for _, c := range cages {
		names = append(names, trace.Msgf("%s cage at %s", c.clue(), cellName(c.cells[0], size)))
	}
	for _, before := range append(signNames[:], " & ") {
		for digit := range 10 {
			terms = append(terms, trace.Same(before+strconv.Itoa(digit)))
		}
	}
	comma, or := trace.Same(", "), trace.Msg(" or ")
	out, digit := trace.Arg{Name: "out", Type: "sums-out"}, latin.DigitArg
	tuple := func(msg trace.MsgID, fields ...trace.Arg) trace.Type {
		return trace.Type{Fields: fields, Template: trace.Msg(msg)}
	}
	return map[string]trace.Type{
		"cage":     {Names: names, Layer: cageLayer},
		"term":     {Names: terms},
		"sum":      {Item: "term"},
		"sums-or":  {Item: "sum", Join: comma, Last: or, Limit: 6},
		"sums-out": {Item: "sum", Join: comma, Last: trace.Msg("none of these:: or "), Limit: 3},

		"held": tuple("{cell} holds {digit}", trace.Arg{Name: "cell", Type: latin.CellType, Role: trace.Because}, digit),

		"lacks": {Item: "lack"},
		"lack": tuple(" Not {out}, because {line|no empty cell of the cage can take the {digit}|{line} already has its {digit}|}.",
			out, digit, trace.Arg{Name: "line", Type: "[]" + latin.InUnitType, Role: trace.Because}),
		"misfits": {Item: "misfit"},
		"misfit": tuple(" Not {out}, because {cell} can take none of those digits.",
			out, trace.Arg{Name: "cell", Type: latin.MarkType, Role: trace.Because}),

		"wants": {Item: "want", Join: trace.Same("; ")},
		"want":  tuple("{digit} would need {rest}", digit, trace.Arg{Name: "rest", Type: "sums-or"}),

		// A share shows its working, unless that is the cage's own clue.
		"share": tuple("the {cage} gives {working||{working} = |{working} = }{amount}",
			cageArg, trace.Arg{Name: "amount"}, trace.Arg{Name: "working", Type: "sums-or"}),
	}
}

func cellName(cell, size int) string { return fmt.Sprintf("r%dc%d", cell/size+1, cell%size+1) }
