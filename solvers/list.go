package solvers

import (
	"example.com/glassbox/solvers/queens"
	queenscheck "example.com/glassbox/solvers/queens/check"
	"example.com/glassbox/solvers/sudoku"
	sudokucheck "example.com/glassbox/solvers/sudoku/check"
)

// list holds every puzzle with its checker. The first is the one that the demo shows.
var list = []entry{
	{sudoku.Puzzle, sudokucheck.New},
	{queens.Puzzle, queenscheck.New},
}
