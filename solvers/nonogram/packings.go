package nonogram

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/glassbox/recorder/trace"
)

// A step shows its line's two packings on a pair of tracks: below the grid for a
// row, and to its right for a column. Each block is one mark, whose place is the
// block's first cell and whose value is its length.

const (
	barThickness = 26.0
	barInset     = 3.0
)

// trackLayer has a place for each pair of tracks, which show only when marked.
func (l layout) trackLayer() trace.Layer {
	tracks := func(length int, point func(along, across float64) string) []trace.Shape {
		var cells, arrows strings.Builder
		end := float64(length) * cellSize
		for track, across := range []float64{cellSize / 2, 3 * cellSize / 2} {
			fmt.Fprintf(&cells, "M%sL%s", point(0, across), point(end, across))
			for along := 0.0; along <= end; along += cellSize {
				fmt.Fprintf(&cells, "M%sL%s", point(along, across-6), point(along, across+6))
			}
			tip, tail := -24.0, -8.0
			if track == 1 {
				tip, tail = end+24, end+8
			}
			fmt.Fprintf(&arrows, "M%sL%sL%sZ", point(tip, across), point(tail, across-9), point(tail, across+9))
		}
		return []trace.Shape{
			{Form: trace.Path, D: cells.String(), Stroke: trace.Rule, Pen: 1.5},
			{Form: trace.Path, D: arrows.String(), Fill: trace.Blue},
		}
	}
	return trace.Layer{
		Name: "tracks", First: l.slots.tracks,
		Places: []trace.Place{{X: l.left, Y: l.bottom + indexSize}, {X: l.right + indexSize, Y: l.top}},
		Looks: []trace.Look{
			{},
			{Shapes: tracks(l.width, func(along, across float64) string { return fmt.Sprintf("%g %g", along, across) })},
			{Shapes: tracks(l.height, func(along, across float64) string { return fmt.Sprintf("%g %g", across, along) })},
		},
	}
}

func (l layout) rowPackings() trace.Layer {
	layer := trace.Layer{Name: "row-packings", First: l.slots.rowPackings, GlyphWidth: l.text.glyphWidth, Grid: &trace.Grid{
		Columns: l.width, Rows: 2, X: l.left, Y: l.bottom + indexSize, Size: cellSize,
		TextX: l.text.xs, TextY: []int{l.text.bottom + 1, l.text.bottom + 2},
	}}
	layer.Looks = bars(max(l.longest, 1), func(size int, bar, label trace.Shape) trace.Look {
		return trace.Look{Shapes: []trace.Shape{bar, label}, Glyph: trace.Same(strings.Repeat("=", size*l.text.pitch-1))}
	})
	return layer
}

// columnPackings has a spare last row, which is off the text board. Without it
// the text board would leave room for the longest block to start in the last row.
func (l layout) columnPackings() trace.Layer {
	layer := trace.Layer{Name: "column-packings", First: l.slots.columnPackings, GlyphWidth: 1, Grid: &trace.Grid{
		Columns: 2, Rows: l.height + 1, X: l.right + indexSize, Y: l.top, Size: cellSize,
		TextX: []int{l.text.right + 1, l.text.right + 3}, TextY: l.text.ys,
	}}
	layer.Looks = bars(min(l.longest, l.height), func(size int, bar, label trace.Shape) trace.Look {
		bar.X, bar.Y, bar.W, bar.H, label.X, label.Y = bar.Y, bar.X, bar.H, bar.W, label.Y, label.X
		return trace.Look{Shapes: []trace.Shape{bar, label}, Glyph: trace.Same("║" + strings.Repeat("\n║", size-1))}
	})
	return layer
}

// bars returns a look for each length of block, made from a bar that lies along a row and its label.
func bars(longest int, look func(size int, bar, label trace.Shape) trace.Look) []trace.Look {
	looks := make([]trace.Look, longest+1)
	for size := 1; size <= longest; size++ {
		length := float64(size) * cellSize
		looks[size] = look(size,
			trace.Shape{
				Form: trace.Rect, X: barInset - cellSize/2, Y: -barThickness / 2, W: length - 2*barInset, H: barThickness, R: 5,
				Fill: trace.BlueTint, Stroke: trace.Blue, Pen: 2,
			},
			trace.Shape{Form: trace.Label, X: (length - cellSize) / 2, Text: strconv.Itoa(size), Size: 17, Bold: true, Fill: trace.Blue})
	}
	return looks
}
