package knight

import (
	"context"
	"slices"
	"strconv"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/chessboard"
	"example.com/glassbox/solvers/internal/highlight"
	"example.com/glassbox/solvers/puzzle"
)

const (
	// playEffort bounds a search from a person's position, in steps times squares.
	playEffort = 30_000_000
	// shortProof is the most steps that a person is asked to follow.
	shortProof = 12
)

var play = &puzzle.Play{
	Strategies: []*puzzle.Strategy{warnsdorff},
	Did:        trace.Msg("You jumped to {place}"),
	ReadBoard:  readBoard,
	New: func(in *puzzle.Instance, n *puzzle.Narrator) puzzle.Game {
		c := in.Data.(course)
		return &game{course: c, narrator: n, near: c.neighbours()}
	},
}

// game is a tour that a person makes. A move is the square that the knight jumps to.
type game struct {
	course
	narrator *puzzle.Narrator
	near     [][]int
}

func (g *game) Controls() trace.Controls {
	return trace.Controls{
		Gesture: trace.Tap, Layer: chessboard.SquaresLayer, InOrder: true,
		Help: trace.Msg("Pick the square that the knight jumps to next."),
	}
}

// path returns the squares visited so far. A first move may name the start.
func (g *game) path(s puzzle.State) []int {
	path := []int{g.start}
	for _, m := range s.Moves {
		path = append(path, m.Slot)
	}
	return slices.Compact(path)
}

func (g *game) here(s puzzle.State) int {
	if len(s.Moves) == 0 {
		return g.start
	}
	return s.Moves[len(s.Moves)-1].Slot
}

func (g *game) Apply(s puzzle.State, m puzzle.Move) ([]trace.Change, error) {
	from, to := g.here(s), m.Slot
	switch {
	case to == g.start && len(s.Moves) == 0:
		return nil, nil
	case s.Board[to] != 0:
		return nil, &puzzle.Refusal{Remark: puzzle.Remark{
			Text:  trace.Msgf("The knight has been on %s already: it is square %d of the tour.", g.Board.Name(to), s.Board[to]),
			Marks: highlight.Places(trace.Clash, to),
		}}
	case g.trail(from, to) == 0:
		return nil, &puzzle.Refusal{Remark: puzzle.Remark{
			Text: trace.Msgf("The knight cannot jump from %s to %s. It goes two squares one way and one to the side.",
				g.Board.Name(from), g.Board.Name(to)),
			Marks: append(highlight.Places(trace.Because, from), highlight.Places(trace.Clash, to)...),
		}}
	}
	number := s.Board[from] + 1
	changes := g.jump(from, to, number)
	if g.closed && number == g.Squares() {
		return append(changes[:], trace.Change{Slot: g.slot(trailLayer, g.start), Value: g.trail(to, g.start)}), nil
	}
	return changes[:], nil
}

func (g *game) ParseMove(s puzzle.State, place, value string) (puzzle.Move, error) {
	changes, err := studentMove(g.narrator.Instance(), s.Board, place, value)
	if err != nil {
		return puzzle.Move{}, err
	}
	to, number := changes[0].Slot, s.Board[g.here(s)]+1
	if s.Board[to] == 0 && changes[0].Value != number {
		return puzzle.Move{}, puzzle.Errorf(0, "%s would be square %d of the tour, not %d", g.Board.Name(to), number, changes[0].Value)
	}
	return puzzle.Move{Slot: to}, nil
}

func (g *game) Name(_ puzzle.State, m puzzle.Move) puzzle.MoveName {
	square := g.Board.Name(m.Slot)
	return puzzle.MoveName{Place: square, Text: trace.Msgf("the jump to %s", square)}
}

// MovesTo follows the numbers of a board.
func (g *game) MovesTo(board []int) (moves []puzzle.Move, err error) {
	numbers := board[:g.Squares()]
	if numbers[g.start] != 1 {
		return nil, puzzle.Errorf(0, "the tour on that board does not start from %s", g.Board.Name(g.start))
	}
	for number := 2; slices.Contains(numbers, number); number++ {
		moves = append(moves, puzzle.Move{Slot: slices.Index(numbers, number)})
	}
	return moves, nil
}

func (g *game) Status(s puzzle.State) (status puzzle.Status) {
	here := g.here(s)
	switch isFull := s.Board[here] == g.Squares(); {
	case isFull && g.closed && g.trail(here, g.start) == 0:
		status.Broken = []puzzle.Remark{{
			Text: trace.Msgf("The tour is not closed: no jump leads from %s home to %s.",
				g.Board.Name(here), g.Board.Name(g.start)),
			Marks: highlight.Places(trace.Clash, here, g.start),
		}}
	case isFull:
		status.Solved = true
	case len(g.options(s)) == 0:
		status.Note = trace.Msg("The knight has no free square to jump to. Take a jump back.")
	}
	return status
}

// options returns the free squares that the knight can jump to.
func (g *game) options(s puzzle.State) []int {
	return slices.DeleteFunc(slices.Clone(g.near[g.here(s)]), func(square int) bool { return s.Board[square] != 0 })
}

func (g *game) tourFrom(path []int, log *puzzle.Log) *tour {
	return &tour{course: g.course, log: log, neighbours: g.near, path: path, options: make([][len(offsets)]int, g.Squares()), useWarnsdorff: true}
}

