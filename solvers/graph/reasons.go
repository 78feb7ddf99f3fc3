package graph

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

var (
	nodeArg = trace.Arg{Name: "node", Type: "node", Role: trace.Subject}
	newsArg = trace.Arg{Name: "news", Type: "news"}
)

func (g *network) types() map[string]trace.Type {
	names := make([]trace.Text, len(g.names))
	for node, name := range g.names {
		names[node] = trace.Same(name)
	}
	return map[string]trace.Type{
		"node": {Names: names, Layer: "nodes"}, "cost": {Scale: unit}, "route": {Item: "node", Join: trace.Same(" → "), Limit: 30},
		"state": {Names: []trace.Text{
			unseen: trace.Msg("undiscovered"), waiting: trace.Msg("frontier"), expanded: trace.Msg("expanded"),
			onRoute: trace.Msg("route"), standing: trace.Msg("you"),
		}},
		"gain": {
			Fields:   []trace.Arg{{Name: "node", Type: "node"}, {Name: "was", Type: "cost"}, {Name: "now", Type: "cost"}},
			Template: trace.Msg("{node} ({now} instead of {was})"),
		},
		// The news is what an expansion does: each list that is not empty has a sentence.
		"news": {
			Fields: []trace.Arg{
				{Name: "goal", Type: "[]node"}, {Name: "added", Type: "[]node"}, {Name: "deeper", Type: "[]node"},
				{Name: "cheaper", Type: "[]gain"}, {Name: "reopened", Type: "[]gain"},
			},
			Template: trace.Msg("{goal|{added|No new node joins the frontier.|{added} joins the frontier.|{added} join the frontier.}|{goal} is a goal, so the search stops.|}{deeper|| {deeper} was waiting already, and is now reached from here.| {deeper} were waiting already, and are now reached from here.}{cheaper|| This is a cheaper way to {cheaper}.| This is a cheaper way to {cheaper}.}{reopened|| A* reopens {reopened}: it was expanded before, but this way is cheaper.| A* reopens {reopened}: they were expanded before, but this way is cheaper.}"),
		},
		"result": {
			Fields:   []trace.Arg{{Name: "goal", Type: "node", Role: trace.Subject}, {Name: "edges"}, {Name: "cost", Type: "cost"}},
			Template: trace.Msg("The route to {goal} has {edges} {edges|edge|edges} and costs {cost}."),
		},
	}
}

// declareExpansion completes a reason whose arguments are its scores, with the one that is compared last.
// The runner-up, if there is one, is in one of three lists: behind, with the score next; further, by its estimate; or later.
func declareExpansion(whichNode trace.Text, r trace.Reason) *puzzle.Reason {
	r.Kind, r.Flat, r.Weight = trace.Try, true, trace.Key
	r.Args = slices.Concat([]trace.Arg{nodeArg}, r.Args, []trace.Arg{
		{Name: "next", Type: r.Args[len(r.Args)-1].Type}, {Name: "behind", Type: "[]node", Role: trace.Because},
		{Name: "further", Type: "[]node", Role: trace.Tie}, {Name: "later", Type: "[]node", Role: trace.Tie}, newsArg,
	})
	r.Questions = append(r.Questions, trace.Question{Topic: trace.WhichPlace, Prompt: whichNode, Answer: "node", Decoys: "behind"})
	return puzzle.Declare(r)
}

var setOut = puzzle.Declare(trace.Reason{
	Code: "set-out", Kind: trace.Try, Flat: true, Weight: trace.Key, Args: []trace.Arg{nodeArg, newsArg},
	Name:     trace.Msg("Setting out"),
	Chapter:  trace.Msg("Setting out"),
	Sentence: trace.Msg("Expand the start, {node}. {news}"),
	Brief:    trace.Same("{node}"),
	Lesson:   trace.Msg("To expand a node is to put its new neighbours on the frontier, where they wait their turn. Each remembers the edge that it was reached by."),
})

var traceBack = puzzle.Declare(trace.Reason{
	Code: "trace-back", Kind: trace.Conclude, Weight: trace.Key,
	Args:     []trace.Arg{{Name: "goal", Type: "node", Role: trace.Subject}, {Name: "route", Type: "route"}},
	Name:     trace.Msg("Tracing the route"),
	Chapter:  trace.Msg("The route"),
	Sentence: trace.Msg("From {goal}, follow the edge that each node was reached by, back to the start. The route is {route}."),
	Lesson:   trace.Msg("Each node remembers only where it was reached from. That is enough to recover the whole route."),
})

var noRoute = puzzle.Declare(trace.Reason{
	Code: "no-route", Kind: trace.Conclude, Weight: trace.Key,
	Args:     []trace.Arg{{Name: "reached"}, {Name: "goals", Type: "[]node", Role: trace.Clash}},
	Name:     trace.Msg("No route"),
	Chapter:  trace.Msg("No route"),
	Sentence: trace.Msg("There is no route to {goals}. The frontier is empty, so the start leads to just {reached} {reached|node|nodes}, itself included, and no goal is among them."),
	Lesson:   trace.Msg("Every neighbour of an expanded node joins the frontier. So once the frontier is empty, everything that can be reached has been expanded."),
})
