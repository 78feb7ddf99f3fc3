package nuts

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"example.com/glassbox/recorder/trace"
)

// The drawing's measures. A nut's radius runs from its middle to a corner.
const (
	radius     = 60.0
	trayRadius = 39.0
	pitch      = radius*1.732 + 5 // between the middles of neighbours
	ringX      = 172.0
	ringY      = 188.0
	trayX      = 442.0
	trayPitch  = trayRadius*1.732 + 9
)

var placeNames = []trace.Text{trace.Msg("centre"), {EN: "1"}, {EN: "2"}, {EN: "3"}, {EN: "4"}, {EN: "5"}, {EN: "6"}}

func nutName(nut int) string { return string(rune('A' + nut)) }

func newView(s *set) *trace.View {
	v := &trace.View{
		Width: 556, Height: 2 * ringY, Backdrop: backdrop(), Text: textBackdrop(), Types: types(s), Constraints: constraints(s),
		Layers: []trace.Layer{placeLayer(s), trayLayer(s), edgeLayer()},
		Legend: []trace.LegendEntry{{Layer: "places", Value: poseOf(0, 0), Meaning: trace.Msg("a nut, with its name in the hole; unused nuts wait in the tray")}},
	}
	for nut := range count {
		shapes := nutShapes(s, poseOf(nut, 0), radius)
		shapes[0].Stroke = trace.Ink // a line to cut along
		v.Pieces = append(v.Pieces, trace.Piece{Size: 2*radius + 6, Shapes: shapes})
	}
	return v
}

func placeLayer(s *set) trace.Layer {
	// Twice round encloses nothing, so a mark leaves the nut untinted and its lit edges stand out.
	rim := strings.Repeat(hexagon(radius+1), 2)
	layer := trace.Layer{
		Name: "places", PlaceType: "named-place", RowPlaceType: "place", ValueType: "pose", Outline: rim,
		GlyphWidth: glyphWidth, Looks: []trace.Look{{}},
	}
	for place := range count {
		x, y := middleOf(place)
		column, row := textCorner(place)
		layer.Places = append(layer.Places, trace.Place{X: x, Y: y, W: 2 * radius, H: round(radius * 1.732), TextX: column, TextY: row})
	}
	for nut := range count {
		for turn := range sides {
			pose := poseOf(nut, turn)
			layer.Looks = append(layer.Looks, trace.Look{
				Shapes: nutShapes(s, pose, radius), Glyph: trace.Same(glyph(s, pose)), Token: 1 + nut, Turn: float64(60 * turn),
			})
		}
	}
	return layer
}

func trayLayer(s *set) trace.Layer {
	layer := trace.Layer{
		Name: "tray", First: firstTray, PlaceType: "nut", ValueType: "waiting", Outline: hexagon(trayRadius + 2),
		GlyphWidth: 2 + sides, Looks: []trace.Look{{}},
	}
	for nut := range count {
		x, y := trayPosition(nut)
		layer.Places = append(layer.Places, trace.Place{X: x, Y: y, W: 2 * trayRadius, H: round(trayRadius * 1.732), TextX: textTrayX, TextY: 3 + 2*nut})
		layer.Looks = append(layer.Looks, trace.Look{
			Shapes: nutShapes(s, poseOf(nut, 0), trayRadius), Token: 1 + nut,
			Glyph: trace.Same(nutName(nut) + " " + s.reading(poseOf(nut, 0), 0)),
		})
	}
	return layer
}

// edgeLayer never changes. It is there so that marks can light a nut's edge.
func edgeLayer() trace.Layer {
	layer := trace.Layer{Name: "edges", First: firstEdge, GlyphWidth: 1}
	for place := range count {
		for side := range sides {
			x, y := middleOf(place)
			dx, dy := towards(float64(side), symbolReach*radius)
			column, row := textCorner(place)
			layer.Places = append(layer.Places, trace.Place{
				X: round(x + dx), Y: round(y + dy), W: 44, H: 44, Outline: wedge(side, dx, dy),
				TextX: column + glyphSides[side].column, TextY: row + glyphSides[side].row,
			})
		}
	}
	return layer
}

// The shares of a nut's radius at which its symbols stand and its hole ends.
const (
	symbolReach = 0.63
	holeReach   = 0.29
)

