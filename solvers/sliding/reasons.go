package sliding

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// The reasons that the strategies share: parity, the estimate, and playing the solution.

var slideArgs = []trace.Arg{
	{Name: "to", Type: "cell", Role: trace.Subject, Value: "tile"}, {Name: "from", Type: "cell", Role: trace.Because},
	{Name: "tile", Type: "tile"}, {Name: "direction", Type: "direction"},
}

var estimateAfter = trace.Question{Topic: trace.WhichValue, Answer: "h", Prompt: trace.Text{
	EN: "If tile {tile} slides {direction}, what is the estimate for the new board?",
	TR: "{tile} taşı {direction} kayarsa yeni dizilişin tahmini kaç olur?",
}}

var (
	evenParity = declareParity("even-parity", trace.Text{
		EN: "Read the tiles row by row. {count|No pair is|1 pair is|{count} pairs are} in the opposite order to the goal{count||: {pairs}|: {pairs}}. {evenWidth||The width is even, so add the rows between the gap and its home: {count} + {rows} = {total}. |}That count is even, and so is the goal's (0). So the board can be solved.",
		TR: "Taşları satır satır okuyun. {count|Sırası hedeftekinin tersi olan hiçbir ikili yok|Sırası hedeftekinin tersi olan 1 ikili var: {pairs}|Sırası hedeftekinin tersi olan {count} ikili var: {pairs}}. {evenWidth||Genişlik çift olduğu için boşluğun kendi yerine kaç satır uzak olduğunu da ekleyin: {count} + {rows} = {total}. |}Bu sayı çift; hedefte de 0, yani çift. Demek ki tahta çözülebilir.",
	}, trace.Text{EN: "Even parity", TR: "Çift sayım"})
	oddParity = declareParity("odd-parity", trace.Text{
		EN: "Read the tiles row by row. {count|No pair is|1 pair is|{count} pairs are} in the opposite order to the goal{count||: {pairs}|: {pairs}}. {evenWidth||The width is even, so add the rows between the gap and its home: {count} + {rows} = {total}. |}That count is odd, but the goal's (0) is even. No slide turns odd into even, so there is no solution.",
		TR: "Taşları satır satır okuyun. {count|Sırası hedeftekinin tersi olan hiçbir ikili yok|Sırası hedeftekinin tersi olan 1 ikili var: {pairs}|Sırası hedeftekinin tersi olan {count} ikili var: {pairs}}. {evenWidth||Genişlik çift olduğu için boşluğun kendi yerine kaç satır uzak olduğunu da ekleyin: {count} + {rows} = {total}. |}Bu sayı tek; hedefte ise 0, yani çift. Hiçbir kaydırma teki çifte çeviremez; demek ki çözüm yok.",
	}, trace.Text{EN: "Odd parity", TR: "Tek sayım"})
)

func declareParity(code string, sentence, name trace.Text) *puzzle.Reason {
	return puzzle.Declare(trace.Reason{
		Code: code, Kind: trace.Conclude, Name: name,
		Args:     []trace.Arg{{Name: "count"}, {Name: "pairs", Type: "pairs"}, {Name: "evenWidth"}, {Name: "rows"}, {Name: "total"}},
		Chapter:  trace.Text{EN: "Can it be solved?", TR: "Çözülebilir mi?"},
		Sentence: sentence,
		Lesson: trace.Text{
			EN: "A sideways slide keeps the reading order. Sliding up or down, a tile passes 2 others on a board 3 wide; on one 4 wide it passes 3, and the gap changes row. Either way, an odd count stays odd and an even one even.",
			TR: "Yana kaydırmak okuma sırasını değiştirmez. Dikey kayan bir taş, 3 sütunlu tahtada 2 taşı geçer; 4 sütunluda 3 taşı geçer, boşluk da satır değiştirir. Her iki durumda da sayım tekse tek, çiftse çift kalır.",
		},
		Questions: []trace.Question{{Topic: trace.WhichValue, Answer: "count", Prompt: trace.Text{
			EN: "Read the tiles row by row, skipping the gap. How many pairs are in the opposite order to the goal?",
			TR: "Boşluğu atlayarak taşları satır satır okuyun. Kaç ikilinin sırası hedeftekinin tersi?",
		}}},
	})
}

