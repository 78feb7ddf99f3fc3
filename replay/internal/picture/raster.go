package picture

import (
	"image"
	"image/color"
	"math"

	"github.com/fogleman/gg"
	xdraw "golang.org/x/image/draw"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/draw"
)

// raster is the medium of PNG and GIF. It does not crop its panes.
type raster struct {
	stopped func() error // once it returns an error, nothing more is drawn
	image   *image.RGBA
	gg      *gg.Context
	to      transform
	paths   map[string]path
}

// transform takes a point to its pixel.
type transform struct{ x, y, scale float64 }

func (t transform) then(x, y, scale float64) transform {
	return transform{t.x + x*t.scale, t.y + y*t.scale, t.scale * scale}
}

// farthest bounds every coordinate, in pixels, since a view may hold any number and a curve costs its length.
const farthest = 4000

func (t transform) apply(p point) (x, y float64) {
	bound := func(n float64) float64 {
		if math.IsNaN(n) {
			return 0
		}
		return min(max(n, -farthest), farthest)
	}
	return bound(t.x + p.x*t.scale), bound(t.y + p.y*t.scale)
}

// pixels returns the whole pixels nearest to a box, so that no seam shows between neighbours.
func (t transform) pixels(box draw.Box) image.Rectangle {
	left, top := t.apply(point{box.X, box.Y})
	right, bottom := t.apply(point{box.X + box.W, box.Y + box.H})
	round := func(n float64) int { return int(math.Floor(n + 0.501)) }
	return image.Rect(round(left), round(top), round(right), round(bottom))
}

func newRaster(stopped func() error, s sheet, zoom float64) *raster {
	to := transform{scale: zoom}
	picture := image.NewRGBA(to.pixels(draw.Box{W: s.width, H: s.height}))
	return &raster{stopped, picture, gg.NewContextForRGBA(picture), to, map[string]path{}}
}

func (r *raster) pane(p pane, paint func()) {
	outer := r.to
	r.to = outer.then(p.x, p.y, p.scale).then(-p.window.X, -p.window.Y, 1)
	paint()
	r.to = outer
}

// Figures implements [draw.Canvas].
func (r *raster) Figures(x, y float64, figures ...draw.Figure) {
	for _, f := range figures {
		if r.stopped() == nil {
			r.figure(r.to.then(x, y, 1), f)
		}
	}
}

func (r *raster) figure(to transform, f draw.Figure) {
	s := f.Shape
	r.gg.SetFillRuleEvenOdd()
	switch s.Form {
	case trace.Rect:
		box := draw.Box{X: s.X, Y: s.Y, W: s.W, H: s.H}
		if isPlainBox(f) {
			xdraw.Draw(r.image, to.pixels(box), image.NewUniform(f.Fill), image.Point{}, xdraw.Over)
			return
		}
		r.trace(to, roundedBox(box, s.R))
	case trace.Circle:
		r.trace(to, roundedBox(draw.Box{X: s.X - s.R, Y: s.Y - s.R, W: 2 * s.R, H: 2 * s.R}, s.R))
	case trace.Path:
		if _, known := r.paths[s.D]; !known {
			r.paths[s.D] = parsePath(s.D)
		}
		r.trace(to, r.paths[s.D])
	case trace.Label:
		if !s.Left {
			s.X -= measure(s.Text, s.Bold) * s.Size / 2
		}
		r.letters(to.then(s.X, s.Y, s.Size), s.Text, s.Bold)
	}
	r.fill(f.Fill)
	if f.Stroke.A > 0 && s.Pen > 0 {
		r.gg.SetColor(f.Stroke)
		r.gg.SetLineWidth(min(s.Pen*to.scale, farthest))
		r.gg.SetDash()
		if f.Dash[1]*to.scale >= 1 {
			r.gg.SetDash(max(f.Dash[0]*to.scale, 0.3), f.Dash[1]*to.scale) // gg drops a shorter dash
		}
		r.gg.StrokePreserve()
	}
	r.gg.ClearPath()
}

// isPlainBox reports whether a figure is a rectangle with square corners and no line.
func isPlainBox(f draw.Figure) bool {
	return f.Shape.Form == trace.Rect && f.Shape.R == 0 && f.Stroke.A == 0
}

func (r *raster) fill(colour color.NRGBA) {
	if colour.A > 0 {
		r.gg.SetColor(colour)
		r.gg.FillPreserve()
	}
}

// trace adds to the path that is painted next.
func (r *raster) trace(to transform, p path) {
	for _, s := range p {
		x0, y0 := to.apply(s.points[0])
		x1, y1 := to.apply(s.points[1])
		x2, y2 := to.apply(s.points[2])
		switch s.op {
		case 'M':
			r.gg.MoveTo(x0, y0)
		case 'L':
			r.gg.LineTo(x0, y0)
		case 'Q':
			r.gg.QuadraticTo(x0, y0, x1, y1)
		case 'C':
			r.gg.CubicTo(x0, y0, x1, y1, x2, y2)
		case 'Z':
			r.gg.ClosePath()
		}
	}
}

// letters traces a text whose unit is the em, and returns where it ends.
func (r *raster) letters(to transform, text string, bold bool) transform {
	r.gg.SetFillRuleWinding()
	for _, char := range text {
		g := glyphOf(char, bold)
		r.trace(to, g.outline)
		to = to.then(g.advance, 0, 1)
	}
	return to
}

func (r *raster) text(x, y, size float64, line []span) {
	to := r.to.then(x, y, size)
	for _, s := range line {
		to = r.letters(to, s.text, s.bold)
		r.fill(s.colour)
		r.gg.ClearPath()
	}
}

// Pixels implements [draw.Canvas].
func (r *raster) Pixels(box draw.Box, picture *image.Paletted) {
	// The scalers are quick only from RGBA.
	source := image.NewRGBA(picture.Rect)
	xdraw.Draw(source, source.Rect, picture, image.Point{}, xdraw.Src)
	target, scaler := r.to.pixels(box), xdraw.NearestNeighbor
	if target.Dx() < 2*source.Rect.Dx() { // or walls would come out uneven, or not at all
		scaler = xdraw.BiLinear
	}
	if r.stopped() == nil {
		scaler.Scale(r.image, target, source, source.Rect, xdraw.Over, nil)
	}
}