// bareNut draws a hexagon with chamfered corners, and a threaded hole with the nut's name.
func bareNut(nut int, r float64) []trace.Shape {
	return []trace.Shape{
		{Form: trace.Path, D: hexagon(r), Fill: trace.Rule, Stroke: trace.Muted, Pen: round(r / 36)},
		{Form: trace.Circle, R: round(r * 0.85), Fill: trace.Metal},
		{Form: trace.Circle, R: round(r * (holeReach + 0.06)), Fill: trace.Rule},
		{Form: trace.Circle, R: round(r * holeReach), Fill: trace.Paper, Stroke: trace.Muted, Pen: round(r / 45)},
		{Form: trace.Label, Text: nutName(nut), Size: round(r * 0.36), Fill: trace.Blue, Bold: true},
	}
}

// nutShapes draws a nut, with upright symbols.
func nutShapes(s *set, pose int, r float64) []trace.Shape {
	shapes := bareNut(nutOf(pose), r)
	for side, symbol := range s.shows[pose] {
		x, y := towards(float64(side), symbolReach*r)
		shapes = append(shapes, trace.Shape{Form: trace.Label, X: x, Y: y, Text: s.symbols[symbol], Size: round(r * 0.4), Fill: trace.Ink, Bold: true})
	}
	return shapes
}

// backdrop draws a peg in each place, the numbers of the places, and the tray.
func backdrop() []trace.Shape {
	shapes := []trace.Shape{{Form: trace.Rect, X: trayX - 98, Y: 24, W: 196, H: 2*ringY - 48, R: 18, Fill: trace.Faint, Stroke: trace.Rule, Pen: 1.5}}
	for place := range count {
		x, y := middleOf(place)
		shapes = append(shapes,
			trace.Shape{Form: trace.Path, D: polygon(corners(radius-2, x, y)), Fill: trace.Faint, Stroke: trace.Rule, Pen: 1.2},
			trace.Shape{Form: trace.Circle, X: x, Y: y, R: 9, Fill: trace.Rule})
		if place != centre {
			dx, dy := towards(float64(place-1), pitch+radius*0.866+15)
			shapes = append(shapes, trace.Shape{Form: trace.Label, X: ringX + dx, Y: ringY + dy, Text: strconv.Itoa(place), Size: 17, Fill: trace.Muted})
		}
		x, y = trayPosition(place)
		shapes = append(shapes, trace.Shape{Form: trace.Path, D: polygon(corners(trayRadius-2, x, y)), Stroke: trace.Rule, Pen: 1})
	}
	return shapes
}

func middleOf(place int) (x, y float64) {
	if place != centre {
		x, y = towards(float64(place-1), pitch)
	}
	return ringX + x, ringY + y
}

// trayPosition stacks the nuts in a zigzag, so that they read downwards.
func trayPosition(nut int) (x, y float64) {
	return trayX + float64(nut%2*2-1)*(trayRadius+4), round(ringY + float64(nut-3)*trayPitch/2)
}

// towards returns the point at a distance from the origin, so many sides clockwise from the top.
func towards(side, distance float64) (x, y float64) {
	sin, cos := math.Sincos(side * math.Pi / 3)
	return round(distance * sin), round(-distance * cos)
}

// round keeps a view short, and alike on every machine. Adding 0 turns -0 into 0.
func round(f float64) float64 { return math.Round(f*10)/10 + 0 }

func hexagon(r float64) string { return polygon(corners(r, 0, 0)) }

func corners(r, x, y float64) [][2]float64 {
	var points [][2]float64
	for side := range sides {
		dx, dy := towards(float64(side)-0.5, r)
		points = append(points, [2]float64{x + dx, y + dy})
	}
	return points
}

// wedge outlines the part of a nut that belongs to one side, round its symbol at x, y.
func wedge(side int, x, y float64) string {
	outer, inner, next := corners(radius, -x, -y), corners(radius*0.44, -x, -y), (side+1)%sides
	return polygon([][2]float64{outer[side], outer[next], inner[next], inner[side]})
}

func polygon(points [][2]float64) string {
	parts := make([]string, len(points))
	for i, p := range points {
		parts[i] = fmt.Sprint(round(p[0]), round(p[1]))
	}
	return "M" + strings.Join(parts, "L") + "Z"
}
