package maze

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/frontier"
	"example.com/glassbox/solvers/puzzle"
)

// visitReasons holds a strategy's reason for each margin by which a cell can be chosen.
type visitReasons map[frontier.Margin]*puzzle.Reason

func (v visitReasons) all() (reasons []*puzzle.Reason) {
	for margin := range frontier.Older + 1 {
		if reason, ok := v[margin]; ok {
			reasons = append(reasons, reason)
		}
	}
	return reasons
}

// terms is how a strategy speaks of its scores. Its visits' reasons are made from them.
type terms struct {
	code    string      // begins each reason's code
	figures []trace.Arg // the last is the score
	name    trace.Text  // of the rule
	lesson  trace.Text

	measure trace.Text // gives the figures
	brief   trace.Text
	best    trace.Text // "the lowest"
	which   trace.Text // asks for the cell with the best score
	asks    []trace.Question
}

// spreadArgs and spreadWording end the reason of every visit.
var (
	spreadArgs = []trace.Arg{
		{Name: "arrived"}, {Name: "added", Type: "[]cell"}, {Name: "rerouted", Type: "[]cell"},
	}
	spreadWording = trace.Text{
		EN: "{arrived|{added|{cell} has no new neighbours.|From {cell}, the neighbour {added} joins the frontier.|From {cell}, the neighbours {added} join the frontier.}" +
			"{rerouted|| The arrow of {rerouted} turns to point at {cell}.| The arrows of {rerouted} turn to point at {cell}.}|{cell} is the goal.|}",
		TR: "{arrived|{cell} hücresinin {added|yeni komşusu yok|komşusu {added} sınıra katılır|komşuları {added} sınıra katılır}." +
			"{rerouted|| {rerouted} hücresinin oku {cell} hücresine çevrilir.| {rerouted} hücrelerinin okları {cell} hücresine çevrilir.}|{cell} hedef hücredir.|}",
	}
)

var whichRule = trace.Text{EN: "What decided that this cell comes next?", TR: "Sıranın bu hücreye gelmesini ne belirledi?"}

func (t terms) declare() visitReasons {
	score := t.figures[len(t.figures)-1]
	reasons := visitReasons{
		frontier.Alone: t.visit("alone", trace.Reason{
			Name:     trace.Text{EN: "The only way on", TR: "Tek seçenek"},
			Sentence: trace.Text{EN: ". Nothing else is on the frontier.", TR: ". Sınırda başka hücre yok."},
			Lesson: trace.Text{
				EN: "The frontier is the cells that have been found but not yet visited. With only one there, there is nothing to choose.",
				TR: "Sınır, bulunmuş ama henüz uğranmamış hücrelerden oluşur. Orada tek hücre varsa seçecek bir şey de yoktur.",
			},
		}),
		frontier.Better: t.visit("best", trace.Reason{
			Args: []trace.Arg{{Name: "rival", Type: "cell", Role: trace.Because}, {Name: "next", Type: score.Type}},
			Name: t.name, Lesson: t.lesson,
			Sentence: trace.Textf(", %s on the frontier. Next best is {rival}, with {next}.",
				"; sınırdaki %s değer bu. İkinci sıradaki {rival} için bu değer {next}.", t.best),
			Questions: []trace.Question{{Topic: trace.WhichPlace, Prompt: t.which, Answer: "cell", Decoys: "rival"}},
		}),
		frontier.Older: t.visit("older", trace.Reason{
			Args: []trace.Arg{{Name: "rival", Type: "cell", Role: trace.Tie}},
			Name: trace.Text{EN: "A tie: first come, first served", TR: "Eşitlik: ilk gelen önce"},
			Sentence: trace.Textf(", %s on the frontier. {rival} ties with it, but joined the frontier later.",
				"; sınırdaki %s değer bu. {rival} onunla eşit, ama sınıra daha sonra katıldı.", t.best),
			Lesson: trace.Text{
				EN: "When cells tie, any would do. The search takes the one that has waited longest on the frontier.",
				TR: "Hücreler eşitse hangisi seçilse olur. Arama, sınırda en uzun süredir bekleyeni alır.",
			},
			Questions: []trace.Question{{Topic: trace.WhichRule, Prompt: whichRule, Unlike: []string{t.code + "-alone", t.code + "-nearer"}}},
		}),
	}
	if t.code == "astar" {
		reasons[frontier.Nearer] = t.nearer()
	}
	return reasons
}

func (t terms) nearer() *puzzle.Reason {
	return t.visit("nearer", trace.Reason{
		Args: []trace.Arg{{Name: "rival", Type: "cell", Role: trace.Tie}, {Name: "next", Type: "cost"}},
		Name: trace.Text{EN: "A tie: the smaller estimate", TR: "Eşitlik: küçük tahmin önce"},
		Sentence: trace.Textf(", %s on the frontier. {rival} has {f} too, but loses the tie with a larger estimate, {next}.",
			"; sınırdaki %s değer bu. {rival} için de toplam {f}, ama onun tahmini daha büyük: {next}.", t.best),
		Lesson: trace.Text{
			EN: "Of two equal totals, the one with the smaller estimate has less guesswork in it, and is likely to reach the goal sooner.",
			TR: "Toplamlar eşitse tahmini küçük olanda belirsizlik daha azdır; hedefe büyük olasılıkla daha çabuk varır.",
		},
		Questions: []trace.Question{
			{Topic: trace.WhichPlace, Answer: "cell", Decoys: "rival", Prompt: trace.Text{
				EN: "These cells tie on their totals, so the smaller estimate wins. Which is visited next?",
				TR: "Bu hücrelerin toplamları eşit; tahmini küçük olan kazanır. Sıra hangisinde?",
			}},
			{Topic: trace.WhichRule, Prompt: whichRule, Unlike: []string{t.code + "-alone", t.code + "-older"}},
		},
	})
}

// visit completes a reason that has only what is particular to its margin.
func (t terms) visit(margin string, r trace.Reason) *puzzle.Reason {
	r.Code, r.Kind, r.Flat, r.Weight = t.code+"-"+margin, trace.Try, true, trace.Routine
	r.Args = slices.Concat([]trace.Arg{{Name: "cell", Type: "cell", Role: trace.Subject}}, t.figures, r.Args, spreadArgs)
	r.Sentence = trace.Textf("Go on from {cell}: %s%s %s", "{cell} hücresinden devam: %s%s %s", t.measure, r.Sentence, spreadWording)
	r.Brief = t.brief
	r.Questions = append(r.Questions, t.asks...)
	return puzzle.Declare(r)
}
