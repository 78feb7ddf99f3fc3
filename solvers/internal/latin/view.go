package latin

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"example.com/glassbox/recorder/trace"
)

// The geometry of a view.
const (
	CellSize = 54.0 // the side of a cell
	Margin   = 26.0 // above and to the left of the cells, for their numbers
	border   = 4.0  // below and to the right
)

const (
	cellLayer = "cells"
	markLayer = "marks"
	unitLayer = "units"
)

// NewView draws a square. Digits and pencil marks keep clear of the top of their
// cell by headroom, where a puzzle may write a clue. The caller may add to the
// view, or replace its text board, before it is shared.
func NewView(s *Shape, symbols []string, headroom float64) *trace.View {
	side := CellSize * float64(s.Size)
	grid := trace.Grid{Columns: s.Size, Rows: s.Size, X: Margin, Y: Margin, Size: CellSize}
	board := newTextBoard(s, symbols)
	cells := grid
	cells.TextX, cells.TextY = board.x, board.y
	return &trace.View{
		Width: Margin + side + border, Height: Margin + side + border,
		Backdrop: backdrop(s), Overlay: lines(s), Text: board.lines, Types: types(s, symbols), Constraints: constraints(s),
		Layers: []trace.Layer{
			{
				Name: cellLayer, Grid: &cells, PlaceType: CellType, ValueType: DigitType,
				Looks: digitLooks(symbols, headroom), Givens: true, GlyphWidth: board.glyphWidth,
			},
			{
				Name: markLayer, First: s.MarkSlot(0), Grid: &grid, Of: cellLayer, PlaceType: MarkType, ValueType: DigitType,
				Looks: markLooks(symbols, headroom), Bits: true,
			},
			{Name: unitLayer, First: 2 * s.Cells, Places: unitPlaces(s), PlaceType: UnitType},
		},
		Legend: []trace.LegendEntry{{Layer: markLayer, Value: 1, Meaning: trace.Msg("a pencil mark: a digit that the cell may still take")}},
	}
}

func backdrop(s *Shape) []trace.Shape {
	side := CellSize * float64(s.Size)
	shapes := []trace.Shape{{Form: trace.Rect, X: Margin, Y: Margin, W: side, H: side, Fill: trace.Paper}}
	for i := range s.Size {
		along, number := Margin+(float64(i)+0.5)*CellSize, strconv.Itoa(i+1)
		shapes = append(shapes,
			trace.Shape{Form: trace.Label, X: along, Y: Margin/2 - 1, Text: "c" + number, Size: 14, Fill: trace.Muted},
			trace.Shape{Form: trace.Label, X: Margin/2 - 1, Y: along, Text: "r" + number, Size: 14, Fill: trace.Muted})
	}
	return shapes
}

func lines(s *Shape) []trace.Shape {
	side := CellSize * float64(s.Size)
	var thin, thick strings.Builder
	pen := func(i, period int) *strings.Builder {
		if period > 0 && i%period == 0 {
			return &thick
		}
		return &thin
	}
	for i := 1; i < s.Size; i++ {
		at := Margin + float64(i)*CellSize
		fmt.Fprintf(pen(i, s.BoxRows), "M%g %gh%g", Margin, at, side)
		fmt.Fprintf(pen(i, s.BoxColumns), "M%g %gv%g", at, Margin, side)
	}
	fmt.Fprintf(&thick, "M%[1]g %[1]gh%[2]gv%[2]gh-%[2]gz", Margin, side)
	return []trace.Shape{
		{Form: trace.Path, D: thin.String(), Stroke: trace.Rule, Pen: 1},
		{Form: trace.Path, D: thick.String(), Stroke: trace.Ink, Pen: 2.5},
	}
}

func digitLooks(symbols []string, headroom float64) []trace.Look {
	looks := []trace.Look{{Glyph: trace.Same("·")}}
	for _, symbol := range symbols {
		label := trace.Shape{Form: trace.Label, Y: headroom / 3, Text: symbol, Size: 34 - headroom/4, Fill: trace.Blue}
		looks = append(looks, trace.Look{Shapes: []trace.Shape{label}, Glyph: trace.Same(symbol)})
	}
	return looks
}

// markLooks sets the pencil marks out like the keys of a telephone.
func markLooks(symbols []string, headroom float64) []trace.Look {
	const padding = 3
	columns := int(math.Ceil(math.Sqrt(float64(len(symbols)))))
	rows := (len(symbols) + columns - 1) / columns
	width, height := (CellSize-2*padding)/float64(columns), (CellSize-2*padding-headroom)/float64(rows)
	size := min(0.88*width/math.Sqrt(float64(len(symbols[len(symbols)-1]))), 0.95*height, 16)
	tenths := func(x float64) float64 { return math.Round(x*10) / 10 }
	looks := []trace.Look{{}}
	for i, symbol := range symbols {
		x := padding + (float64(i%columns)+0.5)*width - CellSize/2
		y := padding + headroom + (float64(i/columns)+0.5)*height - CellSize/2
		looks = append(looks, trace.Look{Shapes: []trace.Shape{
			{Form: trace.Label, X: tenths(x), Y: tenths(y), Text: symbol, Size: tenths(size), Fill: trace.Muted},
		}})
	}
	return looks
}

func unitPlaces(s *Shape) []trace.Place {
	var places []trace.Place
	for _, cells := range s.Units {
		first, last := cells[0], cells[len(cells)-1]
		w, h := float64(last%s.Size-first%s.Size+1)*CellSize, float64(last/s.Size-first/s.Size+1)*CellSize
		places = append(places, trace.Place{
			X: Margin + float64(first%s.Size)*CellSize + w/2, Y: Margin + float64(first/s.Size)*CellSize + h/2, W: w, H: h,
		})
	}
	return places
}
