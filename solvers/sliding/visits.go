package sliding

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// The reasons of the frontier searches.

var setOut = puzzle.Declare(trace.Reason{
	Code: "set-out", Kind: trace.Conclude, Args: []trace.Arg{{Name: "added"}},
	Name: trace.Text{EN: "Setting out", TR: "Yola çıkış"}, Chapter: trace.Text{EN: "Setting out", TR: "Yola çıkış"},
	Sentence: trace.Text{
		EN: "From the start, {added} tiles can slide. The boards that they would make are the first frontier.",
		TR: "Başlangıçta {added} taş kayabiliyor. Bu kaydırmalardan çıkan dizilişler ilk sınırı oluşturur.",
	},
	Lesson: trace.Text{
		EN: "The frontier is the boards that have been found but not yet visited. The search remembers every board, so it visits none twice.",
		TR: "Sınır, bulunmuş ama henüz uğranmamış dizilişlerden oluşur. Arama her dizilişi hatırlar; hiçbirine iki kez uğramaz.",
	},
})

var goBack = puzzle.Declare(trace.Reason{
	Code: "go-back", Kind: trace.Undo, Flat: true, Jumps: true, Weight: trace.Routine, Args: []trace.Arg{{Name: "step"}, {Name: "g"}},
	Name: trace.Text{EN: "Another line", TR: "Başka bir kol"},
	Sentence: trace.Text{
		EN: "The next board on the frontier is on another line: it follows on from {g|the start|a board 1 move from the start|a board {g} moves from the start}.",
		TR: "Sınırda sırası gelen diziliş başka bir kolda; {g|başlangıçtan|başlangıca 1 hamle uzaklıktaki bir dizilişten|başlangıca {g} hamle uzaklıktaki bir dizilişten} tek kaydırmayla elde ediliyor.",
	},
	Brief: trace.Text{EN: "back to step {step}", TR: "{step}. adıma dönüş"},
	Lesson: trace.Text{
		EN: "This is no move. The search keeps many lines going at once, and takes up whichever is first on the frontier.",
		TR: "Bu bir hamle değildir. Arama birçok kolu birlikte yürütür ve sınırda hangisi öndeyse onu sürdürür.",
	},
})

var estimateArgs = []trace.Arg{{Name: "h", Type: "total"}, {Name: "source", Type: "source"}}

var (
	waitedLonger = trace.Text{EN: "Another board ties with it, but joined later.", TR: "Başka bir diziliş onunla eşit, ama sınıra daha sonra katıldı."}
	// sourceUnlessGoal follows a visit's figures.
	sourceUnlessGoal = trace.Text{EN: "{arrived| The estimate is {source}.||}", TR: "{arrived| Tahminin kaynağı: {source}.||}"}
)

// declareVisit completes the reason for a visit. Its sentence gives the board's
// figures, and tie says how a tie was broken. The score is of the given type.
func declareVisit(r trace.Reason, scoreType string, tie trace.Text) *puzzle.Reason {
	r.Kind, r.Flat = trace.Try, true
	source := trace.Text{}
	if len(r.Args) > 0 {
		source, r.Questions = sourceUnlessGoal, []trace.Question{estimateAfter}
	}
	r.Questions = append(r.Questions, trace.Question{Topic: trace.WhichRule, Prompt: whichRule, Unlike: []string{"go-back", "play", "even-parity"}})
	r.Args = slices.Concat(slideArgs, []trace.Arg{{Name: "g"}}, r.Args,
		[]trace.Arg{{Name: "margin"}, {Name: "next", Type: scoreType}, {Name: "arrived"}, {Name: "added"}})
	r.Sentence = trace.Textf(
		"Slide {tile} {direction}: %s{margin|. Nothing else is on the frontier.|, the lowest on the frontier. Next best has {next}.|, the lowest on the frontier. %s}%s "+
			"{arrived|{added|No new board joins|1 new board joins|{added} new boards join} the frontier.|This is the goal.|}",
		"{tile} taşını {direction} kaydırın: %s{margin|. Sınırda başka diziliş yok.|; sınırdaki en düşük değer bu. İkinci sıradaki için bu değer {next}.|; sınırdaki en düşük değer bu. %s}%s "+
			"{arrived|{added|Sınıra yeni diziliş katılmıyor.|Sınıra 1 yeni diziliş katılıyor.|Sınıra {added} yeni diziliş katılıyor.}|Hedefe varıldı.|}",
		r.Sentence, tie, source)
	return puzzle.Declare(r)
}

// declareStock completes a reason that sums the search up.
func declareStock(r trace.Reason) *puzzle.Reason {
	r.Kind, r.Args = trace.Conclude, append(r.Args, trace.Arg{Name: "visited"}, trace.Arg{Name: "waiting"})
	r.Sentence = trace.Textf("%s So far {visited} boards are visited, and {waiting} {waiting|waits|wait} on the frontier.",
		"%s Şu ana dek {visited} dizilişe uğrandı; sınırda {waiting} diziliş bekliyor.", r.Sentence)
	return puzzle.Declare(r)
}

var closingIn = declareStock(trace.Reason{
	Code: "closing-in", Args: []trace.Arg{{Name: "h", Type: "total"}, {Name: "g"}, {Name: "step"}},
	Name:    trace.Text{EN: "How near so far", TR: "Şimdiye dek en yakın"},
	Chapter: trace.Text{EN: "After {visited} boards", TR: "{visited} dizilişten sonra"},
	Sentence: trace.Text{
		EN: "The lowest estimate yet is {h}, for the board of step {step}, {g} {g|move|moves} from the start.",
		TR: "Şimdiye kadarki en düşük tahmin {h}; bu, başlangıçtan {g} hamle uzakta olan {step}. adımdaki dizilişin tahmini.",
	},
	Lesson: trace.Text{
		EN: "A board can look nearly solved and still need many moves, since tiles at home may have to make way for others.",
		TR: "Bir diziliş bitmek üzere görünse de çok hamle isteyebilir; çünkü yerindeki taşların ötekilere yol vermesi gerekebilir.",
	},
})
