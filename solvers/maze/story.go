package maze

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// The reasons that every strategy shares: how a search begins, sums itself up and ends.

var countArgs = []trace.Arg{{Name: "visited"}, {Name: "waiting"}}

var setOut = puzzle.Declare(trace.Reason{
	Code: "set-out", Kind: trace.Try, Flat: true, Weight: trace.Key,
	Args:    slices.Concat([]trace.Arg{{Name: "cell", Type: "cell", Role: trace.Subject}}, expansionArgs),
	Name:    trace.Text{EN: "Setting out", TR: "Yola çıkış"},
	Chapter: trace.Text{EN: "Setting out", TR: "Yola çıkış"},
	Sentence: trace.Text{
		EN: "Begin by visiting the start. {arrived|{added|{cell} has no new neighbours.|From {cell}, the neighbour {added} joins the frontier.|From {cell}, the neighbours {added} join the frontier.}{rerouted|| The arrow of {rerouted} turns to point at {cell}.| The arrows of {rerouted} turn to point at {cell}.}|{cell} is the goal.|}",
		TR: "Önce başlangıca uğranır. {arrived|{cell} hücresinin {added|yeni komşusu yok|komşusu {added} sınıra katılır|komşuları {added} sınıra katılır}.{rerouted|| {rerouted} hücresinin oku {cell} hücresine çevrilir.| {rerouted} hücrelerinin okları {cell} hücresine çevrilir.}|{cell} hedef hücredir.|}",
	},
	Brief: trace.Text{EN: "the start, {cell}", TR: "başlangıç, {cell}"},
	Lesson: trace.Text{
		EN: "Visiting a cell puts its new neighbours on the frontier, where they wait their turn. Each gets an arrow back to the cell that it was reached from.",
		TR: "Bir hücreye uğrayınca yeni komşuları sınıra katılır ve sıralarını bekler. Her birine, gelindiği hücreyi gösteren bir ok konur.",
	},
})

var firstEstimate = puzzle.Declare(trace.Reason{
	Code: "first-estimate", Kind: trace.Conclude,
	Args: []trace.Arg{
		{Name: "cell", Type: "cell", Role: trace.Subject}, {Name: "goal", Type: "cell", Role: trace.Because},
		{Name: "across"}, {Name: "down"}, {Name: "heuristic", Type: "heuristic"}, {Name: "h", Type: "cost"},
	},
	Name: trace.Text{EN: "The estimate", TR: "Tahmin"},
	Sentence: trace.Text{
		EN: "From {cell}, the goal at {goal} is {across} across and {down} up or down. Ignoring walls, {heuristic} gives an estimate of {h}. Every cell is estimated in this way.",
		TR: "{goal} hücresindeki hedef, {cell} hücresinden yatayda {across}, dikeyde {down} hücre uzakta. Duvarlar sayılmazsa {heuristic} şu tahmini verir: {h}. Her hücrenin tahmini böyle bulunur.",
	},
	Lesson: trace.Text{
		EN: "An estimate is a quick guess at what is left to walk. It is made to the nearest goal, and knows nothing of walls or rough ground.",
		TR: "Tahmin, kalan yol için yapılan hızlı bir hesaptır. En yakın hedefe göre yapılır; duvarları ve engebeyi bilmez.",
	},
})

// declareWave completes the reason for the end of a wave, whose bound is of the given type.
func declareWave(boundType string, r trace.Reason) *puzzle.Reason {
	r.Kind, r.Weight = trace.Conclude, trace.Key
	r.Args = slices.Concat([]trace.Arg{{Name: "cell", Type: "cell", Role: trace.Subject}, {Name: "bound", Type: boundType}}, countArgs)
	r.Name = trace.Text{EN: "A new wave", TR: "Yeni dalga"}
	return puzzle.Declare(r)
}

var detour = puzzle.Declare(trace.Reason{
	Code: "detour", Kind: trace.Conclude, Weight: trace.Key,
	Args: slices.Concat([]trace.Arg{
		{Name: "cell", Type: "cell", Role: trace.Subject}, {Name: "last", Type: "cell", Role: trace.Clash},
		{Name: "fork", Type: "cell", Role: trace.Because}, {Name: "moves"},
	}, countArgs),
	Name:    trace.Text{EN: "A detour", TR: "Sapma"},
	Chapter: trace.Text{EN: "Turning back from {last}", TR: "{last} hücresinden dönüş"},
	Sentence: trace.Text{
		EN: "The search has followed one line for {moves} moves, from {fork} to {last}. Nothing new next to {last} comes first on the frontier, so it leaves that line for {cell}. So far {visited} {visited|cell is|cells are} visited, and {waiting} {waiting|waits|wait} on the frontier.",
		TR: "Arama {fork} hücresinden {last} hücresine kadar {moves} hamle boyunca tek bir kolu izledi. Sınırda sırası gelen hücre oranın yeni bir komşusu değil; bu yüzden o kolu bırakıp {cell} hücresine geçiyor. Şu ana dek {visited} hücreye uğrandı; sınırda {waiting} hücre bekliyor.",
	},
	Lesson: trace.Text{
		EN: "The frontier remembers every turning that was not taken. When one line stops looking best, the search takes up another without walking back.",
		TR: "Henüz girilmemiş her yol sınırda bekler. Bir kol artık en iyisi gibi görünmüyorsa arama geri yürümeden başka bir kola geçer.",
	},
	Questions: []trace.Question{{Topic: trace.WhyFailed, Answer: "fork", Prompt: trace.Text{
		EN: "Follow the arrows back from {last} and from {cell}. At which cell do the two ways meet?",
		TR: "{last} ve {cell} hücrelerinden okları geriye doğru izleyin. İki yol hangi hücrede birleşir?",
	}}},
})

