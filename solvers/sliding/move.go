package sliding

import (
	"fmt"
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// move is a student's slide: the place is where the tile goes, and the value is the tile.
func move(in *puzzle.Instance, board []int, place, value string) ([]trace.Change, error) {
	g := in.Data.(*game)
	cell := 0
	for cell < g.size() && !strings.EqualFold(g.name(cell), place) {
		cell++
	}
	if cell == g.size() {
		return nil, fmt.Errorf("%.40q is not a cell; use r1c1 to %s", place, g.name(cell-1))
	}
	if value == "" {
		return []trace.Change{{Slot: cell, Value: trace.None}}, nil
	}
	tile, ok := g.tileNamed(value)
	if !ok || tile == gap {
		return nil, fmt.Errorf("%.40q is not a tile; use 1 to %d", value, g.size()-1)
	}
	changes := []trace.Change{{Slot: cell, Value: int(tile)}}
	if from := slices.Index(board, int(tile)); from >= 0 && from != cell {
		changes = append(changes, trace.Change{Slot: from, Value: board[cell]})
	}
	return changes, nil
}

// visitedBoard reads the board that a student's search visits, written as a goal is.
func visitedBoard(in *puzzle.Instance, text string) ([]int, error) {
	g := in.Data.(*game)
	tiles, err := g.readGoal(text)
	if err != nil {
		return nil, puzzle.Errorf(0, "%.60q is not a board; give each number from 0 to %d once", text, g.size()-1)
	}
	board := make([]int, len(tiles))
	for cell, tile := range tiles {
		board[cell] = int(tile)
	}
	return board, nil
}
