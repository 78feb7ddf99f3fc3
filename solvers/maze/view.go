package maze

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/frontier"
)

const (
	cellSize = 40
	margin   = 28
)

func (m *maze) view(strategy string) *trace.View {
	width, height := float64(m.width*cellSize), float64(m.height*cellSize)
	// Lines and badges grow with a large maze, so that they can still be seen.
	zoom := max(1, max(width, height)/(32*cellSize))
	edge := margin * zoom
	layout := trace.Grid{Columns: m.width, Rows: m.height, X: edge, Y: edge, Size: cellSize}
	v := &trace.View{
		Width: width + 2*edge, Height: height + 2*edge, Types: m.types(), Legend: m.legend(strategy),
		Backdrop: []trace.Shape{{Form: trace.Rect, X: edge, Y: edge, W: width, H: height, Fill: trace.Paper}},
		Overlay:  []trace.Shape{{Form: trace.Rect, X: edge, Y: edge, W: width, H: height, Stroke: trace.Solid, Pen: 3 * zoom}},
	}
	if order := frontier.Orders[strategy]; order != nil {
		v.Table = order.Table("cost", trace.Column{Name: trace.Msg("column::cell"), Type: "cell"}, frontier.ParentColumn("cell"))
	}
	cells := trace.Layer{Name: "cells", Grid: new(layout), PlaceType: "place", ValueType: "state", Looks: m.cellLooks(), GlyphWidth: 1}
	v.Backdrop = append(v.Backdrop, m.axes(edge, zoom)...)
	v.Text = m.layOutText(&cells)
	v.Layers = []trace.Layer{cells}
	v.Constraints = []trace.Constraint{{Fixed: true, Value: solid, Sentence: trace.Msg("{place} is a wall, so no path can enter it.")}}
	if m.isDetailed() {
		v.Backdrop = append(v.Backdrop, m.lines(edge, func(int, int, direction) bool { return true }, trace.Rule, 1))
		v.Layers = append(v.Layers, trace.Layer{Name: "scores", First: m.scoreSlot(0), Grid: &layout, Of: "cells", Looks: scoreLooks, Numbers: true})
	}
	if m.isDetailed() && m.isRough() {
		v.Layers = append(v.Layers, trace.Layer{Name: "ground", First: m.scoreSlot(len(m.costs)), Grid: &layout, Of: "cells", Looks: groundLooks()})
	}
	if m.fences != nil {
		v.Overlay = append(v.Overlay, m.lines(edge, m.isFenced, trace.Solid, 5))
	}
	v.Layers = append(v.Layers, m.ends(&cells, zoom))
	return v
}

// axes numbers the columns and the rows, or on a large maze some of them.
func (g *grid) axes(edge, zoom float64) (labels []trace.Shape) {
	strides := []int{1, 5, 10, 50, 100}
	stride := strides[slices.IndexFunc(strides, func(stride int) bool { return float64(stride) >= zoom*0.8 })]
	for i := 0; i < max(g.width, g.height); i += stride {
		label := trace.Shape{Form: trace.Label, Text: strconv.Itoa(i), Size: 15 * zoom, Fill: trace.Muted}
		along := edge + (float64(i)+0.5)*cellSize
		if label.X, label.Y = along, edge/2; i < g.width {
			labels = append(labels, label)
		}
		if label.X, label.Y = edge/2-zoom, along; i < g.height {
			labels = append(labels, label)
		}
	}
	return labels
}

// lines draws the inner sides of the cells for which has is true, joined into runs.
func (g *grid) lines(edge float64, has func(x, y int, side direction) bool, colour trace.Colour, pen float64) trace.Shape {
	var d strings.Builder
	for _, side := range []direction{up, left} {
		dx, dy := -offsets[side].y, -offsets[side].x // along the side
		drawn := func(x, y int) bool { return x >= dy && y >= dx && g.holds(x, y) && has(x, y, side) }
		for cell := range g.costs {
			x, y := g.xy(cell)
			if !drawn(x, y) || drawn(x-dx, y-dy) {
				continue
			}
			run := 1
			for drawn(x+run*dx, y+run*dy) {
				run++
			}
			fmt.Fprintf(&d, "M%.1f %.1fl%d %d", edge+float64(x*cellSize), edge+float64(y*cellSize), run*dx*cellSize, run*dy*cellSize)
		}
	}
	return trace.Shape{Form: trace.Path, D: d.String(), Stroke: colour, Pen: pen}
}

