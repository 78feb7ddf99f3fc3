package latin

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/backtrack"
	"example.com/glassbox/solvers/puzzle"
)

// MRV returns the strategy that fills the cell with the minimum remaining values first.
func (game *Game) MRV() *puzzle.Strategy {
	try := line(1, "write it in, update the marks, and solve the rest", "yaz, adayları güncelle ve kalanını çöz", tryCandidate)
	try.Reasons = append(try.Reasons, game.Vetoes...)
	return &puzzle.Strategy{
		ID:   "mrv",
		Name: trace.Text{EN: "Fewest options first", TR: "Önce en az seçenekli"},
		Idea: trace.Text{
			EN: "Keep pencil marks, and always fill the cell that has the fewest. A cell with one is no guess at all, and a cell with none shows a mistake at once.",
			TR: "Adayları not edin ve hep en az adayı olan hücreyi doldurun. Tek adaylı hücre tahmin gerektirmez; adaysız hücre ise hatayı hemen gösterir.",
		},
		Cost: trace.Text{
			EN: "Each choice looks at every empty cell, but it usually takes far fewer tries than going in reading order.",
			TR: "Her seçimde bütün boş hücrelere bakılır; buna karşılık çoğu zaman okuma sırasıyla gitmekten çok daha az deneme gerekir.",
		},
		Weakness: trace.Text{
			EN: "It looks at cells one at a time, so it misses a digit that has only one place left in a row.",
			TR: "Hücrelere tek tek baktığı için, bir satırda tek yeri kalmış bir rakamı fark etmez.",
		},
		Pseudocode: []puzzle.Line{
			line(0, "at the start: pencil in the marks", "başlarken: adayları yaz", pencilMarks),
			line(0, "if no cell is empty: solved", "boş hücre yoksa: çözüldü", solved),
			line(0, "take the cell with the fewest marks", "en az adayı olan hücreyi al", fewestCandidates),
			line(0, "for each of its marks, lowest first:", "küçükten büyüğe her adayı için:"),
			try,
			line(1, "if that fails: take it back", "olmazsa: geri al", undoDeadEnd, undoExhausted),
			line(0, "no digit worked: fail", "hiçbir rakam olmadı: başarısız", exhausted),
		},
		Solve: func(in *puzzle.Instance, log *puzzle.Log) trace.Ending {
			s := newSolver(game, in, log, fewestCandidates)
			s.pencilIn()
			return game.conclude(s.Square, log, backtrack.Search{Problem: vetoing{s}, Order: backtrack.FewestLeft})
		},
	}
}

// vetoing asks the game about each digit before trying it, since mrv draws no
// inferences that would show the game's own rules to be broken.
type vetoing struct{ *solver }

func (v vetoing) Try(cell, digit int) bool {
	return !v.game.vetoes(v.Square, v.log, cell, digit) && v.solver.Try(cell, digit)
}

var fewestCandidates = declareChoice(trace.Reason{
	Code: "fewest-candidates",
	Name: trace.Text{EN: "Fewest options", TR: "En az seçenek"},
	Sentence: trace.Text{
		EN: "{cell} has the fewest options left: {digits|none at all|only {digits}|{digits}}." +
			"{ties|| It ties with {ties}, and comes first in reading order.| It ties with {#ties} other cells, and comes first in reading order.}",
		TR: "En az seçeneği kalan hücre {cell}: {digits|hiç seçeneği yok|yalnızca {digits}|{digits}}." +
			"{ties|| Aynı durumdaki {ties} hücresi okuma sırasında sonra geliyor.| Aynı durumda {#ties} hücre daha var; okuma sırasında ilki bu.}",
	},
	Lesson: fewestLesson,
})

var fewestLesson = trace.Text{
	EN: "The fewer options a cell has, the likelier a try is to be right, and the fewer there are to go through if it is wrong.",
	TR: "Bir hücrenin seçeneği ne kadar azsa denemenin doğru çıkma olasılığı o kadar yüksek, yanlış çıkarsa denenecek seçenek de o kadar azdır.",
}
