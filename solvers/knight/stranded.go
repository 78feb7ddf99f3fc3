package knight

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// hasStrandedSquare looks for free squares that the rest of the tour cannot take in, and says which.
// Without it, a square lost early would be missed until every other had been visited.
func (t *tour) hasStrandedSquare() bool {
	end := trace.None // a square that the tour would have to end on
	for square, number := range t.log.Board()[:t.Squares()] {
		if number != 0 {
			continue
		}
		switch ways := t.ways(square); {
		case ways > 1:
			continue
		case t.closed || ways == 0:
			t.log.Step(stranded, square, ways).Emit()
			return true
		case end != trace.None:
			t.log.Step(twoEnds, end, square).Emit()
			return true
		}
		end = square
	}
	return false
}

// ways counts the jumps by which the rest of the tour could enter or leave a free square.
func (t *tour) ways(square int) int {
	ways := t.onward(square)
	if ways < 2 && slices.Contains(t.neighbours[square], t.here()) {
		ways++
	}
	if ways < 2 && t.closed && slices.Contains(t.neighbours[square], t.start) {
		ways++
	}
	return ways
}

var inAndOut = trace.Msg("The knight needs one way into each free square and another way out, except at the very end of an open tour. Checking that shows a dead end early.")

var stranded = puzzle.Declare(trace.Reason{
	Code: "stranded", Kind: trace.Conclude, Lesson: inAndOut,
	Args:     []trace.Arg{{Name: "square", Type: squareType, Role: trace.Clash}, {Name: "ways"}},
	Name:     trace.Msg("Stranded square"),
	Sentence: trace.Msg("{ways|This is a dead end: {square} has only one way in or out, and a closed tour needs two.|This is a dead end: {square} is still free, but no jump can reach it.}"),
})

var twoEnds = puzzle.Declare(trace.Reason{
	Code: "two-ends", Kind: trace.Conclude, Lesson: inAndOut,
	Args:     []trace.Arg{{Name: "first", Type: squareType, Role: trace.Clash}, {Name: "second", Type: squareType, Role: trace.Clash}},
	Name:     trace.Msg("Two last squares"),
	Sentence: trace.Msg("This is a dead end: {first} and {second} each have only one way in or out, so the tour would have to end on both."),
})
