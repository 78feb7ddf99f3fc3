package draw

import (
	"image"
	"image/color"
	"math"
	"slices"

	"example.com/glassbox/recorder/trace"
)

// Figure is a shape with its paint worked out, for a medium that has no style sheet.
// Lines have round ends and joins, and a label's Y is its baseline.
type Figure struct {
	Shape        trace.Shape // the names of its colours do not count
	Fill, Stroke color.NRGBA
	Dash         [2]float64 // the lengths of a dash and a gap, if the line is broken
}

// Canvas is a medium that has no style sheet.
type Canvas interface {
	// Figures draws figures in order, with their origin at x, y.
	Figures(x, y float64, figures ...Figure)
	// Pixels stretches an image over a box, and keeps its pixels square.
	Pixels(box Box, picture *image.Paletted)
}

// Paint draws what a window shows of a scene, in the view's units. Whatever
// crosses the window's edge is drawn whole.
func Paint(canvas Canvas, book *trace.Book, scene Scene, theme Theme, window Box) {
	drawScene(themed{canvas, theme, window}, book, scene, window)
}

// themed is the surface of a picture. It gives the paint that board.css gives on a page.
type themed struct {
	canvas Canvas
	theme  Theme
	window Box
}

func (t themed) figure(s trace.Shape) Figure {
	if s.Form == trace.Label {
		s = onBaseline(s)
	}
	if s.Pen == 0 {
		s.Pen = 1
	}
	return Figure{Shape: s, Fill: t.theme.Colour(s.Fill), Stroke: t.theme.Colour(s.Stroke)}
}

func (t themed) scenery(_ string, shapes []trace.Shape) {
	for _, s := range shapes {
		if t.mayShow(s, 0, 0) {
			t.canvas.Figures(0, 0, t.figure(s))
		}
	}
}

// mayShow reports whether a shape with its origin at x, y can reach into the window.
func (t themed) mayShow(s trace.Shape, x, y float64) bool {
	reach := s.Pen + s.R + s.Size*float64(len(s.Text))
	return s.Form == trace.Path || t.window.Overlaps(Box{x + s.X - reach, y + s.Y - reach, s.W + 2*reach, s.H + 2*reach})
}

func (t themed) look(l placedLook) {
	if !slices.ContainsFunc(l.shapes, func(s trace.Shape) bool { return t.mayShow(s, l.place.X, l.place.Y) }) {
		return
	}
	figures := make([]Figure, len(l.shapes))
	for i, s := range l.shapes {
		f, isText := t.figure(s), s.Form == trace.Label
		switch {
		case l.emphasis == asGiven && isText:
			f.Fill, f.Shape.Bold = t.theme.Colour(trace.Ink), true
		case l.emphasis == asCandidate && isText:
			f.Fill, f.Shape.Bold = t.theme.Tone(l.tone).Text, true
		case l.emphasis == asGhost:
			opacity := 0.8
			if !isText {
				opacity *= 0.65
			} else if len(l.shapes) == 1 && s.Fill != trace.Black {
				f.Fill = t.theme.Tone(l.tone).Text
			}
			if l.tone != trace.Shown.String() {
				f.Fill, f.Stroke = faded(f.Fill, opacity), faded(f.Stroke, opacity)
			}
		}
		figures[i] = f
	}
	t.canvas.Figures(l.place.X, l.place.Y, figures...)
}

func (themed) endLayer() {}

func (t themed) pixels(layer *trace.Layer, board []int) {
	if box, picture := pixelsOf(layer, board, t.theme); picture != nil {
		t.canvas.Pixels(box, picture)
	}
}

// How opaque the inside of an outlined mark is, and of one that covers much of the board.
const (
	MarkWash = 0.16
	WideWash = 0.1
)

func (t themed) evidence(e evidence) {
	if !t.mayShow(e.Shape, e.x, e.y) {
		return
	}
	tone := t.theme.Tone(e.tone)
	f := Figure{Shape: e.Shape, Stroke: tone.Line, Dash: e.dash()}
	switch e.part {
	case outlinePart:
		wash := MarkWash
		if e.tone == trace.Tie.String() {
			wash = 0.04
		} else if e.wide {
			wash = WideWash
		}
		f.Fill = faded(tone.Line, wash)
	case ringPart:
		f.Fill = tone.Tint
	case arrowPart:
		f.Stroke = faded(tone.Line, 0.85)
	case arrowheadPart:
		f.Fill, f.Stroke = faded(tone.Line, 0.85), color.NRGBA{}
	case strikePart:
	}
	// With its position in its origin, a canvas can tell that one outline is like another.
	f.Shape.X, f.Shape.Y = 0, 0
	t.canvas.Figures(e.x+e.X, e.y+e.Y, f)
}

func faded(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(math.Round(float64(c.A) * opacity))
	return c
}
