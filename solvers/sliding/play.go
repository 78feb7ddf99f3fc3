package sliding

import (
	"context"
	"slices"
	"strconv"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/highlight"
	"example.com/glassbox/solvers/puzzle"
)

var play = &puzzle.Play{
	Did:       trace.Msg("You slid tile {piece} from {place} into the gap"),
	ReadBoard: readBoardSoFar,
	New: func(in *puzzle.Instance, n *puzzle.Narrator) puzzle.Game {
		return &tray{game: in.Data.(*game), narrator: n}
	},
}

// tray is a board whose tiles a person slides. A move is the cell of the tile that slides.
// Any slide can be slid back, so none is a mistake.
type tray struct {
	*game
	narrator *puzzle.Narrator
}

func (t *tray) Controls() trace.Controls {
	return trace.Controls{
		Gesture: trace.Tap, Layer: "tiles", InOrder: true, Slide: true,
		Help: trace.Msg("Pick a tile next to the gap, and it slides in."),
	}
}

func (t *tray) Apply(s puzzle.State, m puzzle.Move) ([]trace.Change, error) {
	hole := slices.Index(s.Board, gap)
	if !slices.ContainsFunc(t.into[hole], func(s slide) bool { return s.from == m.Slot }) {
		return nil, t.refuse(m.Slot, hole)
	}
	return []trace.Change{{Slot: hole, Value: s.Board[m.Slot]}, {Slot: m.Slot, Value: gap}}, nil
}

func (t *tray) refuse(cell, hole int) error {
	return &puzzle.Refusal{Remark: puzzle.Remark{
		Text:  trace.Msgf("Only a tile next to the gap can slide, and only into the gap, which is at %s.", t.name(hole)),
		Marks: append(highlight.Places(trace.Because, hole), highlight.Places(trace.Clash, cell)...),
	}}
}

// ParseMove takes the short form's "r3c3=8", and also a tile alone, by its number or its cell.
func (t *tray) ParseMove(s puzzle.State, place, value string) (puzzle.Move, error) {
	if tile, ok := t.tileNamed(place); ok && value == "" {
		return puzzle.Move{Slot: slices.Index(s.Board, int(tile))}, nil
	}
	changes, err := move(t.narrator.Instance(), s.Board, place, value)
	if err != nil {
		return puzzle.Move{}, err
	}
	cell := changes[0].Slot
	if value == "" {
		return puzzle.Move{Slot: cell}, nil
	}
	if hole := slices.Index(s.Board, gap); cell != hole {
		return puzzle.Move{}, t.refuse(cell, hole)
	}
	return puzzle.Move{Slot: slices.Index(s.Board, changes[0].Value)}, nil
}

func (t *tray) Name(s puzzle.State, m puzzle.Move) puzzle.MoveName {
	to, tile := t.name(slices.Index(s.Board, gap)), strconv.Itoa(s.Board[m.Slot])
	return puzzle.MoveName{Place: to, Value: tile, Text: trace.Msgf("tile %[1]s to %[2]s", tile, to)}
}

// from returns the game that starts from a board.
func (t *tray) from(board []int) *game {
	g := *t.game
	g.start = make([]byte, len(board))
	for cell, tile := range board {
		g.start[cell] = byte(tile)
	}
	return &g
}

func (t *tray) Status(s puzzle.State) puzzle.Status {
	return puzzle.Status{Solved: slices.Equal(t.from(s.Board).start, t.goal)}
}

func (t *tray) Solvable(_ context.Context, s puzzle.State) (possible, settled bool) {
	return t.from(s.Board).parity() == 0, true
}

func (t *tray) Refute(context.Context, puzzle.State, puzzle.Move) []puzzle.Remark { return nil }

// Shortest is settled only near the goal, or on a small board. A slide changes the distance by exactly one.
func (t *tray) Shortest(_ context.Context, s puzzle.State, m puzzle.Move) (shortest, settled bool) {
	before, after := t.from(s.Board), t.from(s.Board)
	slide{from: m.Slot, to: slices.Index(s.Board, gap)}.apply(after.start)
	if before.parity() != 0 || !before.isWithinReach() {
		return false, false
	}
	return after.isWithinReach() && len(after.plan().slides) < len(before.plan().slides), true
}

var (
	lookAhead = puzzle.Rule{
		Code: "look-ahead", Name: trace.Msg("Towards home"),
		Lesson: trace.Msg("Each slide takes one tile a step nearer its home, or a step away. Prefer the first kind, but a tile must sometimes make room for others."),
	}
	lineByLine = puzzle.Rule{
		Code: "line-by-line", Name: trace.Msg("A line at a time"),
		Lesson: trace.Msg("Finish an outer row or column and leave it alone, so that a smaller puzzle remains. The last two tiles of a line must go in together."),
	}
)

