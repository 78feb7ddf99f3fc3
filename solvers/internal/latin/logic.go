package latin

import (
	"slices"
	"sync"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// Logic returns the strategy that solves as a person does.
func (game *Game) Logic() *puzzle.Strategy {
	return &puzzle.Strategy{
		ID:         "logic",
		Name:       trace.Msg("Logic"),
		Idea:       trace.Msg("Solve as a person does. Use the easiest technique that makes progress, then start again from the easiest. When none works, prove a pencil mark wrong by supposing that it is right."),
		Cost:       trace.Msg("It takes few steps and each has a reason, but finding the next one can mean looking through a great many patterns."),
		Weakness:   trace.Msg("It is only as good as its techniques. On the very hardest puzzles, and on any with several solutions, it must still guess."),
		Pseudocode: game.logicPseudocode(),
		Grounds:    true,
		Solve: func(in *puzzle.Instance, log *puzzle.Log) trace.Ending {
			t := &logicSolver{solver: newSolver(game, in, log, guess), learnt: game}
			if s := t.Syllabus; s != nil {
				t.learnt, t.noProofs = &s.game, s.noProofs
			}
			t.meter = &effortMeter{log: log}
			t.isUnique = sync.OnceValue(func() bool {
				solutions, settled := game.Count(t.Square, log.Poll)
				return settled && solutions == 1
			})
			return t.search(t.deduce)
		},
	}
}

func (game *Game) logicPseudocode() []puzzle.Line {
	meet, undo, refute := game.contradictionReasons()
	lines := []puzzle.Line{
		line(0, "while a cell is empty, do the first that works:"),
		line(1, "place a digit that is the only choice", fullHouse, hiddenSingle, nakedSingle),
		line(1, "pencil in the marks, if there are none yet", pencilMarks),
	}
	for _, stage := range game.Stages {
		lines = append(lines, puzzle.Line{Indent: 1, Text: stage.Text, Reasons: reasonsOf(stage.Techniques)})
	}
	forced := slices.Concat([]*puzzle.Reason{thenCell, thenUnit}, reasonsOf(game.Forced), reasonsOf(game.InProofs))
	return append(lines,
		line(1, "suppose that a mark is right,", suppose),
		line(2, "follow what that forces", forced...),
		line(2, "to a contradiction,", meet...),
		line(2, "and strike the mark out", refute...),
		line(1, "guess, and take it back if it fails", append(undo, guess, tryCandidate, undoExhausted)...),
		line(0, "solved, or shown to be impossible", solved, impossible, exhausted),
	)
}

// logicSolver is a solver that knows techniques and proofs.
type logicSolver struct {
	*solver
	learnt   *Game // the game, with only the techniques that it may use
	noProofs bool
	isUnique func() bool
	prover   prover
}

// deduce makes progress for as long as it can without guessing. It returns false on a contradiction.
func (t *logicSolver) deduce() bool {
	for {
		if d := t.contradiction(); d != nil {
			return t.take(d)
		}
		if t.empty == 0 {
			return true
		}
		if t.putFullHouse() || t.putFirstHiddenSingle() || t.putFirstNakedSingle() {
			continue
		}
		t.pencilIn()
		if d := t.easiest(); d != nil {
			if !t.take(d) {
				return false
			}
		} else if !t.refute() {
			return true
		}
	}
}

func (t *logicSolver) contradiction() *Deduction {
	if t.emptyDomain != noNeed {
		return t.emptyDomainAt(t.emptyDomain)
	}
	return t.game.broken(t.Grid)
}

// easiest returns the deduction of the easiest technique that has one.
func (t *logicSolver) easiest() *Deduction {
	effort := t.Candidates() * t.Size
	for _, stage := range t.learnt.Stages {
		for _, technique := range stage.Techniques {
			t.Spend(effort)
			if d := technique.Find(t.Grid); d != nil && (!technique.NeedsUnique || t.isUnique()) {
				return d
			}
		}
	}
	return nil
}

// guessRank is above that of every technique.
const guessRank = 90

var guess = declareChoice(trace.Reason{
	Code: "guess", Rank: guessRank, Weight: trace.Key,
	Name: trace.Msg("Guess"),
	Sentence: trace.Msg("The solver finds no technique and no proof here, so it has to guess. {cell} has the fewest options left: {digits|none at all|only {digits}|{digits}}." +
		"{ties|| It ties with {ties}, and comes first in reading order.| It ties with {#ties} other cells, and comes first in reading order.}"),
	Lesson: trace.Msg("A guess is the last resort. Either the puzzle has several solutions, or it needs deeper reasoning than this solver knows."),
})
