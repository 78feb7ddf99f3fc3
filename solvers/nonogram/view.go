package nonogram

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/glassbox/recorder/trace"
)

// slots says where each layer begins on the board. The cells come first. Only
// they and the clues ever change; the other layers are there to be marked.
type slots struct{ clues, lines, tracks, rowPackings, columnPackings, end int }

func slotsOf(c *clues) (s slots) {
	s.clues = c.cells()
	s.lines = s.clues + c.blocks
	s.tracks = s.lines + len(c.lines)
	s.rowPackings = s.tracks + 2
	s.columnPackings = s.rowPackings + 2*c.width
	s.end = s.columnPackings + 2*(c.height+1)
	return s
}

func startOf(c *clues) []int {
	board := make([]int, slotsOf(c).end)
	copy(board[c.cells():], slices.Concat(c.lines...))
	return board
}

// Sizes in the drawing.
const (
	cellSize  = 40.0
	clueSize  = 32.0 // along the line
	indexSize = 26.0 // the band with row and column numbers
)

// layout places the parts of a board: clues above and to the left of the grid,
// and below and to the right of it the line numbers, then two tracks for packings.
type layout struct {
	*clues
	slots                    slots
	left, top, right, bottom float64 // of the grid
	text                     textLayout
}

func viewOf(c *clues) *trace.View {
	rowDepth, columnDepth := deepest(c.lines[:c.height]), deepest(c.lines[c.height:])
	l := layout{clues: c, slots: slotsOf(c), text: newTextLayout(c, rowDepth, columnDepth)}
	l.left, l.top = float64(rowDepth)*clueSize+4, float64(columnDepth)*clueSize+4
	l.right, l.bottom = l.left+float64(c.width)*cellSize, l.top+float64(c.height)*cellSize
	return &trace.View{
		Width: l.right + indexSize + 2*cellSize, Height: l.bottom + indexSize + 2*cellSize,
		Backdrop: l.backdrop(), Overlay: l.rules(), Text: l.text.backdrop(), Types: typesOf(c),
		Layers: []trace.Layer{l.cellLayer(), l.clueLayer(), l.lineLayer(), l.trackLayer(), l.rowPackings(), l.columnPackings()},
		Legend: []trace.LegendEntry{
			{Layer: "cells", Value: filled, Meaning: trace.Msg("filled")},
			{Layer: "cells", Value: empty, Meaning: trace.Msg("known to be empty")},
			{Layer: "clues", Value: 1 + c.longest, Meaning: trace.Msg("a finished block")},
			{Layer: "row-packings", Value: 1, Meaning: trace.Msg("beside the grid: a line's blocks, pushed to one end and to the other")},
		},
	}
}

func deepest(lines [][]int) int {
	depth := 1 // a blank line shows a 0
	for _, clue := range lines {
		depth = max(depth, len(clue))
	}
	return depth
}

// band returns the strip that holds a line and its clue.
func (l layout) band(line int) trace.Place {
	if l.isRow(line) {
		return trace.Place{X: l.right / 2, Y: l.top + (float64(line)+0.5)*cellSize, W: l.right, H: cellSize}
	}
	return trace.Place{X: l.left + (float64(line-l.height)+0.5)*cellSize, Y: l.bottom / 2, W: cellSize, H: l.bottom}
}

// cluePlace returns where a number of a line's clue stands, counting from 1 next to the grid.
func (l layout) cluePlace(line, back int) trace.Place {
	place, offset := l.band(line), (float64(back)-0.5)*clueSize+2
	if l.isRow(line) {
		place.X = l.left - offset
	} else {
		place.Y = l.top - offset
	}
	place.W, place.H = clueSize, clueSize
	place.TextX, place.TextY = l.text.cluePlace(line, back)
	return place
}

