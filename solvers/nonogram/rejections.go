package nonogram

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

func declareRejection(r trace.Reason, unlike ...string) *puzzle.Reason {
	r.Kind, r.Args = trace.Reject, append(moveArgs(brokenArg), r.Args...)
	r.Questions = append(r.Questions, whichRule(unlike...))
	return puzzle.Declare(r)
}

var blockOverruns = declareRejection(trace.Reason{
	Code: "block-overruns", Args: []trace.Arg{blockArg},
	Name: trace.Text{EN: "Block too long", TR: "Blok fazla uzuyor"},
	Sentence: trace.Text{
		EN: "{cell} cannot be filled: in {line}, the clue’s {block} is already complete just before it.",
		TR: "{cell} dolu olamaz: {line} üzerinde ipucundaki {block} hemen önceki hücrede tamamlandı.",
	},
	Brief: trace.Text{EN: "filled (a block in {line} would grow too long)", TR: "dolu ({line} üzerinde bir blok fazla uzar)"},
	Lesson: trace.Text{
		EN: "A block has exactly the length in its clue, so the cell after a complete block is empty.",
		TR: "Bir blok tam ipucundaki uzunluktadır; bu yüzden tamamlanan bloktan sonraki hücre boştur.",
	},
}, "block-cut-short", "no-room")

var noBlockLeft = declareRejection(trace.Reason{
	Code: "no-block-left", Args: []trace.Arg{clueArg},
	Name: trace.Text{EN: "No block left", TR: "Blok kalmadı"},
	Sentence: trace.Text{
		EN: "{cell} cannot be filled: in {line}, the clue {clue} has no block left to start.",
		TR: "{cell} dolu olamaz: {line} için {clue} ipucunda başlatılacak blok kalmadı.",
	},
	Brief: trace.Text{EN: "filled ({line} has no block left)", TR: "dolu ({line} için blok kalmadı)"},
	Lesson: trace.Text{
		EN: "A line has only the blocks of its clue. After the last of them, every cell is empty.",
		TR: "Bir sırada yalnızca ipucundaki bloklar bulunur. Sonuncusundan sonra bütün hücreler boştur.",
	},
}, "block-cut-short", "no-room")

var blockCutShort = declareRejection(trace.Reason{
	Code: "block-cut-short", Args: []trace.Arg{blockArg, {Name: "size"}},
	Name: trace.Text{EN: "Block cut short", TR: "Blok kısa kalıyor"},
	Sentence: trace.Text{
		EN: "{cell} cannot be empty: in {line}, the clue’s {block} has begun just before it, and has only {size} so far.",
		TR: "{cell} boş olamaz: {line} üzerinde ipucundaki {block} hemen öncesinde başladı ve henüz yalnızca {size} hücresi dolu.",
	},
	Brief: trace.Text{EN: "empty (a block in {line} would be cut short)", TR: "boş ({line} üzerinde bir blok kısa kalır)"},
	Lesson: trace.Text{
		EN: "Once a block has begun, it must go on until it has the length in its clue.",
		TR: "Başlayan bir blok, ipucundaki uzunluğa ulaşana kadar sürmek zorundadır.",
	},
}, "block-overruns", "no-block-left")

var noRoom = declareRejection(trace.Reason{
	Code: "no-room", Args: []trace.Arg{{Name: "needed"}, {Name: "after"}},
	Name: trace.Text{EN: "No room", TR: "Yer kalmıyor"},
	Sentence: trace.Text{
		EN: "{cell} cannot be empty: the rest of the clue of {line} needs {needed} {needed|cell|cells}, and {after|none comes|only 1 comes|only {after} come} after it.",
		TR: "{cell} boş olamaz: {line} için ipucunun geri kalanı {needed} hücre istiyor, oysa bu hücreden sonra {after|hiç hücre yok|yalnızca {after} hücre var|yalnızca {after} hücre var}.",
	},
	Brief: trace.Text{EN: "empty ({line} would run out of room)", TR: "boş ({line} için yer kalmaz)"},
	Lesson: trace.Text{
		EN: "The blocks that have not begun need their own lengths, and one empty cell between neighbours. That much of the line must be left.",
		TR: "Başlamamış bloklar kendi uzunlukları kadar, aralarında da birer hücre yer ister. Sırada en az bu kadar yer kalmalıdır.",
	},
}, "block-overruns", "no-block-left")
