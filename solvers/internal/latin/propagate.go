package latin

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// Propagate returns the strategy that does all that is forced before each guess.
func (game *Game) Propagate() *puzzle.Strategy {
	meet, undo, _ := game.contradictionReasons()
	return &puzzle.Strategy{
		ID:       "propagate",
		Name:     trace.Msg("Propagation"),
		Idea:     trace.Msg("After each move, do everything that it forces, and everything that those moves force. Guess only when nothing is forced, in the cell with the fewest options. Textbooks call this constraint propagation."),
		Cost:     trace.Msg("There is more to keep track of at each move, but easy puzzles need no guess and hard ones need few."),
		Weakness: trace.Msg("It knows only the simplest deductions, so it guesses where a person would find a pattern."),
		Pseudocode: []puzzle.Line{
			line(0, "at the start: pencil in the marks", pencilMarks),
			line(0, "while something is forced:"),
			line(1, "do it, and update the marks", append([]*puzzle.Reason{nakedSingle, hiddenSingle}, reasonsOf(game.Forced)...)...),
			line(1, "on a contradiction: fail", append(meet, impossible)...),
			line(0, "if no cell is empty: solved", solved),
			line(0, "take the cell with the fewest marks", nothingForced),
			line(0, "for each of its marks, lowest first:"),
			line(1, "write it in, and solve the rest", tryCandidate),
			line(1, "if that fails: take it back", append(undo, undoExhausted)...),
			line(0, "no digit worked: fail", exhausted),
		},
		Grounds: true,
		Solve: func(in *puzzle.Instance, log *puzzle.Log) trace.Ending {
			s := newSolver(game, in, log, nothingForced)
			s.pencilIn()
			return s.search(s.propagate)
		},
	}
}

// propagate does all that is forced, and returns false on a contradiction.
func (s *solver) propagate() bool {
	for s.emptyDomain == noNeed {
		if need := s.nextSingle(); need != noNeed {
			s.putSingle(need)
			continue
		}
		d := s.game.forced(s.Grid)
		if d == nil {
			return true
		}
		if !s.take(d) {
			return false
		}
	}
	return s.take(s.emptyDomainAt(s.emptyDomain))
}

// putSingle meets a need that has one option.
func (s *solver) putSingle(need int) {
	if need < s.Cells {
		s.putNakedSingle(need)
	} else {
		s.putHiddenSingle(s.unitNeed(need))
	}
}

var nothingForced = declareChoice(trace.Reason{
	Code: "nothing-forced", Rank: guessRank,
	Name: trace.Msg("Guess"),
	Sentence: trace.Msg("Nothing is forced now, so it is time to guess. {cell} has the fewest options left: {digits|none at all|only {digits}|{digits}}." +
		"{ties|| It ties with {ties}, and comes first in reading order.| It ties with {#ties} other cells, and comes first in reading order.}"),
	Lesson: fewestLesson,
})
