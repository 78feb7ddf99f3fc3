package csp

import (
	"strconv"

	"example.com/glassbox/recorder/trace"
)

// The types that word arguments.
const (
	nameType       = "name"
	valueType      = "value"
	constraintType = "constraint"
	commentType    = "comment" // a constraint's, in brackets after a space
	arcType        = "arc"
	arcsType       = "arcs"   // the first of some arcs, and how many follow
	domainType     = "domain" // a name, and the values that it can still be
	clashType      = "clash"  // the same, marked as a clash
	pairType       = "pair"
	countsType     = "counts" // a number for each value
)

// maxQuoted is how many letters of a constraint a sentence gives.
const maxQuoted = 300

var pairWording = trace.Same("{name} = {value}")

func (p *problem) types() map[string]trace.Type {
	names, values := trace.Type{Layer: namesLayer}, trace.Type{}
	for _, name := range p.names {
		names.Names = append(names.Names, trace.Same(name.text))
	}
	for _, v := range p.values {
		values.Names = append(values.Names, trace.Same(v.text))
	}
	constraints, comments := trace.Type{}, trace.Type{Names: make([]trace.Text, 1)}
	for i, c := range p.constraints {
		constraints.Names = append(constraints.Names, trace.Same(shortened(c.text, maxQuoted)))
		if c.comment != "" {
			comments.Names = append(comments.Names, make([]trace.Text, i+1-len(comments.Names))...)
			comments.Names[i] = trace.Same(" (“" + c.comment + "”)")
		}
	}
	domain := func(role trace.Role) trace.Type {
		return trace.Type{
			Fields:   []trace.Arg{{Name: "name", Type: nameType, Role: role}, {Name: "values", Type: "either"}},
			Template: trace.Msg("{name} is {values}"),
		}
	}
	comma := trace.Same(", ")
	return map[string]trace.Type{
		nameType: names, valueType: values, constraintType: constraints, commentType: comments, arcType: p.arcNames(),
		domainType: domain(trace.Because), clashType: domain(trace.Clash),
		"either":   {Item: valueType, Join: comma, Last: trace.Msg(" or "), Limit: 10},
		pairType:   {Fields: []trace.Arg{{Name: "name", Type: nameType}, valueArg}, Template: pairWording},
		"count":    {Fields: []trace.Arg{valueArg, {Name: "count"}}, Template: trace.Same("{value} ({count})")},
		countsType: {Item: "count", Join: comma},
		"arc-list": {Item: arcType, Join: comma},
		arcsType: {
			Fields:   []trace.Arg{{Name: "more"}, {Name: "first", Type: "arc-list"}},
			Template: trace.Msg("{first}{more|| and one more| and {more} more}"),
		},
	}
}

// arcNames calls an arc by its other name or, unless there is just one, by its constraint's number.
func (p *problem) arcNames() trace.Type {
	t := trace.Type{Names: make([]trace.Text, 0, len(p.arcs))}
	for _, a := range p.arcs {
		target := numbered(a.constraint)
		if scope := p.constraints[a.constraint].scope; len(scope) == 2 {
			target = p.names[scope[0]+scope[1]-a.name].text
		}
		t.Names = append(t.Names, trace.Same(p.names[a.name].text+"→"+target))
	}
	return t
}

func numbered(constraint int) string { return "#" + strconv.Itoa(constraint+1) }
