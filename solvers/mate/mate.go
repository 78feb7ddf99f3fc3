// Package mate finds the shortest forced mate in a chess position.
//
// The attacker moves first and the defender resists. A key is a first move that
// forces the mate. A run has two parts: the search, which records every move that
// it looks at, and the story, which tells what the search proved as a problem
// book would.
package mate

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// Puzzle is the chess problem "to play and mate".
var Puzzle = &puzzle.Puzzle{
	ID:         "mate",
	Name:       trace.Msg("Chess problem"),
	Rules:      trace.Msg("The side to move must force checkmate in as few moves as it can, whatever the other side plays. The first move is called the key. A move is written as the piece (K king, Q queen, R rook, B bishop, N knight, nothing for a pawn) and the square it goes to; x is a capture, + is check and # is mate. “1.” is White’s first move and “1…” is Black’s."),
	Formats:    trace.Msg("A position as FEN, as EPD (whose dm gives the number of moves), or as a PGN: its FEN tag, or else the end of its moves. Lichess’s puzzle rows and links are read too."),
	Strategies: []*puzzle.Strategy{checksFirst, plain},
	Options: []puzzle.Option{{
		Key: "in", Values: []string{"1", "2", "3", "4", "5", "6", "7", "8"},
		Help: trace.Msg("the most moves that the mate may take (default: the EPD’s dm, or else 5)"),
	}},
	Examples: examples,
	Split:    split,
	Read:     read,
	Play:     play,
}

var examples = []puzzle.Example{
	{
		ID: "morphy", Text: "kbK5/pp6/1P6/8/8/8/8/R7 w - -",
		Title:   trace.Msg("Paul Morphy’s mate in two"),
		Teaches: trace.Msg("The key gives a rook away and threatens nothing. Black loses only by having to move."),
	},
	{
		ID: "tiny", Text: "2r3k1/5ppp/8/8/8/8/3R4/3R2K1 w - -",
		Title:   trace.Msg("Back-rank mate"),
		Teaches: trace.Msg("A check leaves one reply, so there is little to search."),
	},
	{
		ID: "two-keys", Text: "7k/8/8/8/8/8/R7/1R4K1 w - -",
		Title:   trace.Msg("Two rooks"),
		Teaches: trace.Msg("A quiet move with a threat, and a second key that would spoil a composed problem."),
	},
	{
		ID: "underpromotion", Text: "8/k1P5/2K5/8/8/8/8/8 w - -",
		Title:   trace.Msg("Less than a queen"),
		Teaches: trace.Msg("A new queen would give stalemate, so the search must try every promotion."),
	},
	{
		ID: "smothered", Text: "4r2k/6pp/8/6N1/2Q5/8/6PP/7K w - -",
		Title:   trace.Msg("Smothered mate in four"),
		Teaches: trace.Msg("Each extra move multiplies the work: compare checks-first with plain."),
	},
	{
		ID: "impossible", Text: "k7/2K5/8/8/8/8/8/2B5 w - - dm 2;",
		Title:   trace.Msg("A bishop is not enough"),
		Teaches: trace.Msg("To prove that there is no mate, every first move needs a defence."),
	},
}
