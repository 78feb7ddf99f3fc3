package maze

import (
	"context"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/frontier"
	"example.com/glassbox/solvers/internal/highlight"
	"example.com/glassbox/solvers/puzzle"
)

var play = &puzzle.Play{
	Did: trace.Msg("You walked to ({place})"),
	New: func(in *puzzle.Instance, _ *puzzle.Narrator) puzzle.Game {
		legend := slices.DeleteFunc(in.View.Legend, func(e trace.LegendEntry) bool { return waiting <= e.Value && e.Value < walked })
		in.View.Legend = append(legend, trace.LegendEntry{
			Layer: "cells", Value: abandoned, Meaning: trace.Msg("a cell that you have walked back from"),
		})
		return &walk{maze: in.Data.(*maze)}
	},
}

// What a person leaves in the cells, besides the arrows of their path.
const (
	walker    = walked + int(nowhere)
	abandoned = visited + int(nowhere)
)

// walk is a maze that a person walks. A move is the cell that they enter.
// They can always walk back, so no move is a mistake.
type walk struct {
	*maze
	solvable *bool
}

func (w *walk) Controls() trace.Controls {
	return trace.Controls{
		Gesture: trace.Tap, Layer: "cells", InOrder: true, Walk: true,
		Help: trace.Msg("Pick a cell next to you to walk there. Walking back is no mistake."),
	}
}

func (w *walk) here(s puzzle.State) int {
	if len(s.Moves) == 0 {
		return w.start()
	}
	return s.Moves[len(s.Moves)-1].Slot
}

// Apply keeps the path free of loops: stepping onto it abandons all that came after that cell.
func (w *walk) Apply(s puzzle.State, m puzzle.Move) ([]trace.Change, error) {
	from, to := w.here(s), m.Slot
	if to == from && len(s.Moves) == 0 { // an answer begins by naming the start
		return nil, nil
	}
	if why := w.obstacle(from, to); !why.IsZero() {
		return nil, &puzzle.Refusal{Remark: puzzle.Remark{Text: why, Marks: append(highlight.Places(trace.Because, from), highlight.Places(trace.Clash, to)...)}}
	}
	changes := []trace.Change{{Slot: to, Value: walker}}
	if s.Board[to] < walked {
		return append(changes, trace.Change{Slot: from, Value: walked + int(w.towards(from, to))}), nil
	}
	for _, cell := range w.follow(s.Board, to, walked)[1:] {
		changes = append(changes, trace.Change{Slot: cell, Value: abandoned})
	}
	return changes, nil
}

// obstacle says why there is no move between two cells, if there is none.
func (w *walk) obstacle(from, to int) trace.Text {
	d := w.towards(from, to)
	switch {
	case w.costs[to] == wall:
		return trace.Msgf("(%s) is a wall.", w.name(to))
	case d == nowhere, d.isDiagonal() && !w.diagonals:
		return trace.Msgf("You are at (%s), and (%s) is not one move from there.", w.name(from), w.name(to))
	}
	if _, ok := w.step(from, d); !ok {
		return trace.Msgf("A wall is in the way from (%s) to (%s).", w.name(from), w.name(to))
	}
	return trace.Text{}
}

// follow returns the cells that the arrows of one kind lead through, starting with the given one.
func (w *walk) follow(board []int, cell, kind int) []int {
	cells := []int{cell}
	for len(cells) < len(w.costs) { // a stranger's arrows may go round in a circle
		d, ok := direction(board[cell]-kind), false
		if 0 <= d && d < nowhere {
			cell, ok = w.step(cell, d)
		}
		if !ok {
			break
		}
		cells = append(cells, cell)
	}
	return cells
}

func (w *walk) ParseMove(s puzzle.State, place, value string) (puzzle.Move, error) {
	cell, ok := w.cellNamed(place)
	if !ok {
		return puzzle.Move{}, puzzle.Errorf(0, "there is no cell %.40q; use x,y from 0,0 to %s", place, w.name(len(w.costs)-1))
	}
	if from, ok := w.cellNamed(value); value != "" && (!ok || from != w.here(s)) {
		return puzzle.Move{}, puzzle.Errorf(0, "the move comes from %s, not from %.40q; leave the value out", w.name(w.here(s)), value)
	}
	return puzzle.Move{Slot: cell}, nil
}

func (w *walk) Name(_ puzzle.State, m puzzle.Move) puzzle.MoveName {
	return puzzle.MoveName{Place: w.name(m.Slot), Text: trace.Msgf("the step to (%s)", w.name(m.Slot))}
}

// MovesTo walks the path on a board. A search has none until it ends, so from its board the walk goes to
// the visited cell that is nearest a goal. On a maze whose S has been moved, it goes there.
func (w *walk) MovesTo(board []int) (moves []puzzle.Move, err error) {
	best, nearest := w.start(), 0
	for cell, cost := range w.costs {
		if (cost == wall) != (board[cell] == solid) {
			return nil, puzzle.Errorf(0, "that board has other walls than this maze, as at (%s)", w.name(cell))
		}
		if visited <= board[cell] && board[cell] < walked {
			if _, estimate := w.nearestGoal(cell); best == w.start() || estimate < nearest {
				best, nearest = cell, estimate
			}
		}
	}
	path := w.follow(board, best, visited)
	slices.Reverse(path)
	if board[w.start()] >= walked {
		path = w.follow(board, w.start(), walked)
	} else if moved := slices.Index(board[:len(w.costs)], waiting+int(nowhere)); moved >= 0 && moved != w.start() {
		if path = w.route(w.start(), []int{moved}); path == nil {
			return nil, puzzle.Errorf(0, "no path leads from the start to (%s)", w.name(moved))
		}
	}
	for _, cell := range path[1:] {
		moves = append(moves, puzzle.Move{Slot: cell})
	}
	return moves, nil
}

func (w *walk) Status(s puzzle.State) puzzle.Status {
	here := w.here(s)
	return puzzle.Status{Solved: slices.Contains(w.goals, here), Marks: highlight.Places(trace.Subject, here)}
}

func (w *walk) Solvable(context.Context, puzzle.State) (possible, settled bool) {
	if w.solvable == nil {
		w.solvable = new(slices.Contains(w.region(w.goals), w.start()))
	}
	return *w.solvable, true
}

func (w *walk) Refute(context.Context, puzzle.State, puzzle.Move) []puzzle.Remark { return nil }

func (w *walk) Shortest(_ context.Context, s puzzle.State, m puzzle.Move) (shortest, settled bool) {
	here := w.here(s)
	onward := slices.Compact(append([]int{here}, w.route(m.Slot, w.goals)...))
	return w.cost(onward) == w.cost(w.route(here, w.goals)), true
}

func (w *walk) cost(path []int) (cost int) {
	for i := 1; i < len(path); i++ {
		cost += w.moveCost(path[i], w.towards(path[i-1], path[i]))
	}
	return cost
}

// router is the maze as a search that tells nothing sees it.
type router struct {
	*maze
	isGoal map[int]bool
}

func (r router) Estimate(int) int          { return 0 }
func (r router) IsGoal(cell int) bool      { return r.isGoal[cell] }
func (r router) Visit(*frontier.Visit) int { return 0 }

// route returns a cheapest path from a cell to any of some others, or nil.
func (w *walk) route(from int, to []int) (path []int) {
	r := router{w.maze, map[int]bool{}}
	for _, cell := range to {
		r.isGoal[cell] = true
	}
	search := frontier.Search{Problem: r, Order: frontier.Dijkstra}
	search.Reserve(len(w.costs))
	for _, n := range search.Solve(from) {
		path = append(path, n.State)
	}
	return path
}
