package sliding

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/frontier"
)

const (
	cellSize = 56
	rim      = 9
	// The goal is drawn small, to the right of the board, after an arrow.
	goalCell   = 24
	arrowWidth = 36
	textWidth  = 46
)

func (g *game) view() *trace.View {
	width, height := float64(g.columns*cellSize+2*rim), float64(g.rows*cellSize+2*rim)
	layout := &trace.Grid{Columns: g.columns, Rows: g.rows, X: rim, Y: rim, Size: cellSize}
	for column := range g.columns {
		layout.TextX = append(layout.TextX, 2+4*column)
	}
	for row := range g.rows {
		layout.TextY = append(layout.TextY, 1+row)
	}
	box := []trace.Shape{
		{Form: trace.Rect, X: 1, Y: 1, W: width - 2, H: height - 2, R: 12, Fill: trace.Solid},
		{Form: trace.Rect, X: rim - 2, Y: rim - 2, W: width - 2*rim + 4, H: height - 2*rim + 4, R: 8, Fill: trace.Paper},
	}
	return &trace.View{
		Width: width + arrowWidth + float64(g.columns*goalCell) + 2, Height: height,
		Backdrop: append(box, g.goalPicture(width, height/2)...),
		Layers:   []trace.Layer{{Name: "tiles", Grid: layout, PlaceType: "cell", ValueType: "tile", Looks: g.looks(), GlyphWidth: 2}},
		Text:     g.textBackdrop(), Types: g.types(),
	}
}

func (f *frame) looks() []trace.Look {
	const half = cellSize/2 - 2.5
	looks := make([]trace.Look, f.size())
	for tile := 1; tile < len(looks); tile++ {
		number := strconv.Itoa(tile)
		looks[tile] = trace.Look{Token: tile, Glyph: trace.Same(number), Shapes: []trace.Shape{
			{Form: trace.Rect, X: -half, Y: -half, W: 2 * half, H: 2 * half, R: 7, Fill: trace.Metal, Stroke: trace.Muted, Pen: 1.5},
			{Form: trace.Label, Text: number, Size: 28, Bold: true, Fill: trace.Ink},
		}}
	}
	return looks
}

// goalPicture draws an arrow from left, along middle, and the goal after it.
func (g *game) goalPicture(left, middle float64) []trace.Shape {
	shapes := []trace.Shape{{Form: trace.Path, D: fmt.Sprintf("M%g %gh20m-7 -7l7 7l-7 7", left+7, middle), Stroke: trace.Muted, Pen: 2}}
	for cell, tile := range g.goal {
		if tile == gap {
			continue
		}
		row, column := g.at(cell)
		x, y := left+arrowWidth+float64(column*goalCell), middle+float64((2*row-g.rows)*goalCell/2)
		shapes = append(shapes,
			trace.Shape{Form: trace.Rect, X: x + 1, Y: y + 1, W: goalCell - 2, H: goalCell - 2, R: 3, Fill: trace.Faint, Stroke: trace.Rule, Pen: 1},
			trace.Shape{Form: trace.Label, X: x + goalCell/2, Y: y + goalCell/2, Text: strconv.Itoa(int(tile)), Size: 13, Fill: trace.Muted})
	}
	return shapes
}

// textBackdrop is a box for the tiles and, if there is room, the goal beside it.
func (g *game) textBackdrop() []string {
	edge := strings.Repeat("─", 4*g.columns)
	lines := []string{"┌" + edge + "┐"}
	for tiles := range slices.Chunk(g.goal, g.columns) {
		line := "│" + strings.Repeat(" ", 4*g.columns) + "│"
		if 7*g.columns+5 <= textWidth {
			arrow := "   "
			if len(lines) == (g.rows+1)/2 {
				arrow = "  →"
			}
			line += arrow + goalRow(tiles)
		}
		lines = append(lines, line)
	}
	return append(lines, "└"+edge+"┘")
}

func goalRow(tiles []byte) string {
	var row strings.Builder
	for _, tile := range tiles {
		fmt.Fprintf(&row, "%3d", tile)
	}
	return strings.Replace(row.String(), " 0", " ·", 1)
}

func (g *game) types() map[string]trace.Type {
	tiles := []trace.Text{gap: trace.Msg("gap")}
	for tile := 1; tile < g.size(); tile++ {
		tiles = append(tiles, trace.Same(strconv.Itoa(tile)))
	}
	total := trace.Type{}
	if g.unit > 1 {
		total.Scale = g.unit
	}
	stray := []trace.Arg{{Name: "cell", Type: "cell", Role: trace.Because}, {Name: "tile", Type: "tile"}}
	return map[string]trace.Type{
		"cell": {Pattern: trace.Same("r{row}c{column}"), Columns: g.columns, Rows: g.rows, Layer: "tiles"},
		"tile": {Names: tiles}, "total": total, "weight": frontier.WeightType, "source": g.sourceType(),
		"direction": {Names: []trace.Text{
			up: trace.Msg("up"), right: trace.Msg("right"), down: trace.Msg("down"), left: trace.Msg("left"),
		}},
		"pair":  {Fields: []trace.Arg{{Name: "a", Type: "tile"}, {Name: "b", Type: "tile"}}, Template: trace.Same("{a}–{b}")},
		"pairs": {Item: "pair", Join: trace.Same(", "), Limit: 16},
		"stray": {Fields: stray, Template: trace.Same("{tile}")},
		"distance": {
			Fields:   slices.Concat(stray, []trace.Arg{{Name: "steps"}}),
			Template: trace.Msg("{steps} for tile {tile}"),
		},
		"distances": {Item: "distance", Join: trace.Msg(", "), Limit: 15},
		"group": {
			Fields:   []trace.Arg{{Name: "tiles", Type: "[]tile"}, {Name: "moves"}},
			Template: trace.Msg("{moves} for {tiles|tile|tiles} {tiles}"),
		},
		"groups": {Item: "group", Join: trace.Same("; "), Limit: 6},
		"result": {Fields: []trace.Arg{{Name: "moves"}}, Template: trace.Msg("The board is solved in {moves} {moves|move|moves}.")},
	}
}

// sourceType words the parts of an estimate, in the terms of the game's heuristic.
func (g *game) sourceType() trace.Type {
	t := trace.Type{Template: g.heuristic.source}
	if g.heuristic == patternDatabases {
		var parts []string
		for i := range g.groupCount() {
			parts = append(parts, fmt.Sprintf("{%c}", 'a'+i))
		}
		t.Template = trace.Msgf("%s from the groups' tables", strings.Join(parts, " + "))
	}
	for name := 'a'; strings.Contains(t.Template.EN, fmt.Sprintf("{%c}", name)); name++ {
		t.Fields = append(t.Fields, trace.Arg{Name: string(name)})
	}
	if g.weight != frontier.Unweighted {
		t.Template = trace.Msgf("%s, times the weight", t.Template)
	}
	return t
}
