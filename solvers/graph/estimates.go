package graph

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/frontier"
	"example.com/glassbox/solvers/puzzle"
)

// backwards is the graph with its arcs turned round, and one more state that leads to every goal.
type backwards struct {
	into    [][]frontier.Move
	reached []bool
}

func (b backwards) Moves(node int, moves []frontier.Move) []frontier.Move {
	return append(moves, b.into[node]...)
}
func (b backwards) Estimate(int) int { return 0 }
func (b backwards) IsGoal(int) bool  { return false }
func (b backwards) Visit(v *frontier.Visit) int {
	b.reached[v.State] = true
	return 0
}

// wayOn is the cheapest way from a node to a goal.
type wayOn struct {
	exists     bool
	cost, next int
}

// waysOn returns each node's way, by Dijkstra's algorithm from the goals.
func (g *network) waysOn() []wayOn {
	source := len(g.names)
	b := backwards{make([][]frontier.Move, source+1), make([]bool, source+1)}
	for from, arcs := range g.out {
		for _, a := range arcs {
			b.into[a.To] = append(b.into[a.To], frontier.Move{To: from, Cost: a.Cost})
		}
	}
	for _, goal := range g.goals {
		b.into[source] = append(b.into[source], frontier.Move{To: goal})
	}
	search := frontier.Search{Problem: b, Order: frontier.Dijkstra}
	search.Solve(source)
	ways := make([]wayOn, source)
	for node := range ways {
		ways[node] = wayOn{b.reached[node], search.Node(node).Cost, search.Node(node).Parent}
	}
	return ways
}

// judgeEstimates says what kind the estimates are, naming the first node or edge that fails.
func (g *network) judgeEstimates(log *puzzle.Log) (isAdmissible bool) {
	if !g.hasEstimates() {
		log.Step(noEstimates).Emit()
		return true
	}
	for node, way := range g.waysOn() {
		if way.exists && g.estimates[node] > way.cost {
			log.Step(tooHigh, node).Arg("h", g.estimates[node]).Arg("cost", way.cost).Emit()
			return false
		}
	}
	for from, arcs := range g.out {
		for _, a := range arcs {
			if before, after := g.estimates[from], g.estimates[a.To]; before > a.Cost+after {
				log.Step(inconsistent, from, a.To).Arg("before", before).Arg("after", after).Arg("cost", a.Cost).Emit()
				return true
			}
		}
	}
	log.Step(consistent).Emit()
	return true
}

func declareJudgement(r trace.Reason) *puzzle.Reason {
	r.Kind, r.Weight, r.Chapter = trace.Conclude, trace.Key, trace.Msg("The estimates")
	return puzzle.Declare(r)
}

var noEstimates = declareJudgement(trace.Reason{
	Code:     "no-estimates",
	Name:     trace.Msg("No estimates"),
	Sentence: trace.Msg("Every estimate is 0. That is admissible and consistent, but tells the search nothing about where the goal is."),
	Lesson:   trace.Msg("An estimate, h, guesses the cost from a node to the goal. Give one with a line such as h(A) = 5."),
})

var consistent = declareJudgement(trace.Reason{
	Code:     "consistent",
	Name:     trace.Msg("Admissible and consistent"),
	Sentence: trace.Msg("The estimates are admissible: none is above the true cost to a goal. They are consistent too: along no edge do they fall by more than it costs."),
	Lesson:   trace.Msg("With admissible estimates, A* finds a cheapest route. With consistent ones, it never expands a node twice."),
})

var inconsistent = declareJudgement(trace.Reason{
	Code: "inconsistent",
	Args: []trace.Arg{
		{Name: "from", Type: "node", Role: trace.Subject}, {Name: "to", Type: "node", Role: trace.Clash},
		{Name: "before", Type: "cost"}, {Name: "after", Type: "cost"}, {Name: "cost", Type: "cost"},
	},
	Name:     trace.Msg("Admissible, but not consistent"),
	Sentence: trace.Msg("The estimates are admissible: none is above the true cost to a goal. But they are not consistent: from {from} to {to} the estimate falls from {before} to {after}, though the edge costs only {cost}."),
	Lesson:   trace.Msg("Where an estimate falls by more than the edge costs, A* may expand a node before it knows the cheapest way there. It must then reopen that node."),
})

var tooHigh = declareJudgement(trace.Reason{
	Code:     "not-admissible",
	Args:     []trace.Arg{{Name: "node", Type: "node", Role: trace.Subject}, {Name: "h", Type: "cost"}, {Name: "cost", Type: "cost"}},
	Name:     trace.Msg("Not admissible"),
	Sentence: trace.Msg("The estimates are not admissible, and so not consistent: {node} is estimated at {h}, but its cheapest way to a goal costs only {cost}."),
	Lesson:   trace.Msg("An estimate that is too high can make the best way look bad, so that the search never tries it."),
})
