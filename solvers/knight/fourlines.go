package knight

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// On a board four squares across, the two outer lines hold half the squares, and
// no jump joins two of those. That leaves a tour very little freedom.

func (c course) isFourAcross() bool { return c.Ranks == 4 || c.Files == 4 }

// isOuter reports whether a square is on the first or last of the four lines.
func (c course) isOuter(square int) bool {
	if c.Ranks == 4 {
		return c.Rank(square)%3 == 0
	}
	return c.File(square)%3 == 0
}

// addOuter adds whether the four lines are columns, and their outer squares.
func (c course) addOuter(log *puzzle.Log) *puzzle.Log {
	columns := 1
	if c.Ranks == 4 {
		columns = 0
	}
	log.Int(columns).Open()
	for square := range c.Squares() {
		if c.isOuter(square) {
			log.Int(square)
		}
	}
	return log.Close()
}

// leftBehind returns an outer square that a jump between inner ones would lose, or trace.None.
func (t *tour) leftBehind(to int) int {
	if !t.isFourAcross() || t.isOuter(t.here()) || t.isOuter(to) {
		return trace.None
	}
	for square, number := range t.log.Board()[:t.Squares()] {
		if number == 0 && t.isOuter(square) && t.IsDark(square) == t.IsDark(t.start) {
			return square
		}
	}
	return trace.None
}

var innerJump = puzzle.Declare(trace.Reason{
	Code: "inner-jump", Kind: trace.Reject,
	Args:     []trace.Arg{squareArg, numberArg, {Name: "lost", Type: squareType, Role: trace.Clash}},
	Name:     trace.Msg("Too soon to stay inside"),
	Sentence: trace.Msg("Not {square}: after a jump between two inner squares, the knight only ever meets outer squares of the other colour, and {lost} would be left behind."),
	Brief:    trace.Msg("{square} (would leave {lost} behind)"),
	Lesson:   trace.Msg("On a board four squares across, the knight goes in, out, in, out, and has just one inner square to spare. It can change the colour of its outer squares only once."),
})

var fourLinesLoop = fourLines("four-lines-loop", trace.Msg("There is no closed tour. {columns|The two outer columns hold half the squares, and can be reached only from the inner ones.|The two outer rows hold half the squares, and can be reached only from the inner ones.} So the knight would have to go in, out, in, out. It also changes colour at every jump, so all the outer squares would have one colour, and they do not."))

var fourLinesStart = fourLines("four-lines-start", trace.Msg("There is no tour from the inner square {start}. {columns|The two outer columns hold half the squares, and can be reached only from the inner ones.|The two outer rows hold half the squares, and can be reached only from the inner ones.} So the knight would have to go in, out, in, out. It also changes colour at every jump, so all the outer squares would have one colour, and they do not."), startArg)

func fourLines(code string, sentence trace.Text, args ...trace.Arg) *puzzle.Reason {
	return puzzle.Declare(trace.Reason{
		Code: code, Kind: trace.Conclude, Weight: trace.Key,
		Args:     append(args, trace.Arg{Name: "columns"}, trace.Arg{Name: "outer", Type: squaresType, Role: trace.Because}),
		Name:     trace.Msg("Inner and outer squares"),
		Sentence: sentence,
		Lesson:   trace.Msg("On a board four squares across, the knight alternates in two ways at once: dark and light, inner and outer. The two patterns cannot both fit."),
	})
}
