package nonogram

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/backtrack"
	"example.com/glassbox/solvers/puzzle"
)

var (
	takeFirstOpen = trace.Msg("take the first undecided cell; if there is none: succeed")
	forBothValues = trace.Msg("for filled, then empty:")
	tryAndSolve   = trace.Msg("try it, and solve the rest")
	takeBack      = trace.Msg("if that fails, take it back")
)

var backtracking = &puzzle.Strategy{
	ID:       "backtrack",
	Name:     trace.Msg("Backtracking"),
	Idea:     trace.Msg("Go through the cells in reading order. Fill each if its row and column allow it, and otherwise cross it out. When neither is allowed, take the last move back."),
	Cost:     trace.Msg("Each step is very cheap, but their number can double with every cell."),
	Weakness: trace.Msg("A mistake in the top row may not show until many rows later, and all the rows between are tried again and again."),
	Pseudocode: []puzzle.Line{
		{Text: trace.Msg("solve:")},
		{Indent: 1, Text: takeFirstOpen, Reasons: []*puzzle.Reason{nextCell}},
		{Indent: 1, Text: forBothValues},
		{Indent: 2, Text: trace.Msg("if its row or column forbids it, skip it"),
			Reasons: []*puzzle.Reason{blockOverruns, noBlockLeft, blockCutShort, noRoom}},
		{Indent: 2, Text: tryAndSolve, Reasons: []*puzzle.Reason{tryValue}},
		{Indent: 2, Text: takeBack, Reasons: []*puzzle.Reason{undoCell}},
		{Text: reportResult, Reasons: []*puzzle.Reason{solved, impossibleCell}},
	},
	Grounds: true,
	Solve: func(in *puzzle.Instance, log *puzzle.Log) trace.Ending {
		s := newSolver(in, log)
		return s.finish(backtrack.Search{Problem: backtracker{s}, Order: backtrack.FirstOpen})
	},
}

type backtracker struct{ *solver }

func (b backtracker) Choose(c backtrack.Choice) { b.log.Step(nextCell, c.Place).Emit() }

func (b backtracker) Try(cell, value int) bool {
	row, p := b.inRow(cell)
	column, q := b.crossing(row, p)
	return !b.rejects(row, p, value) && !b.rejects(column, q, value) && b.solver.Try(cell, value)
}

// rejects records why position p of a line cannot take a value, if it cannot.
// The cells before p are settled and fit the clue, and the rest are open.
func (b backtracker) rejects(line, p, value int) bool {
	k, clue, cell := b.known[line], b.lines[line], b.cell(line, p)
	run := p - 1 - k.empty.last()                           // filled cells just before p
	begun := k.filled.without(k.filled.forwards(1)).count() // blocks, with that run's
	block, after := b.firstBlock[line]+begun-1, b.length(line)-p-1
	switch {
	case value == filled && run > 0 && run == clue[begun-1]:
		b.log.Step(blockOverruns, cell, value, line).Arg("block", block)
	case value == filled && run == 0 && begun == len(clue):
		b.log.Step(noBlockLeft, cell, value, line).Arg("clue", line)
	case value == empty && run > 0 && run < clue[begun-1]:
		b.log.Step(blockCutShort, cell, value, line).Arg("block", block).Arg("size", run)
	case value == empty && room(clue[begun:]) > after:
		b.log.Step(noRoom, cell, value, line).Arg("needed", room(clue[begun:])).Arg("after", after)
	default:
		return false
	}
	b.log.Emit()
	return true
}

var nextCell = puzzle.Declare(trace.Reason{
	Code: "next-cell", Kind: trace.Choose, Weight: trace.Routine, Args: choiceArgs[:1],
	Name:      trace.Msg("Next cell"),
	Sentence:  trace.Msg("The first undecided cell in reading order is {cell}."),
	Brief:     trace.Msg("on to {cell}"),
	Lesson:    trace.Msg("Plain backtracking does not look for a good cell. It goes row by row, from left to right."),
	Questions: []trace.Question{{Topic: trace.WhichPlace, Answer: "cell", Prompt: trace.Msg("Which undecided cell comes first in reading order?")}},
})