func (l layout) backdrop() (shapes []trace.Shape) {
	for line, clue := range l.lines {
		band := l.band(line)
		stripe := trace.Shape{Form: trace.Rect, Y: band.Y - cellSize/2, W: l.left, H: cellSize, Fill: trace.Faint}
		number, index := line+1, trace.Shape{Form: trace.Label, X: l.right + indexSize/2 + 1, Y: band.Y, Size: 14, Fill: trace.Muted}
		if !l.isRow(line) {
			stripe.X, stripe.Y, stripe.W, stripe.H = band.X-cellSize/2, 0, cellSize, l.top
			number, index.X, index.Y = line-l.height+1, band.X, l.bottom+indexSize/2+1
		}
		if number%2 == 1 {
			shapes = append(shapes, stripe)
		}
		index.Text = strconv.Itoa(number)
		shapes = append(shapes, index)
		if len(clue) == 0 {
			at := l.cluePlace(line, 1)
			shapes = append(shapes, trace.Shape{Form: trace.Label, X: at.X, Y: at.Y, Text: "0", Size: 22, Fill: trace.Muted})
		}
	}
	return shapes
}

// rules draws the grid, with every fifth line heavy to help with counting.
func (l layout) rules() []trace.Shape {
	var thin, heavy strings.Builder
	pathFor := func(i int) *strings.Builder {
		if i%5 == 0 {
			return &heavy
		}
		return &thin
	}
	for row := 1; row < l.height; row++ {
		fmt.Fprintf(pathFor(row), "M%g %gH%g", l.left, l.top+float64(row)*cellSize, l.right)
	}
	for column := 1; column < l.width; column++ {
		fmt.Fprintf(pathFor(column), "M%g %gV%g", l.left+float64(column)*cellSize, l.top, l.bottom)
	}
	fmt.Fprintf(&heavy, "M%g %gH%gV%gH%[1]gZ", l.left, l.top, l.right, l.bottom)
	return []trace.Shape{
		{Form: trace.Path, D: thin.String(), Stroke: trace.Rule, Pen: 1},
		{Form: trace.Path, D: heavy.String(), Stroke: trace.Muted, Pen: 2},
	}
}

func (l layout) cellLayer() trace.Layer {
	square := func(fill trace.Colour) trace.Shape {
		return trace.Shape{Form: trace.Rect, X: -cellSize / 2, Y: -cellSize / 2, W: cellSize, H: cellSize, Fill: fill}
	}
	cross := trace.Shape{Form: trace.Path, D: "M-7 -7L7 7M7 -7L-7 7", Stroke: trace.Muted, Pen: 2.2}
	return trace.Layer{
		Name: "cells", PlaceType: "cell", ValueType: "value", GlyphWidth: l.text.glyphWidth,
		Grid: &trace.Grid{Columns: l.width, Rows: l.height, X: l.left, Y: l.top, Size: cellSize, TextX: l.text.xs, TextY: l.text.ys},
		Looks: []trace.Look{
			open:   {Glyph: trace.Same("·")},
			filled: {Shapes: []trace.Shape{square(trace.Solid)}, Glyph: trace.Same(strings.Repeat("█", l.text.glyphWidth))},
			empty:  {Shapes: []trace.Shape{cross}, Glyph: trace.Same("×")},
		},
	}
}

func (l layout) clueLayer() trace.Layer {
	layer := trace.Layer{Name: "clues", First: l.slots.clues, GlyphWidth: l.text.glyphWidth, Looks: make([]trace.Look, 2*l.longest+2)}
	for line, clue := range l.lines {
		for block := range clue {
			layer.Places = append(layer.Places, l.cluePlace(line, len(clue)-block))
		}
	}
	strike := trace.Shape{Form: trace.Path, D: "M-11 4L11 -4", Stroke: trace.Muted, Pen: 1.6}
	for size := 1; size <= l.longest; size++ {
		digits := strconv.Itoa(size)
		number := trace.Shape{Form: trace.Label, Text: digits, Size: min(24, 40/float64(len(digits))), Bold: true, Fill: trace.Ink}
		layer.Looks[size] = trace.Look{Shapes: []trace.Shape{number}, Glyph: trace.Same(digits)}
		number.Bold, number.Fill, number.Size = false, trace.Muted, number.Size*0.85
		layer.Looks[size+l.longest] = trace.Look{Shapes: []trace.Shape{number, strike}, Glyph: trace.Same(subscript(digits))}
	}
	return layer
}

func (l layout) lineLayer() trace.Layer {
	layer := trace.Layer{Name: "lines", First: l.slots.lines, PlaceType: "line"}
	for line := range l.lines {
		layer.Places = append(layer.Places, l.band(line))
	}
	return layer
}
