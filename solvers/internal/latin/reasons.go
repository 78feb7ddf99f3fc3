package latin

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/backtrack"
	"example.com/glassbox/solvers/puzzle"
)

// The reasons that every strategy shares.

var (
	stuckArg   = trace.Arg{Name: "stuck", Type: CellType, Role: trace.Clash}
	runsOut    = trace.Msg("{stuck} runs out of digits")
	tryBrief   = trace.Msg("Trying {digit} in {cell} leads nowhere.")
	undoLesson = trace.Msg("When a try leads to a dead end, take it back with all that followed from it, and go on to the next digit for that cell.")
)

var undoDeadEnd = puzzle.Declare(trace.Reason{
	Code: "undo-dead-end", Kind: trace.Undo, Args: []trace.Arg{CellArg, DigitArg, stuckArg},
	Name:     trace.Msg("Dead end"),
	Sentence: trace.Msg("Take the {digit} back from {cell}. With it there, no digit fits {stuck}."),
	Brief:    runsOut, Lesson: undoLesson,
})

var undoExhausted = puzzle.Declare(trace.Reason{
	Code: "undo-exhausted", Kind: trace.Undo, Args: []trace.Arg{CellArg, DigitArg, stuckArg, {Name: "tried"}},
	Name:     trace.Msg("Every option failed"),
	Sentence: trace.Msg("Take the {digit} back from {cell}. With it there, {tried|the only digit that fits {stuck} leads|each of the {tried} digits that fit {stuck} leads} nowhere."),
	Brief:    trace.Msg("every digit for {stuck} fails"),
	Lesson:   undoLesson,
})

var solved = puzzle.Declare(trace.Reason{
	Code: "solved", Kind: trace.Conclude,
	Name:     trace.Msg("Solved"),
	Sentence: trace.Msg("Every cell is filled and no rule is broken: the puzzle is solved."),
	Lesson:   trace.Msg("Each digit was checked against the rules as it went in, so a full grid is a solution."),
})

var impossible = puzzle.Declare(trace.Reason{
	Code: "impossible", Kind: trace.Conclude,
	Name:     trace.Msg("No solution"),
	Sentence: trace.Msg("That contradiction follows from the clues alone, with no guess to take back. The puzzle has no solution."),
	Lesson:   trace.Msg("If steps that are all forced end in a contradiction, the fault is in the puzzle. Perhaps a clue was copied wrongly."),
})

var exhausted = puzzle.Declare(trace.Reason{
	Code: "exhausted", Kind: trace.Conclude, Args: []trace.Arg{stuckArg, {Name: "tried"}},
	Name:     trace.Msg("Nothing left to try"),
	Sentence: trace.Msg("{tried|No digit fits {stuck}|The only digit that fits {stuck} leads nowhere|Each of the {tried} digits that fit {stuck} leads nowhere}, and there is no earlier try to take back. The puzzle has no solution."),
	Lesson:   trace.Msg("A solution would have to put some digit in this cell. Each one has been followed to its end, so there is none."),
})

// undo emits the step that takes a try back because every digit of a later cell failed.
func undo(log *puzzle.Log, cell, digit int, why backtrack.Failure) {
	if why.Tried == 0 {
		log.Step(undoDeadEnd, cell, digit).Arg("stuck", why.Place).Emit()
	} else {
		log.Step(undoExhausted, cell, digit).Arg("stuck", why.Place).Arg("tried", why.Tried).Emit()
	}
}

// conclude runs a search, and ends the run with its result.
func (game *Game) conclude(q *Square, log *puzzle.Log, search backtrack.Search) trace.Ending {
	why, ok := search.Solve()
	switch {
	case ok:
		// With no try standing, every digit was forced.
		unique := new(true)
		if log.Level() > 0 {
			unique = game.Unique(q, log.Poll)
		}
		log.Step(solved).Emit()
		return trace.Ending{Outcome: trace.Solved, Answer: q.Answer(log.Board()), Unique: unique}
	case why.Place == backtrack.None:
		log.Step(impossible).RestsOn(log.Steps()).Emit()
	default:
		log.Step(exhausted).Arg("stuck", why.Place).Arg("tried", why.Tried).Emit()
	}
	return trace.Ending{Outcome: trace.Unsolvable}
}
