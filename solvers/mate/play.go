package mate

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/chessboard"
	"example.com/glassbox/solvers/puzzle"
)

// playEffort is how many moves one search from a person's position may try.
const playEffort = 2_000_000

var play = &puzzle.Play{
	Strategies: []*puzzle.Strategy{checksFirst},
	Did:        trace.Msg("You moved the {piece} from {from} to {place}"),
	ReadBoard:  readBoard,
	New: func(in *puzzle.Instance, n *puzzle.Narrator) puzzle.Game {
		return &game{problem: in.Data.(problem), narrator: n, results: map[question]result{}, replies: map[node]move{}}
	},
}

// game is a problem in which a person attacks and the search defends. A move
// brings its reply with it, and its value is the piece that a pawn promotes to.
type game struct {
	problem
	narrator *puzzle.Narrator
	results  map[question]result
	replies  map[node]move
}

// question asks for a mate within so many moves.
type question struct {
	node
	limit int
}

type result struct {
	win     *win
	settled bool
}

// turn is a person's move and the reply, which is the zero move if the game is over.
type turn struct {
	before      node
	move, reply move
}

func (t turn) after() node {
	next := t.before.play(t.move)
	if t.reply == (move{}) {
		return next
	}
	return next.play(t.reply)
}

func (g *game) root() node { return node{g.start, int(g.start.turn)} }

// search runs checks-first in silence, and reports whether its effort was enough.
func (g *game) search(ctx context.Context, run func(*search)) (settled bool) {
	g.narrator.Search(ctx, g.narrator.Header().Start, 0, func(log *puzzle.Log) {
		s := newSearch(log, true)
		s.tell.silent, s.hasKey, s.effort = true, true, playEffort
		run(s)
		settled = !s.outOfEffort()
	})
	return settled
}

func (g *game) quickestWin(ctx context.Context, n node, limit int) result {
	r, known := g.results[question{n, limit}]
	if !known {
		r.settled = g.search(ctx, func(s *search) { r.win = s.quickestWin(&n, limit) }) || r.win != nil
		if ctx.Err() == nil {
			g.results[question{n, limit}] = r
		}
	}
	return r
}

// length returns how many moves the person has: those of the shortest mate, if one is found.
func (g *game) length() int {
	if w := g.quickestWin(context.Background(), g.root(), g.depth).win; w != nil {
		return w.length
	}
	return g.depth
}

// movesLeft returns how many moves the person still has at n.
func (g *game) movesLeft(n node) int { return g.length() - (n.ply-g.root().ply+1)/2 }

// bestDefence returns a reply that escapes or, if none does, one that lasts longest.
func (g *game) bestDefence(n node) move {
	best, known := g.replies[n]
	if known {
		return best
	}
	left, longest := g.movesLeft(n), 0
	g.search(context.Background(), func(s *search) {
		for _, reply := range s.orderDefences(&n, n.legalMoves(nil)) {
			w := s.quickestWin(new(n.play(reply)), left)
			if w == nil {
				best = reply
				return
			}
			if w.length > longest {
				best, longest = reply, w.length
			}
		}
	})
	g.replies[n] = best
	return best
}

// reached returns the position after the person's moves, and the last turn if there is one.
func (g *game) reached(s puzzle.State) (n node, last turn) {
	n = g.root()
	for _, m := range s.Moves {
		last = g.take(n, n.moveOf(m))
		n = last.after()
	}
	return n, last
}

func (g *game) take(n node, m move) turn { return turn{n, m, g.bestDefence(n.play(m))} }

// moveOf returns the move that a person means, legal or not. A pawn becomes a queen unless they say otherwise.
func (p *position) moveOf(m puzzle.Move) move {
	meant := move{from: uint8(m.From), to: uint8(m.Slot), kind: p.kindAt(m.From)}
	if meant.kind == pawn && endRanks.has(m.Slot) {
		meant.promotion = queen
		if m.Value != 0 {
			meant.promotion = kind(m.Value - piece(p.turn, noKind))
		}
	}
	return meant
}

func (p *position) personsMove(m move) puzzle.Move {
	made := puzzle.Move{From: int(m.from), Slot: int(m.to)}
	if m.promotion != noKind {
		made.Value = piece(p.turn, m.promotion)
	}
	return made
}

func (g *game) Controls() trace.Controls {
	c := trace.Controls{
		Gesture: trace.FromTo, Layer: chessboard.SquaresLayer, InOrder: true,
		Help: trace.Msgf("You play %s. Pick a piece, then the square that it goes to. The solver answers with the best defence.", sideNames[g.start.turn]),
	}
	if g.start.men(g.start.turn, pawn) != 0 {
		for k := queen; k <= knight; k++ {
			c.Values = append(c.Values, piece(g.start.turn, k))
		}
	}
	return c
}

func (g *game) Apply(s puzzle.State, m puzzle.Move) (changes []trace.Change, err error) {
	if m.From < 0 || m.From >= board.Squares() {
		return nil, puzzle.Errorf(0, "there is no place number %d to play at", m.From)
	}
	n, _ := g.reached(s)
	meant := n.moveOf(m)
	if why := g.objection(n, meant); !why.Text.IsZero() {
		return nil, &puzzle.Refusal{Remark: why}
	}
	after := g.take(n, meant).after()
	for slot, value := range after.slots() {
		if value != s.Board[slot] {
			changes = append(changes, trace.Change{Slot: slot, Value: value})
		}
	}
	return changes, nil
}

