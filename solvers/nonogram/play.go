package nonogram

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// playEffort bounds a search from a person's position, in units of [grid.effort].
const playEffort = 10_000_000

var play = &puzzle.Play{
	Strategies: []*puzzle.Strategy{logic},
	Did:        trace.Msg("You {value|cleared|filled|crossed out} {place}"),
	ReadBoard:  readBoard,
	New: func(in *puzzle.Instance, n *puzzle.Narrator) puzzle.Game {
		c := in.Data.(*clues)
		return &canvas{clues: c, narrator: n, scratch: newGrid(c)}
	},
}

// canvas is a nonogram that a person paints.
type canvas struct {
	*clues
	narrator *puzzle.Narrator
	scratch  *grid // kept for its memory of lines
}

func (c *canvas) Controls() trace.Controls {
	clues := make([]trace.Clue, len(c.lines))
	for line, blocks := range c.lines {
		clues[line].Text = trace.Msgf("clue of %[1]s: %[2]s", c.lineName(line), cmp.Or(joinNumbers(blocks, ", "), "0"))
		for p := range c.length(line) {
			clues[line].Slots = append(clues[line].Slots, c.cell(line, p))
		}
	}
	return trace.Controls{
		Gesture: trace.Paint, Layer: "cells", Values: []int{filled, empty}, Clues: clues,
		Help: trace.Msg("Drag over cells to fill them, or to cross out those that must stay empty."),
	}
}

// Apply also strikes off the clue of a line that shows just its blocks, and brings it back if it no longer does.
func (c *canvas) Apply(s puzzle.State, m puzzle.Move) ([]trace.Change, error) {
	if m.Value != filled && m.Value != empty {
		return nil, puzzle.Errorf(0, "a cell cannot be %.40q; use 1 for filled or 0 for empty", fmt.Sprint(m.Value))
	}
	changes := []trace.Change{{Slot: m.Slot, Value: m.Value}}
	for _, line := range c.linesThrough(m.Slot) {
		isDone := c.isDone(line, func(cell int) bool {
			return cell == m.Slot && m.Value == filled || cell != m.Slot && s.Board[cell] == filled
		})
		for block, size := range c.lines[line] {
			if isDone {
				size += c.longest
			}
			if slot := slotsOf(c.clues).clues + c.firstBlock[line] + block; s.Board[slot] != size {
				changes = append(changes, trace.Change{Slot: slot, Value: size})
			}
		}
	}
	return changes, nil
}

func (c *canvas) linesThrough(cell int) [2]int {
	row, p := c.inRow(cell)
	column, _ := c.crossing(row, p)
	return [2]int{row, column}
}

func (c *canvas) isDone(line int, isFilled func(cell int) bool) bool {
	var k known
	for p := range c.length(line) {
		if isFilled(c.cell(line, p)) {
			k.put(p, filled)
		}
	}
	return showsClue(k.filled.spans(), c.lines[line])
}

func (c *canvas) Name(_ puzzle.State, m puzzle.Move) puzzle.MoveName {
	cell := c.narrator.PlaceName(m.Slot)
	if m.Value == filled {
		return puzzle.MoveName{Place: cell.EN, Value: "1", Text: trace.Msgf("filling %s", cell)}
	}
	return puzzle.MoveName{Place: cell.EN, Value: "0", Text: trace.Msgf("a cross in %s", cell)}
}

// load settles in an empty grid the cells that a board has.
func (g *grid) load(board []int) {
	for cell, value := range board[:g.cells()] {
		if value != open {
			row, p := g.inRow(cell)
			g.put(row, p, value)
		}
	}
}

// tell words what write does with a solver that starts from a board.
func (c *canvas) tell(board []int, write func(*solver)) []puzzle.Remark {
	return c.narrator.Tell(board, func(log *puzzle.Log) {
		s := newSolver(c.narrator.Instance(), log)
		s.load(board)
		write(s)
	})
}

// Status calls a picture solved once its filled cells are right: crosses are only a help.
func (c *canvas) Status(state puzzle.State) puzzle.Status {
	status := puzzle.Status{Solved: true}
	status.Broken = c.tell(state.Board, func(s *solver) {
		var l line
		for number, clue := range c.lines {
			if s.study(number, &l); !l.fits {
				s.explainClash(&l)
			}
			status.Solved = status.Solved && showsClue(l.filled.spans(), clue)
		}
	})
	return status
}

func (c *canvas) proberAt(ctx context.Context, board []int) (h *prober, limit int) {
	c.scratch.rewind(0)
	c.scratch.load(board)
	h = &prober{grid: c.scratch}
	h.poll = func() {
		if ctx.Err() != nil {
			h.effort += thoroughProbing
		}
	}
	return h, h.effort + playEffort
}

func (c *canvas) Solvable(ctx context.Context, s puzzle.State) (possible, settled bool) {
	h, limit := c.proberAt(ctx, s.Board)
	if h.followAll() != trace.None {
		return false, true
	}
	if h.openCells() == 0 {
		return true, true
	}
	_, possible = h.workingMove(limit)
	return possible, possible || h.effort <= limit
}

// workingMove returns a move that leaves a solution, on a grid whose lines settle nothing more.
func (h *prober) workingMove(limit int) (move, bool) {
	if wrong, found := h.firstContradiction(); found {
		right := move{wrong.cell, opposite(wrong.value)}
		return right, h.completes(right, limit)
	}
	moves := []move{{h.guess, filled}, {h.guess, empty}}
	i := slices.IndexFunc(moves, func(m move) bool { return h.completes(m, limit) })
	return moves[max(i, 0)], i >= 0
}
