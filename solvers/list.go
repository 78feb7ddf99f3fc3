package solvers

import (
	"example.com/glassbox/solvers/csp"
	cspcheck "example.com/glassbox/solvers/csp/check"
	"example.com/glassbox/solvers/graph"
	graphcheck "example.com/glassbox/solvers/graph/check"
	"example.com/glassbox/solvers/kenken"
	kenkencheck "example.com/glassbox/solvers/kenken/check"
	"example.com/glassbox/solvers/knight"
	knightcheck "example.com/glassbox/solvers/knight/check"
	"example.com/glassbox/solvers/mate"
	matecheck "example.com/glassbox/solvers/mate/check"
	"example.com/glassbox/solvers/maze"
	mazecheck "example.com/glassbox/solvers/maze/check"
	"example.com/glassbox/solvers/nonogram"
	nonogramcheck "example.com/glassbox/solvers/nonogram/check"
	"example.com/glassbox/solvers/nuts"
	nutscheck "example.com/glassbox/solvers/nuts/check"
	"example.com/glassbox/solvers/queens"
	queenscheck "example.com/glassbox/solvers/queens/check"
	"example.com/glassbox/solvers/sliding"
	slidingcheck "example.com/glassbox/solvers/sliding/check"
	"example.com/glassbox/solvers/sudoku"
	sudokucheck "example.com/glassbox/solvers/sudoku/check"
)

// list holds every puzzle with its checker. The first is the one that the demo shows.
var list = []entry{
	{sudoku.Puzzle, sudokucheck.New},
	{nuts.Puzzle, nutscheck.New},
	{kenken.Puzzle, kenkencheck.New},
	{nonogram.Puzzle, nonogramcheck.New},
	{maze.Puzzle, mazecheck.New},
	{sliding.Puzzle, slidingcheck.New},
	{mate.Puzzle, matecheck.New},
	{queens.Puzzle, queenscheck.New},
	{knight.Puzzle, knightcheck.New},
	{csp.Puzzle, cspcheck.New},
	{graph.Puzzle, graphcheck.New},
}