func (t *tray) Next(_ context.Context, s puzzle.State) (puzzle.Advice, bool) {
	p := t.from(s.Board).plan()
	next := p.slides[0]
	advice := puzzle.Advice{Move: puzzle.Move{Slot: next.from}}
	var aim trace.Text
	if p.isShortest {
		advice.Rule, advice.Where, advice.Evidence = lookAhead, t.besideGap(next.to), t.countNearer(s.Board, next.to)
		aim = trace.Msgf("A search shows that it begins a shortest solution. Moves left after it: %d.", len(p.slides)-1)
	} else {
		var homes, cells []int
		for _, tile := range p.tiles {
			homes, cells = append(homes, t.home[tile]), append(cells, slices.Index(s.Board, int(tile)))
		}
		names := t.narrator.PlaceNames(homes)
		advice.Rule = lineByLine
		advice.Where = puzzle.Remark{Marks: highlight.Places(trace.Because, homes...), Text: trace.Msgf("Work on filling %s as the goal shows.", names)}
		advice.Evidence = puzzle.Remark{Marks: append(highlight.Places(trace.Because, homes...), highlight.Places(trace.Tie, cells...)...), Text: trace.Msgf(
			"What belongs in %s is now at %s. To move a tile on, first bring the gap round in front of it.", names, t.narrator.PlaceNames(cells))}
		aim = trace.Msgf("It is the quickest way to fill %s and keep what is finished, though the whole solution may not be the shortest. Moves left for that: %d.", names, len(p.slides)-1)
	}
	advice.Steps = []puzzle.Remark{{
		Text:  trace.Msgf("%s %s", t.describe(s.Board, next), aim),
		Marks: slices.Concat(highlight.Places(trace.Subject, next.from), highlight.Places(trace.Link, next.to)),
	}}
	return advice, true
}

func (t *tray) besideGap(hole int) puzzle.Remark {
	return puzzle.Remark{
		Text:  trace.Msg("Look at the tiles next to the gap, and find the home of each in the goal."),
		Marks: highlight.Places(trace.Because, hole),
	}
}

func (t *tray) countNearer(board []int, hole int) puzzle.Remark {
	var r puzzle.Remark
	for _, s := range t.into[hole] {
		r.Marks = append(r.Marks, highlight.Places(trace.Tie, s.from)...)
	}
	nearer := slices.DeleteFunc(slices.Clone(t.into[hole]), func(s slide) bool { return !t.isHomeward(board, s) })
	switch len(nearer) {
	case 0:
		r.Text = trace.Msg("None of the tiles that can slide would come nearer its home, so one has to make room. Think a few slides ahead.")
	case 1:
		r.Text = trace.Msg("Just one of the tiles that can slide would come nearer its home. Think a few slides ahead, to see whether another must make room first.")
	default:
		r.Text = trace.Msg("Several of the tiles that can slide would come nearer their homes. Think a few slides ahead, to see where each leaves the gap.")
	}
	return r
}

func (t *tray) isHomeward(board []int, s slide) bool {
	rowsBefore, columnsBefore := t.apart(s.from, t.home[board[s.from]])
	rows, columns := t.apart(s.to, t.home[board[s.from]])
	return rows+columns < rowsBefore+columnsBefore
}

func (t *tray) describe(board []int, s slide) trace.Text {
	tile := board[s.from]
	switch {
	case t.home[tile] == s.to:
		return trace.Msgf("Slide %d into %s, which is its home.", tile, t.name(s.to))
	case t.isHomeward(board, s):
		return trace.Msgf("Slide %d into %s, a step nearer its home at %s.", tile, t.name(s.to), t.name(t.home[tile]))
	}
	return trace.Msgf("Slide %d into %s. That takes it away from home, but brings the gap to where it is needed.", tile, t.name(s.to))
}

// readBoardSoFar takes only a board that slides can make from the puzzle's.
func readBoardSoFar(in *puzzle.Instance, src puzzle.Source) ([]int, error) {
	mine, err := read(src)
	if err != nil {
		return nil, err
	}
	if g, other := in.Data.(*game), mine.Data.(*game); g.columns != other.columns || g.rows != other.rows || g.parity() != other.parity() {
		return nil, puzzle.Errorf(0, "no slides turn the puzzle into that board; check that it has the same size, and that no two tiles are swapped")
	}
	return mine.Start, nil
}
