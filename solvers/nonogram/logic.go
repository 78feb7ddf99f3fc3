package nonogram

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/backtrack"
	"example.com/glassbox/solvers/puzzle"
)

var logic = &puzzle.Strategy{
	ID:   "logic",
	Name: trace.Text{EN: "Logic, as a person solves", TR: "İnsan gibi mantıkla"},
	Idea: trace.Text{
		EN: "Use the easiest rule that settles a cell in some row or column. When no line gives anything, suppose a value and show that it breaks a line. Guess only if that fails too.",
		TR: "Bir satırda ya da sütunda hücre belirleyen en kolay kuralı kullanın. Hiçbir sıradan sonuç çıkmıyorsa bir değer varsayın ve bunun bir sırayı bozduğunu gösterin. Ancak bu da olmazsa tahmin edin.",
	},
	Cost: trace.Text{
		EN: "Most published puzzles take a few steps for each line. Finding a proof means trying every undecided cell, and that work is not shown.",
		TR: "Yayımlanmış bulmacaların çoğunda sıra başına birkaç adım yeter. Bir kanıt bulmak için her belirsiz hücre denenir; bu iş gösterilmez.",
	},
	Weakness: trace.Text{
		EN: "Short blocks scattered over a large grid give the lines little to work with, and the search that is left can be very long.",
		TR: "Büyük bir ızgaraya dağılmış kısa bloklar sıralardan pek az bilgi çıkmasına yol açar; geriye kalan arama çok uzun sürebilir.",
	},
	Pseudocode: []puzzle.Line{
		{Text: trace.Text{EN: "while a cell is undecided, do the first of these that works:", TR: "belirsiz hücre kaldıkça, şunlardan işe yarayan ilkini yap:"}},
		{Indent: 1, Text: trace.Text{EN: "if a line cannot fit its clue: dead end", TR: "bir sıra ipucuna uyamıyorsa: çıkmaz"}, Reasons: clashes},
		{Indent: 1, Text: trace.Text{EN: "finish a line by counting", TR: "bir sırayı sayarak bitir"},
			Reasons: reasonsOf(blankLine, finishedLine, exactFit, lastCells)},
		{Indent: 1, Text: trace.Text{EN: "fill where a block must lie", TR: "bir bloğun kesin örttüğü yeri doldur"},
			Reasons: reasonsOf(edgeAnchor, overlap, stretch)},
		{Indent: 1, Text: trace.Text{EN: "cross out where no block can lie", TR: "hiçbir bloğun gelemeyeceği yere çarpı koy"},
			Reasons: reasonsOf(completeBlock, smallGap, smallGapInReach, outOfReach)},
		{Indent: 1, Text: trace.Text{EN: "join or split two runs", TR: "iki parçayı birleştir ya da ayır"}, Reasons: reasonsOf(joining, splitting)},
		{Indent: 1, Text: trace.Text{EN: "settle what all arrangements of a line share", TR: "bir sıranın bütün dizilişlerinde ortak olanı yaz"},
			Reasons: reasonsOf(arrangements)},
		{Indent: 1, Text: trace.Text{EN: "suppose a value that breaks a line;", TR: "bir sırayı bozan bir değer varsay;"}, Reasons: []*puzzle.Reason{suppose}},
		{Indent: 2, Text: trace.Text{EN: "then write the other value", TR: "sonra öteki değeri yaz"}, Reasons: []*puzzle.Reason{contradiction}},
		{Indent: 1, Text: trace.Text{EN: "guess: try a cell filled, then empty;", TR: "tahmin et: bir hücreyi önce dolu, sonra boş dene;"},
			Reasons: []*puzzle.Reason{guess, tryValue}},
		{Indent: 2, Text: trace.Text{EN: "at a dead end, take the try back", TR: "çıkmaza girince denemeyi geri al"}, Reasons: []*puzzle.Reason{undoLine, undoCell}},
		{Text: reportResult, Reasons: []*puzzle.Reason{solved, impossibleLine, impossibleCell}},
	},
	Solve: func(in *puzzle.Instance, log *puzzle.Log) trace.Ending {
		s := newSolver(in, log)
		r := &logicSolver{solver: s, agenda: newAgenda(s.grid, techniques), prober: &prober{grid: s.grid, poll: log.Poll}}
		return s.finish(backtrack.Search{Problem: r, Order: r.bestGuess, Infer: r.reason})
	},
}

var reportResult = trace.Text{EN: "report the picture, or that there is none", TR: "resmi ya da çözüm olmadığını bildir"}

type logicSolver struct {
	*solver
	agenda *agenda
	prober *prober
}

// reason records all that follows without a guess. It returns false at a dead end.
func (r *logicSolver) reason() bool {
	for r.followLines(r.agenda) {
		findProof := r.prober.bestProof
		if len(r.branches) > 0 {
			findProof = r.prober.firstProof // most of these end up in branches that fail
		}
		p := findProof()
		if p == nil {
			return true
		}
		r.prove(p)
	}
	return false
}

func (r *logicSolver) bestGuess(_ backtrack.Problem, c *backtrack.Choice) bool {
	c.Place = r.prober.guess
	return r.openCells() > 0
}

func (r *logicSolver) Choose(c backtrack.Choice) { r.log.Step(guess, c.Place, r.openCells()).Emit() }

var guess = puzzle.Declare(trace.Reason{
	Code: "guess", Kind: trace.Choose, Rank: rankGuess, Weight: trace.Key, Args: choiceArgs,
	Name: trace.Text{EN: "Guess", TR: "Tahmin"},
	Sentence: trace.Text{
		EN: "No line settles any of the {open} undecided cells, and the solver found no contradiction to use. It has to guess, and picks {cell}.",
		TR: "Belirsiz kalan {open} hücrenin hiçbiri tek bir sıraya bakarak bulunamıyor; çözücü işe yarar bir çelişki de bulamadı. Tahmin etmek zorunda ve {cell} hücresini seçiyor.",
	},
	Lesson: trace.Text{
		EN: "When logic runs out, guess at a cell from which much follows whether it is filled or empty, so that a wrong guess shows soon.",
		TR: "Mantık tükenince, dolu da olsa boş da olsa çok sonuç doğuran bir hücrede tahmin yapılır; böylece yanlış tahmin çabuk belli olur.",
	},
})
