package queens

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

var brute = &puzzle.Strategy{
	ID:   "brute",
	Name: trace.Text{EN: "Brute force", TR: "Kaba kuvvet"},
	Idea: trace.Text{
		EN: "Set out a queen in every row, and only then look for a clash. Go through the arrangements as a counter does, moving the top queen fastest.",
		TR: "Önce her satıra bir vezir dizer, çakışmaya ancak ondan sonra bakar. Dizilişleri bir sayaç gibi sırayla dener; en hızlı ilerleyen, en üstteki vezirdir.",
	},
	Cost: trace.Text{
		EN: "With N queens there are N to the power N arrangements: 256 for 4 queens, and nearly 17 million for 8.",
		TR: "N vezir için N üssü N diziliş vardır: 4 vezir için 256, 8 vezir için yaklaşık 17 milyon.",
	},
	Weakness: trace.Text{
		EN: "It learns nothing from a clash. While the two lowest queens attack each other, it goes on shuffling those above them.",
		TR: "Çakışmadan hiçbir şey öğrenmez. En alttaki iki vezir birbirini tehdit ederken o, üsttekileri oynatıp durur.",
	},
	Pseudocode: []puzzle.Line{
		{Text: trace.Text{EN: "for each way to put one queen in every row:", TR: "her satıra bir vezir koymanın her yolu için:"}},
		{Indent: 1, Text: trace.Text{EN: "if two queens attack each other, pass on", TR: "iki vezir birbirini tehdit ediyorsa geç"}, Reasons: []*puzzle.Reason{arrangementFails}},
		{Indent: 1, Text: trace.Text{EN: "otherwise stop: solved", TR: "yoksa dur: çözüldü"}, Reasons: []*puzzle.Reason{arrangementHolds, solved}},
		{Text: trace.Text{EN: "no arrangement worked: fail", TR: "hiçbir diziliş işe yaramadı: başarısız"}, Reasons: []*puzzle.Reason{noArrangement}},
	},
	Solve: func(in *puzzle.Instance, log *puzzle.Log) trace.Ending {
		p := newPosition(in)
		columns := make([]int, p.Ranks)
		for number := 1; ; number++ {
			square, attacker, bearing := p.firstClash(columns)
			if square == trace.None {
				p.show(log.Step(arrangementHolds, number, p.inRow[p.Ranks-1], queen), columns).Emit()
				return p.finish(log)
			}
			log.Step(arrangementFails, number, square, queen).Arg("attacker", attacker).Arg("line", bearing).Mark(trace.Link, square, trace.None)
			p.show(log, columns).Emit()
			if !advance(columns) {
				log.Step(noArrangement, number).Emit()
				return trace.Ending{Outcome: trace.Unsolvable}
			}
		}
	},
}

// firstClash sets out an arrangement afresh, as far as the lowest queen that
// one below her attacks. If there is none, square is trace.None.
func (p *position) firstClash(columns []int) (square, attacker, bearing int) {
	if len(p.placed) > 0 {
		p.liftFrom(p.placed[0])
	}
	for row, column := range columns {
		if attacker, bearing = p.attacker(column, row); attacker != trace.None {
			return p.Square(column, row), attacker, bearing
		}
		p.put(p.Square(column, row))
	}
	return trace.None, trace.None, trace.None
}

// show makes the board hold an arrangement in place of the one before it.
func (p *position) show(log *puzzle.Log, columns []int) *puzzle.Log {
	for row, column := range columns {
		before := (column + p.Files - 1) % p.Files
		log.Set(p.Square(before, row), empty).Set(p.Square(column, row), queen)
	}
	return log
}

// advance counts on to the next arrangement, and reports whether there is one.
func advance(columns []int) bool {
	for row := len(columns) - 1; row >= 0; row-- {
		if columns[row]++; columns[row] < len(columns) {
			return true
		}
		columns[row] = 0
	}
	return false
}

var arrangementFails = puzzle.Declare(trace.Reason{
	Code: "arrangement-fails", Kind: trace.Reject,
	Args: []trace.Arg{{Name: "number"}, squareArg, pieceArg, attackerArg, bearingArg},
	Name: trace.Text{EN: "Failed arrangement", TR: "Geçersiz diziliş"},
	Sentence: trace.Text{
		EN: "Arrangement {number} fails: the queens on {attacker} and {square} share a {line}.",
		TR: "{number}. diziliş geçersiz: {attacker} ve {square} karelerindeki vezirler aynı {line} üzerinde.",
	},
	Brief: trace.Text{EN: "no. {number} ({attacker} attacks {square})", TR: "{number}. diziliş ({attacker} ile {square} çakışıyor)"},
	Lesson: trace.Text{
		EN: "One pair of queens in a line spoils a whole arrangement. The test goes up the rows and stops at the first.",
		TR: "Aynı hat üzerindeki tek bir vezir çifti bütün dizilişi bozar. Sınama aşağıdan yukarıya ilerler ve ilk çakışmada durur.",
	},
})

var arrangementHolds = puzzle.Declare(trace.Reason{
	Code: "arrangement-holds", Kind: trace.Try,
	Args: []trace.Arg{{Name: "number"}, squareArg, pieceArg},
	Name: trace.Text{EN: "Sound arrangement", TR: "Geçerli diziliş"},
	Sentence: trace.Text{
		EN: "Arrangement {number} passes the test: right up to the top queen, on {square}, none is attacked.",
		TR: "{number}. diziliş sınamayı geçiyor: en üstteki {square} vezirine kadar hiçbiri tehdit altında değil.",
	},
	Brief: trace.Text{EN: "Arrangement {number} passes the test.", TR: "{number}. diziliş sınamayı geçiyor."},
	Lesson: trace.Text{
		EN: "Going through every arrangement is sure to find a solution if there is one, however long that takes.",
		TR: "Bütün dizilişleri sırayla denemek, ne kadar sürerse sürsün, çözüm varsa onu mutlaka bulur.",
	},
})

var noArrangement = puzzle.Declare(trace.Reason{
	Code: "no-arrangement", Kind: trace.Conclude, Weight: trace.Key,
	Args: []trace.Arg{{Name: "count"}},
	Name: noSolution,
	Sentence: trace.Text{
		EN: "There is no solution: in all {count} arrangements, two queens attack each other.",
		TR: "Çözüm yok: {count} dizilişin hepsinde iki vezir birbirini tehdit ediyor.",
	},
	Lesson: proofByCovering,
})
