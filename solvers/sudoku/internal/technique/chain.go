package technique

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
	"example.com/glassbox/solvers/puzzle"
)

// chainTechnique declares a technique that finds the shortest chain of some kind, and tells it link by link.
func chainTechnique(r trace.Reason, rules chainRules) latin.Technique {
	r.Args = []trace.Arg{
		{Name: "start", Type: "chain-start"}, {Name: "first", Type: "chain-on"}, {Name: "links", Type: "chain-links"},
		{Name: "one", Type: "chain-end"}, {Name: "other", Type: "chain-end"}, latin.RemovedArg,
	}
	r.Weight = trace.Key
	r.Sentence = trace.Msg("If {start}, then {first}. {links}. So either {one}, or {other}. Either way, strike {removed}.")
	r.Questions = []trace.Question{latin.NameTheRule("x-wing", "xy-wing")}
	return latin.NewTechnique(r, func(g *latin.Grid, r *puzzle.Reason) *latin.Deduction {
		gr := graphOf(g)
		if gr == nil {
			return nil
		}
		c := gr.shortestChain(rules)
		if c.strides == nil {
			return nil
		}
		var links []int
		for _, s := range c.strides[1:] {
			links = append(append(links, gr.nodes[s.off].flat()...), gr.flatOn(s)...)
		}
		start, end := gr.nodes[c.strides[0].off].flat(), gr.nodes[c.strides[len(c.strides)-1].on].flat()
		d := latin.Deduce(r).List(start...).List(gr.flatOn(c.strides[0])...).List(links...).List(start...).List(end...).Removed(c.victims)
		for _, s := range c.strides {
			if on := gr.nodes[s.on]; s.unit == inCell {
				d.Reading(on.cells, g.Digits())
			} else {
				d.Reading(g.Units[s.unit], latin.SetOf(on.digit))
			}
		}
		return d
	})
}

// flat returns the fields of a node, as nodeFields declares them.
func (n node) flat() []int {
	return append([]int{n.digit, n.cells[0], len(n.cells) - 1}, n.cells[1:]...)
}

// flatOn returns the fields of a "chain-on".
func (gr *graph) flatOn(s stride) []int {
	if s.unit == inCell {
		return append(gr.nodes[s.on].flat(), 0)
	}
	return append(gr.nodes[s.on].flat(), 1, s.unit)
}
