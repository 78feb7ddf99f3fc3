package sliding

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/frontier"
	"example.com/glassbox/solvers/puzzle"
)

var bfs = &puzzle.Strategy{
	ID:   "bfs",
	Name: trace.Text{EN: "Breadth-first search", TR: "Enine arama"},
	Idea: trace.Text{
		EN: "Visit every board one slide from the start, then every board two slides away, and so on, with no estimate at all.",
		TR: "Hiç tahmin yürütmeden, önce başlangıca bir kaydırma uzaklıktaki bütün dizilişlere, sonra iki kaydırma uzaklıktakilere uğrar ve böyle sürdürür.",
	},
	Cost: trace.Text{EN: "The number of boards nearly doubles with each move of the solution.", TR: "Çözümdeki her hamleyle diziliş sayısı neredeyse ikiye katlanır."},
	Weakness: trace.Text{
		EN: "It cannot tell a good board from a bad one. It can cover all 181,440 boards of the 8-puzzle, but not a shuffled 15-puzzle.",
		TR: "İyi dizilişi kötüsünden ayıramaz. 8 bulmacasının 181.440 dizilişinin hepsini gezebilir, ama karıştırılmış bir 15 bulmacasına gücü yetmez.",
	},
	Pseudocode: byFewestMoves.pseudocode(trace.Text{
		EN: "visit the frontier board that is the fewest moves from the start", TR: "sınırda, başlangıca en yakın olan dizilişe uğra",
	}, frontier.ShortestByMoves),
	Solve: solver(byFewestMoves.explore, frontier.ShortestByMoves),
}

var byFewestMoves = &method{
	order: frontier.BreadthFirst,
	visit: declareVisit(trace.Reason{
		Code: "fewest-moves",
		Name: trace.Text{EN: "The fewest moves", TR: "En az hamle"},
		Sentence: trace.Text{
			EN: "{margin|Slide {tile} {direction}: that is {g} {g|move|moves} from the start. Nothing else is on the frontier.|Slide {tile} {direction}: that is {g} {g|move|moves} from the start, the lowest on the frontier. Next best has {next}.|Slide {tile} {direction}: that is {g} {g|move|moves} from the start, the lowest on the frontier. Another board ties with it, but joined later.} {arrived|{added|No new board joins|1 new board joins|{added} new boards join} the frontier.|This is the goal.|}",
			TR: "{margin|{tile} taşını {direction} kaydırın: başlangıçtan {g} hamle uzakta. Sınırda başka diziliş yok.|{tile} taşını {direction} kaydırın: başlangıçtan {g} hamle uzakta; sınırdaki en düşük değer bu. İkinci sıradaki için bu değer {next}.|{tile} taşını {direction} kaydırın: başlangıçtan {g} hamle uzakta; sınırdaki en düşük değer bu. Başka bir diziliş onunla eşit, ama sınıra daha sonra katıldı.} {arrived|{added|Sınıra yeni diziliş katılmıyor.|Sınıra 1 yeni diziliş katılıyor.|Sınıra {added} yeni diziliş katılıyor.}|Hedefe varıldı.|}",
		},
		Brief: trace.Text{EN: "tile {tile} {direction} (move {g})", TR: "{tile} taşı {direction} ({g}. hamle)"},
		Lesson: trace.Text{
			EN: "Breadth-first search finishes all the boards at one distance before it goes a move further.",
			TR: "Enine arama, bir uzaklıktaki bütün dizilişleri bitirmeden bir hamle öteye geçmez.",
		},
	}, ""),
	wave: declareSummary(trace.Reason{
		Code: "wave-by-moves", Args: []trace.Arg{{Name: "bound"}},
		Name:    trace.Text{EN: "One move further", TR: "Bir hamle öteye"},
		Chapter: trace.Text{EN: "{bound} moves from the start", TR: "Başlangıçtan {bound} hamle uzakta"},
		Sentence: trace.Text{
			EN: "Every board fewer than {bound} moves from the start has been visited, and none is the goal. So far {visited} boards are visited, and {waiting} {waiting|waits|wait} on the frontier.",
			TR: "Başlangıca uzaklığı {bound} hamleden az olan her dizilişe uğrandı; hiçbiri hedef değil. Şu ana dek {visited} dizilişe uğrandı; sınırda {waiting} diziliş bekliyor.",
		},
		Lesson: trace.Text{
			EN: "Each wave is all the boards at one distance from the start. Watch how fast the waves grow.",
			TR: "Her dalga, başlangıca aynı uzaklıktaki bütün dizilişlerden oluşur. Dalgaların ne kadar hızlı büyüdüğüne bakın.",
		},
	}),
}
