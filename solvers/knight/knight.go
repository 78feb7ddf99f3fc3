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
	ID:   "knight",
	Name: trace.Text{EN: "Knight’s tour", TR: "At turu"},
	Rules: trace.Text{
		EN: "Take the knight to every square exactly once. It jumps in an L: two squares one way and one to the side. A closed tour must also end one jump from where it began.",
		TR: "Atı her kareye tam bir kez uğratın. At L çizerek sıçrar: bir yöne iki kare, yana bir kare. Kapalı tur, ayrıca başladığı kareden bir sıçrayış uzakta bitmelidir.",
	},
	Formats: trace.Text{
		EN: "The side of the board, such as 8, or its rows and columns, such as 5x6. Each is at most 26.",
		TR: "Tahtanın kenarı (8 gibi) ya da satır ve sütun sayısı (5x6 gibi). Her biri en çok 26 olabilir.",
	},
	Strategies: []*puzzle.Strategy{warnsdorff, backtracking},
	Options: []puzzle.Option{
		{Key: "from", Free: true, Values: []string{"a1"}, Help: trace.Text{EN: "the square to start from (default: a1)", TR: "başlangıç karesi (varsayılan: a1)"}},
		{Key: "closed", Values: []string{"false", "true"}, Help: trace.Text{
			EN: "whether the tour must end one jump from its start (default: false)", TR: "turun başlangıçtan bir sıçrayış uzakta bitmesi gerekir mi (varsayılan: false)",
		}},
	},
	Examples: examples,
	Split:    chessboard.SplitSizes,
	Read:     read,
	Move:     studentMove,
}

var examples = []puzzle.Example{
	{
		ID: "classic", Text: "8",
		Title:   trace.Text{EN: "Round the chessboard", TR: "Satranç tahtasında tur"},
		Teaches: trace.Text{EN: "One rule of thumb gets through all 64 squares without a step back.", TR: "Tek bir pratik kural, hiç geri dönmeden 64 karenin hepsini dolaştırır."},
	},
	{
		ID: "tiny", Text: "3x4",
		Title:   trace.Text{EN: "The smallest tour", TR: "En küçük tur"},
		Teaches: trace.Text{EN: "Twelve squares: few enough to follow every jump and every dead end.", TR: "On iki kare: her sıçrayışı ve her çıkmazı izleyecek kadar az."},
	},
	{
		ID: "closed", Text: "6", Options: puzzle.Options{"closed": "true"},
		Title:   trace.Text{EN: "There and back", TR: "Gidiş dönüş"},
		Teaches: trace.Text{EN: "To get home, the knight must keep one of the start’s neighbours for last.", TR: "At, geri dönebilmek için başlangıcın komşularından birini en sona saklamalıdır."},
	},
	{
		ID: "impossible", Text: "5", Options: puzzle.Options{"from": "b1"},
		Title:   trace.Text{EN: "The wrong colour", TR: "Yanlış renk"},
		Teaches: trace.Text{EN: "Counting colours settles in one step what a search would take very long to prove.", TR: "Renkleri saymak, aramanın çok uzun sürede kanıtlayacağını tek adımda çözer."},
	},
	{
		ID: "four-rows", Text: "4x6", Options: puzzle.Options{"closed": "true"},
		Title:   trace.Text{EN: "Four rows never close", TR: "Dört satırda tur kapanmaz"},
		Teaches: trace.Text{EN: "A second way to colour the board, inner against outer, rules out a closed tour.", TR: "Tahtayı iç ve dış diye ikinci bir biçimde boyamak, kapalı tur olmadığını gösterir."},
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
			return nil, puzzle.Refuse(0, "the value is the square’s number in the tour, from 1 to %d, not %.40q",
				"değer, karenin turdaki sırasıdır ve 1 ile %d arasında olmalı; %.40q olamaz", c.Squares(), value)
		}
	}
	if to == from {
		return []trace.Change{{Slot: to, Value: number}}, nil
	}
	changes := c.jump(from, to, number)
	return changes[:], nil
}
