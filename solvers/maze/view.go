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
	cells := trace.Layer{Name: "cells", Grid: new(layout), PlaceType: "place", ValueType: "state", Looks: m.cellLooks(), GlyphWidth: 1}
	v.Backdrop = append(v.Backdrop, m.axes(edge, zoom)...)
	v.Text = m.layOutText(&cells)
	v.Layers = []trace.Layer{cells}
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
			manhattan: {EN: "adding the two", TR: "bu ikisini toplamak"},
			octile:    {EN: "going diagonally and then straight", TR: "önce çapraz, sonra düz gitmek"},
			euclidean: {EN: "a straight line", TR: "kuş uçuşu gitmek"},
			zero:      {EN: "not guessing at all", TR: "hiç tahmin yürütmemek"},
		}},
		"result": {
			Fields: []trace.Arg{{Name: "goal", Type: "cell", Role: trace.Subject}, {Name: "moves"}, {Name: "cost", Type: "cost"}},
			Template: trace.Text{
				EN: "The path to {goal} takes {moves} {moves|move|moves} and costs {cost}.",
				TR: "{goal} hücresine giden yol {moves} hamle sürüyor; maliyeti {cost}.",
			},
		},
	}
}

// scoreMeaning is the legend of a frontier cell that shows a number.
type scoreMeaning struct{ exact, rounded trace.Text }

var movesMeaning = scoreMeaning{
	exact: trace.Text{
		EN: "on the frontier: found, but not yet visited; a number on it is its moves from the start",
		TR: "sınırda: bulundu ama henüz uğranmadı; üzerindeki sayı, başlangıca kaç hamle uzak olduğu",
	},
	rounded: trace.Text{
		EN: "on the frontier: found, but not yet visited; a number on it is its moves from the start, rounded",
		TR: "sınırda: bulundu ama henüz uğranmadı; üzerindeki sayı, başlangıca kaç hamle uzak olduğu (yuvarlanmış)",
	},
}

var scoreMeanings = map[string]scoreMeaning{
	"bfs": movesMeaning, "dfs": movesMeaning,
	"astar": {
		exact: trace.Text{
			EN: "on the frontier: found, but not yet visited; a number on it is its total, walked + estimated",
			TR: "sınırda: bulundu ama henüz uğranmadı; üzerindeki sayı, yürünen + tahmin toplamı",
		},
		rounded: trace.Text{
			EN: "on the frontier: found, but not yet visited; a number on it is its total, walked + estimated, rounded",
			TR: "sınırda: bulundu ama henüz uğranmadı; üzerindeki sayı, yürünen + tahmin toplamı (yuvarlanmış)",
		},
	},
	"dijkstra": {
		exact: trace.Text{
			EN: "on the frontier: found, but not yet visited; a number on it is what it costs to walk there",
			TR: "sınırda: bulundu ama henüz uğranmadı; üzerindeki sayı, oraya yürümenin maliyeti",
		},
		rounded: trace.Text{
			EN: "on the frontier: found, but not yet visited; a number on it is what it costs to walk there, rounded",
			TR: "sınırda: bulundu ama henüz uğranmadı; üzerindeki sayı, oraya yürümenin maliyeti (yuvarlanmış)",
		},
	},
	"greedy": {
		exact: trace.Text{
			EN: "on the frontier: found, but not yet visited; a number on it is its estimate",
			TR: "sınırda: bulundu ama henüz uğranmadı; üzerindeki sayı, tahmini",
		},
		rounded: trace.Text{
			EN: "on the frontier: found, but not yet visited; a number on it is its estimate, rounded",
			TR: "sınırda: bulundu ama henüz uğranmadı; üzerindeki sayı, tahmini (yuvarlanmış)",
		},
	},
}

func (m *maze) legend(strategy string) []trace.LegendEntry {
	onFrontier := trace.Text{EN: "on the frontier: found, but not yet visited", TR: "sınırda: bulundu ama henüz uğranmadı"}
	if score, ok := scoreMeanings[strategy]; ok && m.isDetailed() {
		if onFrontier = score.exact; m.unit > 1 {
			onFrontier = score.rounded
		}
	}
	legend := []trace.LegendEntry{
		{Layer: "ends", Value: startBadge, Meaning: trace.Text{EN: "the start", TR: "başlangıç"}},
		{Layer: "ends", Value: goalBadge, Meaning: trace.Text{EN: "a goal", TR: "hedef"}},
		{Layer: "cells", Value: waiting + int(left), Meaning: onFrontier},
		{Layer: "cells", Value: visited + int(left), Meaning: trace.Text{
			EN: "visited; the arrow points to the cell that it was reached from", TR: "uğrandı; ok, buraya hangi hücreden gelindiğini gösterir",
		}},
		{Layer: "cells", Value: walked + int(right), Meaning: trace.Text{EN: "the path", TR: "yol"}},
	}
	if m.isRough() {
		legend = append(legend, trace.LegendEntry{Layer: "cells", Value: int(slices.Max(m.costs)), Meaning: trace.Text{
			EN: "rough ground, with the cost of entering it", TR: "engebeli zemin ve oraya girmenin maliyeti",
		}})
	}
	return legend
}
