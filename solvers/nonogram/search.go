package nonogram

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/backtrack"
	"example.com/glassbox/solvers/puzzle"
)

// The methods below present the grid to the backtracker: a place is a cell, and
// it is tried as filled and then as empty. Each strategy adds its own Choose.

func (s *solver) Places() int          { return s.cells() }
func (s *solver) IsOpen(cell int) bool { return s.log.Board()[cell] == open }
func (s *solver) Left(int) int         { return 2 }

func (s *solver) Next(_, after int) int {
	switch after {
	case backtrack.None:
		return filled
	case filled:
		return empty
	}
	return backtrack.None
}

func (s *solver) Try(cell, value int) bool {
	s.openBranch()
	s.log.Step(tryValue, cell, value)
	s.play(move{cell, value})
	return true
}

func (s *solver) Undo(cell, value int, why backtrack.Failure) {
	s.closeBranch()
	if why.Place == backtrack.None {
		s.log.Step(undoLine, cell, value, s.broken).Emit()
	} else {
		s.log.Step(undoCell, cell, value, why.Place).Emit()
	}
}

var tryValue = puzzle.Declare(trace.Reason{
	Code: "try", Kind: trace.Try, Args: moveArgs(),
	Name:     trace.Msg("Try a value"),
	Sentence: trace.Msg("{value|Try filling {cell}, and see where that leads.|Try crossing out {cell}, and see where that leads.}"),
	Brief:    trace.Msg("{value|Filling {cell} leads nowhere.|Crossing out {cell} leads nowhere.}"),
	Lesson:   trace.Msg("A cell is either filled or empty. A try picks one for now, and is taken back if it leads to a dead end."),
})

var (
	lineBreaks = trace.Msg("{line} no longer fits its clue")
	stuckArg   = trace.Arg{Name: "stuck", Type: "cell", Role: trace.Clash}
)

var undoLine = puzzle.Declare(trace.Reason{
	Code: "undo-line", Kind: trace.Undo, Args: moveArgs(brokenArg), Brief: lineBreaks,
	Name:     trace.Msg("Broken line"),
	Sentence: trace.Msg("Take back the try at {cell}. With that cell {value}, {line} could not fit its clue."),
	Lesson:   trace.Msg("When a line cannot fit its clue, the latest try is taken back, with all that followed from it."),
})

var undoCell = puzzle.Declare(trace.Reason{
	Code: "undo-cell", Kind: trace.Undo, Args: moveArgs(stuckArg),
	Name:     trace.Msg("Stuck cell"),
	Sentence: trace.Msg("Take back the try at {cell}. With that cell {value}, {stuck} could be neither filled nor empty."),
	Brief:    trace.Msg("{stuck} can be neither filled nor empty"),
	Lesson:   trace.Msg("When both values of a cell fail, the mistake lies earlier, so the try before it is taken back."),
})

var solved = puzzle.Declare(trace.Reason{
	Code: "solved", Kind: trace.Conclude, Weight: trace.Key, Args: []trace.Arg{{Name: "count"}},
	Name:     trace.Msg("Solved"),
	Sentence: trace.Msg("The picture is complete, with {count} filled {count|cell|cells}. Every row and every column matches its clue."),
	Lesson:   trace.Msg("A nonogram is solved when no cell is undecided and each line shows just the blocks of its clue."),
})

var impossibleLine = puzzle.Declare(trace.Reason{
	Code: "impossible-line", Kind: trace.Conclude, Weight: trace.Key, Args: []trace.Arg{brokenArg},
	Name:     trace.Msg("The clues clash"),
	Sentence: trace.Msg("No picture fits these clues. Every cell so far was forced, and yet {line} cannot fit its clue."),
	Lesson:   trace.Msg("If a line breaks when nothing has been guessed, the clues contradict one another."),
})

var impossibleCell = puzzle.Declare(trace.Reason{
	Code: "impossible-cell", Kind: trace.Conclude, Weight: trace.Key, Args: []trace.Arg{stuckArg},
	Name:     trace.Msg("Both values fail"),
	Sentence: trace.Msg("No picture fits these clues: {stuck} can be neither filled nor empty, and there is no try left to take back."),
	Lesson:   trace.Msg("If both values of the first cell tried lead to dead ends, every possibility has been covered."),
})
