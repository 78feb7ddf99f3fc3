package technique

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
)

// Types holds the types of argument that the techniques add to a view.
var Types = map[string]trace.Type{
	// These only draw arrows.
	"spot-pair": arrow(trace.Link, "digit"),
	"bond":      arrow(trace.WeakLink, "x"),
	"wing-arm":  arrow(trace.WeakLink, "taken", digitArg("taken")),

	"chain-start": {Fields: nodeFields(trace.From), Template: nodeIsFalse},
	"chain-off":   {Fields: nodeFields(trace.WeakLink), Template: nodeIsFalse},
	"chain-on": {
		Fields:   append(nodeFields(trace.Link), trace.Arg{Name: "unit", Type: "[]" + latin.InUnitType}),
		Template: trace.Msg("{unit|{unit} has its {digit} in {cell}{more|| or {more}|, {more}}|it is {digit}}"),
	},
	"chain-link": {
		Fields:   []trace.Arg{{Name: "off", Type: "chain-off"}, {Name: "on", Type: "chain-on"}},
		Template: trace.Msg("Then {off}, so {on}"),
	},
	"chain-links": {Item: "chain-link", Join: trace.Same(". ")},
	"chain-end": {
		Fields:   nodeFields(trace.Because),
		Template: trace.Msg("{more|{cell} is {digit}|the {digit} is in {cell} or {more}|the {digit} is in {cell}, {more}}"),
	},
}

var nodeIsFalse = trace.Msg("{more|{cell} is not {digit}|the {digit} is not in {cell} or {more}|the {digit} is not in {cell}, {more}}")

// nodeFields sets a node's first cell apart from the others, so that one arrow reaches a group.
func nodeFields(role trace.Role) []trace.Arg {
	groupRole := trace.From
	if role == trace.Because {
		groupRole = role
	}
	return []trace.Arg{latin.DigitArg, markArg("cell", role), {Name: "more", Type: latin.EitherMark, Role: groupRole, Value: "digit"}}
}

// arrow returns a tuple that, after the leading fields, has two cells whose candidate value it joins.
func arrow(role trace.Role, value string, leading ...trace.Arg) trace.Type {
	from := trace.Arg{Name: "from", Type: latin.MarkType, Role: trace.From, Value: value}
	to := trace.Arg{Name: "to", Type: latin.MarkType, Role: role, Value: value}
	return trace.Type{Fields: append(leading, from, to), Template: trace.Same("{from}–{to}")}
}