// declareEstimate completes a reason that works out the first estimate, which is its last argument.
func declareEstimate(r trace.Reason, question trace.Text) *puzzle.Reason {
	r.Kind, r.Weight, r.Args = trace.Conclude, trace.Key, append(r.Args, trace.Arg{Name: "h"})
	if !question.IsZero() {
		r.Questions = []trace.Question{{Topic: trace.WhichValue, Answer: "h", Prompt: question}}
	}
	return puzzle.Declare(r)
}

var explainMisplaced = declareEstimate(trace.Reason{
	Code: "estimate-misplaced", Args: []trace.Arg{{Name: "tiles", Type: "[]stray"}},
	Name: trace.Text{EN: "Tiles out of place", TR: "Yerinde olmayan taşlar"},
	Sentence: trace.Text{
		EN: "The estimate counts the tiles that are not at home: {tiles|tile|tiles} {tiles}. So at least {h} {h|move is|moves are} needed.",
		TR: "Tahmin, yerinde olmayan taşları sayar: {tiles} numaralı {tiles|taş|taşlar}. Demek ki en az {h} hamle gerekir.",
	},
	Lesson: trace.Text{
		EN: "Each tile that is out of place must move at least once, and a move shifts only one tile.",
		TR: "Yerinde olmayan her taş en az bir kez oynamalıdır; bir hamle de yalnızca bir taşı oynatır.",
	},
}, trace.Text{EN: "How many tiles are not where the goal has them?", TR: "Kaç taş hedefteki yerinde değil?"})

var explainManhattan = declareEstimate(trace.Reason{
	Code: "estimate-manhattan", Args: []trace.Arg{{Name: "tiles", Type: "distances"}},
	Name: trace.Text{EN: "Manhattan distance", TR: "Manhattan uzaklığı"},
	Sentence: trace.Text{
		EN: "The estimate adds up how many steps each tile is from home: {tiles}. So at least {h} {h|move is|moves are} needed.",
		TR: "Tahmin, her taşın kendi yerine kaç adım uzak olduğunu toplar: {tiles}. Demek ki en az {h} hamle gerekir.",
	},
	Lesson: trace.Text{
		EN: "A move takes one tile one step. So the tiles' distances from home, in rows plus columns, can never add up to more than the moves needed.",
		TR: "Bir hamle tek bir taşı tek adım götürür. Bu yüzden taşların yerlerine uzaklıklarının (satır artı sütun) toplamı, gereken hamle sayısını hiç aşmaz.",
	},
}, trace.Text{
	EN: "Count the rows and columns between each tile and its home. What do they add up to?",
	TR: "Her taşla kendi yeri arasındaki satır ve sütunları sayın. Toplamı kaç eder?",
})

var explainConflict = declareEstimate(trace.Reason{
	Code: "estimate-conflict", Args: []trace.Arg{{Name: "distance"}, {Name: "inRows"}, {Name: "inColumns"}},
	Name: trace.Text{EN: "Linear conflicts", TR: "Doğrusal çakışmalar"},
	Sentence: trace.Text{
		EN: "The tiles' steps from home add up to {distance}.{inRows|{inColumns| No tile has to step aside to let another pass.||}||}{inRows|| To let others pass, 1 tile must step out of its home row and back, which adds 2 moves.| To let others pass, {inRows} tiles must step out of their home rows and back, which adds 2 moves each.}{inColumns|| {inRows|To let others pass|Likewise|Likewise}, 1 tile must step out of its home column and back, which adds 2 moves.| {inRows|To let others pass|Likewise|Likewise}, {inColumns} tiles must step out of their home columns and back, which adds 2 moves each.} So at least {h} {h|move is|moves are} needed.",
		TR: "Taşların yerlerine uzaklıklarının toplamı {distance}.{inRows|{inColumns| Hiçbir taşın bir başkasına yol vermesi gerekmiyor.||}||}{inRows|| Ötekilere yol vermek için 1 taş kendi satırından çıkıp geri girmeli; bu, 2 hamle ekler.| Ötekilere yol vermek için {inRows} taş kendi satırından çıkıp geri girmeli; her biri 2 hamle ekler.}{inColumns|| {inRows|Ötekilere yol vermek için|Ayrıca|Ayrıca} 1 taş kendi sütunundan çıkıp geri girmeli; bu, 2 hamle ekler.| {inRows|Ötekilere yol vermek için|Ayrıca|Ayrıca} {inColumns} taş kendi sütunundan çıkıp geri girmeli; her biri 2 hamle ekler.} Demek ki en az {h} hamle gerekir.",
	},
	Lesson: trace.Text{
		EN: "Two tiles that are in their home row in the wrong order cannot pass there. One must step out and back in, and distance alone does not count that.",
		TR: "Kendi satırında ama ters sırada duran iki taş orada birbirini geçemez. Biri çıkıp geri girmelidir; uzaklık tek başına bunu saymaz.",
	},
}, trace.Text{})

