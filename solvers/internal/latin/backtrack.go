package latin

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/backtrack"
	"example.com/glassbox/solvers/puzzle"
)

// Backtrack returns the strategy that fills the cells in reading order.
func (game *Game) Backtrack() *puzzle.Strategy {
	return &puzzle.Strategy{
		ID:       "backtrack",
		Name:     trace.Msg("Backtracking"),
		Idea:     trace.Msg("Fill the cells in reading order, each with the lowest digit that fits. When no digit fits, go back and change the latest choice."),
		Cost:     trace.Msg("Each step is quick and it needs almost no memory, but the number of steps can grow exponentially with the empty cells."),
		Weakness: trace.Msg("It never looks ahead. A wrong digit in the first row may not show until many rows later, and everything between is tried first."),
		Pseudocode: []puzzle.Line{
			line(0, "if no cell is empty: solved", solved),
			line(0, "take the first empty cell", firstEmpty),
			line(0, "for each digit, lowest first:"),
			line(1, "if it breaks a rule: skip it", append([]*puzzle.Reason{clash}, game.Vetoes...)...),
			line(1, "write it in, and solve the rest", tryFit),
			line(1, "if that fails: take it back", undoDeadEnd, undoExhausted),
			line(0, "no digit worked: fail", exhausted),
		},
		Grounds: true,
		Solve: func(in *puzzle.Instance, log *puzzle.Log) trace.Ending {
			q := in.Data.(*Square)
			return game.conclude(q, log, backtrack.Search{Problem: newPlain(game, q, log), Order: backtrack.FirstOpen})
		},
	}
}

// plain is a square searched without looking ahead: it knows only where the digits are.
type plain struct {
	*Square
	game    *Game
	log     *puzzle.Log
	board   []int
	holders []int // by a unit's need for a digit: the cell that meets it, plus 1
}

func newPlain(game *Game, q *Square, log *puzzle.Log) *plain {
	p := &plain{Square: q, game: game, log: log, board: log.Board(), holders: make([]int, q.need(len(q.Units), 1))}
	for cell, digit := range q.Givens {
		if digit != 0 {
			p.hold(cell, digit, cell+1)
		}
	}
	return p
}

func (p *plain) hold(cell, digit, holder int) {
	for _, h := range p.homes[cell] {
		p.holders[h.base+digit] = holder
	}
}

func (p *plain) Places() int          { return p.Cells }
func (p *plain) IsOpen(cell int) bool { return p.board[cell] == 0 }
func (p *plain) Left(cell int) int    { return p.Domain(cell).Len() }

func (p *plain) Next(cell, after int) int { return p.Domain(cell).after(after) }

func (p *plain) Choose(c backtrack.Choice) { p.log.Step(firstEmpty, c.Place).Emit() }

func (p *plain) Try(cell, digit int) bool {
	for _, h := range p.homes[cell] {
		if holder := p.holders[h.base+digit]; holder != 0 {
			p.log.Step(clash, cell, digit).Arg("unit", h.unit).Arg("other", holder-1).Emit()
			return false
		}
	}
	if p.game.vetoes(p.Square, p.log, cell, digit) {
		return false
	}
	p.hold(cell, digit, cell+1)
	p.emitPlacing(p.log.Step(tryFit, cell, digit), Candidate{cell, digit})
	return true
}

func (p *plain) Undo(cell, digit int, why backtrack.Failure) {
	p.hold(cell, digit, 0)
	undo(p.log, cell, digit, why)
}

var firstEmpty = puzzle.Declare(trace.Reason{
	Code: "first-empty", Kind: trace.Choose, Args: []trace.Arg{{Name: "cell", Type: CellType, Role: trace.Subject}},
	Name:      trace.Msg("First empty cell"),
	Sentence:  trace.Msg("{cell} is the first empty cell in reading order."),
	Lesson:    trace.Msg("Plain backtracking does not look for a good cell. It takes them as they come: left to right, and top to bottom."),
	Questions: []trace.Question{{Topic: trace.WhichPlace, Answer: "cell", Prompt: trace.Msg("Backtracking takes the first empty cell in reading order. Which is it?")}},
})

var clash = puzzle.Declare(trace.Reason{
	Code: "clash", Kind: trace.Reject,
	Args:      []trace.Arg{CellArg, DigitArg, {Name: "unit", Type: InUnitType, Role: trace.Because}, {Name: "other", Type: CellType, Role: trace.Clash}},
	Name:      trace.Msg("Already there"),
	Sentence:  trace.Msg("{digit} cannot go in {cell}: {unit} already has its {digit}, at {other}."),
	Brief:     trace.Msg("{digit} ({unit})"),
	Lesson:    trace.Msg("A group of cells that must hold each digit once cannot take a digit that it has already."),
	Questions: []trace.Question{{Topic: trace.WhyFailed, Answer: "other", Prompt: trace.Msg("{digit} cannot go in {cell}. Which cell of {unit} is in its way?")}},
})

var tryFit = puzzle.Declare(trace.Reason{
	Code: "try-fit", Kind: trace.Try, Args: []trace.Arg{CellArg, DigitArg},
	Name:     trace.Msg("Try a digit"),
	Sentence: trace.Msg("Try {digit} in {cell}: it is the next digit that breaks no rule so far."),
	Brief:    tryBrief,
	Lesson:   trace.Msg("A digit that fits now may still be wrong. It is written in lightly, to be taken back if it leads to a dead end."),
})
