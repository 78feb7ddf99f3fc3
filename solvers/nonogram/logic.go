package nonogram

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/backtrack"
	"example.com/glassbox/solvers/puzzle"
)

var logic = &puzzle.Strategy{
	ID:       "logic",
	Name:     trace.Msg("Logic, as a person solves"),
	Idea:     trace.Msg("Use the easiest rule that settles a cell in some row or column. When no line gives anything, suppose a value and show that it breaks a line. Guess only if that fails too."),
	Cost:     trace.Msg("Most published puzzles take a few steps for each line. Finding a proof means trying every undecided cell, and that work is not shown."),
	Weakness: trace.Msg("Short blocks scattered over a large grid give the lines little to work with, and the search that is left can be very long."),
	Pseudocode: []puzzle.Line{
		{Text: trace.Msg("while a cell is undecided, do the first of these that works:")},
		{Indent: 1, Text: trace.Msg("if a line cannot fit its clue: dead end"), Reasons: clashes},
		{Indent: 1, Text: trace.Msg("finish a line by counting"),
			Reasons: reasonsOf(blankLine, finishedLine, exactFit, lastCells)},
		{Indent: 1, Text: trace.Msg("fill where a block must lie"),
			Reasons: reasonsOf(edgeAnchor, overlap, stretch)},
		{Indent: 1, Text: trace.Msg("cross out where no block can lie"),
			Reasons: reasonsOf(completeBlock, smallGap, smallGapInReach, outOfReach)},
		{Indent: 1, Text: trace.Msg("join or split two runs"), Reasons: reasonsOf(joining, splitting)},
		{Indent: 1, Text: trace.Msg("settle what all arrangements of a line share"),
			Reasons: reasonsOf(arrangements)},
		{Indent: 1, Text: trace.Msg("suppose a value that breaks a line;"), Reasons: []*puzzle.Reason{suppose}},
		{Indent: 2, Text: trace.Msg("then write the other value"), Reasons: []*puzzle.Reason{contradiction}},
		{Indent: 1, Text: trace.Msg("guess: try a cell filled, then empty;"),
			Reasons: []*puzzle.Reason{guess, tryValue}},
		{Indent: 2, Text: trace.Msg("at a dead end, take the try back"), Reasons: []*puzzle.Reason{undoLine, undoCell}},
		{Text: reportResult, Reasons: []*puzzle.Reason{solved, impossibleLine, impossibleCell}},
	},
	Grounds: true,
	Solve: func(in *puzzle.Instance, log *puzzle.Log) trace.Ending {
		s := newSolver(in, log)
		r := &logicSolver{solver: s, agenda: newAgenda(s.grid, techniques), prober: &prober{grid: s.grid, poll: log.Poll}}
		return s.finish(backtrack.Search{Problem: r, Order: r.bestGuess, Infer: r.reason})
	},
}

var reportResult = trace.Msg("report the picture, or that there is none")

type logicSolver struct {
	*solver
	agenda *agenda
	prober *prober
}

// reason records all that follows without a guess. It returns false at a dead end.
func (r *logicSolver) reason() bool {
	for r.followLines(r.agenda) {
		findProof := r.prober.bestProof
		if len(r.branches) > 0 {
			findProof = r.prober.firstProof // most of these end up in branches that fail
		}
		p := findProof()
		if p == nil {
			return true
		}
		r.prove(p)
	}
	return false
}

func (r *logicSolver) bestGuess(_ backtrack.Problem, c *backtrack.Choice) bool {
	c.Place = r.prober.guess
	return r.openCells() > 0
}

func (r *logicSolver) Choose(c backtrack.Choice) { r.log.Step(guess, c.Place, r.openCells()).Emit() }

var guess = puzzle.Declare(trace.Reason{
	Code: "guess", Kind: trace.Choose, Rank: rankGuess, Weight: trace.Key, Args: choiceArgs,
	Name:     trace.Msg("Guess"),
	Sentence: trace.Msg("No line settles any of the {open} undecided cells, and the solver found no contradiction to use. It has to guess, and picks {cell}."),
	Lesson:   trace.Msg("When logic runs out, guess at a cell from which much follows whether it is filled or empty, so that a wrong guess shows soon."),
})
