package maze

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/glassbox/recorder/trace"
)

var directionNames = []trace.Text{
	trace.Msg("up"), trace.Msg("right"), trace.Msg("down"), trace.Msg("left"),
	trace.Msg("up-right"), trace.Msg("down-right"), trace.Msg("down-left"), trace.Msg("up-left"),
}

// stateNames words what a cell's slot holds.
func stateNames() []trace.Text {
	names := []trace.Text{unseen: trace.Msg("open"), solid: trace.Msg("wall")}
	for cost := len(names); cost < sealed; cost++ {
		names = append(names, trace.Msgf("rough ground, cost %d", cost))
	}
	names = append(names, trace.Msg("sealed off"))
	for _, state := range []trace.Text{trace.Msg("frontier"), trace.Msg("visited"), trace.Msg("path")} {
		for _, arrow := range arrowGlyphs[:nowhere] {
			names = append(names, trace.Msgf("%s %c", state, arrow))
		}
		names = append(names, state)
	}
	return names
}

var arrowGlyphs = []rune("↑→↓←↗↘↙↖•")

// Outlines that point right, as pairs of coordinates.
var (
	arrowOutline = []float64{-10, -1.6, 2, -1.6, 2, -6, 11, 0, 2, 6, 2, 1.6, -10, 1.6}
	boldOutline  = []float64{-10, -3, 1, -3, 1, -9, 12, 0, 1, 9, 1, 3, -10, 3}
	tickOutline  = []float64{13, -5, 19, 0, 13, 5}
)

// pointing turns an outline to a direction. It draws nothing for nowhere.
func pointing(outline []float64, d direction, colour trace.Colour) []trace.Shape {
	if d == nowhere {
		return nil
	}
	sin, cos := math.Sincos(math.Atan2(float64(offsets[d].y), float64(offsets[d].x)))
	var points []string
	for i := 0; i < len(outline); i += 2 {
		x, y := outline[i], outline[i+1]
		points = append(points, fmt.Sprintf("%.1f %.1f", x*cos-y*sin, x*sin+y*cos))
	}
	return []trace.Shape{{Form: trace.Path, D: "M" + strings.Join(points, "L") + "Z", Fill: colour}}
}

// square fills a cell but for a border of the given width.
func square(fill trace.Colour, border float64) trace.Shape {
	return trace.Shape{Form: trace.Rect, X: border - cellSize/2, Y: border - cellSize/2, W: cellSize - 2*border, H: cellSize - 2*border, Fill: fill}
}

func look(glyph string, first trace.Shape, rest ...trace.Shape) trace.Look {
	return trace.Look{Glyph: trace.Same(glyph), Shapes: append([]trace.Shape{first}, rest...)}
}

// maxOutlinedCells is the largest grid that is drawn with shapes. Past it a cell is one pixel of its first fill.
const maxOutlinedCells = 10_000

func (g *grid) cellLooks() []trace.Look {
	looks := make([]trace.Look, walked+int(nowhere)+1)
	looks[unseen] = trace.Look{Glyph: trace.Same("·")}
	looks[solid] = look("█", square(trace.Solid, -0.5)) // the overlap hides the seams between walls
	for cost := solid + 1; cost < sealed; cost++ {
		looks[cost] = look(strconv.Itoa(cost), square(trace.PlumTint, 0.5), costLabel(cost))
	}
	looks[sealed] = look("×", square(trace.RedTint, 0.5), trace.Shape{Form: trace.Path, D: "M-7 -7L7 7M-7 7L7 -7", Stroke: trace.Red, Pen: 2.5})

	rim := square(trace.AmberTint, 2)
	rim.R, rim.Stroke, rim.Pen = 7, trace.Amber, 2
	// The path is a string of beads, so that in greyscale it is not taken for a wall.
	path := []trace.Shape{square(trace.GreenTint, 0), {Form: trace.Circle, R: 16, Fill: trace.Green}}
	if !g.isDetailed() { // beads are lost at this size, so the walls give way instead
		path = []trace.Shape{square(trace.Green, 0)}
		looks[solid].Shapes[0].Fill = trace.Rule
	}
	if len(g.costs) > maxOutlinedCells {
		rim = square(trace.Blue, 0.5)
	}
	for d := range nowhere + 1 {
		looks[waiting+int(d)] = look("○", rim, pointing(tickOutline, d, trace.Ink)...)
		looks[visited+int(d)] = look(string(arrowGlyphs[d]), square(trace.BlueTint, 0.5), pointing(arrowOutline, d, trace.Blue)...)
		looks[walked+int(d)] = look("●", path[0], slices.Concat(path[1:], pointing(boldOutline, d, trace.Paper))...)
	}
	return looks
}

var scoreLooks = []trace.Look{{}, {Shapes: []trace.Shape{{Form: trace.Label, Text: "#", Size: 17, Bold: true, Fill: trace.Ink}}}}

func costLabel(cost int) trace.Shape {
	return trace.Shape{Form: trace.Label, X: 13, Y: 12.5, Text: strconv.Itoa(cost), Size: 14, Bold: true, Fill: trace.Ink}
}

// groundLooks keep the cost of rough ground in sight, in a corner, whatever the search draws there.
func groundLooks() []trace.Look {
	looks := make([]trace.Look, sealed)
	for cost := solid + 1; cost < sealed; cost++ {
		looks[cost] = look("", trace.Shape{Form: trace.Path, D: "M19.5 5H10Q6 5 6 9V19.5H19.5Z", Fill: trace.PlumTint}, costLabel(cost))
	}
	return looks
}

func badgeLooks(zoom float64) []trace.Look {
	letter := func(text string, colour trace.Colour) trace.Shape {
		return trace.Shape{Form: trace.Label, Text: text, Size: 19 * zoom, Bold: true, Fill: colour}
	}
	disc := func(fill, stroke trace.Colour) trace.Shape {
		return trace.Shape{Form: trace.Circle, R: 14 * zoom, Fill: fill, Stroke: stroke, Pen: 2 * zoom}
	}
	return []trace.Look{
		startBadge: look("S", disc(trace.Paper, trace.Ink), letter("S", trace.Ink)),
		goalBadge:  look("G", disc(trace.Ink, trace.Paper), letter("G", trace.Paper)),
	}
}
