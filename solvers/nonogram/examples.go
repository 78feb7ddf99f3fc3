package nonogram

import (
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

var examples = []puzzle.Example{
	{
		ID: "duck", Title: trace.Text{EN: "Duck", TR: "Ördek"},
		Teaches: trace.Text{
			EN: "Nearly every rule for a single line, on a picture that needs no guess.",
			TR: "Tahmin gerektirmeyen bir resimde, tek sıraya uygulanan kuralların hemen hepsi.",
		},
		Text: cluesFor(`
			..###.....
			.##.##....
			######....
			..####...#
			...##...##
			..########
			.###...###
			.####.###.
			..####.#..
			....#.##..`),
	},
	{
		ID: "tiny", Title: trace.Text{EN: "Quaver", TR: "Sekizlik nota"},
		Teaches: trace.Text{
			EN: "A first puzzle, small enough to follow every step.",
			TR: "Her adımı izlenebilecek kadar küçük bir ilk bulmaca.",
		},
		Text: cluesFor(`
			..##.
			..#.#
			..#..
			###..
			##...`),
	},
	{
		ID: "cat", Title: trace.Text{EN: "Cat", TR: "Kedi"},
		Teaches: trace.Text{
			EN: "Overlaps and edges are enough, if you keep switching between rows and columns.",
			TR: "Satırlarla sütunlar arasında gidip gelince örtüşme ve kenarlar yetiyor.",
		},
		Text: cluesFor(`
			#...#.....
			##.##.....
			#####...##
			#.#.#....#
			#####....#
			.###....##
			.#####..#.
			.#######..
			.#######..
			.##.####..`),
	},
	{
		ID: "owl", Title: trace.Text{EN: "Owl", TR: "Baykuş"},
		Teaches: trace.Text{
			EN: "A larger picture: easy for logic, and long work for plain backtracking.",
			TR: "Daha büyük bir resim: mantıkla kolay, yalın geri izlemeyle uzun bir iş.",
		},
		Text: cluesFor(`
			##...........##
			.###.......###.
			.#############.
			###...###...###
			##..#..#..#..##
			##..#..#..#..##
			###...#.#...###
			#######.#######
			##.#########.##
			##..#.#.#.#..##
			##...#.#.#...##
			.##.........##.
			..###########..
			....#.....#....
			###############`),
	},
	{
		ID: "smile", Title: trace.Text{EN: "Smile", TR: "Gülen yüz"},
		Teaches: trace.Text{
			EN: "The lines get stuck, and a proof by contradiction frees them.",
			TR: "Sıralar tıkanıyor; çelişkiyle kanıt yolu açıyor.",
		},
		Text: cluesFor(`
			.##..##.
			.##..##.
			........
			##....##
			.#....#.
			..####..`),
	},
	{
		ID: "ambiguous", Title: trace.Text{EN: "Balloon with two strings", TR: "İki ipli balon"},
		Teaches: trace.Text{
			EN: "Two pictures fit the same clues, so no logic can choose, and a guess must.",
			TR: "Aynı ipuçlarına iki resim uyuyor; mantık seçemeyince tahmin gerekiyor.",
		},
		Text: cluesFor(`
			.###...
			#####..
			#####..
			.###...
			.....#.
			......#`),
	},
	{
		ID: "impossible", Title: trace.Text{EN: "No such picture", TR: "Olmayan resim"},
		Teaches: trace.Text{
			EN: "Each clue fits its line and the totals agree, and yet the rows and columns contradict each other.",
			TR: "Her ipucu sırasına sığıyor, toplamlar da tutuyor; yine de satırlarla sütunlar birbiriyle çelişiyor.",
		},
		Text: "rows\n3\n1 1\n4\n1 1\n2\n\ncolumns\n2\n4\n1 1\n3\n2\n",
	},
}

// cluesFor writes out the clues of a drawing, so that an example's text does not give its picture away.
func cluesFor(drawing string) string {
	c := parsePicture(strings.Fields(drawing)).clues()
	var text strings.Builder
	text.WriteString("rows\n")
	for line, clue := range c.lines {
		if line == c.height {
			text.WriteString("\ncolumns\n")
		}
		text.WriteString(clueName(clue) + "\n")
	}
	return text.String()
}
