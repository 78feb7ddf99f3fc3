package latin

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/backtrack"
	"example.com/glassbox/solvers/internal/grounds"
	"example.com/glassbox/solvers/puzzle"
)

// solver keeps a grid and the log's board in step. It is the [backtrack.Problem]
// of the strategies that use pencil marks.
type solver struct {
	*Grid
	game *Game
	log  *puzzle.Log

	showsMarks bool
	choice     *puzzle.Reason // what it says when it picks a cell to try digits in
	earlier    stack
	deadEnd    *Deduction // the latest contradiction

	ledger      *grounds.Ledger
	startMarks  []Set // by cell
	supposition int   // the step that began the open proof, or 0
	cited       citations
}

func newSolver(game *Game, in *puzzle.Instance, log *puzzle.Log, choice *puzzle.Reason) *solver {
	q := in.Data.(*Square)
	s := &solver{Grid: NewGrid(q), game: game, log: log, showsMarks: q.Pencilled != nil, choice: choice, ledger: grounds.NewLedger(q.facts())}
	for cell := range q.Cells {
		s.startMarks = append(s.startMarks, s.Marks(cell))
	}
	return s
}

// search solves by the tightest cell first, and calls infer, if it is not nil, before each choice.
func (s *solver) search(infer func() bool) trace.Ending {
	return s.game.conclude(s.Square, s.log, backtrack.Search{Problem: s, Order: backtrack.FewestLeft, Infer: infer})
}

// pencilIn shows the pencil marks, unless they are shown already or the grid is full.
func (s *solver) pencilIn() {
	if s.showsMarks || s.empty == 0 {
		return
	}
	s.showsMarks = true
	s.log.Step(pencilMarks, s.empty, s.Candidates())
	for cell := range s.Cells {
		s.log.Set(s.MarkSlot(cell), int(s.Marks(cell))).RestsOn(s.ledger.By(cell))
	}
	s.log.Emit()
}

// put ends the step that has been begun, by placing a candidate.
func (s *solver) put(c Candidate) {
	s.notePlacing(c)
	s.place(c)
	s.emitPlacing(s.log, c)
}

// take emits a deduction, and returns false if it is a contradiction. The step
// also marks any cells that are given as evidence.
func (s *solver) take(d *Deduction, evidence ...int) bool {
	s.pencilIn()
	s.log.Step(d.reason, d.args...).RestsOn(s.groundsOf(d.premises...)...)
	for _, c := range d.Strikes {
		s.noteStriking(c)
	}
	for _, c := range d.Places {
		s.notePlacing(c)
	}
	s.apply(d)
	for _, cell := range evidence {
		s.log.Mark(trace.Because, cell, trace.None)
	}
	for _, c := range d.Strikes {
		s.log.Set(s.MarkSlot(c.Cell), s.log.Board()[s.MarkSlot(c.Cell)]&^(1<<c.Digit))
	}
	s.emitPlacing(s.log, d.Places...)
	s.deadEnd = d
	return d.contradiction == nil
}

func (s *solver) Places() int              { return s.Cells }
func (s *solver) IsOpen(cell int) bool     { return s.digits[cell] == 0 }
func (s *solver) Left(cell int) int        { return s.options[cell].Len() }
func (s *solver) Next(cell, after int) int { return s.options[cell].after(after) }

func (s *solver) Choose(c backtrack.Choice) {
	s.log.Step(s.choice, c.Place).Open()
	for digit := range s.Marks(c.Place).All() {
		s.log.Int(digit)
	}
	s.log.Close().List(c.Ties...).Emit()
}

func (s *solver) Try(cell, digit int) bool {
	s.earlier.push(s.Grid)
	s.ledger.Open()
	s.log.Step(tryCandidate, cell, digit, s.Marks(cell).Above(digit).Len())
	s.put(Candidate{cell, digit})
	return true
}

func (s *solver) Undo(cell, digit int, why backtrack.Failure) {
	s.earlier.pop(s.Grid)
	s.ledger.Close()
	if why.Place == backtrack.None {
		s.log.Step(s.deadEnd.contradiction.undo, cell, digit).Int(s.deadEnd.args...).Emit()
	} else {
		undo(s.log, cell, digit, why)
	}
}

var pencilMarks = puzzle.Declare(trace.Reason{
	Code: "pencil-marks", Kind: trace.Deduce, Args: []trace.Arg{{Name: "cells"}, {Name: "marks"}}, Weight: trace.Key,
	Name:     trace.Msg("Pencil marks"),
	Sentence: trace.Msg("Pencil into each empty cell the digits that would not clash with one already placed. That makes {marks} {marks|mark|marks} in {cells} {cells|cell|cells}."),
	Lesson:   trace.Msg("Pencil marks are the digits that a cell may still take. When a digit is placed, it is rubbed out of every cell where it would now clash."),
})

var tryCandidate = puzzle.Declare(trace.Reason{
	Code: "try-candidate", Kind: trace.Try, Args: []trace.Arg{CellArg, DigitArg, {Name: "waiting"}},
	Name:     trace.Msg("Try a pencil mark"),
	Sentence: trace.Msg("Try {digit} in {cell}. {waiting|The cell has no other digit left to try.|This is a guess: one more digit waits its turn.|This is a guess: {waiting} more digits wait their turn.}"),
	Brief:    tryBrief,
	Lesson:   trace.Msg("A cell’s pencil marks are tried from the lowest up. Each try rubs that digit out of the cells where it would clash, until it is taken back."),
})

// declareChoice declares a reason for picking the cell with the fewest pencil marks.
func declareChoice(r trace.Reason) *puzzle.Reason {
	r.Kind = trace.Choose
	r.Args = []trace.Arg{
		{Name: "cell", Type: CellType, Role: trace.Subject}, {Name: "digits", Type: EitherDigit}, {Name: "ties", Type: "[]" + CellType, Role: trace.Tie},
	}
	r.Questions = []trace.Question{{Topic: trace.WhichPlace, Answer: "cell", Ties: "ties", Prompt: trace.Msg("Which empty cell has the fewest pencil marks?")}}
	return puzzle.Declare(r)
}
