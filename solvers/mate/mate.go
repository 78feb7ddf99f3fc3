// Package mate finds the shortest forced mate in a chess position.
//
// The attacker moves first and the defender resists. A key is a first move that
// forces the mate. A run has two parts: the search, which records every move that
// it looks at, and the story, which tells what the search proved as a problem
// book would.
package mate

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// Puzzle is the chess problem "to play and mate".
var Puzzle = &puzzle.Puzzle{
	ID:   "mate",
	Name: trace.Text{EN: "Chess problem", TR: "Satranç problemi"},
	Rules: trace.Text{
		EN: "The side to move must force checkmate in as few moves as it can, whatever the other side plays. The first move is called the key. A move is written as the piece (K king, Q queen, R rook, B bishop, N knight, nothing for a pawn) and the square it goes to; x is a capture, + is check and # is mate. “1.” is White’s first move and “1…” is Black’s.",
		TR: "Hamle sırası olan taraf, rakibi ne oynarsa oynasın, en az hamlede mat etmelidir. İlk hamleye anahtar hamle denir. Hamle, taşın harfi (Ş şah, V vezir, K kale, F fil, A at; piyonun harfi yoktur) ve gittiği kareyle yazılır; x taş almayı, + şahı, # matı gösterir. “1.” Beyazın, “1…” Siyahın ilk hamlesidir.",
	},
	Formats: trace.Text{
		EN: "A position as FEN, as EPD (whose dm gives the number of moves), or as a PGN: its FEN tag, or else the end of its moves. Lichess’s puzzle rows and links are read too.",
		TR: "FEN, EPD (dm, hamle sayısını verir) ya da PGN: FEN etiketi, o yoksa hamlelerin vardığı konum. Lichess bulmaca satırları ve bağlantıları da okunur.",
	},
	Strategies: []*puzzle.Strategy{checksFirst, plain},
	Options: []puzzle.Option{{
		Key: "in", Values: []string{"1", "2", "3", "4", "5", "6", "7", "8"},
		Help: trace.Text{EN: "the most moves that the mate may take (default: the EPD’s dm, or else 5)", TR: "matın en çok kaç hamle sürebileceği (varsayılan: EPD içindeki dm, o yoksa 5)"},
	}},
	Examples: examples,
	Split:    split,
	Read:     read,
}

var examples = []puzzle.Example{
	{
		ID: "morphy", Text: "kbK5/pp6/1P6/8/8/8/8/R7 w - -",
		Title:   trace.Text{EN: "Paul Morphy’s mate in two", TR: "Paul Morphy’nin iki hamlelik problemi"},
		Teaches: trace.Text{EN: "The key gives a rook away and threatens nothing. Black loses only by having to move.", TR: "Anahtar hamle kaleyi feda eder ve hiçbir tehdit içermez. Siyah, yalnızca oynamak zorunda olduğu için kaybeder."},
	},
	{
		ID: "tiny", Text: "2r3k1/5ppp/8/8/8/8/3R4/3R2K1 w - -",
		Title:   trace.Text{EN: "Back-rank mate", TR: "Koridor matı"},
		Teaches: trace.Text{EN: "A check leaves one reply, so there is little to search.", TR: "Şah çekince tek yanıt kalır; aranacak pek bir şey yoktur."},
	},
	{
		ID: "two-keys", Text: "7k/8/8/8/8/8/R7/1R4K1 w - -",
		Title:   trace.Text{EN: "Two rooks", TR: "İki kale"},
		Teaches: trace.Text{EN: "A quiet move with a threat, and a second key that would spoil a composed problem.", TR: "Tehdit içeren sessiz bir hamle ve kurgu bir problemi bozacak ikinci bir anahtar."},
	},
	{
		ID: "underpromotion", Text: "8/k1P5/2K5/8/8/8/8/8 w - -",
		Title:   trace.Text{EN: "Less than a queen", TR: "Küçük terfi"},
		Teaches: trace.Text{EN: "A new queen would give stalemate, so the search must try every promotion.", TR: "Yeni bir vezir pata yol açar; bu yüzden arama her terfiyi denemelidir."},
	},
	{
		ID: "smothered", Text: "4r2k/6pp/8/6N1/2Q5/8/6PP/7K w - -",
		Title:   trace.Text{EN: "Smothered mate in four", TR: "Dört hamlede boğmaca matı"},
		Teaches: trace.Text{EN: "Each extra move multiplies the work: compare checks-first with plain.", TR: "Eklenen her hamle işi katlar: checks-first ile plain stratejilerini karşılaştırın."},
	},
	{
		ID: "impossible", Text: "k7/2K5/8/8/8/8/8/2B5 w - - dm 2;",
		Title:   trace.Text{EN: "A bishop is not enough", TR: "Tek fil yetmez"},
		Teaches: trace.Text{EN: "To prove that there is no mate, every first move needs a defence.", TR: "Mat olmadığını kanıtlamak için her ilk hamleye bir savunma bulmak gerekir."},
	},
}
