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
	ID:   "queens",
	Name: trace.Text{EN: "N queens", TR: "N vezir"},
	Rules: trace.Text{
		EN: "Put one queen in every row, so that no queen attacks another. A queen attacks every square in her row, her column and her two diagonals.",
		TR: "Her satıra bir vezir koyun; hiçbir vezir bir başkasını tehdit etmesin. Vezir, kendi satırındaki, sütunundaki ve iki çaprazındaki bütün kareleri tehdit eder.",
	},
	Formats: trace.Text{
		EN: "The number of queens, from 1 to 26, which is also the side of the board.",
		TR: "Vezir sayısı (1 ile 26 arasında). Bu sayı tahtanın kenar uzunluğudur.",
	},
	Strategies: []*puzzle.Strategy{mrv, backtracking, propagate, brute},
	Examples:   examples,
	Split:      chessboard.SplitSizes,
	Read:       read,
	Move:       studentMove,
}

var examples = []puzzle.Example{
	{
		ID: "classic", Text: "8",
		Title:   trace.Text{EN: "Eight queens", TR: "Sekiz vezir"},
		Teaches: trace.Text{EN: "The puzzle on a real chessboard: an early queen can spoil a row far above her.", TR: "Gerçek satranç tahtasındaki bulmaca: erken konan bir vezir, çok yukarıdaki bir satırı çıkmaza sokabilir."},
	},
	{
		ID: "tiny", Text: "4",
		Title:   trace.Text{EN: "Four queens", TR: "Dört vezir"},
		Teaches: trace.Text{EN: "A whole search, dead ends included, that fits on a blackboard.", TR: "Çıkmazlarıyla birlikte sınıf tahtasına sığan eksiksiz bir arama."},
	},
	{
		ID: "impossible", Text: "3",
		Title:   trace.Text{EN: "Three queens", TR: "Üç vezir"},
		Teaches: trace.Text{EN: "A search that covers every option proves that there is no solution.", TR: "Bütün seçenekleri kapsayan bir arama, çözüm olmadığını kanıtlar."},
	},
	{
		ID: "large", Text: "20",
		Title:   trace.Text{EN: "Twenty queens", TR: "Yirmi vezir"},
		Teaches: trace.Text{EN: "Taking the tightest row first saves millions of steps: compare mrv with backtrack.", TR: "Önce en dar satırı seçmek milyonlarca adım kazandırır: mrv ile backtrack stratejilerini karşılaştırın."},
	},
}

func read(src puzzle.Source) (*puzzle.Instance, error) {
	size, err := chessboard.ReadSize(src)
	if err != nil {
		return nil, err
	}
	if size.Ranks != size.Files {
		return nil, puzzle.Refuse(size.Line, "the queens need a square board, not %d×%d; give one number, such as 8",
			"vezirler için tahta kare olmalı, %d×%d olamaz; 8 gibi tek bir sayı verin", size.Ranks, size.Files)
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
	if !slices.Contains([]string{"", "1", "q", "queen", "v", "vezir"}, strings.ToLower(value)) {
		return nil, puzzle.Refuse(0, "a square can only take a queen, not %.40q; leave the value out",
			"bir kareye yalnızca vezir konabilir, %.40q konamaz; değeri boş bırakın", value)
	}
	return []trace.Change{{Slot: square, Value: queen}}, nil
}
