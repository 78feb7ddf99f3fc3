// Package sliding solves sliding-tile puzzles, such as the 8-puzzle and the 15-puzzle.
package sliding

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// Puzzle is the sliding-tile puzzle.
var Puzzle = &puzzle.Puzzle{
	ID:   "sliding",
	Name: trace.Text{EN: "Sliding tiles", TR: "Kayan taşlar"},
	Rules: trace.Text{
		EN: "A tile next to the gap can slide into it. Bring every tile to its home in the goal, which is drawn small beside the board, in as few moves as you can.",
		TR: "Boşluğun yanındaki bir taş boşluğa kayabilir. Olabildiğince az hamleyle her taşı, tahtanın yanında küçük çizilmiş hedefteki yerine getirin.",
	},
	Formats: trace.Text{
		EN: "Type the numbers in rows, with 0 or _ for the gap. A square board may be one line, such as 867254301, and Simon Tatham's game IDs are read too. For another goal, add a line “Goal” and its tiles.",
		TR: "Sayıları satır satır yazın; boşluk için 0 ya da _ kullanın. Kare bir tahta 867254301 gibi tek satır da olabilir; Simon Tatham'ın oyun kimlikleri de okunur. Başka bir hedef için “Hedef” satırını ve taşlarını ekleyin.",
	},
	Strategies: []*puzzle.Strategy{ida, astar, bfs, greedy},
	Options:    options,
	Examples:   examples,
	Split:      split,
	Read:       read,
	Move:       move,
	Generator:  generator,
}
