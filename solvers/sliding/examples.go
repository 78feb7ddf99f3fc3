package sliding

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

var examples = []puzzle.Example{
	{
		ID:    "eight",
		Title: trace.Text{EN: "An 8-puzzle", TR: "Bir 8 bulmacası"},
		Teaches: trace.Text{
			EN: "The estimate is too hopeful, so the bound must rise twice: some tiles have to move away from home first.",
			TR: "Tahmin fazla iyimser; üst sınır iki kez yükselmek zorunda, çünkü bazı taşlar önce yerinden uzaklaşmalı.",
		},
		Text: "5 1 3\n4 2 6\n7 0 8",
	},
	{
		ID:      "tiny",
		Title:   trace.Text{EN: "Five moves", TR: "Beş hamle"},
		Teaches: trace.Text{EN: "Small enough to follow every step by hand.", TR: "Her adımı elle izlenebilecek kadar küçük."},
		Text:    "4 1 3\n7 2 6\n5 0 8",
	},
	{
		ID:    "hardest",
		Title: trace.Text{EN: "The hardest 8-puzzle", TR: "En zor 8 bulmacası"},
		Teaches: trace.Text{
			EN: "It needs 31 moves, and none needs more. Compare how much work each heuristic saves.",
			TR: "31 hamle ister; daha fazlasını isteyen yoktur. Her tahmin yönteminin ne kadar iş kazandırdığını karşılaştırın.",
		},
		Text: "6 4 7\n8 5 0\n3 2 1",
	},
	{
		ID:    "fifteen",
		Title: trace.Text{EN: "A shuffled 15-puzzle", TR: "Karıştırılmış bir 15 bulmacası"},
		Teaches: trace.Text{
			EN: "Pattern databases find the shortest solution among ten trillion boards.",
			TR: "Örüntü veritabanları, on trilyon diziliş arasından en kısa çözümü bulur.",
		},
		Text: "9 2 8 11\n0 5 13 7\n15 1 4 10\n3 14 6 12",
	},
	{
		ID:    "swapped",
		Title: trace.Text{EN: "The 14–15 puzzle", TR: "14–15 bulmacası"},
		Teaches: trace.Text{
			EN: "Only two tiles are swapped, yet it cannot be solved. One count proves it, with no search.",
			TR: "Yalnızca iki taş yer değiştirmiş, ama çözülemez. Tek bir sayım bunu aramaya gerek kalmadan kanıtlar.",
		},
		Text: "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 15 14 0",
	},
}
