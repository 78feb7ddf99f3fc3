package sudoku

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

var examples = []puzzle.Example{
	{
		ID: "wings", Text: "..79.6.21....187.3.....489...4......6..3.5..8......2...798.....5.649....14.5.36..",
		Title: trace.Text{EN: "A Sudoku with two wings", TR: "İki kanatlı bir Sudoku"},
		Teaches: trace.Text{
			EN: "When the singles run out, pencil marks show the way on: pointing, naked pairs, an X-wing and an XY-wing.",
			TR: "Tekliler tükenince yolu adaylar gösterir: işaret etme, açık ikililer, bir X kanadı ve bir XY kanadı.",
		},
	},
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
		ID: "diabolical", Text: "6..2..4..9...4..7..4...75..89.45...7....3....3...78.64..85...1..3..8...6..9..3..5",
		Title: trace.Text{EN: "A diabolical Sudoku", TR: "Şeytani bir Sudoku"},
		Teaches: trace.Text{
			EN: "It takes chains, almost locked sets and one proof by contradiction, but no guess.",
			TR: "Zincirler, neredeyse kilitli kümeler ve bir yerde çelişkiyle kanıt gerektirir; ama hiç tahmin gerektirmez.",
		},
	},
	{
		ID: "impossible", Text: "532.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
		Title: trace.Text{EN: "One digit too many", TR: "Fazladan bir rakam"},
		Teaches: trace.Text{
			EN: "The classic with a 2 added in r1c3. No two givens clash, yet there is no solution, and the steps show why.",
			TR: "Klasik örneğin r1c3 hücresine 2 eklenmiş hâli. Verilen rakamlar çakışmıyor, yine de çözüm yok; adımlar nedenini gösteriyor.",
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
