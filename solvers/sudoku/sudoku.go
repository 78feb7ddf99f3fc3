// Package sudoku solves and makes Sudoku puzzles, from 4×4 to 25×25.
//
// The search, the singles and the proofs are those of any Latin square. What only
// Sudoku has is in the technique package.
package sudoku

import (
	"maps"
	"strings"
	"sync"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
	"example.com/glassbox/solvers/puzzle"
	"example.com/glassbox/solvers/sudoku/internal/format"
	"example.com/glassbox/solvers/sudoku/internal/technique"
)

// Puzzle is Sudoku.
var Puzzle = &puzzle.Puzzle{
	ID:   "sudoku",
	Name: trace.Msg("Sudoku"),
	Rules: trace.Msg("Fill the grid so that every row, every column and every box holds each digit exactly once. " +
		"r2c5 is the cell in row 2 and column 5. The boxes are numbered in reading order, from 1 at the top left."),
	Formats:    trace.Msg("Type the cells on one line or as a grid, with . or 0 for a blank. Spreadsheets, pencil-mark grids and the files of most Sudoku programs work too."),
	Strategies: []*puzzle.Strategy{logic, game.Propagate(), game.MRV(), game.Backtrack(), brute},
	Options: append([]puzzle.Option{{
		Key: "box", Values: []string{"2x2", "2x3", "2x4", "3x3", "3x4", "4x4", "5x5"}, Free: true,
		Help: trace.Msg("a box's rows by columns; by default it is square, or wider than tall"),
	}}, game.SyllabusOptions()...),
	Examples:  examples,
	Split:     format.Split,
	Read:      read,
	Move:      latin.Move,
	Play:      game.Play(logic, readBoard),
	Editor:    editor,
	Generator: generator,
}

var (
	game  = &latin.Game{Stages: technique.Stages, InProofs: technique.InProofs}
	logic = game.Logic()
)

func read(src puzzle.Source) (*puzzle.Instance, error) {
	grid, err := format.Read(src)
	if err != nil {
		return nil, err
	}
	q := square(grid)
	if q.Syllabus, err = game.Syllabus(src.Options); err != nil {
		return nil, err
	}
	in := &puzzle.Instance{Input: grid.String(), Title: grid.Title, Warnings: grid.Warnings, Start: q.Start(), View: view(q), Data: q}
	if grid.Progress != nil {
		in.Progress, in.ProgressWarning = make([]int, len(in.Start)), format.ProgressWarning
		copy(in.Progress, grid.Progress.Cells)
		copy(in.Progress[q.MarkSlot(0):], grid.Progress.Candidates)
	}
	return in, nil
}

func square(grid format.Grid) *latin.Square {
	shape := latin.NewShape(len(grid.Symbols), grid.BoxRows, grid.BoxColumns)
	return &latin.Square{Shape: shape, Symbols: grid.Symbols, Givens: grid.Cells, Pencilled: grid.Candidates}
}

// views lets the puzzles of a collection share their view.
var views sync.Map

func view(q *latin.Square) *trace.View {
	type key struct {
		shape   *latin.Shape
		symbols string
	}
	k := key{q.Shape, strings.Join(q.Symbols, " ")}
	v, ok := views.Load(k)
	if !ok {
		made := latin.NewView(q.Shape, q.Symbols, 0)
		maps.Copy(made.Types, technique.Types)
		v, _ = views.LoadOrStore(k, made)
	}
	return v.(*trace.View)
}