var explainPattern = declareEstimate(trace.Reason{
	Code: "estimate-pattern", Args: []trace.Arg{{Name: "first", Type: "groups"}, {Name: "second", Type: "groups"}},
	Name: trace.Text{EN: "Pattern databases", TR: "Örüntü veritabanları"},
	Sentence: trace.Text{
		EN: "Tables give the fewest moves that take a group of tiles home, if the other tiles slide for free: {first}. Grouped another way: {second}. The estimate is the larger of the two sums. So at least {h} {h|move is|moves are} needed.",
		TR: "Tablolar, öteki taşların hamleleri sayılmazsa bir taş grubunu yerine götüren en az hamleyi verir: {first}. Başka türlü gruplandırınca: {second}. Tahmin, bu iki toplamın büyüğüdür. Demek ki en az {h} hamle gerekir.",
	},
	Lesson: trace.Text{
		EN: "Each table is worked out once, for every way that its tiles and the gap can stand. A move shifts a tile of one group only, so the groups' figures can be added.",
		TR: "Her tablo, taşlarının ve boşluğun bütün yerleşimleri için bir kez hesaplanır. Bir hamle yalnızca bir grubun taşını oynattığı için grupların sayıları toplanabilir.",
	},
}, trace.Text{})

var alreadySolved = puzzle.Declare(trace.Reason{
	Code: "already-solved", Kind: trace.Conclude, Weight: trace.Key,
	Name:     trace.Text{EN: "Already solved", TR: "Zaten çözülmüş"},
	Sentence: trace.Text{EN: "Every tile is at home already, so no move is needed.", TR: "Bütün taşlar zaten yerinde; hiç hamle gerekmiyor."},
	Lesson:   trace.Text{EN: "Before it makes a move, a search compares the board with the goal.", TR: "Arama, hamle yapmadan önce tahtayı hedefle karşılaştırır."},
})

var rewind = puzzle.Declare(trace.Reason{
	Code: "rewind", Kind: trace.Conclude, Jumps: true, Weight: trace.Key, Args: []trace.Arg{{Name: "moves"}},
	Name:    trace.Text{EN: "Back to the start", TR: "Başa dönüş"},
	Chapter: trace.Text{EN: "Playing the solution", TR: "Çözümü oynamak"},
	Sentence: trace.Text{
		EN: "The search has reached the goal by a line of {moves} {moves|move|moves}. Put the tiles back as they began, and play it.",
		TR: "Arama {moves} hamlelik bir diziyle hedefe vardı. Taşları baştaki gibi dizin ve bu hamleleri oynayın.",
	},
	Lesson: trace.Text{
		EN: "The solution is only the line that reached the goal, without any of the dead ends.",
		TR: "Çözüm, çıkmazların hiçbiri olmadan, yalnızca hedefe varan dizidir.",
	},
})

var playMove = puzzle.Declare(trace.Reason{
	Code: "play", Kind: trace.Deduce, Weight: trace.Routine, Args: slices.Concat(slideArgs, []trace.Arg{{Name: "move"}, {Name: "moves"}}),
	Name: trace.Text{EN: "A move of the solution", TR: "Çözümün bir hamlesi"},
	Sentence: trace.Text{
		EN: "Move {move} of {moves}: slide {tile} {direction}, from {from} to {to}.",
		TR: "Hamle {move}/{moves}: {tile} taşını {direction}, {from} hücresinden {to} hücresine kaydırın.",
	},
	Brief:  trace.Text{EN: "tile {tile} {direction}", TR: "{tile} taşı {direction}"},
	Lesson: trace.Text{EN: "A tile next to the gap slides into it.", TR: "Boşluğun yanındaki bir taş boşluğa kayar."},
})
