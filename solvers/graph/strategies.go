package graph

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/frontier"
	"example.com/glassbox/solvers/puzzle"
)

// strategy completes s with the frontier search, given the line that says which node
// it takes, and any about neighbours that it has found before.
func (m *method) strategy(s *puzzle.Strategy, take trace.Text, known ...puzzle.Line) *puzzle.Strategy {
	if usesEstimates(m.order) {
		s.Pseudocode = []puzzle.Line{{
			Text:    trace.Msg("check the estimates (the search itself does not need this)"),
			Reasons: []*puzzle.Reason{noEstimates, consistent, inconsistent, tooHigh},
		}}
	}
	ending := slices.DeleteFunc([]*puzzle.Reason{traceBack, m.sure.Reason, m.unsure.Reason}, func(r *puzzle.Reason) bool { return r == nil })
	s.Pseudocode = slices.Concat(s.Pseudocode, []puzzle.Line{
		{Text: trace.Msg("expand the start"), Reasons: []*puzzle.Reason{setOut}},
		{Text: trace.Msg("while the frontier is not empty:")},
		{Indent: 1, Text: take, Reasons: []*puzzle.Reason{m.expand}},
		{Indent: 1, Text: trace.Msg("if it is a goal, trace the route back, and stop"), Reasons: ending},
		{Indent: 1, Text: trace.Msg("put its new neighbours on the frontier")},
	}, known, []puzzle.Line{{Text: trace.Msg("there is no route"), Reasons: []*puzzle.Reason{noRoute}}})
	s.Grounds, s.Solve = true, m.solve
	return s
}

var keepCheaper = puzzle.Line{Indent: 1, Text: trace.Msg("if this is a cheaper way to a waiting neighbour, keep it")}

var astar = (&method{
	order: frontier.AStar, sure: frontier.ShortestByTotal,
	expand: declareByTotal("lowest-total", trace.Msg("The lowest total"),
		trace.Msg("The total f = g + h is what a route through the node would cost if the estimate were right. The lowest total is the best hope.")),
	unsure: frontier.Unsure("unsure-by-estimate",
		trace.Msg("{result} It is not sure to be the shortest, because the estimates are not admissible."),
		trace.Msg("A* is sure of its route only if no estimate is too high.")),
}).strategy(&puzzle.Strategy{
	ID:       "astar",
	Name:     trace.Msg("A* search"),
	Idea:     trace.Msg("Give each node a total: the cost of reaching it (g), plus an estimate of what is left (h). Always expand the node with the lowest total (f)."),
	Cost:     trace.Msg("It expands every node whose total is below the cost of the best route. The better the estimates, the fewer those are."),
	Weakness: trace.Msg("Estimates that are too high can make it miss the cheapest route, and inconsistent ones make it expand nodes again."),
}, trace.Msg("take the frontier node with the lowest f = g + h"), keepCheaper,
	puzzle.Line{Indent: 1, Text: trace.Msg("if it is a cheaper way to an expanded one, reopen that"), Reasons: []*puzzle.Reason{reopen}})

var reopen = declareByTotal("reopen", trace.Msg("Reopening a node"),
	trace.Msg("A cheaper way to an expanded node may make all that lies beyond it cheaper too. So the node goes back on the frontier."))

func declareByTotal(code string, name, lesson trace.Text) *puzzle.Reason {
	return declareExpansion(trace.Msg("Which of these nodes does A* expand next?"), trace.Reason{
		Code: code, Name: name, Lesson: lesson,
		Args:     []trace.Arg{{Name: "g", Type: "cost"}, {Name: "h", Type: "cost"}, {Name: "f", Type: "cost"}},
		Sentence: trace.Msg("Expand {node}: {g} so far + {h} estimated = {f}, the lowest on the frontier. {behind||Next best is {behind}, with {next}. |}{further||{further} ties with it, but has a larger estimate. |}{later||{later} ties with it, but joined later. |}{news}"),
		Brief:    trace.Same("{node} ({g} + {h} = {f})"),
		Questions: []trace.Question{
			{Topic: trace.WhichValue, Answer: "f", Prompt: trace.Msg("A* expands {node} next. Add up the edges that it was reached by, and its estimate. What is its total, f?")},
			whatCost, // for a worksheet, where the line before often gives the total
		},
	})
}

var dijkstra = (&method{
	order: frontier.Dijkstra,
	expand: declareExpansion(trace.Msg("Which of these nodes does Dijkstra's algorithm expand next?"), trace.Reason{
		Code: "lowest-cost", Args: []trace.Arg{{Name: "g", Type: "cost"}},
		Name:      trace.Msg("The cheapest to reach"),
		Sentence:  trace.Msg("Expand {node}: it costs {g} to reach, the lowest on the frontier. {behind||Next best is {behind}, with {next}. |}{later||{later} ties with it, but joined later. |}{news}"),
		Brief:     trace.Same("{node} ({g})"),
		Lesson:    trace.Msg("The cheapest node on the frontier cannot be reached more cheaply, since any other way passes through a node that costs as much or more."),
		Questions: []trace.Question{whatCost},
	}),
	sure: frontier.Sure("shortest-by-cost",
		trace.Msg("{result} No route is shorter: every node that is cheaper to reach was expanded first."),
		trace.Msg("No cost is negative, so a route never gets cheaper by going on.")),
}).strategy(&puzzle.Strategy{
	ID:       "dijkstra",
	Name:     trace.Msg("Dijkstra's algorithm"),
	Idea:     trace.Msg("Always expand the node that is cheapest to reach (g). This is also called uniform-cost search."),
	Cost:     trace.Msg("It expands every node that is cheaper to reach than the goal."),
	Weakness: trace.Msg("It has no idea where the goal is, so it searches as hard away from it as towards it."),
}, trace.Msg("take the frontier node with the lowest g"), keepCheaper)

