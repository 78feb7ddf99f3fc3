package nuts

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/backtrack"
	"example.com/glassbox/solvers/puzzle"
)

var backtracking = &puzzle.Strategy{
	ID:   "backtrack",
	Name: trace.Text{EN: "Backtracking", TR: "Geri izleme"},
	Idea: trace.Text{
		EN: "Work as a person does. Pick a centre and go round it, turning each unused nut to meet the centre and checking it against the nut before. When nothing fits, step back.",
		TR: "Bir insan gibi çalışın. Bir merkez seçin ve çevresinde ilerleyin; kullanılmayan her somunu merkeze göre döndürüp bir önceki somunla karşılaştırın. Hiçbiri uymazsa bir adım geri dönün.",
	},
	Cost: trace.Text{
		EN: "Usually a few hundred nuts tested, because one early clash rules out thousands of arrangements.",
		TR: "Genellikle birkaç yüz somun sınanır, çünkü erken görülen tek bir uyuşmazlık binlerce dizilişi eler.",
	},
	Weakness: trace.Text{
		EN: "It looks only at the next place, so it can go a long way round a ring whose last place is already hopeless.",
		TR: "Yalnızca sıradaki yuvaya bakar; son yuvası artık doldurulamayacak bir halkada uzun süre ilerleyebilir.",
	},
	Pseudocode: searchLines(solvedLine,
		puzzle.Line{Indent: 1, Text: trace.Text{EN: "take the first empty place: the centre, then 1 to 6", TR: "ilk boş yuvayı seç: önce merkez, sonra sırayla 1–6"}, Reasons: []*puzzle.Reason{centreFirst, nextPlace}}),
	Solve: func(in *puzzle.Instance, log *puzzle.Log) trace.Ending {
		return newSearch(in, log).run(backtrack.FirstOpen, explainNext, nil)
	},
}

func explainNext(s *search, c backtrack.Choice) {
	s.log.Step(nextPlace, c.Place)
	s.addMatches(c.Place)
	s.log.Emit()
}

var nextPlace = puzzle.Declare(trace.Reason{
	Code: "next-place", Kind: trace.Choose, Args: []trace.Arg{placeArg, matchesArg}, Weight: trace.Routine,
	Name: trace.Text{EN: "Next place", TR: "Sıradaki yuva"},
	Sentence: trace.Text{
		EN: "Place {place} is the first empty place, going clockwise. Its nut must show {matches}.",
		TR: "Saat yönünde ilk boş yer, {place} numaralı yuva. Buraya gelecek somun {matches} göstermeli.",
	},
	Brief: trace.Text{EN: "on to place {place}", TR: "sıra {place} numaralı yuvada"},
	Lesson: trace.Text{
		EN: "Going round in order gives each new nut a neighbour to be checked against. The last must also match the first.",
		TR: "Sırayla ilerleyince her yeni somunun karşılaştırılacağı bir komşusu olur. Son somun ilkine de uymalıdır.",
	},
})
