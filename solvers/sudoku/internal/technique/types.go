package technique

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
)

// Types holds the types of argument that the techniques add to a view.
var Types = map[string]trace.Type{
	"spot-pair": {Fields: []trace.Arg{markArg("from", trace.From), markArg("to", trace.Link)}, Template: trace.Same("{from}–{to}")},

	"chain-start": {Fields: nodeFields(trace.From), Template: nodeIsFalse},
	"chain-off":   {Fields: nodeFields(trace.WeakLink), Template: nodeIsFalse},
	"chain-on": {
		Fields: append(nodeFields(trace.Link), trace.Arg{Name: "unit", Type: "[]" + latin.InUnitType}),
		Template: trace.Text{
			EN: "{unit|{unit} has its {digit} in {cell}{more|| or {more}| or {more}}|it is {digit}}",
			TR: "{unit|{unit} {digit} rakamı {cell}{more|| ya da {more}| ya da {more}} hücresinde|bu hücre {digit}}",
		},
	},
	"chain-link": {
		Fields:   []trace.Arg{{Name: "off", Type: "chain-off"}, {Name: "on", Type: "chain-on"}},
		Template: trace.Text{EN: "Then {off}, so {on}", TR: "Bu durumda {off}; öyleyse {on}"},
	},
	"chain-links": {Item: "chain-link", Join: trace.Same(". ")},
	"chain-end": {
		Fields: nodeFields(trace.Because),
		Template: trace.Text{
			EN: "{more|{cell} is {digit}|the {digit} is in {cell} or {more}|the {digit} is in {cell} or {more}}",
			TR: "{cell}{more| hücresi| ile {more} hücrelerinden biri|, {more} hücrelerinden biri} {digit}",
		},
	},
}

var nodeIsFalse = trace.Text{
	EN: "{more|{cell} is not {digit}|the {digit} is not in {cell} or {more}|the {digit} is not in {cell}, {more}}",
	TR: "{cell}{more| hücresi| ile {more} hücreleri|, {more} hücrelerinin hiçbiri} {digit} değil",
}

// nodeFields sets a node's first cell apart from the others, so that one arrow reaches a group.
func nodeFields(role trace.Role) []trace.Arg {
	return []trace.Arg{latin.DigitArg, markArg("cell", role), {Name: "more", Type: latin.EitherMark, Role: trace.Because, Value: "digit"}}
}
