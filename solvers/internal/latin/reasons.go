package latin

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/backtrack"
	"example.com/glassbox/solvers/puzzle"
)

// The reasons that every strategy shares.

var (
	stuckArg   = trace.Arg{Name: "stuck", Type: CellType, Role: trace.Clash}
	runsOut    = trace.Text{EN: "{stuck} runs out of digits", TR: "{stuck} hücresine rakam kalmıyor"}
	tryBrief   = trace.Text{EN: "Trying {digit} in {cell} leads nowhere.", TR: "{cell} hücresinde {digit} rakamını denemek sonuç vermiyor."}
	undoLesson = trace.Text{
		EN: "When a try leads to a dead end, take it back with all that followed from it, and go on to the next digit for that cell.",
		TR: "Bir deneme çıkmaza girerse onu, ardından gelen her şeyle birlikte geri alın ve o hücrenin sıradaki rakamına geçin.",
	}
)

var undoDeadEnd = puzzle.Declare(trace.Reason{
	Code: "undo-dead-end", Kind: trace.Undo, Args: []trace.Arg{CellArg, DigitArg, stuckArg},
	Name: trace.Text{EN: "Dead end", TR: "Çıkmaz"},
	Sentence: trace.Text{
		EN: "Take the {digit} back from {cell}. With it there, no digit fits {stuck}.",
		TR: "{cell} hücresinden {digit} rakamını geri alın. O oradayken {stuck} hücresine hiçbir rakam uymuyor.",
	},
	Brief: runsOut, Lesson: undoLesson,
})

var undoExhausted = puzzle.Declare(trace.Reason{
	Code: "undo-exhausted", Kind: trace.Undo, Args: []trace.Arg{CellArg, DigitArg, stuckArg, {Name: "tried"}},
	Name: trace.Text{EN: "Every option failed", TR: "Bütün seçenekler tükendi"},
	Sentence: trace.Text{
		EN: "Take the {digit} back from {cell}. With it there, {tried|the only digit that fits {stuck} leads|each of the {tried} digits that fit {stuck} leads} nowhere.",
		TR: "{cell} hücresinden {digit} rakamını geri alın. O oradayken {stuck} hücresine uyan {tried|tek rakam da|{tried} rakamın hepsi} çıkmaza giriyor.",
	},
	Brief:  trace.Text{EN: "every digit for {stuck} fails", TR: "{stuck} hücresindeki her rakam çıkmaza giriyor"},
	Lesson: undoLesson,
})

var solved = puzzle.Declare(trace.Reason{
	Code: "solved", Kind: trace.Conclude,
	Name:     trace.Text{EN: "Solved", TR: "Çözüldü"},
	Sentence: trace.Text{EN: "Every cell is filled and no rule is broken: the puzzle is solved.", TR: "Bütün hücreler dolu ve hiçbir kural bozulmadı: bulmaca çözüldü."},
	Lesson: trace.Text{
		EN: "Each digit was checked against the rules as it went in, so a full grid is a solution.",
		TR: "Her rakam yazılırken kurallara göre denetlendi; bu yüzden dolu tablo bir çözümdür.",
	},
})

var impossible = puzzle.Declare(trace.Reason{
	Code: "impossible", Kind: trace.Conclude,
	Name: trace.Text{EN: "No solution", TR: "Çözüm yok"},
	Sentence: trace.Text{
		EN: "That contradiction follows from the clues alone, with no guess to take back. The puzzle has no solution.",
		TR: "Bu çelişki yalnızca ipuçlarından çıkıyor; geri alınacak bir tahmin yok. Bulmacanın çözümü yoktur.",
	},
	Lesson: trace.Text{
		EN: "If steps that are all forced end in a contradiction, the fault is in the puzzle. Perhaps a clue was copied wrongly.",
		TR: "Hepsi zorunlu olan adımlar çelişkiyle bitiyorsa kusur bulmacadadır. Belki bir ipucu yanlış yazılmıştır.",
	},
})

var exhausted = puzzle.Declare(trace.Reason{
	Code: "exhausted", Kind: trace.Conclude, Args: []trace.Arg{stuckArg, {Name: "tried"}},
	Name: trace.Text{EN: "Nothing left to try", TR: "Denenecek bir şey kalmadı"},
	Sentence: trace.Text{
		EN: "{tried|No digit fits {stuck}|The only digit that fits {stuck} leads nowhere|Each of the {tried} digits that fit {stuck} leads nowhere}, and there is no earlier try to take back. The puzzle has no solution.",
		TR: "{stuck} hücresine {tried|hiçbir rakam uymuyor|uyan tek rakam çıkmaza giriyor|uyan {tried} rakamın hepsi çıkmaza giriyor} ve geri alınacak başka deneme yok. Bulmacanın çözümü yoktur.",
	},
	Lesson: trace.Text{
		EN: "A solution would have to put some digit in this cell. Each one has been followed to its end, so there is none.",
		TR: "Bir çözüm olsaydı bu hücreye bir rakam koyması gerekirdi. Her rakam sonuna kadar izlendi; demek ki çözüm yok.",
	},
})

// undo emits the step that takes a try back because every digit of a later cell failed.
func undo(log *puzzle.Log, cell, digit int, why backtrack.Failure) {
	if why.Tried == 0 {
		log.Step(undoDeadEnd, cell, digit, why.Place).Emit()
	} else {
		log.Step(undoExhausted, cell, digit, why.Place, why.Tried).Emit()
	}
}

// conclude runs a search, and ends the run with its result.
func (game *Game) conclude(q *Square, log *puzzle.Log, search backtrack.Search) trace.Ending {
	why, ok := search.Solve()
	switch {
	case ok:
		// With no try standing, every digit was forced.
		unique := new(true)
		if log.Level() > 0 {
			unique = game.Unique(q, log.Poll)
		}
		log.Step(solved).Emit()
		return trace.Ending{Outcome: trace.Solved, Answer: q.Answer(log.Board()), Unique: unique}
	case why.Place == backtrack.None:
		log.Step(impossible).Emit()
	default:
		log.Step(exhausted, why.Place, why.Tried).Emit()
	}
	return trace.Ending{Outcome: trace.Unsolvable}
}
