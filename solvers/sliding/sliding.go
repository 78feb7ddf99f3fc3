// Package sliding solves sliding-tile puzzles, such as the 8-puzzle and the 15-puzzle.
package sliding

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// Puzzle is the sliding-tile puzzle.
var Puzzle = &puzzle.Puzzle{
	ID:         "sliding",
	Name:       trace.Msg("Sliding tiles"),
	Rules:      trace.Msg("A tile next to the gap can slide into it. Bring every tile to its home in the goal, which is drawn small beside the board, in as few moves as you can."),
	Formats:    trace.Msg("Type the numbers in rows, with 0 or _ for the gap. A square board may be one line, such as 867254301, and Simon Tatham's game IDs are read too. For another goal, add a line “Goal” and its tiles."),
	Strategies: []*puzzle.Strategy{ida, astar, bfs, greedy},
	Options:    options,
	Examples:   examples,
	Split:      split,
	Read:       read,
	Move:       move,
	Board:      visitedBoard,
	Play:       play,
	Generator:  generator,
}
