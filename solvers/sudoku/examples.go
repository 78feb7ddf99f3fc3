package sudoku

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

var examples = []puzzle.Example{
	{
		ID: "wings", Text: "..79.6.21....187.3.....489...4......6..3.5..8......2...798.....5.649....14.5.36..",
		Title:   trace.Msg("A Sudoku with two wings"),
		Teaches: trace.Msg("When the singles run out, pencil marks show the way on: pointing, naked pairs, an X-wing and an XY-wing."),
	},
	{
		ID: "classic", Text: "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
		Title:   trace.Msg("The Sudoku from Wikipedia"),
		Teaches: trace.Msg("Singles alone solve it, yet backtracking in reading order makes 4,208 tries."),
	},
	{
		ID: "tiny", Text: "..343.1..1.343..",
		Title:   trace.Msg("A 4×4 Sudoku"),
		Teaches: trace.Msg("Small enough to follow every step, and for brute force to finish."),
	},
	{
		ID: "diabolical", Text: "6..2..4..9...4..7..4...75..89.45...7....3....3...78.64..85...1..3..8...6..9..3..5",
		Title:   trace.Msg("A diabolical Sudoku"),
		Teaches: trace.Msg("It takes chains, almost locked sets and one proof by contradiction, but no guess."),
	},
	{
		ID: "impossible", Text: "532.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
		Title:   trace.Msg("One digit too many"),
		Teaches: trace.Msg("The classic with a 2 added in r1c3. No two givens clash, yet there is no solution, and the steps show why."),
	},
	{
		ID: "inkala", Text: "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
		Title:   trace.Msg("Arto Inkala’s Sudoku"),
		Teaches: trace.Msg("Built in 2012 to defeat human techniques. Even logic has to guess, and backtracking takes half a million steps."),
	},
}
