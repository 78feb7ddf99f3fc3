// Package kenken solves KenKen: a Latin square whose cages must each make a target.
//
// A filling gives each cell of a cage a digit, so that the cage makes its target
// and no digit is twice in a row or a column. A combination is the digits of a
// filling in no order, such as 3×4. The rest is the work of package latin.
package kenken

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

// Puzzle is KenKen.
var Puzzle = &puzzle.Puzzle{
	ID:   "kenken",
	Name: trace.Text{EN: "KenKen", TR: "KenKen"},
	Rules: trace.Text{
		EN: "Fill the grid so that each row and each column holds every digit once, from 1 up to the grid’s size. The digits in each outlined cage must make its target with its sign; − and ÷ start from the largest digit. A digit may repeat in a cage, but not in a row or a column. " +
			"r3c2 is the cell in row 3 and column 2, and “the cage at r3c2” is the one whose target is written there.",
		TR: "Tabloyu, her satırda ve her sütunda 1’den tablonun boyutuna kadar her rakam bir kez bulunacak biçimde doldurun. Kalın çizgili her kafesteki rakamlar, kafesin işlemiyle hedef sayıyı vermelidir; çıkarma ve bölmeye en büyük rakamdan başlanır. Bir rakam kafeste tekrarlanabilir, ama satırda ya da sütunda tekrarlanamaz. " +
			"r3c2, 3. satırla 2. sütunun kesiştiği hücredir; “r3c2 hücresindeki kafes” de hedefi o hücrede yazan kafestir.",
	},
	Formats: trace.Text{
		EN: "Type one cage a line, such as “11 + A1 B1”, where the letter is the column. A grid of cage letters followed by clues such as “a: 11+” also works, and so does a game ID from Simon Tatham’s Keen.",
		TR: "Her satıra “11 + A1 B1” gibi bir kafes yazın; harf sütunu gösterir. Kafes harflerinden oluşan bir tablo ve ardından “a: 11+” gibi ipuçları ya da Simon Tatham’ın Keen oyunundan bir oyun kimliği de olur.",
	},
	Strategies: []*puzzle.Strategy{logic, game.Propagate(), game.MRV(), game.Backtrack()},
	Options: []puzzle.Option{{
		Key: "letters", Values: []string{"columns", "rows"},
		Help: trace.Text{EN: "what the letter of a cell such as B1 names (default columns)", TR: "B1 gibi bir hücre adındaki harfin neyi gösterdiği (varsayılan: columns, sütunlar)"},
	}},
	Examples:  examples,
	Split:     text.SplitOneLiners(isWholePuzzle),
	Read:      read,
	Move:      latin.Move,
	Generator: generator,
}

var logic = game.Logic()

var withinCage = []latin.Technique{lastCell, combinations, partners}

var game = &latin.Game{
	Stages: []latin.Stage{
		{Text: trace.Text{EN: "work out what one cage can hold", TR: "bir kafese neler gelebileceğini hesapla"}, Techniques: withinCage},
		{
			Text:       trace.Text{EN: "find digits that a cage or a pair claims in a line", TR: "bir kafesin ya da ikilinin bir sırada tuttuğu rakamları bul"},
			Techniques: []latin.Technique{cageLine, latin.NakedPair, latin.HiddenPair},
		},
		{
			Text:       trace.Text{EN: "use the sum or the product of whole lines", TR: "tam satır ya da sütunların toplamını veya çarpımını kullan"},
			Techniques: []latin.Technique{lineSum, lineProduct},
		},
		{
			Text: trace.Text{EN: "look for a triple, a quad or a fish", TR: "üçlü, dörtlü ya da balık örüntüsü ara"},
			Techniques: []latin.Technique{
				latin.NakedTriple, latin.HiddenTriple, latin.XWing, latin.Swordfish, latin.NakedQuad, latin.HiddenQuad, latin.Jellyfish,
			},
		},
	},
	Forced:         withinCage,
	InProofs:       []latin.Technique{cageLine},
	Broken:         findBrokenCage,
	Contradictions: []*latin.Contradiction{brokenCage},
	Veto:           veto,
	Vetoes:         []*puzzle.Reason{cageMisses, cageOutOfReach},
}
