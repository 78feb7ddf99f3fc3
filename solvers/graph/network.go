package graph

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/glassbox/solvers/internal/frontier"
	"example.com/glassbox/solvers/internal/layout"
)

// unit is a cost of 1. Costs are whole numbers, so that sums compare exactly.
const unit = 10_000

// network is a graph with its start and goals. Its nodes are numbered as its edges first name them.
type network struct {
	names     []string
	numbers   map[string]int
	edges     []edge
	out       [][]arc // by node: the cheapest way to each neighbour, in the order of the edges
	estimates []int
	positions []layout.Point // nil unless every node has one; y counts up
	start     int
	goals     []int
	isGoal    []bool
}

type edge struct {
	from, to, cost int
	oneWay         bool
}

// arc is an edge taken in one direction. Its id is twice the edge's index, plus 1 if it is taken backwards.
type arc struct {
	frontier.Move
	id int
}

// tail returns the node that an arc leaves.
func (g *network) tail(id int) int {
	if id%2 == 1 {
		return g.edges[id/2].to
	}
	return g.edges[id/2].from
}

func (g *network) arcBetween(from, to int) (arc, bool) {
	if i := slices.IndexFunc(g.out[from], func(a arc) bool { return a.To == to }); i >= 0 {
		return g.out[from][i], true
	}
	return arc{}, false
}

// Moves implements [frontier.Problem], as do Estimate and IsGoal.
func (g *network) Moves(node int, moves []frontier.Move) []frontier.Move {
	for _, a := range g.out[node] {
		moves = append(moves, a.Move)
	}
	return moves
}

func (g *network) Estimate(node int) int { return g.estimates[node] }
func (g *network) IsGoal(node int) bool  { return g.isGoal[node] }

func (g *network) hasEstimates() bool { return slices.Max(g.estimates) > 0 }

func (g *network) hasEqualCosts() bool {
	return !slices.ContainsFunc(g.edges, func(e edge) bool { return e.cost != g.edges[0].cost })
}

func (g *network) namesOf(nodes []int) string {
	names := make([]string, len(nodes))
	for i, node := range nodes {
		names[i] = g.names[node]
	}
	return strings.Join(names, ", ")
}

func costText(cost int) string { return strconv.FormatFloat(float64(cost)/unit, 'f', -1, 64) }

var plainName = regexp.MustCompile(`^[\pL\pN][\pL\pN\pM ._'’]*$`)

// normalForm writes the graph as an edge a line.
func (g *network) normalForm() string {
	names := make([]string, len(g.names))
	for node, name := range g.names {
		if names[node] = name; !plainName.MatchString(name) {
			names[node] = `"` + name + `"`
		}
	}
	var out strings.Builder
	fmt.Fprintf(&out, "start: %s\n", names[g.start])
	for _, goal := range g.goals {
		fmt.Fprintf(&out, "goal: %s\n", names[goal])
	}
	joined := 0
	for _, e := range g.edges {
		sign := "-"
		if e.oneWay {
			sign = "->"
		}
		fmt.Fprintf(&out, "%s %s %s %s\n", names[e.from], sign, names[e.to], costText(e.cost))
		joined = max(joined, e.from+1, e.to+1)
	}
	for _, name := range names[joined:] {
		fmt.Fprintf(&out, "node: %s\n", name)
	}
	if g.hasEstimates() {
		for node, estimate := range g.estimates {
			fmt.Fprintf(&out, "h(%s) = %s\n", names[node], costText(estimate))
		}
	}
	for node, p := range g.positions {
		fmt.Fprintf(&out, "at(%s) = %s %s\n", names[node], strconv.FormatFloat(p.X, 'f', -1, 64), strconv.FormatFloat(p.Y, 'f', -1, 64))
	}
	return strings.TrimSuffix(out.String(), "\n")
}
