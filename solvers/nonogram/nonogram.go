// Package nonogram solves black-and-white nonograms.
//
// A line is a row or a column. Its clue lists the lengths of its blocks, in order.
// A cell is open ("undecided", to a pupil) until it is settled, as filled or as empty.
// A run is neighbouring filled cells, which may be only part of a block.
// An arrangement gives each block of a line a position that agrees with the settled
// cells, and the two packings are the arrangements with every block as far as it goes
// towards one end or the other.
package nonogram

import (
	"fmt"
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// Puzzle is the nonogram, also known as paint by numbers.
var Puzzle = &puzzle.Puzzle{
	ID:         "nonogram",
	Name:       trace.Msg("Nonogram"),
	Rules:      trace.Msg("Fill cells to reveal a picture. The numbers beside each row and above each column give the lengths of its blocks of filled cells, in order, with at least one empty cell between blocks. A cross marks a cell that is known to be empty; a cell that is neither filled nor crossed is undecided. r2c5 is the cell in row 2 and column 5."),
	Formats:    formats,
	Strategies: []*puzzle.Strategy{logic, propagate, backtracking},
	Examples:   examples,
	Split:      split,
	Read:       read,
	Move:       studentMove,
	Play:       play,
	Editor:     editor,
	Generator:  generator,
}

var formats = trace.Msg("Write “rows” and then one clue to a line, then “columns” and theirs; or draw the picture with # and full stops. Files in .non, .mk, .nin, .cwd, .g, JSON and webpbn XML are read too, and so are Tatham's IDs and links to puzz.link.")

func studentMove(in *puzzle.Instance, _ []int, place, value string) ([]trace.Change, error) {
	c := in.Data.(*clues)
	var row, column int
	name := strings.ToLower(place)
	_, err := fmt.Sscanf(name, "r%dc%d", &row, &column)
	if err != nil || name != fmt.Sprintf("r%dc%d", row, column) || row < 1 || row > c.height || column < 1 || column > c.width {
		return nil, puzzle.Errorf(0, "there is no cell %.40q; use r1c1 to r%dc%d", place, c.height, c.width)
	}
	change := trace.Change{Slot: c.cell(row-1, column-1), Value: trace.None}
	switch word := strings.ToLower(value); {
	case slices.Contains([]string{"1", "filled", "dolu"}, word):
		change.Value = filled
	case slices.Contains([]string{"0", "empty", "boş"}, word):
		change.Value = empty
	case word != "":
		return nil, puzzle.Errorf(0, "a cell cannot be %.40q; use 1 for filled or 0 for empty", value)
	}
	return []trace.Change{change}, nil
}
