// Package knight finds a knight's tour: a path that visits every square once.
//
// A square is free until the knight has been there. Its onward moves are the
// free squares that a knight could jump to from it.
package knight

import (
	"cmp"
	"fmt"
	"strconv"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/chessboard"
	"example.com/glassbox/solvers/puzzle"
)

// Puzzle is the knight's tour.
var Puzzle = &puzzle.Puzzle{
	ID:         "knight",
	Name:       trace.Msg("Knight’s tour"),
	Rules:      trace.Msg("Take the knight to every square exactly once. It jumps in an L: two squares one way and one to the side. A closed tour must also end one jump from where it began."),
	Formats:    trace.Msg("The side of the board, such as 8, or its rows and columns, such as 5x6. Each is at most 26."),
	Strategies: []*puzzle.Strategy{warnsdorff, backtracking},
	Options: []puzzle.Option{
		{Key: "from", Free: true, Values: []string{"a1"}, Help: trace.Msg("the square to start from (default: a1)")},
		{Key: "closed", Values: []string{"false", "true"}, Help: trace.Msg("whether the tour must end one jump from its start (default: false)")},
	},
	Examples: examples,
	Split:    chessboard.SplitSizes,
	Read:     read,
	Move:     studentMove,
	Play:     play,
}

var examples = []puzzle.Example{
	{
		ID: "classic", Text: "8",
		Title:   trace.Msg("Round the chessboard"),
		Teaches: trace.Msg("One rule of thumb gets through all 64 squares without a step back."),
	},
	{
		ID: "tiny", Text: "3x4",
		Title:   trace.Msg("The smallest tour"),
		Teaches: trace.Msg("Twelve squares: few enough to follow every jump and every dead end."),
	},
	{
		ID: "closed", Text: "6", Options: puzzle.Options{"closed": "true"},
		Title:   trace.Msg("There and back"),
		Teaches: trace.Msg("To get home, the knight must keep one of the start’s neighbours for last."),
	},
	{
		ID: "impossible", Text: "5", Options: puzzle.Options{"from": "b1"},
		Title:   trace.Msg("The wrong colour"),
		Teaches: trace.Msg("Counting colours settles in one step what a search would take very long to prove."),
	},
	{
		ID: "four-rows", Text: "4x6", Options: puzzle.Options{"closed": "true"},
		Title:   trace.Msg("Four rows never close"),
		Teaches: trace.Msg("A second way to colour the board, inner against outer, rules out a closed tour."),
	},
}

func read(src puzzle.Source) (*puzzle.Instance, error) {
	size, err := chessboard.ReadSize(src)
	if err != nil {
		return nil, err
	}
	start, err := size.Parse(cmp.Or(src.Options["from"], "a1"))
	if err != nil {
		return nil, err
	}
	c := course{Board: size.Board, start: start, closed: src.Options["closed"] == "true"}
	board := make([]int, layers*c.Squares())
	board[start], board[c.slot(knightLayer, start)] = 1, 1
	return &puzzle.Instance{
		Input: fmt.Sprintf("%dx%d", c.Ranks, c.Files), Title: size.Title, Start: board, View: viewOf(c.Board), Data: c,
	}, nil
}

// studentMove takes a square and, if the student likes, its number in the tour.
func studentMove(in *puzzle.Instance, board []int, place, value string) ([]trace.Change, error) {
	c := in.Data.(course)
	to, err := c.Parse(place)
	if err != nil {
		return nil, err
	}
	from := c.start
	for square := range c.Squares() {
		if board[c.slot(knightLayer, square)] != 0 {
			from = square
		}
	}
	number := board[from] + 1
	if to == from { // a solver may begin by naming the start, and a trace ends a try by naming its square
		number--
	}
	if value != "" {
		if number, err = strconv.Atoi(value); err != nil || number < 1 || number > c.Squares() {
			return nil, puzzle.Errorf(0, "the value is the square’s number in the tour, from 1 to %d, not %.40q", c.Squares(), value)
		}
	}
	if to == from {
		return []trace.Change{{Slot: to, Value: number}}, nil
	}
	changes := c.jump(from, to, number)
	return changes[:], nil
}