// objection says why a move cannot be made, if it cannot.
func (g *game) objection(n node, m move) puzzle.Remark {
	from, to, legal := int(m.from), int(m.to), n.legalMoves(nil)
	reaches := m.kind == pawn && slices.Contains(n.pawnMoves(nil, from), m)
	if m.kind != pawn && m.kind != noKind {
		reaches = (attacks(m.kind, from, n.occupied()) &^ n.colours[n.turn]).has(to)
	}
	switch {
	case len(legal) == 0 || g.movesLeft(n) == 0:
		return puzzle.Remark{Text: trace.Msg("You have no move left. Take one back to try another way.")}
	case slices.Contains(legal, m):
		return puzzle.Remark{}
	case !n.colours[n.turn].has(from):
		return puzzle.Remark{Marks: marks(trace.Clash, only(from)), Text: trace.Msgf(
			"%s has no piece on %s.", sideNames[n.turn], board.Name(from))}
	case reaches:
		next := n.after(m)
		checkers := next.checkers(n.turn)
		return puzzle.Remark{Marks: append(marks(trace.Clash, checkers), marks(trace.Link, next.men(n.turn, king))...), Text: trace.Msgf(
			"That would leave your king in check from the %s on %s.", kindNames[next.kindAt(checkers.first())], board.Name(checkers.first()))}
	}
	return puzzle.Remark{Marks: append(marks(trace.Because, only(from)), marks(trace.Clash, only(to))...), Text: trace.Msgf(
		"The %[1]s on %[2]s cannot go to %[3]s.", kindNames[m.kind], board.Name(from), board.Name(to))}
}

func marks(role trace.Role, set squares) (marks []trace.Mark) {
	for square := range set.each {
		marks = append(marks, trace.Mark{Role: role, Slot: square, Value: trace.None})
	}
	return marks
}

func arrow(m move) []trace.Mark {
	return append(marks(trace.From, only(int(m.from))), marks(trace.Link, only(int(m.to)))...)
}

var (
	moveNumber = regexp.MustCompile(`^\d+[.…]+`)
	twoSquares = regexp.MustCompile(`^([a-h][1-8])-?([a-h][1-8])$`)
)

// ParseMove reads algebraic notation or UCI. The value is what follows the "=" of a promotion.
func (g *game) ParseMove(s puzzle.State, place, value string) (puzzle.Move, error) {
	n, _ := g.reached(s)
	name := strings.TrimRight(moveNumber.ReplaceAllString(strings.TrimSpace(place), "")+value, "+#!?")
	if parts := twoSquares.FindStringSubmatch(name); parts != nil { // if it is not legal, Apply says why
		from, _ := board.Parse(parts[1])
		to, _ := board.Parse(parts[2])
		return puzzle.Move{From: from, Slot: to}, nil
	}
	m, err := n.readMove(name, 0)
	return n.personsMove(m), err
}

// InEnglish changes the pieces' letters all at once, since one language's rook may be another's king.
func (g *game) InEnglish(move string, lang trace.Lang) string {
	var pairs []string
	for k := king; k < pawn; k++ {
		pairs = append(pairs, pieceLetters[k].In(lang), pieceLetters[k].EN)
	}
	return strings.NewReplacer(pairs...).Replace(move)
}

func (g *game) Name(s puzzle.State, m puzzle.Move) puzzle.MoveName {
	n, _ := g.reached(s)
	meant := n.moveOf(m)
	name := puzzle.MoveName{Place: board.Name(m.From&63) + board.Name(m.Slot)}
	if name.Text = trace.Same(name.Place); slices.Contains(n.legalMoves(nil), meant) {
		name.Place, name.Text = meant.uci(), n.notation(meant)
	}
	return name
}

func (g *game) Status(s puzzle.State) (status puzzle.Status) {
	if len(s.Moves) == 0 {
		return status
	}
	n, last := g.reached(s)
	if last.reply == (move{}) {
		if status.Solved = n.inCheck(); !status.Solved {
			status.Note = g.tell(func(t *narrator) { t.verdict(stalemate, &last.before, last.move) }).Text
		}
		return status
	}
	between := last.before.play(last.move)
	side, reply := sideNames[between.turn], between.notation(last.reply)
	status.Marks = arrow(last.reply)
	status.Note = trace.Msgf("%s answers %s. Moves left to you: %d.", side, reply, g.movesLeft(n))
	return status
}

// tell words the one step that write emits.
func (g *game) tell(write func(*narrator)) puzzle.Remark {
	return g.narrator.Tell(g.narrator.Header().Start, func(log *puzzle.Log) { write(&narrator{log: log}) })[0]
}

func (g *game) Solvable(ctx context.Context, s puzzle.State) (possible, settled bool) {
	n, _ := g.reached(s)
	if n.turn != g.start.turn {
		return n.inCheck(), true
	}
	r := g.winFrom(ctx, n)
	return r.win != nil, r.settled
}

func (g *game) winFrom(ctx context.Context, n node) result {
	if n == g.root() {
		return g.quickestWin(ctx, n, g.depth)
	}
	return g.quickestWin(ctx, n, g.movesLeft(n))
}
