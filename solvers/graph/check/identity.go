package check

import (
	"fmt"
	"slices"
)

// Identity implements departure.Identified. The edges may come in any order, and the nodes stand anywhere.
func (g *graph) Identity() string {
	var facts []string
	for node, name := range g.names {
		facts = append(facts, fmt.Sprintf("%q %d %t %t", name, g.estimates[node], node == g.start, g.isGoal[node]))
		for _, a := range g.out[node] {
			facts = append(facts, fmt.Sprintf("%q %q %d", name, g.names[a.to], a.cost))
		}
	}
	slices.Sort(facts)
	return fmt.Sprint(facts)
}