// ends is the layer of badges on the start and the goals.
func (m *maze) ends(cells *trace.Layer, zoom float64) trace.Layer {
	layer := trace.Layer{Name: "ends", First: len(m.costs), Looks: badgeLooks(zoom), GlyphWidth: 1, Tight: cells.Tight}
	for _, cell := range slices.Concat(m.starts, m.goals) {
		place := cells.Place(cell)
		place.W, place.H = place.W*zoom, place.H*zoom
		layer.Places = append(layer.Places, place)
	}
	return layer
}

func (m *maze) types() map[string]trace.Type {
	cell := func(pattern string) trace.Type {
		return trace.Type{Pattern: trace.Same(pattern), Columns: m.width, Rows: m.height, Layer: "cells"}
	}
	cost := trace.Type{}
	if m.unit > 1 {
		cost.Scale = m.unit
	}
	return map[string]trace.Type{
		"place": cell("{x},{y}"), "cell": cell("({x},{y})"), "cost": cost, "weight": frontier.WeightType,
		"state": {Names: stateNames()}, "direction": {Names: directionNames},
		"heuristic": {Names: []trace.Text{
			manhattan: trace.Msg("adding the two"),
			octile:    trace.Msg("going diagonally and then straight"),
			euclidean: trace.Msg("a straight line"),
			zero:      trace.Msg("not guessing at all"),
		}},
		"result": {
			Fields:   []trace.Arg{{Name: "goal", Type: "cell", Role: trace.Subject}, {Name: "moves"}, {Name: "cost", Type: "cost"}},
			Template: trace.Msg("The path to {goal} takes {moves} {moves|move|moves} and costs {cost}."),
		},
	}
}

// scoreMeaning is the legend of a frontier cell that shows a number.
type scoreMeaning struct{ exact, rounded trace.Text }

var movesMeaning = scoreMeaning{
	exact:   trace.Msg("on the frontier: found, but not yet visited; a number on it is its moves from the start"),
	rounded: trace.Msg("on the frontier: found, but not yet visited; a number on it is its moves from the start, rounded"),
}

var scoreMeanings = map[string]scoreMeaning{
	"bfs": movesMeaning, "dfs": movesMeaning,
	"astar": {
		exact:   trace.Msg("on the frontier: found, but not yet visited; a number on it is its total, walked + estimated"),
		rounded: trace.Msg("on the frontier: found, but not yet visited; a number on it is its total, walked + estimated, rounded"),
	},
	"dijkstra": {
		exact:   trace.Msg("on the frontier: found, but not yet visited; a number on it is what it costs to walk there"),
		rounded: trace.Msg("on the frontier: found, but not yet visited; a number on it is what it costs to walk there, rounded"),
	},
	"greedy": {
		exact:   trace.Msg("on the frontier: found, but not yet visited; a number on it is its estimate"),
		rounded: trace.Msg("on the frontier: found, but not yet visited; a number on it is its estimate, rounded"),
	},
}

func (m *maze) legend(strategy string) []trace.LegendEntry {
	onFrontier := trace.Msg("on the frontier: found, but not yet visited")
	if score, ok := scoreMeanings[strategy]; ok && m.isDetailed() {
		if onFrontier = score.exact; m.unit > 1 {
			onFrontier = score.rounded
		}
	}
	legend := []trace.LegendEntry{
		{Layer: "ends", Value: startBadge, Meaning: trace.Msg("the start")},
		{Layer: "ends", Value: goalBadge, Meaning: trace.Msg("a goal")},
		{Layer: "cells", Value: waiting + int(left), Meaning: onFrontier},
		{Layer: "cells", Value: visited + int(left), Meaning: trace.Msg("visited; the arrow points to the cell that it was reached from")},
		{Layer: "cells", Value: walked + int(right), Meaning: trace.Msg("the path")},
	}
	if m.isRough() {
		legend = append(legend, trace.LegendEntry{Layer: "cells", Value: int(slices.Max(m.costs)), Meaning: trace.Msg("rough ground, with the cost of entering it")})
	}
	return legend
}
