package queens

import (
	"context"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/backtrack"
	"example.com/glassbox/solvers/internal/chessboard"
	"example.com/glassbox/solvers/internal/highlight"
	"example.com/glassbox/solvers/puzzle"
)

const (
	// playEffort bounds a search from a person's position, in steps times squares.
	playEffort = 60_000_000
	// shortProof is the most steps that a person is asked to follow.
	shortProof = 12
)

var play = &puzzle.Play{
	Strategies: []*puzzle.Strategy{propagate}, Reasons: []*puzzle.Reason{attacked},
	Did:       trace.Msg("You put a queen on {place}"),
	ReadBoard: readBoard,
	New: func(in *puzzle.Instance, n *puzzle.Narrator) puzzle.Game {
		return &game{Board: in.Data.(chessboard.Board), narrator: n}
	},
}

// game is a board on which a person places queens, in any order.
type game struct {
	chessboard.Board
	narrator *puzzle.Narrator
}

func (g *game) Controls() trace.Controls {
	return trace.Controls{
		Gesture: trace.Tap, Layer: chessboard.SquaresLayer, Values: []int{queen},
		Help: trace.Msg("Pick a square to put a queen on it. Pick a queen to take her off."),
	}
}

func (g *game) Apply(_ puzzle.State, m puzzle.Move) ([]trace.Change, error) {
	if m.Value != queen {
		return nil, puzzle.Errorf(0, "the only move is to put a queen on a square")
	}
	return []trace.Change{{Slot: m.Slot, Value: queen}}, nil
}

func (g *game) Name(_ puzzle.State, m puzzle.Move) puzzle.MoveName {
	square := g.Board.Name(m.Slot)
	return puzzle.MoveName{Place: square, Text: trace.Msgf("a queen on %s", square)}
}

// Status lays a broken rule to the later of two queens.
func (g *game) Status(s puzzle.State) puzzle.Status {
	var broken []puzzle.Remark
	p := newPosition(g.narrator.Instance())
	for _, m := range s.Moves {
		column, row := g.File(m.Slot), g.Rank(m.Slot)
		if other := p.inRow[row]; other != trace.None {
			broken = append(broken, puzzle.Remark{
				Text: trace.Msgf("No queen can go on %s: the queen on %s attacks it along her row.",
					g.Board.Name(m.Slot), g.Board.Name(other)),
				Marks: []trace.Mark{highlight.Place(trace.Subject, m.Slot), highlight.Place(trace.Clash, other), highlight.Place(trace.Link, m.Slot)},
			})
		} else if attacker, bearing := p.attacker(column, row); attacker != trace.None {
			broken = append(broken, g.narrator.Tell(s.Board, func(log *puzzle.Log) {
				log.Step(attacked, m.Slot, queen, attacker, bearing).Mark(trace.Link, m.Slot, trace.None).Emit()
			})...)
		}
		p.put(m.Slot)
	}
	return puzzle.Status{Broken: broken, Solved: len(broken) == 0 && len(s.Moves) == g.Ranks}
}

// searchFrom sets the strategy propagate going from some moves.
func (g *game) searchFrom(moves []puzzle.Move, log *puzzle.Log) *search {
	s := newSearch(newPosition(g.narrator.Instance()), log, true)
	for _, m := range moves {
		s.put(m.Slot)
	}
	return s
}

// complete returns the queens that a solution adds to a position, in the order of their placing.
func (g *game) complete(ctx context.Context, state puzzle.State) (added []int, settled bool) {
	settled = g.narrator.Search(ctx, state.Board, playEffort/g.Squares(), func(log *puzzle.Log) {
		if s := g.searchFrom(state.Moves, log); s.run(backtrack.FewestLeft, s.placeForced).Outcome == trace.Solved {
			added = s.placed[len(state.Moves):]
		}
	})
	return added, settled
}

func (g *game) Solvable(ctx context.Context, s puzzle.State) (possible, settled bool) {
	if status := g.Status(s); status.Solved || len(status.Broken) > 0 {
		return status.Solved, true
	}
	added, settled := g.complete(ctx, s)
	return added != nil, settled
}

