package csp

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/backtrack"
	"example.com/glassbox/solvers/puzzle"
)

var backjump = &puzzle.Strategy{
	ID:       "backjump",
	Name:     trace.Msg("Conflict-directed backjumping ¦¦ Çatışma güdümlü geri sıçrama"),
	Idea:     trace.Msg("Note which earlier names each failure is due to: the conflict set. At a dead end, jump straight back to the latest of them. ¦¦ Her başarısızlığa hangi önceki adların yol açtığını not et: bu, çatışma kümesidir. Çıkmazda doğrudan bunların en sonuncusuna sıçra."),
	Cost:     trace.Msg("It keeps a set for each name, and never tries more than backtracking does in the same order. ¦¦ Her ad için bir küme tutar ve aynı sırayla çalışan geri izlemeden hiçbir zaman daha çok deneme yapmaz."),
	Weakness: trace.Msg("It learns of a dead end only by walking into it, and forgets the cause once it has jumped. ¦¦ Bir çıkmazı ancak içine girince öğrenir, sıçradıktan sonra da nedenini unutur."),
	Pseudocode: []puzzle.Line{
		stopLine, chooseLine, eachValueLine,
		{Indent: 1, Text: trace.Msg("if it clashes, add the culprits to the conflict set ¦¦ çatışıyorsa sorumluları çatışma kümesine ekle"), Reasons: rejectLine.Reasons},
		tryLine,
		{Indent: 1, Text: trace.Msg("if that fails and this name is not to blame, jump over it ¦¦ olmazsa ve suç bu adda değilse üzerinden sıçra"), Reasons: []*puzzle.Reason{jumpOver}},
		{Indent: 1, Text: trace.Msg("otherwise take the value back, and inherit the conflict set ¦¦ suç ondaysa değeri geri al ve çatışma kümesini devral"), Reasons: undoLine.Reasons},
		{Text: trace.Msg("no value worked: fail with the conflict set ¦¦ hiçbir değer olmadı: çatışma kümesiyle geri dön"), Reasons: []*puzzle.Reason{conflictSet, impossible}},
	},
	Grounds: true,
	Solve: func(in *puzzle.Instance, log *puzzle.Log) trace.Ending {
		s := newSearch(in, log)
		why, _, found := (&backtrack.Search{Problem: s, Order: s.pick}).Backjump(s)
		return s.conclude(why, found)
	},
}

func (s *search) Culprits() []int { return s.culprits }

func (s *search) Exhausted(x int, conflicts []int) {
	latest := trace.None
	if len(conflicts) > 0 {
		latest = slices.MaxFunc(conflicts, func(a, b int) int { return s.depth[a] - s.depth[b] })
	}
	s.log.Step(conflictSet, x, latest).List(conflicts...).Emit()
}

func (s *search) JumpOver(x, v int, why backtrack.Failure) {
	s.unassign(x)
	s.log.Step(jumpOver, x, v).Arg("stuck", why.Place).Emit()
}

var conflictSet = puzzle.Declare(trace.Reason{
	Code: "conflict-set", Kind: trace.Conclude,
	Args:      []trace.Arg{stuckArg, {Name: "latest", Type: nameType}, {Name: "conflicts", Type: "[]" + nameType, Role: trace.Because}},
	Name:      trace.Msg("Conflict set ¦¦ Çatışma kümesi"),
	Sentence:  trace.Msg("No value works for {stuck}. Its conflict set is {conflicts|empty, so no earlier guess is to blame|just {conflicts}, so jump back there|{conflicts}, so jump back to the latest of them, {latest}}. ¦¦ {stuck} için hiçbir değer olmuyor. Çatışma kümesi {conflicts|boş; yani suç önceki hiçbir tahminde değil|yalnızca {conflicts}; oraya geri sıçra|{conflicts}; bunların en sonuncusuna, {latest} adına geri sıçra}."),
	Lesson:    trace.Msg("The conflict set holds the earlier names whose values caused the failures, here or further down. Changing any other name cannot help. ¦¦ Çatışma kümesi, değerleri burada ya da daha aşağıda başarısızlığa yol açan önceki adları içerir. Başka bir adı değiştirmek işe yaramaz."),
	Questions: []trace.Question{{Topic: trace.WhyFailed, Answer: "latest", Decoys: "conflicts", Prompt: trace.Msg("The conflict set of {stuck} is {conflicts}. Where does the search jump back to? ¦¦ {stuck} adının çatışma kümesi: {conflicts}. Arama nereye geri sıçrar?")}},
})

var jumpOver = puzzle.Declare(trace.Reason{
	Code: "jump-over", Kind: trace.Undo,
	Args:     []trace.Arg{placedArg, valueArg, stuckArg},
	Name:     trace.Msg("Jump over ¦¦ Üzerinden sıçra"),
	Sentence: trace.Msg("Take {value} back from {name}, and try no other value: {name} is not in the conflict set of {stuck}. ¦¦ {name} adından {value} değerini geri al ve başka değer deneme: {name}, {stuck} adının çatışma kümesinde yok."),
	Brief:    stuckBrief,
	Lesson:   trace.Msg("A name outside the conflict set had no part in the failure, so each of its other values would fail in the same way. ¦¦ Çatışma kümesinin dışındaki bir adın başarısızlıkta payı yoktur; öteki değerleri de aynı biçimde başarısız olur."),
})
