// Package graph finds routes on a graph that a teacher writes, by frontier search.
package graph

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// Puzzle is route finding on a graph.
var Puzzle = &puzzle.Puzzle{
	ID:         "graph",
	Name:       trace.Msg("Routes on a graph"),
	Rules:      trace.Msg("Find a route along the edges from the start, S, to a goal, G, at as low a cost as you can. The number on an edge is its cost, and an edge with an arrowhead is one-way."),
	Formats:    trace.Msg("Write an edge a line, as A - B 3, or A -> B 3 for one way, with the lines start: A and goal: B, and any estimates as h(A) = 5. A spreadsheet with the columns from, to and cost, and Graphviz DOT, are read too."),
	Strategies: []*puzzle.Strategy{astar, dijkstra, bfs, dfs, greedy},
	Options: []puzzle.Option{
		{Key: "from", Free: true, Help: trace.Msg("the name of the start, in place of the one in the text")},
		{Key: "to", Free: true, Help: trace.Msg("the name of the goal, in place of any in the text")},
		{Key: "rows", Values: []string{"two-way", "one-way"}, Help: trace.Msg("whether a spreadsheet's row is an edge both ways, or one way (default two-way)")},
	},
	Examples:  examples,
	Read:      read,
	Move:      move,
	Play:      play,
	Generator: generator,
}
