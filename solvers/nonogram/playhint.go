package nonogram

import (
	"context"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/highlight"
	"example.com/glassbox/solvers/puzzle"
)

// shortProof is the most deductions that a person is asked to follow to see a mistake.
const shortProof = 10

func (c *canvas) Next(ctx context.Context, s puzzle.State) (puzzle.Advice, bool) {
	h, _ := c.proberAt(ctx, s.Board)
	if l, f := newAgenda(h.grid, techniques).next(); l != nil {
		return c.byLine(s.Board, l, f), true
	}
	if p := h.bestProof(); p != nil {
		return c.byProof(s.Board, p), true
	}
	h, limit := c.proberAt(ctx, s.Board)
	m, found := h.workingMove(limit)
	return c.byGuess(s, m), found
}

// byLine leads to the first of the cells that a technique settles.
func (c *canvas) byLine(board []int, l *line, f finding) puzzle.Advice {
	p, lineSlot := f.settles.settled().first(), slotsOf(c.clues).lines+l.number
	m := puzzle.Move{Slot: l.cellArg(p), Value: f.settles.at(p)}
	name, cell := c.lineName(l.number), c.narrator.PlaceName(m.Slot)
	why := c.tell(board, func(s *solver) { s.deduce(l, f) })[0]
	if why.Board = nil; f.settles.settled().count() > 1 {
		why.Text = trace.Msgf("%s %s", why.Text, trace.Msgf("Begin with %s.", cell))
	}
	evidence := slices.DeleteFunc(slices.Clone(why.Marks), func(m trace.Mark) bool { return m.Role == trace.Subject })
	return puzzle.Advice{
		Move: m, Forced: true, Rule: why.Rule, Steps: []puzzle.Remark{why},
		Where: puzzle.Remark{Text: trace.Msgf("Look at %s.", name), Marks: []trace.Mark{highlight.Place(trace.Because, lineSlot)}},
		Evidence: puzzle.Remark{Marks: append(evidence, highlight.Place(trace.Subject, m.Slot)), Text: trace.Msgf(
			"The clue of %s is %s. Try the ways in which it fits what the line already has: %s comes out the same in all of them.",
			name, clueName(l.clue), cell)},
	}
}

// byProof leads to a cell whose other value breaks a line. Which value is supposed would give the move away.
func (c *canvas) byProof(board []int, p *proof) puzzle.Advice {
	cell, lines := p.wrong.cell, slotsOf(c.clues).lines
	evidence := puzzle.Remark{Marks: []trace.Mark{highlight.Place(trace.Subject, cell), highlight.Place(trace.Clash, lines+p.broken)}, Text: trace.Msgf(
		"Suppose each value for %s in turn, and follow it through the marked lines. One of them breaks %s.",
		c.narrator.PlaceName(cell), c.lineName(p.broken))}
	for _, link := range p.links {
		evidence.Marks = append(evidence.Marks, highlight.Place(trace.Because, lines+link.line))
	}
	return puzzle.Advice{
		Move: puzzle.Move{Slot: cell, Value: opposite(p.wrong.value)}, Forced: true, Rule: suppose.Rule(),
		Where: c.noLineHelps(cell), Evidence: evidence, Steps: c.tell(board, func(s *solver) { s.prove(p) }),
	}
}

func (c *canvas) noLineHelps(cell int) puzzle.Remark {
	return puzzle.Remark{Marks: []trace.Mark{highlight.Place(trace.Subject, cell)}, Text: trace.Msgf(
		"No line settles a cell by itself. Look at %s.", c.narrator.PlaceName(cell))}
}

func (c *canvas) byGuess(s puzzle.State, m move) puzzle.Advice {
	guessed, where := puzzle.Move{Slot: m.cell, Value: m.value}, c.noLineHelps(m.cell)
	return puzzle.Advice{
		Move: guessed, Rule: guess.Rule(), Where: where,
		Evidence: puzzle.Remark{Marks: where.Marks, Text: trace.Msgf(
			"No quick contradiction settles %s. Try a value there, and be ready to take it back.", c.narrator.PlaceName(m.cell))},
		Steps: []puzzle.Remark{{Marks: []trace.Mark{{Role: trace.Subject, Slot: m.cell, Value: m.value}}, Text: trace.Msgf(
			"Try %s. No rule forces it, but a search shows that it leaves a solution.", c.Name(s, guessed).Text)}},
	}
}

// Justify looks for the easiest technique in the move's two lines, and then for a proof against the other value.
func (c *canvas) Justify(ctx context.Context, s puzzle.State, m puzzle.Move) (puzzle.Rule, bool) {
	h, _ := c.proberAt(ctx, s.Board)
	var best *technique
	row, p := c.inRow(m.Slot)
	column, q := c.crossing(row, p)
	for _, at := range []spot{{row, p}, {column, q}} {
		var l line
		var wanted known
		h.study(at.line, &l)
		wanted.put(at.p, m.Value)
		if f := easiest(techniques, &l, wanted); f.technique != nil && (best == nil || f.rank < best.rank) {
			best = f.technique
		}
	}
	if best != nil {
		return best.reason.Rule(), true
	}
	return suppose.Rule(), h.disprove(move{m.Slot, opposite(m.Value)}) != nil
}

// disprove returns a short proof that a move breaks a line, or nil. It spoils the grid.
func (h *prober) disprove(m move) *proof {
	start := len(h.trail)
	broken := h.assume(m.cell, m.value)
	if broken == trace.None { // the person may have left other lines with something to give
		broken = h.followAll()
	}
	if broken == trace.None {
		return nil
	}
	if p := h.extractProof(start, m, broken); len(p.links) <= shortProof {
		return p
	}
	return nil
}

func (c *canvas) Refute(ctx context.Context, s puzzle.State, m puzzle.Move) []puzzle.Remark {
	h, _ := c.proberAt(ctx, s.Board)
	p := h.disprove(move{m.Slot, m.Value})
	if p == nil {
		return nil
	}
	board := slices.Clone(s.Board)
	board[m.Slot] = m.Value
	return c.tell(board, func(s *solver) { s.explainClash(s.followLinks(p)) })
}
