package kenken

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

var examples = []puzzle.Example{
	{
		ID:      "lesson",
		Text:    "5; 1- A1 B1; 7+ C1 C2; 2- D1 D2; 2/ E1 E2; 3- A2 B2; 7+ A3 A4; 2* B3 C3; 7+ D3 E3; 1- B4 C4; 2* D4 D5; 20* E4 E5; 9+ A5 B5 C5",
		Title:   trace.Msg("A first 5×5"),
		Teaches: trace.Msg("Cage combinations, a digit that a cage forces into a line, and the sum of a line."),
	},
	{
		ID:      "tiny",
		Text:    "4; 4+ A1 B1; 4= C1; 2- D1 D2; 2/ A2 B2; 8+ C2 B3 C3; 24* A3 A4 B4; 6* D3 C4 D4",
		Title:   trace.Msg("Sixteen cells"),
		Teaches: trace.Msg("Each cage’s own arithmetic is enough."),
	},
	{
		ID:      "products",
		Text:    "6; 18* A1 B1 A2; 11+ C1 D1 C2; 2- E1 F1; 18* B2 B3 C3; 40* D2 E2 E3; 11+ F2 F3 E4 F4; 96* A3 A4 B4; 17+ D3 D4 C5 D5; 2= C4; 10* A5 A6 B6; 5= B5; 2/ E5 E6; 2/ F5 F6; 7+ C6 D6",
		Title:   trace.Msg("Every row makes 720"),
		Teaches: trace.Msg("A 6×6 where the product of a whole line gives a hidden cage away."),
	},
	{
		ID:      "proof",
		Text:    "5; 60* A1 A2 B2 A3; 2/ B1 C1; 2- D1 E1; 24* C2 D2 C3; 11+ E2 D3 E3 D4; 6* B3 B4; 40* A4 A5 B5 C5; 5= C4; 24* E4 D5 E5",
		Title:   trace.Msg("What if?"),
		Teaches: trace.Msg("The techniques run out, and a short proof by contradiction opens the way."),
	},
	{
		ID:      "impossible",
		Text:    "4; 4+ A1 B1; 4= C1; 2- D1 D2; 2/ A2 B2; 9+ C2 B3 C3; 24* A3 A4 B4; 6* D3 C4 D4",
		Title:   trace.Msg("One wrong clue"),
		Teaches: trace.Msg("Each cage could be filled alone, but not all of them together."),
	},
}
