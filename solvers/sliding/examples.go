package sliding

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

var examples = []puzzle.Example{
	{
		ID:      "eight",
		Title:   trace.Msg("An 8-puzzle"),
		Teaches: trace.Msg("The estimate is too hopeful, so the bound must rise twice: some tiles have to move away from home first."),
		Text:    "5 1 3\n4 2 6\n7 0 8",
	},
	{
		ID:      "tiny",
		Title:   trace.Msg("Five moves"),
		Teaches: trace.Msg("Small enough to follow every step by hand."),
		Text:    "4 1 3\n7 2 6\n5 0 8",
	},
	{
		ID:      "hardest",
		Title:   trace.Msg("The hardest 8-puzzle"),
		Teaches: trace.Msg("It needs 31 moves, and none needs more. Compare how much work each heuristic saves."),
		Text:    "6 4 7\n8 5 0\n3 2 1",
	},
	{
		ID:      "fifteen",
		Title:   trace.Msg("A shuffled 15-puzzle"),
		Teaches: trace.Msg("Pattern databases find the shortest solution among ten trillion boards."),
		Text:    "9 2 8 11\n0 5 13 7\n15 1 4 10\n3 14 6 12",
	},
	{
		ID:      "swapped",
		Title:   trace.Msg("The 14–15 puzzle"),
		Teaches: trace.Msg("Only two tiles are swapped, yet it cannot be solved. One count proves it, with no search."),
		Text:    "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 15 14 0",
	},
}
