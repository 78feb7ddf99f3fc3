package knight

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// colouringForbids gives the argument that rules the tour out, if there is one.
func (c course) colouringForbids(log *puzzle.Log) bool {
	dark, light := (c.Squares()+1)/2, c.Squares()/2
	switch {
	case dark > light && c.closed:
		log.Step(oddLoop, dark, light).Emit()
	case dark > light && !c.IsDark(c.start):
		log.Step(rarerColour, c.start, dark, light).Emit()
	case c.isFourAcross() && c.closed:
		c.addOuter(log.Step(fourLinesLoop)).Emit()
	case c.isFourAcross() && !c.isOuter(c.start):
		c.addOuter(log.Step(fourLinesStart, c.start)).Emit()
	default:
		return false
	}
	return true
}

var (
	coloursAlternate = trace.Msg("A knight always jumps from a dark square to a light one, or the other way. So counting colours can rule a tour out with no search at all.")
	colourCount      = trace.Msg("Counting colours")
	startArg         = trace.Arg{Name: "start", Type: squareType, Role: trace.Clash}
)

var oddLoop = puzzle.Declare(trace.Reason{
	Code: "odd-loop", Kind: trace.Conclude, Weight: trace.Key, Name: colourCount, Lesson: coloursAlternate,
	Args:     []trace.Arg{{Name: "dark"}, {Name: "light"}},
	Sentence: trace.Msg("There is no closed tour. Every jump changes colour, so a loop has as many dark squares as light ones. This board has {dark} dark and {light} light."),
})

var rarerColour = puzzle.Declare(trace.Reason{
	Code: "rarer-colour", Kind: trace.Conclude, Weight: trace.Key, Name: colourCount, Lesson: coloursAlternate,
	Args:     []trace.Arg{startArg, {Name: "dark"}, {Name: "light"}},
	Sentence: trace.Msg("There is no tour from {start}, a light square. Every jump changes colour, so each dark square must follow a light one. But there are {dark} dark squares and only {light} light, so one is always left over."),
})
