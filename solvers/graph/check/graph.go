package check

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	paths "example.com/glassbox/solvers/internal/frontier/check"
)

const (
	unit                        = 10_000
	maxNodes, maxEdges, maxCost = 10_000, 50_000, 10_000_000
	// unreachable is the cost from a node that leads to no goal.
	unreachable = -1
)

// What a node's slot holds.
const (
	unseenLook = 1 + iota
	frontierLook
	expandedLook
	routeLook
	walkerLook
)

// arc is one direction of an edge. Its look is what the slot of the way into its node holds, off the route.
type arc struct{ from, to, cost, look int }

type graph struct {
	names     []string
	numbers   map[string]int
	out, in   [][]arc // only the cheapest between two nodes
	estimates []int
	start     int
	goals     []int
	isGoal    map[int]bool
	edgeCosts map[int]bool // every cost that an edge has
	toGoal    []int        // once it is needed
}

const name = `("[^"]+"|[^"]+?)`

var (
	edgeLine    = regexp.MustCompile(`^` + name + ` (->?) ` + name + ` ([\d.]+)$`)
	settingLine = regexp.MustCompile(`^(start|goal|node): ` + name + `$`)
	factLine    = regexp.MustCompile(`^(h|at)\(` + name + `\) = (.+)$`)
)

// readGraph reads the normal form, in which the edges number the nodes.
func readGraph(input string) (*graph, error) {
	g := &graph{numbers: map[string]int{}, isGoal: map[int]bool{}, edgeCosts: map[int]bool{}}
	var starts, goals []string
	edges, where, ok := 0, map[[2]int]int{}, true
	for line := range strings.SplitSeq(strings.TrimSpace(input), "\n") {
		if m := edgeLine.FindStringSubmatch(line); m != nil {
			from, to := g.number(m[1]), g.number(m[3])
			var cost int
			cost, ok = readCost(m[4])
			g.join(arc{from, to, cost, 4*edges + 1}, where)
			if m[2] == "-" {
				g.join(arc{to, from, cost, 4*edges + 3}, where)
			}
			edges, g.edgeCosts[cost], ok = edges+1, true, ok && from != to
		} else if m = factLine.FindStringSubmatch(line); m != nil {
			if node := g.number(m[2]); m[1] == "h" {
				g.estimates[node], ok = readCost(m[3])
			}
		} else if m = settingLine.FindStringSubmatch(line); m == nil {
			ok = false
		} else {
			switch m[1] {
			case "start":
				starts = append(starts, m[2])
			case "goal":
				goals = append(goals, m[2])
			default:
				g.number(m[2])
			}
		}
		if !ok || len(g.names) > maxNodes || edges > maxEdges {
			return nil, paths.Unreadable()
		}
	}
	if len(starts) != 1 || len(goals) == 0 || len(goals) > maxNodes {
		return nil, paths.Unreadable()
	}
	g.start = g.number(starts[0])
	for _, name := range goals {
		goal := g.number(name)
		g.goals, g.isGoal[goal] = append(g.goals, goal), true
	}
	g.in = make([][]arc, len(g.names))
	for _, a := range slices.Concat(g.out...) {
		g.in[a.to] = append(g.in[a.to], a)
	}
	return g, nil
}

func readCost(word string) (int, bool) {
	n, err := strconv.ParseFloat(word, 64)
	return int(math.Round(n * unit)), err == nil && 0 <= n && n <= maxCost
}

func (g *graph) number(name string) int {
	name = strings.Trim(name, `"`)
	if _, known := g.numbers[name]; !known {
		g.numbers[name] = len(g.names)
		g.names, g.out, g.estimates = append(g.names, name), append(g.out, nil), append(g.estimates, 0)
	}
	return g.numbers[name]
}

// join adds an arc, given where in out each pair of nodes has one already.
func (g *graph) join(a arc, where map[[2]int]int) {
	ends := [2]int{a.from, a.to}
	if i, known := where[ends]; !known {
		where[ends], g.out[a.from] = len(g.out[a.from]), append(g.out[a.from], a)
	} else if a.cost < g.out[a.from][i].cost {
		g.out[a.from][i] = a
	}
}

func (g *graph) arc(from, to int) (arc, bool) {
	for _, a := range g.out[from] {
		if a.to == to {
			return a, true
		}
	}
	return arc{}, false
}

func (g *graph) startingBoard() []int {
	board := append(slices.Repeat([]int{unseenLook}, len(g.names)), make([]int, len(g.names))...)
	board[g.start] = frontierLook
	return append(append(board, 1), slices.Repeat([]int{2}, len(g.goals))...)
}

// costToGoal returns the cost of the cheapest route from a node, or unreachable.
func (g *graph) costToGoal(node int) int {
	if g.toGoal != nil {
		return g.toGoal[node]
	}
	g.toGoal = slices.Repeat([]int{unreachable}, len(g.names))
	frontier := paths.New(paths.Dijkstra, g.goals[0], func(int) int { return 0 })
	for _, goal := range g.goals[1:] {
		frontier.Offer(nil, goal, 0)
	}
	for frontier.Waiting() > 0 {
		n := frontier.Pop(1)
		g.toGoal[n.State] = n.Cost
		for _, a := range g.in[n.State] {
			frontier.Offer(n, a.from, a.cost)
		}
	}
	return g.toGoal[node]
}
