package kenken

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
)

const (
	cageLayer = "cages"
	// headroom is the strip at the top of each cell that is kept for a clue.
	headroom = 14.0
)

func newView(q *latin.Square) *trace.View {
	cages := cagesOf(q)
	v := latin.NewView(q.Shape, q.Symbols, headroom)
	maps.Copy(v.Types, cageTypes(q.Size, cages))
	layer := trace.Layer{Name: cageLayer, First: q.Slots()}
	var walls strings.Builder
	for _, c := range cages {
		x, y := latin.Margin+latin.CellSize*float64(c.cells[0]%q.Size), latin.Margin+latin.CellSize*float64(c.cells[0]/q.Size)
		const half = latin.CellSize / 2
		layer.Places = append(layer.Places, trace.Place{X: x + half, Y: y + half, W: latin.CellSize, H: latin.CellSize, Outline: c.outline(q.Size, -half, -half)})
		walls.WriteString(c.outline(q.Size, x, y))
		size := min(13.5, float64(80/utf8.RuneCountInString(c.clue())))
		v.Overlay = append(v.Overlay, trace.Shape{Form: trace.Label, X: x + 4.5, Y: y + 10.5, Text: c.clue(), Size: size, Left: true, Bold: true, Fill: trace.Ink})
	}
	v.Layers = append(v.Layers, layer)
	v.Overlay = append(v.Overlay, trace.Shape{Form: trace.Path, D: walls.String(), Stroke: trace.Ink, Pen: 2.5})
	drawText(v, q.Size, cages)
	return v
}

// point is a corner of a cell, counted in cells.
type point struct{ x, y int }

// outline returns a path round the cage, with the top left of its first cell at x, y.
func (c *cage) outline(size int, x, y float64) string {
	// Walk clockwise round each cell. A stretch that is walked both ways is inside the cage.
	var stretches [][2]point
	for _, cell := range c.cells {
		left, top := cell%size-c.cells[0]%size, cell/size-c.cells[0]/size
		corners := []point{{left, top}, {left + 1, top}, {left + 1, top + 1}, {left, top + 1}}
		for i, from := range corners {
			to := corners[(i+1)%4]
			if back := slices.Index(stretches, [2]point{to, from}); back >= 0 {
				stretches = slices.Delete(stretches, back, back+1)
			} else {
				stretches = append(stretches, [2]point{from, to})
			}
		}
	}
	var path strings.Builder
	for len(stretches) > 0 {
		for next, command := 0, 'M'; next >= 0; command = 'L' {
			from, to := stretches[next][0], stretches[next][1]
			fmt.Fprintf(&path, "%c%g %g", command, x+latin.CellSize*float64(from.x), y+latin.CellSize*float64(from.y))
			stretches = slices.Delete(stretches, next, next+1)
			next = slices.IndexFunc(stretches, func(s [2]point) bool { return s[0] == to })
		}
		path.WriteByte('Z')
	}
	return path.String()
}