func (g *game) Next(ctx context.Context, state puzzle.State) (puzzle.Advice, bool) {
	s := g.searchFrom(state.Moves, nil)
	if tight, safe, found := s.lineWith(1); found {
		return g.forced(state, tight, safe[0]), true
	}
	added, _ := g.complete(ctx, state)
	if added == nil {
		return puzzle.Advice{}, false
	}
	square, row := added[0], line{g.Rank(added[0]), trace.None}
	safe, name := s.safe(row.row), g.narrator.PlaceName(g.slotOf(row))
	evidence := puzzle.Remark{Text: trace.Msgf(
		"No row has fewer safe squares than %s, which has %s. Nothing forces one of them, so try one and see which squares it leaves.",
		name, g.narrator.PlaceNames(safe))}
	for _, other := range safe {
		evidence.Marks = append(evidence.Marks, highlight.Place(trace.Tie, other))
	}
	return puzzle.Advice{
		Move: puzzle.Move{Slot: square, Value: queen}, Evidence: evidence,
		Where: puzzle.Remark{
			Text:  trace.Msgf("No queen is forced yet, so you have to choose. A good place for that is %s.", name),
			Marks: []trace.Mark{highlight.Place(trace.Because, g.slotOf(row))},
		},
		Rule: fewestSquares.Rule(),
		Steps: []puzzle.Remark{{
			Text: trace.Msgf("Put a queen on %s, where nothing attacks her. No rule forces this square, but a search shows that it leaves a solution.",
				g.Board.Name(square)),
			Marks: []trace.Mark{{Role: trace.Subject, Slot: square, Value: queen}},
		}},
	}, true
}

// forced leads to the only safe square of a line.
func (g *game) forced(s puzzle.State, tight line, square int) puzzle.Advice {
	name, marks := g.narrator.PlaceName(g.slotOf(tight)), []trace.Mark{highlight.Place(trace.Because, g.slotOf(tight))}
	evidence := puzzle.Remark{Marks: slices.Clone(marks), Text: trace.Msgf(
		"Go along %s, and rule out each square that shares a row, a column or a diagonal with a queen. Just one is left.", name)}
	for _, m := range s.Moves {
		evidence.Marks = append(evidence.Marks, highlight.Place(trace.Because, m.Slot))
	}
	return puzzle.Advice{
		Move: puzzle.Move{Slot: square, Value: queen}, Forced: true, Rule: onlySquare.Rule(), Evidence: evidence,
		Where: puzzle.Remark{Text: trace.Msgf("Look at %s.", name), Marks: marks},
		Steps: g.narrator.Tell(s.Board, func(log *puzzle.Log) { log.Step(onlySquare, square, queen, tight.row, tight.column).Emit() }),
	}
}

func (g *game) slotOf(l line) int {
	if l.row != trace.None {
		return g.Squares() + l.row
	}
	return g.Squares() + g.Ranks + l.column
}

func (g *game) Justify(_ context.Context, state puzzle.State, m puzzle.Move) (puzzle.Rule, bool) {
	s := g.searchFrom(state.Moves, nil)
	return onlySquare.Rule(), len(s.safe(g.Rank(m.Slot))) == 1 || len(s.safeInColumn(nil, g.File(m.Slot))) == 1
}

// Refute tells the whole search from the move on, if that is short, with attacked squares crossed out.
func (g *game) Refute(ctx context.Context, state puzzle.State, m puzzle.Move) []puzzle.Remark {
	s := g.searchFrom(append(slices.Clip(state.Moves), m), nil)
	board := slices.Clone(state.Board)
	for square := range g.Squares() {
		if slices.Contains(s.placed, square) {
			board[square] = queen
		} else if !s.isSafe(g.File(square), g.Rank(square)) {
			board[square] = crossed
		}
	}
	steps, finished := g.narrator.Steps(ctx, board, func(log *puzzle.Log) {
		s.log = log
		if why, _ := (&backtrack.Search{Problem: s, Order: backtrack.FewestLeft, Infer: s.placeForced}).Solve(); why.Tried > 0 {
			log.Step(impossible, why.Place, trace.None, why.Tried).Emit()
		}
	})
	if !finished || len(steps) > shortProof {
		return nil
	}
	proof := g.narrator.Remarks(board, steps)
	for i := range proof {
		if proof[i].Board == nil {
			proof[i].Board = board
		}
	}
	return proof
}

func readBoard(in *puzzle.Instance, src puzzle.Source) ([]int, error) {
	entries, err := in.Data.(chessboard.Board).ReadEntries(src)
	board := slices.Clone(in.Start)
	for _, e := range entries {
		if !isQueen(e.Sign) {
			return nil, puzzle.Errorf(e.Line, "%.40q is neither Q for a queen nor . for an empty square", e.Sign)
		}
		board[e.Square] = queen
	}
	return board, err
}
