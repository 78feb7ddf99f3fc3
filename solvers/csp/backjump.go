package csp

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/backtrack"
	"example.com/glassbox/solvers/puzzle"
)

var backjump = &puzzle.Strategy{
	ID:       "backjump",
	Name:     trace.Msg("Conflict-directed backjumping"),
	Idea:     trace.Msg("Note which earlier names each failure is due to: the conflict set. At a dead end, jump straight back to the latest of them."),
	Cost:     trace.Msg("It keeps a set for each name, and never tries more than backtracking does in the same order."),
	Weakness: trace.Msg("It learns of a dead end only by walking into it, and forgets the cause once it has jumped."),
	Pseudocode: []puzzle.Line{
		stopLine, chooseLine, eachValueLine,
		{Indent: 1, Text: trace.Msg("if it clashes, add the culprits to the conflict set"), Reasons: rejectLine.Reasons},
		tryLine,
		{Indent: 1, Text: trace.Msg("if that fails and this name is not to blame, jump over it"), Reasons: []*puzzle.Reason{jumpOver}},
		{Indent: 1, Text: trace.Msg("otherwise take the value back, and inherit the conflict set"), Reasons: undoLine.Reasons},
		{Text: trace.Msg("no value worked: fail with the conflict set"), Reasons: []*puzzle.Reason{conflictSet, impossible}},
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
	Name:      trace.Msg("Conflict set"),
	Sentence:  trace.Msg("No value works for {stuck}. Its conflict set is {conflicts|empty, so no earlier guess is to blame|just {conflicts}, so jump back there|{conflicts}, so jump back to the latest of them, {latest}}."),
	Lesson:    trace.Msg("The conflict set holds the earlier names whose values caused the failures, here or further down. Changing any other name cannot help."),
	Questions: []trace.Question{{Topic: trace.WhyFailed, Answer: "latest", Decoys: "conflicts", Prompt: trace.Msg("The conflict set of {stuck} is {conflicts}. Where does the search jump back to?")}},
})

var jumpOver = puzzle.Declare(trace.Reason{
	Code: "jump-over", Kind: trace.Undo,
	Args:     []trace.Arg{placedArg, valueArg, stuckArg},
	Name:     trace.Msg("Jump over"),
	Sentence: trace.Msg("Take {value} back from {name}, and try no other value: {name} is not in the conflict set of {stuck}."),
	Brief:    stuckBrief,
	Lesson:   trace.Msg("A name outside the conflict set had no part in the failure, so each of its other values would fail in the same way."),
})
