package nonogram

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/backtrack"
	"example.com/glassbox/solvers/puzzle"
)

// The methods below present the grid to the backtracker: a place is a cell, and
// it is tried as filled and then as empty. Each strategy adds its own Choose.

func (s *solver) Places() int          { return s.cells() }
func (s *solver) IsOpen(cell int) bool { return s.log.Board()[cell] == open }
func (s *solver) Left(int) int         { return 2 }

func (s *solver) Next(_, after int) int {
	switch after {
	case backtrack.None:
		return filled
	case filled:
		return empty
	}
	return backtrack.None
}

func (s *solver) Try(cell, value int) bool {
	s.openBranch()
	s.log.Step(tryValue, cell, value)
	s.play(move{cell, value})
	return true
}

func (s *solver) Undo(cell, value int, why backtrack.Failure) {
	s.closeBranch()
	if why.Place == backtrack.None {
		s.log.Step(undoLine, cell, value, s.broken).Emit()
	} else {
		s.log.Step(undoCell, cell, value, why.Place).Emit()
	}
}

var tryValue = puzzle.Declare(trace.Reason{
	Code: "try", Kind: trace.Try, Args: moveArgs(),
	Name: trace.Text{EN: "Try a value", TR: "Değer deneme"},
	Sentence: trace.Text{
		EN: "{value|Try filling {cell}, and see where that leads.|Try crossing out {cell}, and see where that leads.}",
		TR: "{value|{cell} hücresini doldurmayı deneyip sonucuna bakın.|{cell} hücresine çarpı koymayı deneyip sonucuna bakın.}",
	},
	Brief: trace.Text{
		EN: "{value|Filling {cell} leads nowhere.|Crossing out {cell} leads nowhere.}",
		TR: "{value|{cell} hücresini doldurmak sonuç vermiyor.|{cell} hücresine çarpı koymak sonuç vermiyor.}",
	},
	Lesson: trace.Text{
		EN: "A cell is either filled or empty. A try picks one for now, and is taken back if it leads to a dead end.",
		TR: "Bir hücre ya dolu ya boştur. Denemede şimdilik biri seçilir; çıkmaza götürürse geri alınır.",
	},
})

var (
	lineBreaks = trace.Text{EN: "{line} no longer fits its clue", TR: "{line} kendi ipucuyla çelişiyor"}
	stuckArg   = trace.Arg{Name: "stuck", Type: "cell", Role: trace.Clash}
)

var undoLine = puzzle.Declare(trace.Reason{
	Code: "undo-line", Kind: trace.Undo, Args: moveArgs(brokenArg), Brief: lineBreaks,
	Name: trace.Text{EN: "Broken line", TR: "Bozulan sıra"},
	Sentence: trace.Text{
		EN: "Take back the try at {cell}. With that cell {value}, {line} could not fit its clue.",
		TR: "{cell} hücresindeki denemeyi geri alın. Bu hücre {value} olunca {line} ipucuna uyamadı.",
	},
	Lesson: trace.Text{
		EN: "When a line cannot fit its clue, the latest try is taken back, with all that followed from it.",
		TR: "Bir sıra ipucuna uyamıyorsa son deneme, ondan çıkan her şeyle birlikte geri alınır.",
	},
})

var undoCell = puzzle.Declare(trace.Reason{
	Code: "undo-cell", Kind: trace.Undo, Args: moveArgs(stuckArg),
	Name: trace.Text{EN: "Stuck cell", TR: "Tıkanan hücre"},
	Sentence: trace.Text{
		EN: "Take back the try at {cell}. With that cell {value}, {stuck} could be neither filled nor empty.",
		TR: "{cell} hücresindeki denemeyi geri alın. Bu hücre {value} olunca {stuck} ne dolu ne boş olabildi.",
	},
	Brief: trace.Text{EN: "{stuck} can be neither filled nor empty", TR: "{stuck} ne dolu ne boş olabiliyor"},
	Lesson: trace.Text{
		EN: "When both values of a cell fail, the mistake lies earlier, so the try before it is taken back.",
		TR: "Bir hücrenin iki değeri de başarısız olursa hata daha öncededir; bu yüzden bir önceki deneme geri alınır.",
	},
})

var solved = puzzle.Declare(trace.Reason{
	Code: "solved", Kind: trace.Conclude, Weight: trace.Key, Args: []trace.Arg{{Name: "count"}},
	Name: trace.Text{EN: "Solved", TR: "Çözüldü"},
	Sentence: trace.Text{
		EN: "The picture is complete, with {count} filled {count|cell|cells}. Every row and every column matches its clue.",
		TR: "Resim {count} dolu hücreyle tamamlandı. Her satır ve her sütun ipucuna uyuyor.",
	},
	Lesson: trace.Text{
		EN: "A nonogram is solved when no cell is undecided and each line shows just the blocks of its clue.",
		TR: "Belirsiz hücre kalmayınca ve her sırada tam olarak ipucundaki bloklar görülünce nonogram çözülmüş olur.",
	},
})

var impossibleLine = puzzle.Declare(trace.Reason{
	Code: "impossible-line", Kind: trace.Conclude, Weight: trace.Key, Args: []trace.Arg{brokenArg},
	Name: trace.Text{EN: "The clues clash", TR: "İpuçları çelişiyor"},
	Sentence: trace.Text{
		EN: "No picture fits these clues. Every cell so far was forced, and yet {line} cannot fit its clue.",
		TR: "Bu ipuçlarına uyan bir resim yok. Şimdiye kadarki her hücre zorunluydu; yine de {line} ipucuna uyamıyor.",
	},
	Lesson: trace.Text{
		EN: "If a line breaks when nothing has been guessed, the clues contradict one another.",
		TR: "Hiç tahmin yapılmadığı hâlde bir sıra bozuluyorsa ipuçları birbiriyle çelişiyordur.",
	},
})

var impossibleCell = puzzle.Declare(trace.Reason{
	Code: "impossible-cell", Kind: trace.Conclude, Weight: trace.Key, Args: []trace.Arg{stuckArg},
	Name: trace.Text{EN: "Both values fail", TR: "İki değer de olmuyor"},
	Sentence: trace.Text{
		EN: "No picture fits these clues: {stuck} can be neither filled nor empty, and there is no try left to take back.",
		TR: "Bu ipuçlarına uyan bir resim yok: {stuck} ne dolu ne boş olabiliyor, geri alınacak deneme de kalmadı.",
	},
	Lesson: trace.Text{
		EN: "If both values of the first cell tried lead to dead ends, every possibility has been covered.",
		TR: "Denenen ilk hücrenin iki değeri de çıkmaza götürüyorsa bütün olasılıklar tükenmiştir.",
	},
})
