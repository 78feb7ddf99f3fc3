package mate

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

var checksFirst = &puzzle.Strategy{
	ID:   "checks-first",
	Name: trace.Text{EN: "Checks first", TR: "Önce şah çekişler"},
	Idea: trace.Text{
		EN: "Look for a mate in one, then in two, and so on. A move wins only if every reply loses, so one good reply is enough to refute it. Try checks and captures first, and for the defender the reply that held last time.",
		TR: "Önce bir, sonra iki hamlede mat arar ve böyle sürdürür. Bir hamle ancak bütün yanıtlar kaybediyorsa kazanır; onu çürütmeye tek bir iyi yanıt yeter. Önce şah çeken ve taş alan hamleleri, savunmada ise en son işe yarayan yanıtı dener.",
	},
	Cost: trace.Text{
		EN: "When the first reply tried is a good one, each extra move multiplies the work by the attacker’s moves alone, about 30.",
		TR: "Denenen ilk yanıt iyiyse, eklenen her hamle işi yalnızca saldıranın hamle sayısıyla, yani yaklaşık 30 ile çarpar.",
	},
	Weakness: trace.Text{
		EN: "Composers like quiet keys, which it tries last. And to prove a mate the shortest, it must still refute every quicker attempt.",
		TR: "Problem kurgucuları sessiz anahtarları sever; o ise bunları en son dener. Bir matın en kısa olduğunu kanıtlamak için de daha hızlı her girişimi çürütmek zorundadır.",
	},
	Pseudocode: pseudocode(
		puzzle.Line{Indent: 1, Text: trace.Text{EN: "skip N if this position was searched that far", TR: "bu konum o kadar derin arandıysa N değerini atla"}, Reasons: []*puzzle.Reason{seenBefore}},
		puzzle.Line{Indent: 1, Text: trace.Text{EN: "for each move, checks first (if N is 1, checks only):", TR: "her hamle için, önce şah çekenler (N = 1 ise yalnızca onlar):"}, Reasons: []*puzzle.Reason{look}},
	),
	Solve: func(in *puzzle.Instance, log *puzzle.Log) trace.Ending { return newSearch(log, true).solve(in) },
}

var plain = &puzzle.Strategy{
	ID:   "plain",
	Name: trace.Text{EN: "Plain search", TR: "Yalın arama"},
	Idea: trace.Text{
		EN: "Look for a mate in one, then in two, and so on. A move wins only if every reply loses. Take the moves of both sides as they come, from the king down to the pawns.",
		TR: "Önce bir, sonra iki hamlede mat arar ve böyle sürdürür. Bir hamle ancak bütün yanıtlar kaybediyorsa kazanır. İki tarafın hamlelerini şahtan piyonlara doğru, geldikleri sırayla dener.",
	},
	Cost: trace.Text{
		EN: "At worst, each extra move multiplies the work by the moves of both sides, about 30 × 30.",
		TR: "En kötü durumda eklenen her hamle işi iki tarafın hamle sayısıyla, yani yaklaşık 30 × 30 ile çarpar.",
	},
	Weakness: trace.Text{
		EN: "It spends as long on a silly move as on a strong one, and searches a position afresh each time it gets there.",
		TR: "Anlamsız bir hamleye de güçlü bir hamle kadar zaman harcar; aynı konuma her gelişinde aramayı baştan yapar.",
	},
	Pseudocode: pseudocode(puzzle.Line{Indent: 1, Text: trace.Text{EN: "for each move:", TR: "her hamle için:"}, Reasons: []*puzzle.Reason{look}}),
	Solve:      func(in *puzzle.Instance, log *puzzle.Log) trace.Ending { return newSearch(log, false).solve(in) },
}

// pseudocode sets a strategy's own way of picking moves into the search that both share.
func pseudocode(picking ...puzzle.Line) []puzzle.Line {
	return slices.Concat([]puzzle.Line{{Text: trace.Text{EN: "for N = 1, 2, 3, …, look for a mate in N:", TR: "N = 1, 2, 3, … için N hamlede mat ara:"}, Reasons: []*puzzle.Reason{gameOver, newDepth, noMate}}}, picking, []puzzle.Line{
		{Indent: 2, Text: trace.Text{EN: "if it mates, it wins", TR: "mat ediyorsa kazanır"}, Reasons: []*puzzle.Reason{isMate}},
		{Indent: 2, Text: trace.Text{EN: "if it stalemates, or N is 1, it fails", TR: "pat ediyorsa ya da N = 1 ise olmaz"}, Reasons: []*puzzle.Reason{stalemate, notMate, noCheck}},
		{Indent: 2, Text: trace.Text{EN: "play it, and for each reply:", TR: "hamleyi oyna; her yanıt için:"}, Reasons: []*puzzle.Reason{tryAttack}},
		{Indent: 3, Text: trace.Text{EN: "play the reply, and look for a mate in under N", TR: "yanıtı oyna ve N hamleden kısa bir mat ara"}, Reasons: []*puzzle.Reason{tryDefence, defenceFails}},
		{Indent: 3, Text: trace.Text{EN: "if there is none, the move fails", TR: "yoksa hamle olmaz"}, Reasons: []*puzzle.Reason{defenceHolds, attackFails}},
		{Indent: 2, Text: trace.Text{EN: "every reply lost, so the move wins", TR: "bütün yanıtlar kaybetti: hamle kazanır"}, Reasons: []*puzzle.Reason{attackWorks}},
		{Text: trace.Text{EN: "let the defender pass, to find the key’s threat", TR: "anahtarın tehdidini bulmak için savunanı pas geçir"}, Reasons: []*puzzle.Reason{supposePass, passEnds}},
		{Text: trace.Text{EN: "show the tempting moves that fail", TR: "cazip görünen ama işe yaramayan hamleleri göster"}, Reasons: []*puzzle.Reason{allKeys, firstKey, tempting, temptingStalemate}},
		{Text: trace.Text{EN: "play the key, and name its threat", TR: "anahtarı oyna ve tehdidini söyle"}, Reasons: []*puzzle.Reason{key, threatens, zugzwang, keyChecks}},
		{Text: trace.Text{EN: "for each defence, play on to the mate", TR: "her savunmayı mata kadar oyna"}, Reasons: []*puzzle.Reason{variation, mainLine, answer, resist, finish, checkmate, variationEnds}},
	})
}
