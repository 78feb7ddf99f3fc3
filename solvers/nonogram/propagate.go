package nonogram

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/backtrack"
	"example.com/glassbox/solvers/puzzle"
)

var propagate = &puzzle.Strategy{
	ID:       "propagate",
	Name:     trace.Msg("Line solving with search"),
	Idea:     trace.Msg("Settle all that each line's arrangements share. Every cell settled tells the crossing line something new. Try a value only when no line gives more. Textbooks call this maintaining arc consistency, with each line as one constraint."),
	Cost:     trace.Msg("Each step solves a whole line, but few steps are needed, and most puzzles need no try at all."),
	Weakness: trace.Msg("It tries the first undecided cell, which may tell it little, and it can spend a long time beneath one wrong try."),
	Pseudocode: []puzzle.Line{
		{Text: trace.Msg("solve:")},
		{Indent: 1, Text: trace.Msg("while some line's arrangements agree on an undecided cell:")},
		{Indent: 2, Text: trace.Msg("settle all that they agree on"), Reasons: reasonsOf(arrangements)},
		{Indent: 2, Text: trace.Msg("if a line has no arrangement: fail"), Reasons: clashes},
		{Indent: 1, Text: takeFirstOpen, Reasons: []*puzzle.Reason{linesStuck}},
		{Indent: 1, Text: forBothValues},
		{Indent: 2, Text: tryAndSolve, Reasons: []*puzzle.Reason{tryValue}},
		{Indent: 2, Text: takeBack, Reasons: []*puzzle.Reason{undoLine, undoCell}},
		{Text: reportResult, Reasons: []*puzzle.Reason{solved, impossibleLine, impossibleCell}},
	},
	Grounds: true,
	Solve: func(in *puzzle.Instance, log *puzzle.Log) trace.Ending {
		s := newSolver(in, log)
		lines := newAgenda(s.grid, []*technique{arrangements})
		// Once the lines are stuck, every open cell has both values left, so the first has the fewest.
		return s.finish(backtrack.Search{Problem: propagator{s}, Order: backtrack.FirstOpen, Infer: func() bool { return s.followLines(lines) }})
	},
}

type propagator struct{ *solver }

func (p propagator) Choose(c backtrack.Choice) { p.log.Step(linesStuck, c.Place, p.openCells()).Emit() }

var linesStuck = puzzle.Declare(trace.Reason{
	Code: "lines-stuck", Kind: trace.Choose, Rank: rankGuess, Weight: trace.Key, Args: choiceArgs,
	Name:     trace.Msg("The lines are stuck"),
	Sentence: trace.Msg("No line settles anything more. All {open} undecided cells tie, with both values left, so take the first in reading order: {cell}."),
	Lesson:   trace.Msg("When the lines are stuck, every undecided cell could still be filled or empty. One is as good as another, and the search must try it both ways."),
})
