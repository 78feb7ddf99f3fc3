package sudoku

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

var examples = []puzzle.Example{
	{
		ID: "classic", Text: "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
		Title: trace.Text{EN: "The Sudoku from Wikipedia", TR: "Vikipedi’deki Sudoku"},
		Teaches: trace.Text{
			EN: "Singles alone solve it, yet backtracking in reading order makes 4,208 tries.",
			TR: "Yalnızca teklilerle çözülür; oysa okuma sırasıyla geri izleme 4.208 deneme yapar.",
		},
	},
	{
		ID: "tiny", Text: "..343.1..1.343..",
		Title: trace.Text{EN: "A 4×4 Sudoku", TR: "4×4 Sudoku"},
		Teaches: trace.Text{
			EN: "Small enough to follow every step, and for brute force to finish.",
			TR: "Her adımı izlenebilecek, kaba kuvvetin bile bitirebileceği kadar küçük.",
		},
	},
	{
		ID: "inkala", Text: "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
		Title: trace.Text{EN: "Arto Inkala’s Sudoku", TR: "Arto Inkala’nın Sudoku’su"},
		Teaches: trace.Text{
			EN: "Built in 2012 to defeat human techniques. Even logic has to guess, and backtracking takes half a million steps.",
			TR: "2012’de insan tekniklerini boşa çıkarmak için tasarlandı. Mantık bile tahmin etmek zorunda kalır; geri izleme yarım milyon adım sürer.",
		},
	},
}
