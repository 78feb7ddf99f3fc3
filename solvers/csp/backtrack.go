package csp

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

var backtracking = &puzzle.Strategy{
	ID:         "backtrack",
	Name:       trace.Msg("Backtracking"),
	Idea:       trace.Msg("Give one name after another a value that breaks no constraint. When a name has none, take back the latest guess. ¦¦ Adlara sırayla, hiçbir kısıtı bozmayan bir değer ver. Bir ada değer kalmazsa son tahmini geri al."),
	Cost:       trace.Msg("A step is cheap, but the number of steps can multiply with every name. ¦¦ Bir adım ucuzdur, ama adım sayısı her yeni adla katlanabilir."),
	Weakness:   trace.Msg("It takes back the latest guess even when an earlier one is to blame, and so meets the same dead end again. ¦¦ Suç daha önceki bir tahminde olsa bile son tahmini geri alır; bu yüzden aynı çıkmaza yeniden girer."),
	Pseudocode: []puzzle.Line{stopLine, chooseLine, eachValueLine, rejectLine, tryLine, undoLine, failLine},
	Grounds:    true,
	Solve: func(in *puzzle.Instance, log *puzzle.Log) trace.Ending {
		return newSearch(in, log).run(nil)
	},
}

// The lines of pseudocode that the searches share.
var (
	stopLine      = puzzle.Line{Text: trace.Msg("if every name has a value, stop: solved ¦¦ her adın değeri varsa dur: çözüldü"), Reasons: []*puzzle.Reason{solved}}
	chooseLine    = puzzle.Line{Text: trace.Msg("choose an open name ¦¦ açık bir ad seç"), Reasons: []*puzzle.Reason{nextName, fewestValues, fewestThenDegree, highestDegree}}
	eachValueLine = puzzle.Line{Text: trace.Msg("for each of its values, in order: ¦¦ sırayla her değeri için:"), Reasons: []*puzzle.Reason{leastConstraining}}
	rejectLine    = puzzle.Line{Indent: 1, Text: trace.Msg("if it breaks a constraint, pass on ¦¦ bir kısıtı bozuyorsa geç"), Reasons: []*puzzle.Reason{mustDiffer, breaks}}
	tryLine       = puzzle.Line{Indent: 1, Text: trace.Msg("assign it, and solve the rest ¦¦ onu ata ve kalanını çöz"), Reasons: []*puzzle.Reason{tryValue}}
	undoLine      = puzzle.Line{Indent: 1, Text: trace.Msg("if that fails, take the value back ¦¦ olmazsa değeri geri al"), Reasons: []*puzzle.Reason{takeBack}}
	failLine      = puzzle.Line{Text: trace.Msg("no value worked: fail ¦¦ hiçbir değer olmadı: başarısız"), Reasons: []*puzzle.Reason{impossible}}
)
