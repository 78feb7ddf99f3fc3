package knight

import (
	"cmp"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

var warnsdorff = &puzzle.Strategy{
	ID:       "warnsdorff",
	Name:     trace.Msg("Warnsdorff’s rule"),
	Idea:     trace.Msg("Always jump to the square with the fewest onward moves. Awkward squares are then visited while they can still be reached, and the easy ones are kept for the end."),
	Cost:     trace.Msg("It counts at up to eight squares for each jump, and seldom has to step back."),
	Weakness: trace.Msg("It is a rule of thumb, not a proof. It does not steer towards home on a closed tour, and an early mistake can take very long to undo."),
	Pseudocode: []puzzle.Line{
		colouringLine, solvedLine,
		{Text: trace.Msg("if a free square is stranded, fail"), Reasons: []*puzzle.Reason{stranded, twoEnds}},
		{Text: trace.Msg("on a board four across, do not stay inside too soon"), Reasons: []*puzzle.Reason{innerJump}},
		homeLine, loopLine,
		{Indent: 1, Text: trace.Msg("take the one with the fewest onward moves"), Reasons: []*puzzle.Reason{fewestOnward, tiedOnward}},
		jumpLine, backLine, failLine,
	},
	Solve: func(in *puzzle.Instance, log *puzzle.Log) trace.Ending {
		return solve(in, log, true)
	},
}

// pickFewestOnward gives a tie to the square farthest from the centre, and then to the first.
func (t *tour) pickFewestOnward(options []int) int {
	best := slices.MinFunc(options, func(a, b int) int {
		return cmp.Or(t.onward(a)-t.onward(b), t.remoteness(b)-t.remoteness(a))
	})
	fewest := t.onward(best)
	var room [len(offsets)]int
	ties := slices.DeleteFunc(append(room[:0], options...), func(square int) bool { return square == best || t.onward(square) != fewest })
	if len(ties) == 0 {
		t.log.Step(fewestOnward, best, fewest)
	} else {
		asRemote := 0
		if slices.ContainsFunc(ties, func(square int) bool { return t.remoteness(square) == t.remoteness(best) }) {
			asRemote = 1
		}
		t.log.Step(tiedOnward, best, fewest).List(ties...).Arg("remote", asRemote)
	}
	t.log.List(options...).Open()
	for _, square := range options {
		t.log.Int(square, onwardLook(t.onward(square)))
	}
	t.log.Close().Emit()
	return slices.Index(options, best)
}

var fewestOnward = declareChoice(trace.Reason{
	Code: "fewest-onward", Weight: trace.Routine,
	Name:     trace.Msg("Fewest onward moves"),
	Sentence: trace.Msg("Count the onward moves from {counts}. Take {square}, which has the fewest."),
	Lesson:   trace.Msg("An onward move is a jump to a free square. A square with few of them is close to being cut off, so visit it now."),
}, "")

var tiedOnward = declareChoice(trace.Reason{
	Code:     "tied-onward",
	Args:     []trace.Arg{{Name: "ties", Type: squaresType, Role: trace.Tie}, {Name: "remote"}},
	Name:     trace.Msg("A tie for the fewest"),
	Sentence: trace.Msg("Count the onward moves from {counts}. {remote|So {ties|{square} and {ties}|{square}, {ties}} tie for the fewest; take {square}, by reading order, as distance from the centre does not settle it.|So {ties|{square} and {ties}|{square}, {ties}} tie for the fewest; take {square}, which is {ties|farther|farthest} from the centre.}"),
	Lesson:   trace.Msg("An onward move is a jump to a free square. Of squares with equally few, take the one farthest from the centre, since the edge is the hardest to come back to."),
}, "ties")

// declareChoice completes a reason that picks a square by its onward moves.
// Ties names its argument with the squares that have as few, if it has one.
func declareChoice(r trace.Reason, ties string) *puzzle.Reason {
	r.Kind = trace.Choose
	r.Args = slices.Concat([]trace.Arg{{Name: "square", Type: squareType, Role: trace.Subject}, {Name: "count"}}, r.Args,
		[]trace.Arg{{Name: "options", Type: squaresType}, {Name: "counts", Type: optionsType}})
	r.Brief = trace.Msg("{square} has the fewest onward moves ({count})")
	r.Questions = []trace.Question{
		{Topic: trace.WhichPlace, Answer: "square", Ties: ties, Prompt: trace.Msg("The knight can jump to {options}. Which of them has the fewest onward moves?")},
		{Topic: trace.WhichValue, Answer: "count", Prompt: trace.Msg("If the knight jumps to {square}, how many free squares can it reach from there?")},
	}
	return puzzle.Declare(r)
}
