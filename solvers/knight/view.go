package knight

import (
	"fmt"
	"strconv"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/chessboard"
)

// The board is these runs of slots, each with one slot to a square.
const (
	_           = iota // the squares' numbers in the tour
	trailLayer         // the line back to the square before
	knightLayer        // 1 where the knight stands
	onwardLayer        // never changes: its marks show the counts of onward moves
	layers
)

const (
	squareType  = chessboard.SquareType
	squaresType = "[]" + squareType
	numberType  = "number"
	optionsType = "[]option"
)

var viewOf = chessboard.Shared(func(b chessboard.Board) *trace.View {
	width := max(2, len(strconv.Itoa(b.Squares())))
	visited := trace.Look{Glyph: trace.Same("#"), Shapes: []trace.Shape{
		{Form: trace.Circle, R: 13, Fill: trace.White, Stroke: trace.Black, Pen: 1},
		{Form: trace.Label, Text: "#", Size: float64(21 - 3*width), Fill: trace.Black},
	}}
	knight := trace.Look{
		Glyph: trace.Same("%" + strconv.Itoa(width) + "s").With(trace.Msg("chess letter::N")), Token: 1,
		Shapes: append([]trace.Shape{{Form: trace.Circle, R: 19, Fill: trace.White}}, chessboard.Knight.Black()...),
	}
	view := b.View([]trace.Look{{}, visited}, numberType, width)
	view.Layers[0].Numbers = true
	view.Constraints = []trace.Constraint{{Sentence: trace.Msg("Square {value} of the tour is already {other}.")}}
	above := func(layer int, name string, glyphWidth int, looks []trace.Look) trace.Layer {
		return trace.Layer{Name: name, First: layer * b.Squares(), Grid: view.Layers[0].Grid, Of: chessboard.SquaresLayer, GlyphWidth: glyphWidth, Looks: looks}
	}
	counts, countNames := onwardLooks()
	view.Layers = append(view.Layers,
		above(trailLayer, "trail", 0, trailLooks()), above(knightLayer, "knight", width, []trace.Look{{}, knight}), above(onwardLayer, "onward", width, counts))

	view.Types[numberType] = trace.Type{}
	view.Types["onward"] = trace.Type{Names: countNames}
	counted := view.Types[squareType]
	counted.Layer = "onward"
	view.Types["counted"] = counted
	view.Types["option"] = trace.Type{
		Fields:   []trace.Arg{{Name: "square", Type: "counted", Role: trace.Shown, Value: "onward"}, {Name: "onward", Type: "onward"}},
		Template: trace.Same("{square} ({onward})"),
	}
	view.Legend = []trace.LegendEntry{
		{Layer: "knight", Value: 1, Meaning: trace.Msg("the knight")},
		{Layer: chessboard.SquaresLayer, Value: 1, Meaning: trace.Msg("a visited square, with its number in the tour")},
		{Layer: "onward", Value: onwardLook(3), Meaning: trace.Msg("how many onward moves a free square has")},
	}
	return view
})

// trailLooks draws each jump as a line that stops short of the numbers at its ends.
func trailLooks() []trace.Look {
	const start, length = 5.8, 28.4 // for each square of the jump
	looks := []trace.Look{{}}
	for _, o := range offsets {
		x, y := float64(o.right), float64(o.down)
		line := fmt.Sprintf("M%.1f %.1fl%.1f %.1f", start*x, start*y, length*x, length*y)
		looks = append(looks, trace.Look{Shapes: []trace.Shape{{Form: trace.Path, D: line, Stroke: trace.Black, Pen: 1.4}}})
	}
	return looks
}

// onwardLook returns the value that shows a count, since the value 0 shows nothing.
func onwardLook(count int) int { return count + 1 }

func onwardLooks() (looks []trace.Look, names []trace.Text) {
	looks, names = []trace.Look{{}}, []trace.Text{{}}
	for count := range len(offsets) + 1 {
		digit := strconv.Itoa(count)
		names = append(names, trace.Same(digit))
		looks = append(looks, trace.Look{
			Glyph:  trace.Same("+" + digit),
			Shapes: []trace.Shape{{Form: trace.Label, Text: digit, Size: 26, Bold: true, Fill: trace.Black}},
		})
	}
	return looks, names
}
