package latin

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/backtrack"
	"example.com/glassbox/solvers/puzzle"
)

// Backtrack returns the strategy that fills the cells in reading order.
func (game *Game) Backtrack() *puzzle.Strategy {
	return &puzzle.Strategy{
		ID:   "backtrack",
		Name: trace.Text{EN: "Backtracking", TR: "Geri izleme"},
		Idea: trace.Text{
			EN: "Fill the cells in reading order, each with the lowest digit that fits. When no digit fits, go back and change the latest choice.",
			TR: "Hücreleri okuma sırasıyla, her birine uyan en küçük rakamı yazarak doldurun. Hiçbir rakam uymazsa geri dönüp son seçimi değiştirin.",
		},
		Cost: trace.Text{
			EN: "Each step is quick and it needs almost no memory, but the number of steps can grow exponentially with the empty cells.",
			TR: "Her adım hızlıdır ve neredeyse hiç bellek gerekmez; ama adım sayısı boş hücre sayısıyla üstel olarak artabilir.",
		},
		Weakness: trace.Text{
			EN: "It never looks ahead. A wrong digit in the first row may not show until many rows later, and everything between is tried first.",
			TR: "Hiç ileriye bakmaz. İlk satırdaki yanlış bir rakam ancak satırlar sonra belli olabilir; o zamana dek aradaki her şey denenir.",
		},
		Pseudocode: []puzzle.Line{
			line(0, "if no cell is empty: solved", "boş hücre yoksa: çözüldü", solved),
			line(0, "take the first empty cell", "ilk boş hücreyi al", firstEmpty),
			line(0, "for each digit, lowest first:", "küçükten büyüğe her rakam için:"),
			line(1, "if it breaks a rule: skip it", "bir kuralı bozuyorsa: atla", append([]*puzzle.Reason{clash}, game.Vetoes...)...),
			line(1, "write it in, and solve the rest", "rakamı yaz ve kalanını çöz", tryFit),
			line(1, "if that fails: take it back", "olmazsa: geri al", undoDeadEnd, undoExhausted),
			line(0, "no digit worked: fail", "hiçbir rakam olmadı: başarısız", exhausted),
		},
		Solve: func(in *puzzle.Instance, log *puzzle.Log) trace.Ending {
			q := in.Data.(*Square)
			return game.conclude(q, log, backtrack.Search{Problem: newPlain(game, q, log), Order: backtrack.FirstOpen})
		},
	}
}

// plain is a square searched without looking ahead: it knows only where the digits are.
type plain struct {
	*Square
	game    *Game
	log     *puzzle.Log
	board   []int
	holders []int // by a unit's need for a digit: the cell that meets it, plus 1
}

func newPlain(game *Game, q *Square, log *puzzle.Log) *plain {
	p := &plain{Square: q, game: game, log: log, board: log.Board(), holders: make([]int, q.need(len(q.Units), 1))}
	for cell, digit := range q.Givens {
		if digit != 0 {
			p.hold(cell, digit, cell+1)
		}
	}
	return p
}

func (p *plain) hold(cell, digit, holder int) {
	for _, h := range p.homes[cell] {
		p.holders[h.base+digit] = holder
	}
}

func (p *plain) Places() int          { return p.Cells }
func (p *plain) IsOpen(cell int) bool { return p.board[cell] == 0 }
func (p *plain) Left(cell int) int    { return p.Domain(cell).Len() }

func (p *plain) Next(cell, after int) int { return p.Domain(cell).after(after) }

func (p *plain) Choose(c backtrack.Choice) { p.log.Step(firstEmpty, c.Place).Emit() }

func (p *plain) Try(cell, digit int) bool {
	for _, h := range p.homes[cell] {
		if holder := p.holders[h.base+digit]; holder != 0 {
			p.log.Step(clash, cell, digit, h.unit, holder-1).Emit()
			return false
		}
	}
	if p.game.vetoes(p.Square, p.log, cell, digit) {
		return false
	}
	p.hold(cell, digit, cell+1)
	p.emitPlacing(p.log.Step(tryFit, cell, digit), Candidate{cell, digit})
	return true
}

func (p *plain) Undo(cell, digit int, why backtrack.Failure) {
	p.hold(cell, digit, 0)
	undo(p.log, cell, digit, why)
}

var firstEmpty = puzzle.Declare(trace.Reason{
	Code: "first-empty", Kind: trace.Choose, Args: []trace.Arg{{Name: "cell", Type: CellType, Role: trace.Subject}},
	Name:     trace.Text{EN: "First empty cell", TR: "İlk boş hücre"},
	Sentence: trace.Text{EN: "{cell} is the first empty cell in reading order.", TR: "Okuma sırasındaki ilk boş hücre {cell}."},
	Lesson: trace.Text{
		EN: "Plain backtracking does not look for a good cell. It takes them as they come: left to right, and top to bottom.",
		TR: "Yalın geri izleme iyi bir hücre aramaz. Hücreleri sırayla alır: soldan sağa, yukarıdan aşağıya.",
	},
	Questions: []trace.Question{{Topic: trace.WhichPlace, Answer: "cell", Prompt: trace.Text{
		EN: "Backtracking takes the first empty cell in reading order. Which is it?", TR: "Geri izleme, okuma sırasındaki ilk boş hücreyi alır. Bu hangi hücre?",
	}}},
})

var clash = puzzle.Declare(trace.Reason{
	Code: "clash", Kind: trace.Reject,
	Args: []trace.Arg{CellArg, DigitArg, {Name: "unit", Type: InUnitType, Role: trace.Because}, {Name: "other", Type: CellType, Role: trace.Clash}},
	Name: trace.Text{EN: "Already there", TR: "Zaten var"},
	Sentence: trace.Text{
		EN: "{digit} cannot go in {cell}: {unit} already has its {digit}, at {other}.",
		TR: "{digit} rakamı {cell} hücresine gelemez: {unit}, {other} hücresinde zaten {digit} var.",
	},
	Brief: trace.Text{EN: "{digit} ({unit})", TR: "{digit} ({unit})"},
	Lesson: trace.Text{
		EN: "A group of cells that must hold each digit once cannot take a digit that it has already.",
		TR: "Her rakamın bir kez bulunması gereken bir hücre grubunda zaten bulunan rakam o gruba yeniden yazılamaz.",
	},
	Questions: []trace.Question{{Topic: trace.WhyFailed, Answer: "other", Prompt: trace.Text{
		EN: "{digit} cannot go in {cell}. Which cell of {unit} is in its way?", TR: "{digit} rakamı {cell} hücresine gelemez. {unit} buna engel olan hücre hangisi?",
	}}},
})

var tryFit = puzzle.Declare(trace.Reason{
	Code: "try-fit", Kind: trace.Try, Args: []trace.Arg{CellArg, DigitArg},
	Name: trace.Text{EN: "Try a digit", TR: "Rakam deneme"},
	Sentence: trace.Text{
		EN: "Try {digit} in {cell}: it is the next digit that breaks no rule so far.",
		TR: "{cell} hücresinde {digit} rakamını deneyin: şimdilik hiçbir kuralı bozmayan sıradaki rakam bu.",
	},
	Brief: tryBrief,
	Lesson: trace.Text{
		EN: "A digit that fits now may still be wrong. It is written in lightly, to be taken back if it leads to a dead end.",
		TR: "Şu an uyan bir rakam yine de yanlış olabilir. Şimdilik yazılır; çıkmaza götürürse geri alınır.",
	},
})
