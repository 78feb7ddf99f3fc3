package latin

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// Game is what a puzzle adds to the rule that each unit holds each digit once.
// Every field may be left empty.
type Game struct {
	// Stages are the techniques that logic uses when there is no single, easiest first.
	Stages []Stage
	// Forced are techniques that count with the singles as plainly forced. Propagate
	// uses them, and so do proofs and the count of solutions.
	Forced []Technique
	// InProofs are techniques that a proof may also use, when no proof does without.
	InProofs []Technique

	// Broken returns one of Contradictions if the grid breaks the puzzle's own
	// rules, and otherwise nil. On a full grid it must miss nothing.
	Broken         func(g *Grid) *Deduction
	Contradictions []*Contradiction

	// Veto is asked by backtrack and mrv about a digit that fits its units. If the
	// puzzle's own rules forbid it on log's board, Veto emits a rejection, with one
	// of Vetoes as its reason, and returns true.
	Veto   func(q *Square, log *puzzle.Log, cell, digit int) bool
	Vetoes []*puzzle.Reason

	// Clues words what is drawn round the cells, for a person who cannot see it.
	Clues func(*Square, *puzzle.Narrator) []trace.Clue
}

// Stage is a line of logic's pseudocode, and the techniques that it stands for.
type Stage struct {
	Text       trace.Text
	Techniques []Technique
}

func (game *Game) broken(g *Grid) *Deduction {
	if game.Broken == nil {
		return nil
	}
	return game.Broken(g)
}

// forced returns a contradiction with the game's own rules, or else a forced deduction, or nil.
func (game *Game) forced(g *Grid) *Deduction {
	if d := game.broken(g); d != nil {
		return d
	}
	return firstOf(game.Forced, g)
}

func (game *Game) vetoes(q *Square, log *puzzle.Log, cell, digit int) bool {
	return game.Veto != nil && game.Veto(q, log, cell, digit)
}

func line(indent int, msg trace.MsgID, reasons ...*puzzle.Reason) puzzle.Line {
	return puzzle.Line{Indent: indent, Text: trace.Msg(msg), Reasons: reasons}
}
