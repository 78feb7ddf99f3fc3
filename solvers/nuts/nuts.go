// Package nuts solves the puzzle of seven hexagonal nuts whose touching edges must match.
//
// The places are the centre and a ring of six round it, clockwise from the top.
// A side is one of a place's six edges, also clockwise from the top. A pose is a
// nut with its turn, and is what a place holds. Unused nuts wait in the tray.
package nuts

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

// Puzzle is the hexagonal nuts.
var Puzzle = &puzzle.Puzzle{
	ID:         "nuts",
	Name:       trace.Msg("Hexagonal nuts"),
	Rules:      trace.Msg("Each of seven nuts has six symbols round its edge. Put one nut in the centre and six round it, so that wherever two nuts touch they show the same symbol. A nut may be turned, but not flipped over."),
	Formats:    trace.Msg("Type seven groups of six digits or letters, one group for each nut, read clockwise: 123456 143652 …"),
	Strategies: []*puzzle.Strategy{backtracking, fewestFirst, propagation, bruteForce},
	Options: []puzzle.Option{{
		Key: "direction", Values: []string{"clockwise", "counterclockwise"},
		Help: trace.Msg("which way round each nut was typed (default clockwise)"),
	}},
	Examples:  examples,
	Split:     text.SplitOneLiners(isWholeSet),
	Read:      read,
	Move:      move,
	Play:      byHand,
	Editor:    editor,
	Proofread: proofread,
	Generator: generator,
}

var examples = []puzzle.Example{
	{
		ID: "classic", Text: "123456 143652 146235 162453 164253 165324 165432",
		Title:   trace.Msg("Drive Ya Nuts"),
		Teaches: trace.Msg("Milton Bradley's toy has 235,146,240 arrangements and one solution. Each early clash rules out thousands."),
	},
	{
		ID: "tiny", Text: "156423 324156 631254 234516 163254 413625 362415",
		Title:   trace.Msg("Nearly in place"),
		Teaches: trace.Msg("The nuts come in the right order and only three need turning, so even brute force soon finishes."),
	},
	{
		ID: "colours", Text: "ryogbw rbgyow rywgob rywogb rygbwo rwgbyo rywgbo",
		Title:   trace.Msg("Six colours"),
		Teaches: trace.Msg("Letters work as well as digits. The right centre comes last, so a good strategy saves the most here."),
	},
	{
		ID: "twins", Text: "124523 134225 134225 123425 125324 133422 142325",
		Title:   trace.Msg("Twins and repeats"),
		Teaches: trace.Msg("Equal nuts need testing only once, a repeated symbol gives a nut two ways to turn, and there are several solutions."),
	},
	{
		ID: "impossible", Text: "123456 143652 146235 162453 164253 165324 165423",
		Title:   trace.Msg("Two symbols swapped"),
		Teaches: trace.Msg("The classic toy with one small change. A search that runs out of options has proved that there is no solution."),
	},
}
