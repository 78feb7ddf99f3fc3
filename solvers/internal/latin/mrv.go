package latin

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/backtrack"
	"example.com/glassbox/solvers/puzzle"
)

// MRV returns the strategy that fills the cell with the minimum remaining values first.
func (game *Game) MRV() *puzzle.Strategy {
	try := line(1, "write it in, update the marks, and solve the rest", tryCandidate)
	try.Reasons = append(try.Reasons, game.Vetoes...)
	return &puzzle.Strategy{
		ID:       "mrv",
		Name:     trace.Msg("Fewest options first"),
		Idea:     trace.Msg("Keep pencil marks, and always fill the cell that has the fewest. A cell with one is no guess at all, and a cell with none shows a mistake at once. Textbooks call this forward checking, with minimum remaining values."),
		Cost:     trace.Msg("Each choice looks at every empty cell, but it usually takes far fewer tries than going in reading order."),
		Weakness: trace.Msg("It looks at cells one at a time, so it misses a digit that has only one place left in a row."),
		Pseudocode: []puzzle.Line{
			line(0, "at the start: pencil in the marks", pencilMarks),
			line(0, "if no cell is empty: solved", solved),
			line(0, "take the cell with the fewest marks", fewestCandidates),
			line(0, "for each of its marks, lowest first:"),
			try,
			line(1, "if that fails: take it back", undoDeadEnd, undoExhausted),
			line(0, "no digit worked: fail", exhausted),
		},
		Grounds: true,
		Solve: func(in *puzzle.Instance, log *puzzle.Log) trace.Ending {
			s := newSolver(game, in, log, fewestCandidates)
			s.pencilIn()
			return game.conclude(s.Square, log, backtrack.Search{Problem: vetoing{s}, Order: backtrack.FewestLeft})
		},
	}
}

// vetoing asks the game about each digit before trying it, since mrv draws no
// inferences that would show the game's own rules to be broken.
type vetoing struct{ *solver }

func (v vetoing) Try(cell, digit int) bool {
	return !v.game.vetoes(v.Square, v.log, cell, digit) && v.solver.Try(cell, digit)
}

var fewestCandidates = declareChoice(trace.Reason{
	Code: "fewest-candidates",
	Name: trace.Msg("Fewest options"),
	Sentence: trace.Msg("{cell} has the fewest options left: {digits|none at all|only {digits}|{digits}}." +
		"{ties|| It ties with {ties}, and comes first in reading order.| It ties with {#ties} other cells, and comes first in reading order.}"),
	Lesson: fewestLesson,
})

var fewestLesson = trace.Msg("The fewer options a cell has, the likelier a try is to be right, and the fewer there are to go through if it is wrong.")
