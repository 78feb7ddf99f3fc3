package chessboard

import (
	"fmt"
	"strconv"
	"strings"
	"sync"

	"example.com/glassbox/recorder/trace"
)

// The names that [Board.View] gives to its layer and to the type of its places.
const (
	SquaresLayer = "squares"
	SquareType   = "square"
)

const (
	cell   = 40.0
	gutter = 24.0 // left of the board and below it, for the names of ranks and files
	rim    = 4.0

	textGutter = 4  // columns for the names of ranks
	textWidth  = 46 // what a terminal shows without cropping
)

// View returns a chequered board with its ranks and files named. Its one layer
// is the squares, drawn by looks whose glyphs are up to glyphWidth wide.
func (b Board) View(looks []trace.Look, valueType string, glyphWidth int) *trace.View {
	grid := &trace.Grid{Columns: b.Files, Rows: b.Ranks, X: gutter, Y: rim, Size: cell}
	pitch := glyphWidth + 2
	if textGutter+b.Files*pitch > textWidth {
		pitch-- // neighbours share the column for a bracket
	}
	for file := range b.Files {
		grid.TextX = append(grid.TextX, textGutter+1+file*pitch)
	}
	for row := range b.Ranks {
		grid.TextY = append(grid.TextY, row)
	}
	width, height := float64(b.Files)*cell, float64(b.Ranks)*cell
	return &trace.View{
		Width: gutter + width + rim, Height: rim + height + gutter,
		Backdrop: append([]trace.Shape{
			{Form: trace.Rect, X: gutter, Y: rim, W: width, H: height, Fill: trace.LightSquare},
			{Form: trace.Path, D: b.darkSquares(), Fill: trace.DarkSquare},
			{Form: trace.Rect, X: gutter, Y: rim, W: width, H: height, Stroke: trace.Ink, Pen: 1.5},
		}, b.labels()...),
		Layers: []trace.Layer{{
			Name: SquaresLayer, Grid: grid, PlaceType: SquareType, ValueType: valueType, Looks: looks, GlyphWidth: glyphWidth,
		}},
		Text: b.textBackdrop(grid.TextX, glyphWidth),
		Types: map[string]trace.Type{
			SquareType: {Pattern: trace.Same("{file}{rank}"), Columns: b.Files, Rows: b.Ranks, Layer: SquaresLayer},
		},
	}
}

// RankPlace returns a whole rank as a place to mark. In text it is the rank's name, two columns wide.
func (b Board) RankPlace(rank int) trace.Place {
	row, width := b.Ranks-1-rank, float64(b.Files)*cell
	return trace.Place{X: gutter + width/2, Y: rim + (float64(row)+0.5)*cell, W: width, H: cell, TextX: 1, TextY: row}
}

// FilePlace returns a whole file of a view as a place to mark. In text it is the file's name.
func (b Board) FilePlace(view *trace.View, file int) trace.Place {
	top, height := view.Layers[0].Place(file), float64(b.Ranks)*cell
	return trace.Place{X: top.X, Y: rim + height/2, W: cell, H: height, TextX: top.TextX, TextY: b.Ranks}
}

func (b Board) darkSquares() string {
	var d strings.Builder
	for square := range b.Squares() {
		if b.IsDark(square) {
			fmt.Fprintf(&d, "M%g %gh%[3]gv%[3]gh-%[3]gz", gutter+float64(b.File(square))*cell, rim+float64(square/b.Files)*cell, cell)
		}
	}
	return d.String()
}

func (b Board) labels() []trace.Shape {
	size := 14.0
	if max(b.Ranks, b.Files) > 12 {
		size = 18 // a large board is drawn smaller
	}
	var labels []trace.Shape
	label := func(x, y float64, name string) {
		labels = append(labels, trace.Shape{Form: trace.Label, X: x, Y: y, Text: name, Size: size, Fill: trace.Muted})
	}
	for rank := range b.Ranks {
		label(gutter/2-1, b.RankPlace(rank).Y, strconv.Itoa(rank+1))
	}
	for file := range b.Files {
		label(gutter+(float64(file)+0.5)*cell, rim+float64(b.Ranks)*cell+gutter/2, FileName(file))
	}
	return labels
}

func (b Board) textBackdrop(textX []int, glyphWidth int) []string {
	line := func(margin string, at func(file int) string) string {
		for file, x := range textX {
			margin = fmt.Sprintf("%-*s%s", x+glyphWidth-1, margin, at(file))
		}
		return margin
	}
	var lines []string
	for rank := b.Ranks; rank > 0; rank-- {
		lines = append(lines, line(fmt.Sprintf("%3d", rank), func(int) string { return "." }))
	}
	return append(lines, line("", FileName))
}

// Shared returns a function that builds each size's view only once.
func Shared(build func(Board) *trace.View) func(Board) *trace.View {
	var views sync.Map
	return func(b Board) *trace.View {
		view, ok := views.Load(b)
		if !ok {
			view, _ = views.LoadOrStore(b, build(b))
		}
		return view.(*trace.View)
	}
}
