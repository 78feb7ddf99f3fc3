// Package kenken solves KenKen: a Latin square whose cages must each make a target.
//
// A filling gives each cell of a cage a digit, so that the cage makes its target
// and no digit is twice in a row or a column. A combination is the digits of a
// filling in no order, such as 3×4. The rest is the work of package latin.
package kenken

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

// Puzzle is KenKen.
var Puzzle = &puzzle.Puzzle{
	ID:   "kenken",
	Name: trace.Msg("KenKen"),
	Rules: trace.Msg("Fill the grid so that each row and each column holds every digit once, from 1 up to the grid’s size. The digits in each outlined cage must make its target with its sign; − and ÷ start from the largest digit. A digit may repeat in a cage, but not in a row or a column. " +
		"r3c2 is the cell in row 3 and column 2, and “the cage at r3c2” is the one whose target is written there."),
	Formats:    trace.Msg("Type one cage a line, such as “11 + A1 B1”, where the letter is the column. A grid of cage letters followed by clues such as “a: 11+” also works, and so does a game ID from Simon Tatham’s Keen."),
	Strategies: []*puzzle.Strategy{logic, game.Propagate(), game.MRV(), game.Backtrack()},
	Options: append([]puzzle.Option{{
		Key: "letters", Values: []string{"columns", "rows"},
		Help: trace.Msg("what the letter of a cell such as B1 names (default columns)"),
	}}, game.SyllabusOptions()...),
	Lessons:   lessons,
	Examples:  examples,
	Split:     text.SplitOneLiners(isWholePuzzle),
	Read:      read,
	Move:      latin.Move,
	Play:      game.Play(logic, readBoard),
	Generator: generator,
}

var logic = game.Logic()

var withinCage = []latin.Technique{lastCell, combinations, partners}

var game = &latin.Game{
	Clues: cageClues,
	Stages: []latin.Stage{
		{Text: trace.Msg("work out what one cage can hold"), Techniques: withinCage},
		{
			Text:       trace.Msg("find digits that a cage or a pair claims in a line"),
			Techniques: []latin.Technique{cageLine, latin.NakedPair, latin.HiddenPair},
		},
		{
			Text:       trace.Msg("use the sum or the product of whole lines"),
			Techniques: []latin.Technique{lineSum, lineProduct},
		},
		{
			Text: trace.Msg("look for a triple, a quad or a fish"),
			Techniques: []latin.Technique{
				latin.NakedTriple, latin.HiddenTriple, latin.XWing, latin.Swordfish, latin.NakedQuad, latin.HiddenQuad, latin.Jellyfish,
			},
		},
	},
	Forced:         withinCage,
	InProofs:       []latin.Technique{cageLine},
	Broken:         findBrokenCage,
	Contradictions: []*latin.Contradiction{brokenCage},
	Veto:           veto,
	Vetoes:         []*puzzle.Reason{cageMisses, cageOutOfReach},
}
