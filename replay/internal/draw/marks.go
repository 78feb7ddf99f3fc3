package draw

import (
	"math"
	"slices"

	"example.com/glassbox/recorder/trace"
)

// dashes gives the tones whose outline is broken, as multiples of the pen's width,
// so that no two are told apart by colour alone.
var dashes = map[string][2]float64{
	"reject": {0.1, 1.8}, "undo": {2.4, 1.8}, "suppose": {2.4, 1.8}, "tie": {0.1, 2.6}, "weak-link": {1.6, 2.2},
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
func (c *canvas) marks(view *trace.View, scene Scene) {
	var spots []spot
	for _, m := range scene.Marks {
		if s, ok := locate(view, m); ok {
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
		c.outline(view, s, scene.Tone(s.Mark))
	}
	for i, s := range spots {
		if i > 0 && (s.Role == trace.Link || s.Role == trace.WeakLink) {
			c.arrow(view, spots[i-1], s)
		}
	}
	for _, s := range spots {
		// Evidence given as cells times digits may name candidates that are not there.
		if s.candidate != nil && (hasBit(scene.Board[s.Slot], s.Value) || s.Role != trace.Because && s.Role != trace.Tie) {
			c.candidate(s, scene.Tone(s.Mark))
		}
	}
}

// pen returns the width of a mark's line, which on a vast board is set by the board.
func pen(view *trace.View, place trace.Place) float64 {
	return max(min(place.W, place.H, 48)/16, max(view.Width, view.Height)/260)
}

func (c *canvas) outline(view *trace.View, s spot, tone string) {
	width, class, p := pen(view, s.place), "mark t-"+tone, s.place
	if s.Role != trace.Subject && s.Role != trace.Clash {
		width *= 0.6
	}
	if p.W*p.H > view.Width*view.Height/14 {
		class += " wide"
	}
	outline := p.Outline
	if outline == "" {
		outline = s.layer.Outline
	}
	switch {
	case min(p.W, p.H) < 3*width && max(p.W, p.H) < 6*width: // too small to see, so ring it
		c.printf(`<circle class="%s"%s cx="%s" cy="%s" r="%s"/>`, class, stroke(width, tone), num(p.X), num(p.Y), num(3*width))
	case outline != "":
		c.printf(`<path class="%s"%s transform="translate(%s %s)" d="%s"/>`, class, stroke(width, tone), num(p.X), num(p.Y), outline)
	default:
		inset := min(width/2+0.5, min(p.W, p.H)/4)
		c.printf(`<rect class="%s"%s x="%s" y="%s" width="%s" height="%s" rx="%s"/>`, class, stroke(width, tone),
			num(p.X-p.W/2+inset), num(p.Y-p.H/2+inset), num(p.W-2*inset), num(p.H-2*inset), num(width))
	}
}

func stroke(width float64, tone string) string {
	attributes := ` stroke-width="` + num(width) + `"`
	if dash, broken := dashes[tone]; broken {
		attributes += ` stroke-dasharray="` + num(dash[0]*width) + " " + num(dash[1]*width) + `"`
	}
	return attributes
}

func (c *canvas) candidate(s spot, tone string) {
	if s.Role == trace.From {
		tone = trace.Link.String()
	}
	if s.Role != trace.Removed && s.Role != trace.Shown {
		c.printf(`<circle class="ring t-%s" stroke-width="%s" cx="%s" cy="%s" r="%s"/>`, tone, num(s.r/6), num(s.x), num(s.y), num(s.r))
	}
	c.at(s.place, "candidate t-"+tone, s.candidate)
	if s.Role == trace.Removed {
		reach := s.r * 0.75
		c.printf(`<path class="strike t-removed" stroke-width="%s" d="M%s %sl%s %s"/>`,
			num(s.r/5), num(s.x-reach), num(s.y+reach), num(2*reach), num(-2*reach))
	}
}

// arrowBend is how far an arrow between candidates bows, as a share of its
// length, so that it does not run through the candidates in between.
const arrowBend = 0.12

func (c *canvas) arrow(view *trace.View, from, to spot) {
	dx, dy := to.x-from.x, to.y-from.y
	length := math.Hypot(dx, dy)
	if length <= from.r+to.r {
		return
	}
	width, bend := pen(view, to.place)*1.3, 0.0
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
	c.printf(`<path class="arrow t-%s"%s d="M%s %sQ%s %s %s %s"/>`, tone, stroke(width, tone),
		num(startX), num(startY), num(midX), num(midY), num(endX), num(endY))
	c.printf(`<path class="arrowhead t-%s" d="M%s %sL%s %sL%s %sZ"/>`, tone,
		num(tipX), num(tipY), num(endX+sideX), num(endY+sideY), num(endX-sideX), num(endY-sideY))
}
