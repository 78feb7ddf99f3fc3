package draw

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"example.com/glassbox/recorder/trace"
)

// dashes gives the tones whose outline is broken, as multiples of the pen's width,
// so that no two are told apart by colour alone.
var dashes = map[string][2]float64{
	"reject": {0.1, 1.8}, "undo": {2.4, 1.8}, "suppose": {2.4, 1.8}, "tie": {0.1, 2.6}, "weak-link": {1.6, 2.2},
}

// part is one sort of thing that marks are drawn with. Each is also a class in board.css.
type part string

const (
	outlinePart   part = "mark"
	ringPart      part = "ring"
	strikePart    part = "strike"
	arrowPart     part = "arrow"
	arrowheadPart part = "arrowhead"
)

// evidence is one shape of a mark, with its origin at x, y. Its part and its tone decide its paint.
type evidence struct {
	trace.Shape
	x, y float64
	part part
	tone string
	wide bool // it covers much of the board, so its wash is paler
}

// dash returns the lengths of a dash and a gap, which are 0 for an unbroken line.
func (e evidence) dash() (lengths [2]float64) {
	if e.part == outlinePart || e.part == arrowPart {
		lengths = [2]float64{dashes[e.tone][0] * e.Pen, dashes[e.tone][1] * e.Pen}
	}
	return lengths
}

// marker draws marks.
type marker struct {
	out    surface
	view   *trace.View
	across float64 // the longer side of what is in sight
}

// spot is where a mark points: a place, or one candidate within it.
type spot struct {
	trace.Mark
	layer     *trace.Layer
	place     trace.Place
	x, y, r   float64
	candidate []trace.Shape
}

func locate(view *trace.View, m trace.Mark) (spot, bool) {
	layer := view.LayerAt(m.Slot)
	if layer == nil {
		return spot{}, false
	}
	place := layer.Place(m.Slot - layer.First)
	s := spot{Mark: m, layer: layer, place: place, x: place.X, y: place.Y, r: min(place.W, place.H) / 4}
	if shapes := lookOf(layer, m.Value).Shapes; layer.Bits && len(shapes) > 0 {
		s.x, s.y, s.r, s.candidate = place.X+shapes[0].X, place.Y+shapes[0].Y, shapes[0].Size*0.62, shapes
	}
	return s, true
}

// marks draws outlines, with the subject's on top, then arrows, then candidates.
func (k marker) marks(scene Scene) {
	var spots []spot
	for _, m := range scene.Marks {
		if s, ok := locate(k.view, m); ok {
			spots = append(spots, s)
		}
	}
	outlined := map[int]bool{}
	var outlines []spot
	for _, role := range []trace.Role{trace.Subject, trace.Clash, trace.Because, trace.Removed, trace.Tie} {
		for _, s := range spots {
			if s.Role == role && s.candidate == nil && !outlined[s.Slot] {
				outlined[s.Slot], outlines = true, append(outlines, s)
			}
		}
	}
	for _, s := range slices.Backward(outlines) {
		k.outline(s, scene.Tone(s.Mark))
	}
	for i, s := range spots {
		if i > 0 && (s.Role == trace.Link || s.Role == trace.WeakLink) {
			k.arrow(spots[i-1], s)
		}
	}
	for _, s := range spots {
		// Evidence given as cells times digits may name candidates that are not there.
		if s.candidate != nil && (hasBit(scene.Board[s.Slot], s.Value) || s.Role != trace.Because && s.Role != trace.Tie) {
			k.candidate(s, scene.Tone(s.Mark))
		}
	}
}

// pen returns the width of a mark's line, which on a vast board is set by the board.
func (k marker) pen(place trace.Place) float64 {
	return max(min(place.W, place.H, 48)/16, k.across/260)
}

func (k marker) outline(s spot, tone string) {
	width, p := k.pen(s.place), s.place
	if s.Role != trace.Subject && s.Role != trace.Clash {
		width *= 0.6
	}
	e := evidence{part: outlinePart, tone: tone, wide: p.W*p.H > k.view.Width*k.view.Height/14}
	switch outline := cmp.Or(p.Outline, s.layer.Outline); {
	case min(p.W, p.H) < 3*width && max(p.W, p.H) < 6*width: // too small to see, so ring it
		e.Shape = trace.Shape{Form: trace.Circle, X: p.X, Y: p.Y, R: 3 * width}
	case outline != "":
		e.Shape, e.x, e.y = trace.Shape{Form: trace.Path, D: outline}, p.X, p.Y
	default:
		inset := min(width/2+0.5, min(p.W, p.H)/4)
		e.Shape = trace.Shape{Form: trace.Rect, X: p.X - p.W/2 + inset, Y: p.Y - p.H/2 + inset, W: p.W - 2*inset, H: p.H - 2*inset, R: width}
	}
	e.Pen = width
	k.out.evidence(e)
}

func (k marker) candidate(s spot, tone string) {
	if s.Role == trace.From {
		tone = trace.Link.String()
	}
	if s.Role != trace.Removed && s.Role != trace.Shown {
		k.out.evidence(evidence{part: ringPart, tone: tone, Shape: trace.Shape{Form: trace.Circle, X: s.x, Y: s.y, R: s.r, Pen: s.r / 6}})
	}
	k.out.look(placedLook{place: s.place, shapes: s.candidate, emphasis: asCandidate, tone: tone})
	if s.Role == trace.Removed {
		reach := s.r * 0.75
		k.path(strikePart, trace.Removed.String(), s.r/5, "M%s %sl%s %s", s.x-reach, s.y+reach, 2*reach, -2*reach)
	}
}

// path draws path data, in which each %s stands for one of the numbers.
func (k marker) path(part part, tone string, pen float64, data string, numbers ...float64) {
	args := make([]any, len(numbers))
	for i, n := range numbers {
		args[i] = Num(n)
	}
	k.out.evidence(evidence{part: part, tone: tone, Shape: trace.Shape{Form: trace.Path, D: fmt.Sprintf(data, args...), Pen: pen}})
}

// arrowBend is how far an arrow between candidates bows, as a share of its
// length, so that it does not run through the candidates in between.
const arrowBend = 0.12

func (k marker) arrow(from, to spot) {
	dx, dy := to.x-from.x, to.y-from.y
	length := math.Hypot(dx, dy)
	if length <= from.r+to.r {
		return
	}
	width, bend := k.pen(to.place)*1.3, 0.0
	if to.candidate != nil {
		width, bend = to.r/4, arrowBend
	}
	midX, midY := from.x+dx/2-dy*bend, from.y+dy/2+dx*bend
	toward := func(s spot, distance float64) (x, y float64) {
		share := distance / math.Hypot(midX-s.x, midY-s.y)
		return s.x + (midX-s.x)*share, s.y + (midY-s.y)*share
	}
	head := min(3.4*width, length-from.r-to.r)
	startX, startY := toward(from, from.r)
	tipX, tipY := toward(to, to.r)
	endX, endY := toward(to, to.r+head)
	sideX, sideY := (tipY-endY)/2, (endX-tipX)/2
	tone := to.Role.String()
	k.path(arrowPart, tone, width, "M%s %sQ%s %s %s %s", startX, startY, midX, midY, endX, endY)
	k.path(arrowheadPart, tone, 0, "M%s %sL%s %sL%s %sZ", tipX, tipY, endX+sideX, endY+sideY, endX-sideX, endY-sideY)
}