var bfs = (&method{
	order: frontier.BreadthFirst, sure: frontier.ShortestByMoves,
	expand: declareExpansion(trace.Msg("Which of these nodes does breadth-first search expand next?"), trace.Reason{
		Code: "fewest-moves", Args: []trace.Arg{{Name: "moves"}},
		Name:      trace.Msg("The fewest moves"),
		Sentence:  trace.Msg("Expand {node}: {moves} {moves|move|moves} from the start, the fewest on the frontier. {behind||Next best is {behind}, with {next}. |}{later||{later} ties with it, but joined later. |}{news}"),
		Brief:     trace.Same("{node} ({moves})"),
		Lesson:    trace.Msg("Breadth-first search finishes all the nodes at one distance before it goes a move further."),
		Questions: []trace.Question{howManyMoves},
	}),
	unsure: frontier.Unsure("unsure-by-costs",
		trace.Msg("{result} It is not sure to be the shortest: no path has fewer moves, but here some moves cost more than others, and breadth-first search ignores that."),
		trace.Msg("The fewest moves make the cheapest path only when all moves cost the same. Otherwise use Dijkstra's algorithm or A*.")),
}).strategy(&puzzle.Strategy{
	ID:       "bfs",
	Name:     trace.Msg("Breadth-first search"),
	Idea:     trace.Msg("Expand every node one move from the start, then every node two moves away, and so on. The frontier is a queue: first in, first out."),
	Cost:     trace.Msg("It expands every node that is fewer moves away than the goal."),
	Weakness: trace.Msg("It counts edges and not costs, so it prefers one dear edge to two cheap ones."),
}, trace.Msg("take the frontier node that is the fewest moves from the start"))

var whatCost = trace.Question{Topic: trace.WhichValue, Answer: "g", Prompt: trace.Msg("Add up the edges that {node} was reached by. What does it cost to get there?")}

var howManyMoves = trace.Question{Topic: trace.WhichValue, Answer: "moves", Prompt: trace.Msg("Follow the edges that {node} was reached by. How many moves is it from the start?")}

var dfs = (&method{
	order: frontier.DepthFirst,
	expand: declareExpansion(trace.Msg("Which of these nodes does depth-first search expand next?"), trace.Reason{
		Code: "most-moves", Args: []trace.Arg{{Name: "moves"}},
		Name:      trace.Msg("The deepest node"),
		Sentence:  trace.Msg("Expand {node}: {moves} {moves|move|moves} from the start, the most on the frontier. {behind||Next best is {behind}, with {next}. |}{later||{later} ties with it, but joined later. |}{news}"),
		Brief:     trace.Same("{node} ({moves})"),
		Lesson:    trace.Msg("The deepest nodes on the frontier are those found last. So the search follows one line to its end before it tries another."),
		Questions: []trace.Question{howManyMoves},
	}),
	unsure: frontier.Unsure("unsure-by-depth",
		trace.Msg("{result} It is not sure to be the shortest: depth-first search keeps the first path that it finds, and compares it with no other."),
		trace.Msg("Depth-first search finds a route if there is one. In a graph with cycles, it may be far from the shortest.")),
}).strategy(&puzzle.Strategy{
	ID:       "dfs",
	Name:     trace.Msg("Depth-first search"),
	Idea:     trace.Msg("Keep going from the last node, trying its edges in the order in which they are written. At a dead end, go back to the last edge that was not taken."),
	Cost:     trace.Msg("It is a matter of luck: it may go straight to the goal, or expand the whole graph first."),
	Weakness: trace.Msg("It keeps the first path that it finds, however much that winds."),
}, trace.Msg("take the frontier node that is the most moves from the start"),
	puzzle.Line{Indent: 1, Text: trace.Msg("reach its waiting neighbours from here too")})

var greedy = (&method{
	order: frontier.Greedy, unsure: frontier.UnsureByGreed,
	expand: declareExpansion(trace.Msg("Which of these nodes does greedy search expand next?"), trace.Reason{
		Code: "lowest-estimate", Args: []trace.Arg{{Name: "h", Type: "cost"}},
		Name:     trace.Msg("The lowest estimate"),
		Sentence: trace.Msg("Expand {node}: its estimate is {h}, the lowest on the frontier. {behind||Next best is {behind}, with {next}. |}{later||{later} ties with it, but joined later. |}{news}"),
		Brief:    trace.Same("{node} ({h})"),
		Lesson:   trace.Msg("Greedy search goes wherever looks nearest to the goal, whatever it has cost to get there."),
	}),
}).strategy(&puzzle.Strategy{
	ID:       "greedy",
	Name:     trace.Msg("Greedy best-first search"),
	Idea:     trace.Msg("Always expand the node with the lowest estimate (h), which looks nearest to the goal."),
	Cost:     trace.Msg("With good estimates it expands few nodes besides those of its route."),
	Weakness: trace.Msg("It forgets what the way so far has cost, so its route may not be the cheapest."),
}, trace.Msg("take the frontier node with the lowest h"))
