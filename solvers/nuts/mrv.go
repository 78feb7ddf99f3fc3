package nuts

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/backtrack"
	"example.com/glassbox/solvers/puzzle"
)

var fewestFirst = &puzzle.Strategy{
	ID:   "mrv",
	Name: trace.Text{EN: "Fewest options first", TR: "Önce en az seçenekli"},
	Idea: trace.Text{
		EN: "Count the ways to fill each empty place, and take the place with the fewest. The ring grows at whichever end is tighter, and a hopeless place is noticed at once.",
		TR: "Her boş yuvanın kaç biçimde dolabileceğini sayın ve en az seçeneği olanı seçin. Halka hangi ucu daha sıkışıksa oradan büyür; doldurulamayacak bir yuva hemen fark edilir.",
	},
	Cost: trace.Text{
		EN: "Usually fewer tries than plain backtracking, but every empty place is counted before each choice.",
		TR: "Genellikle yalın geri izlemeden daha az deneme yapar, ama her seçimden önce bütün boş yuvaların seçeneklerini sayar.",
	},
	Weakness: trace.Text{
		EN: "Counting is no help with the centre or the first nut beside it. Those are still blind guesses.",
		TR: "Saymak, merkez ve yanındaki ilk somun için işe yaramaz. Onlar yine körlemesine tahmin edilir.",
	},
	Pseudocode: searchLines(solvedLine, fewestLine),
	Solve: func(in *puzzle.Instance, log *puzzle.Log) trace.Ending {
		return newSearch(in, log).run(backtrack.FewestLeft, explainFewest, nil)
	},
}

var fewestLine = puzzle.Line{Indent: 1, Text: trace.Text{EN: "take the empty place with the fewest options", TR: "en az seçeneği olan boş yuvayı seç"}, Reasons: []*puzzle.Reason{centreFirst, fewestOptions}}

func explainFewest(s *search, c backtrack.Choice) {
	s.log.Step(fewestOptions, c.Place, c.Left).List(nutsOf(s.options(c.Place))...).List(c.Ties...).Emit()
}

var fewestOptions = puzzle.Declare(trace.Reason{
	Code: "fewest-options", Kind: trace.Choose,
	Args: []trace.Arg{placeArg, {Name: "left"}, {Name: "fitting", Type: "[]nut", Role: trace.Because}, {Name: "ties", Type: "[]place", Role: trace.Tie}},
	Name: trace.Text{EN: "Fewest options", TR: "En az seçenek"},
	Sentence: trace.Text{
		EN: "Place {place} has the fewest options: {left|none at all|only nut {fitting}|{left}, from {fitting|nut|nuts} {fitting}}.{ties|| Place {ties} has just as few; this one comes first.| Places {ties} have just as few; this one comes first.}",
		TR: "En az seçenek {place} numaralı yuvada: {left|hiçbir somun uymuyor|yalnızca {fitting} somunu|{fitting} {fitting|somunuyla|somunlarıyla} {left} seçenek}.{ties|| {ties} numaralı yuvada da durum aynı; bu yuva sırada önce geliyor.| {ties} numaralı yuvalarda da durum aynı; bu yuva sırada önce geliyor.}",
	},
	Lesson: trace.Text{
		EN: "An option is an unused nut in a turn that matches all its neighbours. The fewer there are, the sooner a wrong guess shows.",
		TR: "Seçenek, kullanılmayan bir somunun bütün komşularına uyan bir dönüşüdür. Seçenek ne kadar azsa yanlış bir tahmin o kadar erken ortaya çıkar.",
	},
	Questions: []trace.Question{{Topic: trace.WhichPlace, Answer: "place", Ties: "ties", Prompt: trace.Text{
		EN: "Which empty place can be filled from the tray in the fewest ways?", TR: "Tepsideki somunlara göre hangi boş yuvanın seçeneği en az?",
	}}},
})