var progress = puzzle.Declare(trace.Reason{
	Code: "progress", Kind: trace.Conclude, Weight: trace.Key,
	Args:    slices.Concat([]trace.Arg{{Name: "cell", Type: "cell", Role: trace.Subject}, {Name: "moves"}}, countArgs),
	Name:    trace.Text{EN: "Pressing on", TR: "Yola devam"},
	Chapter: trace.Text{EN: "On from {cell}", TR: "{cell} hücresinden devam"},
	Sentence: trace.Text{
		EN: "The search has come as far as {cell}, {moves} {moves|move|moves} from the start by its arrows. So far {visited} {visited|cell is|cells are} visited, and {waiting} {waiting|waits|wait} on the frontier.",
		TR: "Arama {cell} hücresine kadar geldi; oklara göre burası başlangıçtan {moves} hamle uzakta. Şu ana dek {visited} hücreye uğrandı; sınırda {waiting} hücre bekliyor.",
	},
	Lesson: trace.Text{
		EN: "The search goes on until it visits a goal, or the frontier is empty.",
		TR: "Arama bir hedefe uğrayana ya da sınır boşalana dek sürer.",
	},
})

var traceBack = puzzle.Declare(trace.Reason{
	Code: "trace-back", Kind: trace.Conclude, Weight: trace.Key,
	Args: []trace.Arg{
		{Name: "goal", Type: "cell", Role: trace.Subject}, {Name: "start", Type: "cell", Role: trace.Because}, {Name: "visited"}, {Name: "moves"},
	},
	Name:    trace.Text{EN: "Following the arrows", TR: "Okları izlemek"},
	Chapter: trace.Text{EN: "Walking the path", TR: "Yolu yürümek"},
	Sentence: trace.Text{
		EN: "The search reached the goal at {goal} after visiting {visited} {visited|cell|cells}. From there the arrows lead back to the start at {start} in {moves} {moves|move|moves}. Now walk them the other way.",
		TR: "Arama {visited} hücreye uğradıktan sonra {goal} hücresindeki hedefe vardı. Oklar oradan {moves} hamlede {start} hücresindeki başlangıca götürüyor. Şimdi bu yolu ters yönde yürüyün.",
	},
	Lesson: trace.Text{
		EN: "Each cell remembers only where it was reached from. That is enough to recover the whole path.",
		TR: "Her hücre yalnızca kendisine nereden gelindiğini hatırlar. Yolun tamamını bulmak için bu yeter.",
	},
	Questions: []trace.Question{{Topic: trace.WhichValue, Answer: "moves", Prompt: trace.Text{
		EN: "Follow the arrows from the goal at {goal} back to the start. How many moves is that?",
		TR: "{goal} hücresindeki hedeften başlangıca kadar okları izleyin. Kaç hamle eder?",
	}}},
})

var leg = puzzle.Declare(trace.Reason{
	Code: "walk", Kind: trace.Deduce, Weight: trace.Routine,
	Args: []trace.Arg{
		{Name: "to", Type: "cell", Role: trace.Subject}, {Name: "from", Type: "cell", Role: trace.Because},
		{Name: "direction", Type: "direction"}, {Name: "moves"}, {Name: "g", Type: "cost"},
	},
	Name: trace.Text{EN: "Along the path", TR: "Yol boyunca"},
	Sentence: trace.Text{
		EN: "From {from}, walk {moves} {moves|cell|cells} {direction} to {to}. The cost so far is {g}.",
		TR: "{from} hücresinden {to} hücresine kadar {direction} doğru {moves} hücre ilerleyin. Buraya kadarki maliyet: {g}.",
	},
	Brief: trace.Text{EN: "{moves} {direction} to {to}", TR: "{direction} {moves} adımla {to}"},
	Lesson: trace.Text{
		EN: "A move costs as much as the cell that it enters: 1 on plain ground. A diagonal move costs √2 times that, about 1.41.",
		TR: "Bir hamlenin maliyeti, girdiği hücrenin maliyetidir: düz zeminde 1. Çapraz hamle bunun √2 katı, yani yaklaşık 1,41 katı tutar.",
	},
})

var sealedOff = puzzle.Declare(trace.Reason{
	Code: "sealed-off", Kind: trace.Conclude, Weight: trace.Key,
	Args:    []trace.Arg{{Name: "goal", Type: "cell", Role: trace.Clash}, {Name: "visited"}, {Name: "region"}},
	Name:    trace.Text{EN: "Sealed off", TR: "Kapalı bölge"},
	Chapter: trace.Text{EN: "No way through", TR: "Geçit yok"},
	Sentence: trace.Text{
		EN: "There is no path. The frontier is empty, so the start is joined to just {visited} {visited|cell|cells}, itself included, and no goal is among them. Walls seal off {region} {region|cell|cells}, with the goal at {goal}.",
		TR: "Yol yok. Sınır boşaldı: başlangıçtan, kendisi dahil yalnızca {visited} hücreye gidilebiliyor ve hiçbiri hedef değil. Duvarlar, {goal} hücresindeki hedef dahil {region} hücreye giden bütün yolları kapatıyor.",
	},
	Lesson: trace.Text{
		EN: "Every neighbour of a visited cell joins the frontier. So once the frontier is empty, everything that can be reached has been visited.",
		TR: "Uğranan her hücrenin bütün komşuları sınıra katılır. Demek ki sınır boşaldığında gidilebilecek her yere uğranmıştır.",
	},
})
