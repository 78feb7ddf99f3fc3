package maze

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

var examples = []puzzle.Example{
	{
		ID:      "trap",
		Title:   trace.Msg("The trap"),
		Teaches: trace.Msg("The straight way to the goal ends at a wall. A* finds the shortest way round, and greedy search a longer one."),
		Text: `
.............
..#######....
........#.##.
S.....#.#.#G.
...####.#.##.
......#...#..
.####.#####.#
.............`,
	},
	{
		ID:      "tiny",
		Title:   trace.Msg("Round one wall"),
		Teaches: trace.Msg("Small enough to follow every step by hand."),
		Text: `
...#.
S.#.G
..#..
.....`,
	},
	{
		ID:      "swamp",
		Title:   trace.Msg("The swamp"),
		Teaches: trace.Msg("The fewest moves are not the cheapest path. Breadth-first search wades through, and so does A* with a weight of 5."),
		Text: `
...........
...22322...
..2344432..
S.2455542.G
..2345432..
...23432...
....232....`,
	},
	{
		ID:      "rooms",
		Title:   trace.Msg("Rooms and doors"),
		Teaches: trace.Msg("Diagonal moves cost √2 and cannot cut corners. With heuristic=manhattan, A* is no longer sure of its path."),
		Options: puzzle.Options{"moves": "8"},
		Text: `
S.....#........
......#........
...........#...
......#....#...
##.####....#...
......####.####
......#........
...............
......#.......G`,
	},
	{
		ID:      "mouse",
		Title:   trace.Msg("A micromouse maze"),
		Teaches: trace.Msg("In narrow corridors the estimate is little help, and depth-first search does as a robot mouse would."),
		Text: `
o---o---o---o---o---o---o---o---o
|               |               |
o   o---o---o   o   o---o---o   o
|   |       |       |       |   |
o   o   o   o---o---o   o   o   o
|   |   |           |   |       |
o   o   o---o---o   o   o---o---o
|       |   | G   G |           |
o   o---o   o   o   o---o---o   o
|   |       | G   G |       |   |
o   o   o---o---o---o   o   o   o
|   |                   |       |
o   o---o   o---o---o---o---o   o
| S |                           |
o---o---o---o---o---o---o---o---o`,
	},
	{
		ID:      "sealed",
		Title:   trace.Msg("No way in"),
		Teaches: trace.Msg("To prove that there is no path, any search must visit every cell that it can reach."),
		Text: `
....#....
.S...#...
.....#.G.
..#...#..
.......##`,
	},
}
