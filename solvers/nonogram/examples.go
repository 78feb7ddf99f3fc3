package nonogram

import (
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

var examples = []puzzle.Example{
	{
		ID: "duck", Title: trace.Msg("Duck"),
		Teaches: trace.Msg("Nearly every rule for a single line, on a picture that needs no guess."),
		Text: cluesFor(`
			..###.....
			.##.##....
			######....
			..####...#
			...##...##
			..########
			.###...###
			.####.###.
			..####.#..
			....#.##..`),
	},
	{
		ID: "tiny", Title: trace.Msg("Quaver"),
		Teaches: trace.Msg("A first puzzle, small enough to follow every step."),
		Text: cluesFor(`
			..##.
			..#.#
			..#..
			###..
			##...`),
	},
	{
		ID: "cat", Title: trace.Msg("Cat"),
		Teaches: trace.Msg("Overlaps and edges are enough, if you keep switching between rows and columns."),
		Text: cluesFor(`
			#...#.....
			##.##.....
			#####...##
			#.#.#....#
			#####....#
			.###....##
			.#####..#.
			.#######..
			.#######..
			.##.####..`),
	},
	{
		ID: "owl", Title: trace.Msg("Owl"),
		Teaches: trace.Msg("A larger picture: easy for logic, and long work for plain backtracking."),
		Text: cluesFor(`
			##...........##
			.###.......###.
			.#############.
			###...###...###
			##..#..#..#..##
			##..#..#..#..##
			###...#.#...###
			#######.#######
			##.#########.##
			##..#.#.#.#..##
			##...#.#.#...##
			.##.........##.
			..###########..
			....#.....#....
			###############`),
	},
	{
		ID: "smile", Title: trace.Msg("Smile"),
		Teaches: trace.Msg("The lines get stuck, and a proof by contradiction frees them."),
		Text: cluesFor(`
			.##..##.
			.##..##.
			........
			##....##
			.#....#.
			..####..`),
	},
	{
		ID: "ambiguous", Title: trace.Msg("Balloon with two strings"),
		Teaches: trace.Msg("Two pictures fit the same clues, so no logic can choose, and a guess must."),
		Text: cluesFor(`
			.###...
			#####..
			#####..
			.###...
			.....#.
			......#`),
	},
	{
		ID: "impossible", Title: trace.Msg("No such picture"),
		Teaches: trace.Msg("Each clue fits its line and the totals agree, and yet the rows and columns contradict each other."),
		Text:    "rows\n3\n1 1\n4\n1 1\n2\n\ncolumns\n2\n4\n1 1\n3\n2\n",
	},
}

// cluesFor writes out the clues of a drawing, so that an example's text does not give its picture away.
func cluesFor(drawing string) string {
	c := parsePicture(strings.Fields(drawing)).clues()
	var text strings.Builder
	text.WriteString("rows\n")
	for line, clue := range c.lines {
		if line == c.height {
			text.WriteString("\ncolumns\n")
		}
		text.WriteString(clueName(clue) + "\n")
	}
	return text.String()
}
