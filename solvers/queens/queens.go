// Package queens places N queens on an N×N board so that none attacks another.
//
// Every solution has one queen in each row, so the rows are the places to fill,
// from row 1 upwards, and the columns are their values. A square is safe while
// no queen attacks it.
package queens

import (
	"slices"
	"strconv"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/chessboard"
	"example.com/glassbox/solvers/puzzle"
)

// Puzzle is the N queens puzzle.
var Puzzle = &puzzle.Puzzle{
	ID:         "queens",
	Name:       trace.Msg("N queens"),
	Rules:      trace.Msg("Put one queen in every row, so that no queen attacks another. A queen attacks every square in her row, her column and her two diagonals."),
	Formats:    trace.Msg("The number of queens, from 1 to 26, which is also the side of the board."),
	Strategies: []*puzzle.Strategy{mrv, backtracking, propagate, brute},
	Examples:   examples,
	Split:      chessboard.SplitSizes,
	Read:       read,
	Move:       studentMove,
	Play:       play,
}

var examples = []puzzle.Example{
	{
		ID: "classic", Text: "8",
		Title:   trace.Msg("Eight queens"),
		Teaches: trace.Msg("The puzzle on a real chessboard: an early queen can spoil a row far above her."),
	},
	{
		ID: "tiny", Text: "4",
		Title:   trace.Msg("Four queens"),
		Teaches: trace.Msg("A whole search, dead ends included, that fits on a blackboard."),
	},
	{
		ID: "impossible", Text: "3",
		Title:   trace.Msg("Three queens"),
		Teaches: trace.Msg("A search that covers every option proves that there is no solution."),
	},
	{
		ID: "large", Text: "20",
		Title:   trace.Msg("Twenty queens"),
		Teaches: trace.Msg("Taking the tightest row first saves millions of steps: compare mrv with backtrack."),
	},
}

func read(src puzzle.Source) (*puzzle.Instance, error) {
	size, err := chessboard.ReadSize(src)
	if err != nil {
		return nil, err
	}
	if size.Ranks != size.Files {
		return nil, puzzle.Errorf(size.Line, "the queens need a square board, not %d×%d; give one number, such as 8", size.Ranks, size.Files)
	}
	return &puzzle.Instance{
		Input: strconv.Itoa(size.Ranks), Title: size.Title,
		Start: make([]int, size.Squares()+size.Ranks+size.Files), View: viewOf(size.Board), Data: size.Board,
	}, nil
}

func studentMove(in *puzzle.Instance, _ []int, place, value string) ([]trace.Change, error) {
	square, err := in.Data.(chessboard.Board).Parse(place)
	if err != nil {
		return nil, err
	}
	if !isQueen(value) {
		return nil, puzzle.Errorf(0, "a square can only take a queen, not %.40q; leave the value out", value)
	}
	return []trace.Change{{Slot: square, Value: queen}}, nil
}

func isQueen(word string) bool {
	return slices.Contains([]string{"", "1", "q", "queen", "v", "vezir", "♕", "♛"}, strings.ToLower(word))
}
