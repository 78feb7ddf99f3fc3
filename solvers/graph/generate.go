package graph

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

var generator = &puzzle.Generator{
	Options: []puzzle.Option{{
		Key: "nodes", Free: true, Values: []string{"6", "9", "12", "20"},
		Help: trace.Msg("how many nodes, from 4 to 10,000 (default 9)"),
	}},
	Make: func(_ context.Context, random *rand.Rand, options puzzle.Options) (string, error) {
		nodes, err := options.Int("nodes", 9, 4, maxNodes)
		if err != nil {
			return "", err
		}
		return roadMap(random, nodes), nil
	},
}

// roadMap joins towns on a grid by roads that never cross. No road is shorter than the
// straight line, so that line to the goal, rounded down, is a consistent estimate.
func roadMap(random *rand.Rand, nodes int) string {
	const across, down = 4, 3 // the distances between towns
	columns := int(math.Ceil(math.Sqrt(float64(nodes))))
	apart := func(a, b int) float64 {
		x, y := across*(a%columns-b%columns), down*(a/columns-b/columns)
		return math.Sqrt(float64(x*x + y*y))
	}
	name := func(node int) string {
		const letters = "ABCDEFHIJKLMNOPQRTUVWXYZ" // S and G are the signs of the start and the goal
		if nodes <= len(letters) {
			return letters[node : node+1]
		}
		return fmt.Sprint("N", node+1)
	}
	var out strings.Builder
	fmt.Fprintf(&out, "start: %s\ngoal: %s\n", name(0), name(nodes-1))
	for node := 1; node < nodes; node++ {
		var earlier []int
		if node%columns > 0 {
			earlier = append(earlier, node-1)
		}
		if node >= columns {
			earlier = append(earlier, node-columns)
		}
		// A diagonal toward the goal would end the search before a pupil had anything to do.
		if node >= columns && node%columns < columns-1 {
			earlier = append(earlier, node-columns+1)
		}
		kept := random.IntN(len(earlier)) // so that every town is joined
		for i, other := range earlier {
			if i == kept || random.IntN(2) == 0 {
				fmt.Fprintf(&out, "%s - %s %d\n", name(other), name(node), int(apart(other, node))+random.IntN(5))
			}
		}
	}
	for node := range nodes {
		fmt.Fprintf(&out, "h(%s) = %d\nat(%[1]s) = %[3]d %[4]d\n", name(node), int(apart(node, nodes-1)), across*(node%columns), -down*(node/columns))
	}
	return out.String()
}
