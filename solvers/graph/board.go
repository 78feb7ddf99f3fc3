package graph

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// A board has a slot for each node, then one for the arc that each is reached by,
// and then one for the badge of the start and of each goal.

// What a node's slot holds. None is empty, which would be told as “open”: a search's word for the frontier.
const (
	unseen = 1 + iota
	waiting
	expanded
	onRoute
	standing // where a person is
)

// What a badge's slot holds.
const (
	startBadge = 1
	goalBadge  = 2
)

func (g *network) arcSlot(node int) int { return len(g.names) + node }

// searchLook is what an arc's slot holds while the search goes on, and routeLook once the arc is on the route.
func searchLook(id int) int { return 1 + 2*id }
func routeLook(id int) int  { return 2 + 2*id }
func arcOf(look int) int    { return (look - 1) / 2 }

func (g *network) startingBoard() []int {
	board := slices.Repeat([]int{unseen}, len(g.names))
	board[g.start] = waiting
	return slices.Concat(board, make([]int, len(g.names)), []int{startBadge}, slices.Repeat([]int{goalBadge}, len(g.goals)))
}

// move is a student's expansion of a node.
func move(in *puzzle.Instance, _ []int, place, value string) ([]trace.Change, error) {
	node, err := in.Data.(*network).nodeOfMove(place, value)
	return []trace.Change{{Slot: node, Value: expanded}}, err
}

func (g *network) nodeOfMove(place, value string) (int, error) {
	node, ok := g.find(place)
	switch {
	case !ok:
		return 0, puzzle.Errorf(0, "there is no node %.40q; use a name such as %.40q", place, g.names[g.start])
	case value != "":
		return 0, puzzle.Errorf(0, "a move on a graph is only a node's name; leave out the value %.40q", value)
	}
	return node, nil
}
