package maze

import "slices"

// What a cell's slot holds. Values from 2 to 9 are rough ground that the search
// has not found. The last three have a direction added: to the cell that this
// one is reached from or, on the path, to the next.
const (
	unseen  = 0
	solid   = 1
	sealed  = 10
	waiting = sealed + 1
	visited = waiting + int(nowhere) + 1
	walked  = visited + int(nowhere) + 1
)

// What the slots after the cells hold, one for the start and one for each goal.
const (
	startBadge = 1
	goalBadge  = 2
)

// maxDetailed is the most cells that have room for numbers. Such a board goes on
// with a slot for each cell's score and, if any ground is rough, one for its cost.
const maxDetailed = 2500

func (g *grid) isDetailed() bool { return len(g.costs) <= maxDetailed }

func (g *grid) scoreSlot(cell int) int { return len(g.costs) + 1 + len(g.goals) + cell }

func (m *maze) startingBoard() []int {
	board := make([]int, len(m.costs), m.scoreSlot(0))
	for cell, cost := range m.costs {
		if cost == wall {
			board[cell] = solid
		} else if cost > 1 {
			board[cell] = int(cost)
		}
	}
	board[m.start()] = waiting + int(nowhere)
	board = append(append(board, startBadge), slices.Repeat([]int{goalBadge}, len(m.goals))...)
	if !m.isDetailed() {
		return board
	}
	board = append(board, make([]int, len(m.costs))...)
	if m.isRough() {
		for _, cost := range m.costs {
			board = append(board, int(cost))
		}
	}
	return board
}
