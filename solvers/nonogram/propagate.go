package nonogram

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/backtrack"
	"example.com/glassbox/solvers/puzzle"
)

var propagate = &puzzle.Strategy{
	ID:   "propagate",
	Name: trace.Text{EN: "Line solving with search", TR: "Sıra çözümü ve arama"},
	Idea: trace.Text{
		EN: "Settle all that each line's arrangements share. Every cell settled tells the crossing line something new. Try a value only when no line gives more.",
		TR: "Her sıranın dizilişlerinde ortak olan her şeyi yazın. Belirlenen her hücre, onu kesen sıraya yeni bir şey söyler. Ancak hiçbir sıra daha fazlasını vermiyorsa bir değer deneyin.",
	},
	Cost: trace.Text{
		EN: "Each step solves a whole line, but few steps are needed, and most puzzles need no try at all.",
		TR: "Her adımda bütün bir sıra çözülür; ama az adım gerekir, çoğu bulmacada da hiç deneme yapılmaz.",
	},
	Weakness: trace.Text{
		EN: "It tries the first undecided cell, which may tell it little, and it can spend a long time beneath one wrong try.",
		TR: "İlk belirsiz hücreyi dener; bu hücre pek bilgi vermeyebilir ve tek bir yanlış denemenin ardından arama uzun süre oyalanabilir.",
	},
	Pseudocode: []puzzle.Line{
		{Text: trace.Text{EN: "solve:", TR: "çöz:"}},
		{Indent: 1, Text: trace.Text{EN: "while some line's arrangements agree on an undecided cell:", TR: "bir sıranın dizilişleri belirsiz bir hücrede uyuştukça:"}},
		{Indent: 2, Text: trace.Text{EN: "settle all that they agree on", TR: "uyuştukları her hücreyi yaz"}, Reasons: reasonsOf(arrangements)},
		{Indent: 2, Text: trace.Text{EN: "if a line has no arrangement: fail", TR: "bir sıranın dizilişi kalmadıysa: başarısız"}, Reasons: clashes},
		{Indent: 1, Text: takeFirstOpen, Reasons: []*puzzle.Reason{linesStuck}},
		{Indent: 1, Text: forBothValues},
		{Indent: 2, Text: tryAndSolve, Reasons: []*puzzle.Reason{tryValue}},
		{Indent: 2, Text: takeBack, Reasons: []*puzzle.Reason{undoLine, undoCell}},
		{Text: reportResult, Reasons: []*puzzle.Reason{solved, impossibleLine, impossibleCell}},
	},
	Solve: func(in *puzzle.Instance, log *puzzle.Log) trace.Ending {
		s := newSolver(in, log)
		lines := newAgenda(s.grid, []*technique{arrangements})
		// Once the lines are stuck, every open cell has both values left, so the first has the fewest.
		return s.finish(backtrack.Search{Problem: propagator{s}, Order: backtrack.FirstOpen, Infer: func() bool { return s.followLines(lines) }})
	},
}

type propagator struct{ *solver }

func (p propagator) Choose(c backtrack.Choice) { p.log.Step(linesStuck, c.Place, p.openCells()).Emit() }

var linesStuck = puzzle.Declare(trace.Reason{
	Code: "lines-stuck", Kind: trace.Choose, Rank: rankGuess, Weight: trace.Key, Args: choiceArgs,
	Name: trace.Text{EN: "The lines are stuck", TR: "Sıralar tıkandı"},
	Sentence: trace.Text{
		EN: "No line settles anything more. All {open} undecided cells tie, with both values left, so take the first in reading order: {cell}.",
		TR: "Hiçbir sıra daha fazlasını belirlemiyor. Belirsiz kalan {open} hücrenin hepsinde iki değer de mümkün; bu yüzden okuma sırasındaki ilk hücre alınır: {cell}.",
	},
	Lesson: trace.Text{
		EN: "When the lines are stuck, every undecided cell could still be filled or empty. One is as good as another, and the search must try it both ways.",
		TR: "Sıralar tıkanınca her belirsiz hücre hâlâ dolu da boş da olabilir. Hiçbiri ötekinden üstün değildir; arama birini iki türlü de denemek zorundadır.",
	},
})
