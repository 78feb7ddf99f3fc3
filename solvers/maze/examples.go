package maze

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

var examples = []puzzle.Example{
	{
		ID:    "trap",
		Title: trace.Text{EN: "The trap", TR: "Tuzak"},
		Teaches: trace.Text{
			EN: "The straight way to the goal ends at a wall. A* finds the shortest way round, and greedy search a longer one.",
			TR: "Hedefe giden düz yol bir duvarda biter. A* çevresinden dolaşan en kısa yolu bulur, açgözlü arama ise daha uzununu.",
		},
		Text: `
.............
..#######....
........#.##.
S.....#.#.#G.
...####.#.##.
......#...#..
.####.#####.#
.............`,
	},
	{
		ID:      "tiny",
		Title:   trace.Text{EN: "Round one wall", TR: "Tek duvarın çevresinden"},
		Teaches: trace.Text{EN: "Small enough to follow every step by hand.", TR: "Her adımı elle izlenebilecek kadar küçük."},
		Text: `
...#.
S.#.G
..#..
.....`,
	},
	{
		ID:    "swamp",
		Title: trace.Text{EN: "The swamp", TR: "Bataklık"},
		Teaches: trace.Text{
			EN: "The fewest moves are not the cheapest path. Breadth-first search wades through, and so does A* with a weight of 5.",
			TR: "En az hamleli yol her zaman en ucuz yol değildir. Enine arama bataklığa dalar; ağırlığı 5 olan A* da öyle.",
		},
		Text: `
...........
...22322...
..2344432..
S.2455542.G
..2345432..
...23432...
....232....`,
	},
	{
		ID:    "rooms",
		Title: trace.Text{EN: "Rooms and doors", TR: "Odalar ve kapılar"},
		Teaches: trace.Text{
			EN: "Diagonal moves cost √2 and cannot cut corners. With heuristic=manhattan, A* is no longer sure of its path.",
			TR: "Çapraz hamlelerin maliyeti √2'dir ve köşe kesemezler. heuristic=manhattan ile A* artık yolundan emin olamaz.",
		},
		Options: puzzle.Options{"moves": "8"},
		Text: `
S.....#........
......#........
...........#...
......#....#...
##.####....#...
......####.####
......#........
...............
......#.......G`,
	},
	{
		ID:    "mouse",
		Title: trace.Text{EN: "A micromouse maze", TR: "Bir micromouse labirenti"},
		Teaches: trace.Text{
			EN: "In narrow corridors the estimate is little help, and depth-first search does as a robot mouse would.",
			TR: "Dar koridorlarda tahmin pek işe yaramaz; derinine arama ise bir robot farenin yapacağını yapar.",
		},
		Text: `
o---o---o---o---o---o---o---o---o
|               |               |
o   o---o---o   o   o---o---o   o
|   |       |       |       |   |
o   o   o   o---o---o   o   o   o
|   |   |           |   |       |
o   o   o---o---o   o   o---o---o
|       |   | G   G |           |
o   o---o   o   o   o---o---o   o
|   |       | G   G |       |   |
o   o   o---o---o---o   o   o   o
|   |                   |       |
o   o---o   o---o---o---o---o   o
| S |                           |
o---o---o---o---o---o---o---o---o`,
	},
	{
		ID:    "sealed",
		Title: trace.Text{EN: "No way in", TR: "Giriş yok"},
		Teaches: trace.Text{
			EN: "To prove that there is no path, any search must visit every cell that it can reach.",
			TR: "Yol olmadığını kanıtlamak için her arama, gidebildiği bütün hücrelere uğramak zorundadır.",
		},
		Text: `
....#....
.S...#...
.....#.G.
..#...#..
.......##`,
	},
}
