package latin

import (
	"context"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// Play lets a person solve the game's squares, with hints from its logic strategy.
func (game *Game) Play(logic *puzzle.Strategy, readBoard func(*puzzle.Instance, puzzle.Source) ([]int, error)) *puzzle.Play {
	return &puzzle.Play{
		ReadBoard:  readBoard,
		Strategies: []*puzzle.Strategy{logic}, Reasons: append([]*puzzle.Reason{clash}, game.Vetoes...),
		New: func(in *puzzle.Instance, n *puzzle.Narrator) puzzle.Game {
			return &sheet{Square: in.Data.(*Square), game: game, narrator: n}
		},
	}
}

// sheet is a square that a person fills in. It is a [puzzle.Game].
type sheet struct {
	*Square
	game     *Game
	narrator *puzzle.Narrator

	start    *Grid // nil until it is needed
	counted  bool
	solution []int // the digits of the latest solution found, or nil
	only     bool  // the square has no other
}

func (s *sheet) Controls() trace.Controls {
	var clues []trace.Clue
	if s.game.Clues != nil {
		clues = s.game.Clues(s.Square, s.narrator)
	}
	return trace.Controls{
		Gesture: trace.Keypad, Layer: cellLayer, Pencil: markLayer, Values: s.Digits().List(), Clues: clues,
		Help: trace.Msg("Pick a cell, then a digit. Use pencil marks to note the digits that a cell may still take."),
	}
}

func (s *sheet) Apply(state puzzle.State, m puzzle.Move) ([]trace.Change, error) {
	if m.Value < 1 || m.Value > s.Size {
		return nil, puzzle.Errorf(0, "there is no digit number %d", m.Value)
	}
	if s.Givens[m.Slot] != 0 {
		return nil, &puzzle.Refusal{Remark: puzzle.Remark{
			Text:  trace.Msgf("%s is given, and cannot be changed.", s.narrator.PlaceName(m.Slot)),
			Marks: []trace.Mark{{Role: trace.Clash, Slot: m.Slot, Value: trace.None}},
		}}
	}
	var changes []trace.Change
	s.write(state.Board, m.Slot, m.Value, func(slot, value int) { changes = append(changes, trace.Change{Slot: slot, Value: value}) })
	return changes, nil
}

func (s *sheet) Name(_ puzzle.State, m puzzle.Move) puzzle.MoveName {
	place, symbol := s.narrator.PlaceName(m.Slot), s.Symbols[m.Value-1]
	return puzzle.MoveName{Place: place.EN, Value: symbol, Text: trace.Msgf("%[1]s in %[2]s", symbol, place)}
}

// Status writes the digits in again, so that a broken rule is laid to the later of two.
func (s *sheet) Status(state puzzle.State) puzzle.Status {
	board := make([]int, len(state.Board))
	copy(board, s.Givens)
	steps, _ := s.narrator.Steps(context.Background(), board, func(log *puzzle.Log) {
		for _, m := range state.Moves {
			if !m.Strike {
				s.reject(log, m.Slot, m.Value)
				log.Board()[m.Slot] = m.Value // no step, since this log is not a recording
			}
		}
	})
	broken := s.narrator.Remarks(board, steps)
	return puzzle.Status{Broken: broken, Solved: len(broken) == 0 && !slices.Contains(state.Board[:s.Cells], 0)}
}

// reject emits the rule, if there is one, that a digit breaks on log's board.
func (s *sheet) reject(log *puzzle.Log, cell, digit int) {
	if other := s.Holder(log.Board(), cell, digit); other >= 0 {
		log.Step(clash, cell, digit, s.Shared(cell, other), other).Emit()
	} else {
		s.game.vetoes(s.Square, log, cell, digit)
	}
}

// gridAfter returns the grid that some moves leave, or false if one of them places no candidate.
func (s *sheet) gridAfter(moves []puzzle.Move) (*Grid, bool) {
	if s.start == nil {
		s.start = NewGrid(s.Square)
	}
	g := new(Grid)
	g.copyFrom(s.start)
	for _, m := range moves {
		switch isCandidate := g.Marks(m.Slot).Has(m.Value); {
		case m.Strike && isCandidate:
			g.strike(m.Slot, m.Value)
		case m.Strike:
		case isCandidate:
			g.place(Candidate{m.Slot, m.Value})
		default:
			return g, false
		}
	}
	return g, true
}

// Solvable searches only when the moves leave the solution that it knows, and that may not be the only one.
func (s *sheet) Solvable(ctx context.Context, state puzzle.State) (possible, settled bool) {
	if s.solution != nil && !slices.ContainsFunc(state.Moves, s.leavesSolution) {
		return true, true
	}
	if s.solution != nil && s.isUnique(ctx) {
		return false, true
	}
	g, ok := s.gridAfter(state.Moves)
	if !ok {
		return false, true
	}
	return s.search(ctx, g, 1)
}

func (s *sheet) leavesSolution(m puzzle.Move) bool {
	return (s.solution[m.Slot] == m.Value) == m.Strike
}

func (s *sheet) isUnique(ctx context.Context) bool {
	if !s.counted {
		several, settled := s.search(ctx, NewGrid(s.Square), 2)
		s.counted, s.only = ctx.Err() == nil, settled && !several
	}
	return s.only
}

// playEffort is to a person's position what countEffort is to a solve. They are waiting for the answer.
const playEffort = countEffort / 4

// search reports whether a grid has so many solutions, and keeps the last of them if it has. It changes the grid.
func (s *sheet) search(ctx context.Context, g *Grid, wanted int) (found, settled bool) {
	c := counter{game: s.game, grid: g, wanted: wanted, guesses: playEffort / s.Cells}
	c.poll = func() {
		if ctx.Err() != nil {
			c.guesses = 0
		}
	}
	if c.search(); c.found < wanted {
		return false, c.guesses > 0
	}
	s.solution = make([]int, s.Cells)
	for cell := range s.solution {
		s.solution[cell] = g.Digit(cell)
	}
	return true, true
}
