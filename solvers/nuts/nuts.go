// Package nuts solves the puzzle of seven hexagonal nuts whose touching edges must match.
//
// The places are the centre and a ring of six round it, clockwise from the top.
// A side is one of a place's six edges, also clockwise from the top. A pose is a
// nut with its turn, and is what a place holds. Unused nuts wait in the tray.
package nuts

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

// Puzzle is the hexagonal nuts.
var Puzzle = &puzzle.Puzzle{
	ID:   "nuts",
	Name: trace.Text{EN: "Hexagonal nuts", TR: "Altıgen somunlar"},
	Rules: trace.Text{
		EN: "Each of seven nuts has six symbols round its edge. Put one nut in the centre and six round it, so that wherever two nuts touch they show the same symbol. A nut may be turned, but not flipped over.",
		TR: "Yedi somunun her birinin kenarlarında altı simge var. Bir somunu merkeze, altısını çevresine öyle yerleştirin ki birbirine değen kenarlarda aynı simge olsun. Somunlar döndürülebilir, ama ters çevrilemez.",
	},
	Formats: trace.Text{
		EN: "Type seven groups of six digits or letters, one group for each nut, read clockwise: 123456 143652 …",
		TR: "Her somun için saat yönünde okunan altı rakam ya da harf olmak üzere yedi grup yazın: 123456 143652 …",
	},
	Strategies: []*puzzle.Strategy{backtracking, fewestFirst, propagation, bruteForce},
	Options: []puzzle.Option{{
		Key: "direction", Values: []string{"clockwise", "counterclockwise"},
		Help: trace.Text{EN: "which way round each nut was typed (default clockwise)", TR: "somunların hangi yönde okunarak yazıldığı (varsayılan: clockwise, saat yönü)"},
	}},
	Examples:  examples,
	Split:     text.SplitOneLiners(isWholeSet),
	Read:      read,
	Move:      move,
	Generator: generator,
}

var examples = []puzzle.Example{
	{
		ID: "classic", Text: "123456 143652 146235 162453 164253 165324 165432",
		Title: trace.Text{EN: "Drive Ya Nuts", TR: "Drive Ya Nuts"},
		Teaches: trace.Text{
			EN: "Milton Bradley's toy has 235,146,240 arrangements and one solution. Each early clash rules out thousands.",
			TR: "Milton Bradley’nin oyuncağının 235.146.240 dizilişi ve tek bir çözümü var. Erken görülen her uyuşmazlık binlercesini eler.",
		},
	},
	{
		ID: "tiny", Text: "156423 324156 631254 234516 163254 413625 362415",
		Title: trace.Text{EN: "Nearly in place", TR: "Neredeyse yerinde"},
		Teaches: trace.Text{
			EN: "The nuts come in the right order and only three need turning, so even brute force soon finishes.",
			TR: "Somunlar doğru sırada ve yalnızca üçünün döndürülmesi gerekiyor; kaba kuvvet bile çabucak bitirir.",
		},
	},
	{
		ID: "colours", Text: "ryogbw rbgyow rywgob rywogb rygbwo rwgbyo rywgbo",
		Title: trace.Text{EN: "Six colours", TR: "Altı renk"},
		Teaches: trace.Text{
			EN: "Letters work as well as digits. The right centre comes last, so a good strategy saves the most here.",
			TR: "Rakam yerine harf de olur. Doğru merkez en sonda geldiği için iyi bir strateji en çok burada kazandırır.",
		},
	},
	{
		ID: "twins", Text: "124523 134225 134225 123425 125324 133422 142325",
		Title: trace.Text{EN: "Twins and repeats", TR: "İkizler ve tekrarlar"},
		Teaches: trace.Text{
			EN: "Equal nuts need testing only once, a repeated symbol gives a nut two ways to turn, and there are several solutions.",
			TR: "Özdeş somunlardan birini sınamak yeter; tekrarlanan bir simge somuna iki ayrı dönüş sağlar. Birden çok çözüm var.",
		},
	},
	{
		ID: "impossible", Text: "123456 143652 146235 162453 164253 165324 165423",
		Title: trace.Text{EN: "Two symbols swapped", TR: "Yer değiştirmiş iki simge"},
		Teaches: trace.Text{
			EN: "The classic toy with one small change. A search that runs out of options has proved that there is no solution.",
			TR: "Klasik oyuncağın biraz değişmiş hâli. Seçenekleri tükenen bir arama, çözüm olmadığını kanıtlamış olur.",
		},
	},
}