// complete returns a whole tour that begins with the person's jumps, or nil.
// It makes those again, since the search relies on none of them being one that it rejects.
func (g *game) complete(ctx context.Context, s puzzle.State) (path []int, settled bool) {
	jumps := g.path(s)[1:]
	settled = g.narrator.Search(ctx, g.narrator.Header().Start, len(jumps)+playEffort/g.Squares(), func(log *puzzle.Log) {
		if g.colouringForbids(log) {
			return
		}
		t := g.tourFrom([]int{g.start}, log)
		for _, to := range jumps {
			if t.rejects(to) {
				return
			}
			t.jumpTo(to, 0)
		}
		if _, found := t.extend(); found {
			path = t.path
		}
	})
	return path, settled
}

func (g *game) Solvable(ctx context.Context, s puzzle.State) (possible, settled bool) {
	path, settled := g.complete(ctx, s)
	return path != nil, settled
}

var onlyJump = puzzle.Rule{
	Code: "only-jump", Name: trace.Msg("Only one jump"),
	Lesson: trace.Msg("The knight may not go back to a square. With one free square in reach, there is no choice."),
}

func (g *game) Justify(_ context.Context, s puzzle.State, _ puzzle.Move) (puzzle.Rule, bool) {
	return onlyJump, len(g.options(s)) == 1
}

func (g *game) Next(ctx context.Context, s puzzle.State) (puzzle.Advice, bool) {
	path, _ := g.complete(ctx, s)
	if path == nil {
		return puzzle.Advice{}, false
	}
	from, options := g.here(s), g.options(s)
	to := path[s.Board[from]]
	advice := puzzle.Advice{Move: puzzle.Move{Slot: to}, Where: puzzle.Remark{
		Text:  trace.Msgf("Look at the squares that the knight can reach from %s.", g.Board.Name(from)),
		Marks: highlight.Places(trace.Because, from),
	}}
	why := puzzle.Remark{Marks: slices.Concat(highlight.Places(trace.From, from), highlight.Places(trace.Link, to), highlight.Places(trace.Subject, to))}
	if len(options) == 1 {
		advice.Forced, advice.Rule = true, onlyJump
		advice.Evidence = puzzle.Remark{
			Text:  trace.Msgf("Just one of the squares a jump from %s has no number yet.", g.Board.Name(from)),
			Marks: highlight.Places(trace.Because, slices.DeleteFunc(slices.Clone(g.near[from]), func(square int) bool { return square == to })...),
		}
		why.Text = trace.Msgf("Jump to %s: it is the only free square that the knight can reach.", g.Board.Name(to))
	} else {
		advice.Rule = fewestOnward.Rule()
		advice.Evidence = puzzle.Remark{Marks: highlight.Places(trace.Tie, options...), Text: trace.Msgf(
			"The knight can jump to %s. Count the free squares that it could reach from each. The fewest is a good guess, but no proof.",
			g.narrator.PlaceNames(options))}
		why.Text = g.explainChoice(s, options, to)
		for _, square := range options {
			why.Marks = append(why.Marks, trace.Mark{Role: trace.Shown, Slot: g.slot(onwardLayer, square), Value: onwardLook(g.onward(s, square))})
		}
	}
	advice.Steps = []puzzle.Remark{why}
	return advice, true
}

func (g *game) onward(s puzzle.State, square int) int {
	return len(g.options(puzzle.State{Board: s.Board, Moves: []puzzle.Move{{Slot: square}}}))
}

func (g *game) explainChoice(s puzzle.State, options []int, to int) trace.Text {
	count := g.onward(s, to)
	if slices.ContainsFunc(options, func(square int) bool { return g.onward(s, square) < count }) {
		return trace.Msgf("Jump to %s. Another square has fewer onward moves, but this time the rule of thumb fails. A search shows that this jump leaves a tour.", g.Board.Name(to))
	}
	return trace.Msgf("Jump to %s: no square in reach has fewer onward moves than its %d. That does not force it, but a search shows that it leaves a tour.", g.Board.Name(to), count)
}

// Refute tells the whole search from the jump on, if that is short.
func (g *game) Refute(ctx context.Context, s puzzle.State, m puzzle.Move) []puzzle.Remark {
	steps, finished := g.narrator.Steps(ctx, s.Board, func(log *puzzle.Log) {
		t := g.tourFrom(g.path(s), log)
		if t.rejects(m.Slot) {
			return
		}
		if t.jumpTo(m.Slot, 0); !t.hasStrandedSquare() {
			failed, _ := t.extend()
			t.stepBack(failed)
		}
	})
	steps = slices.DeleteFunc(steps, func(step *trace.Step) bool { return g.narrator.Book().Reason(step).Kind == trace.Choose })
	if !finished || len(steps) > shortProof {
		return nil
	}
	proof := g.narrator.Remarks(s.Board, steps)
	if len(proof) > 1 {
		return proof[1:] // the first is the person's own jump
	}
	return proof
}

// readBoard takes a grid of numbers, or the squares in order, with or without the start.
func readBoard(in *puzzle.Instance, src puzzle.Source) ([]int, error) {
	c := in.Data.(course)
	entries, err := c.ReadEntries(src)
	if len(entries) > 0 && entries[0].Sign == "" && entries[0].Square != c.start {
		entries = slices.Insert(entries, 0, chessboard.Entry{Square: c.start})
	}
	board := make([]int, len(in.Start))
	for i, e := range entries {
		number := i + 1
		if e.Sign != "" {
			number, _ = strconv.Atoi(e.Sign)
		}
		if number < 1 || number > len(entries) || board[e.Square] != 0 || slices.Contains(board, number) {
			return nil, puzzle.Errorf(e.Line, "the tour’s squares should be numbered from 1 to %d, once each, and %s does not fit that", len(entries), c.Name(e.Square))
		}
		board[e.Square] = number
	}
	return board, err
}
