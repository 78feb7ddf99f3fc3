package draw

import (
	"fmt"
	"html"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/glassbox/recorder/trace"
)

// margin leaves room round a board for the outlines of marks at its edge.
const margin = 3

// SVG draws a scene for a page that has [CSS]. The label describes it to a screen reader.
func SVG(book *trace.Book, scene Scene, label string) string {
	return (&Painter{book: book}).SVG(scene, label)
}

// File draws a scene as an SVG document that stands alone.
func File(book *trace.Book, scene Scene, label string) string {
	view := book.Header().View
	scale := min(1.2, 720/max(view.Width, view.Height))
	size := fmt.Sprintf(` xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%.0f"`, view.Width*scale, view.Height*scale)
	return opening(view, size, label) + "<style>" + lightCSS() + "</style>" + (&Painter{book: book}).content(scene) + "</svg>\n"
}

// Swatch draws one look, for a legend.
func Swatch(layer *trace.Layer, value int) string {
	if layer.Len() == 0 {
		return ""
	}
	place := layer.Place(0)
	return Piece(trace.Piece{Size: max(place.W, place.H), Shapes: lookOf(layer, value).Shapes})
}

// Piece draws some shapes round the origin, as decoration that needs no label.
func Piece(piece trace.Piece) string {
	var out canvas
	class := "board piece"
	if slices.ContainsFunc(piece.Shapes, func(s trace.Shape) bool { return s.Fill == trace.Black }) {
		class += " on-square"
	}
	out.printf(`<svg class="%s" aria-hidden="true" viewBox="%s %[2]s %s %[3]s">`, class, num(-piece.Size/2-1), num(piece.Size+2))
	out.shapes(piece.Shapes)
	return out.String() + "</svg>"
}

// Painter draws many boards of one run for one page. They share their backdrop
// and their larger looks, which the page must hold once, from Defs.
type Painter struct {
	book   *trace.Book
	prefix string // of the shared parts' IDs; with none, nothing is shared
	shared map[string]bool
	defs   canvas
}

// NewPainter returns a painter whose IDs begin with prefix, which no other on the page has.
func NewPainter(book *trace.Book, prefix string) *Painter {
	return &Painter{book: book, prefix: prefix, shared: map[string]bool{}}
}

// SVG draws a scene.
func (p *Painter) SVG(scene Scene, label string) string {
	return opening(p.book.Header().View, "", label) + p.content(scene) + "</svg>"
}

// Defs returns the parts that the boards drawn so far share.
func (p *Painter) Defs() string {
	return `<svg class="board defs" aria-hidden="true" width="0" height="0"><defs>` + p.defs.String() + "</defs></svg>"
}

func opening(view *trace.View, attributes, label string) string {
	return fmt.Sprintf(`<svg class="board"%s role="img" aria-label="%s" viewBox="%d %[3]d %s %s">`,
		attributes, escape(label), -margin, num(view.Width+2*margin), num(view.Height+2*margin))
}

func (p *Painter) content(scene Scene) string {
	view := p.book.Header().View
	var out canvas
	out.shape(trace.Shape{Form: trace.Rect, X: -margin, Y: -margin, W: view.Width + 2*margin, H: view.Height + 2*margin, R: margin, Fill: trace.Paper})
	p.share(&out, "backdrop", view.Backdrop)
	ghosts := scene.ghosts(view)
	for i := range view.Layers {
		if layer := &view.Layers[i]; IsVast(layer) {
			out.raster(layer, scene.Board)
		} else {
			p.layer(&out, i, scene, ghosts)
		}
	}
	p.share(&out, "overlay", view.Overlay)
	out.marks(view, scene)
	return out.String()
}

func (p *Painter) layer(out *canvas, index int, scene Scene, ghosts map[int]trace.Mark) {
	h := p.book.Header()
	layer := &h.View.Layers[index]
	for i := range layer.Len() {
		slot := layer.First + i
		value, class := scene.Board[slot], ""
		ghost, haunted := ghosts[slot]
		switch {
		case haunted:
			value, class = ghost.Value, "ghost t-"+scene.Tone(ghost)
		case isGiven(h, layer, slot, value):
			class = "given"
		}
		shapes := lookOf(layer, value).Shapes
		if layer.Bits {
			if _, covered := ghosts[p.book.Place(slot)]; covered {
				continue
			}
			shapes, class = candidates(layer, value), ""
		}
		if class != "" || p.prefix == "" || len(shapes) == 0 || layer.Numbers && value >= len(layer.Looks)-1 {
			out.at(layer.Place(i), class, shapes)
			continue
		}
		place := layer.Place(i)
		out.printf(`<use href="#%s" x="%s" y="%s"/>`, p.define(fmt.Sprintf("%d-%d", index, value), shapes), num(place.X), num(place.Y))
	}
}

func candidates(layer *trace.Layer, set int) (shapes []trace.Shape) {
	for bit, look := range layer.Looks {
		if hasBit(set, bit) {
			shapes = append(shapes, look.Shapes...)
		}
	}
	return shapes
}

func (p *Painter) share(out *canvas, name string, shapes []trace.Shape) {
	if p.prefix == "" || len(shapes) == 0 {
		out.shapes(shapes)
		return
	}
	out.printf(`<use href="#%s"/>`, p.define(name, shapes))
}

func (p *Painter) define(name string, shapes []trace.Shape) (id string) {
	if id = p.prefix + "-" + name; !p.shared[id] {
		p.shared[id] = true
		p.defs.printf(`<g id="%s">`, id)
		p.defs.shapes(shapes)
		p.defs.printf("</g>")
	}
	return id
}

// canvas gathers SVG markup.
type canvas struct{ strings.Builder }

func (c *canvas) printf(format string, args ...any) { fmt.Fprintf(c, format, args...) }

// at draws shapes round the centre of a place.
func (c *canvas) at(place trace.Place, class string, shapes []trace.Shape) {
	if len(shapes) == 0 {
		return
	}
	c.printf(`<g%s transform="translate(%s %s)">`, classAttribute(class), num(place.X), num(place.Y))
	c.shapes(shapes)
	c.printf("</g>")
}

func (c *canvas) shapes(shapes []trace.Shape) {
	for _, s := range shapes {
		c.shape(s)
	}
}

// baselineDrop, times a label's size, centres digits and capitals on their Y.
// Browsers and image viewers disagree about dominant-baseline.
const baselineDrop = 0.35

func (c *canvas) shape(s trace.Shape) {
	paint := classAttribute(paintClasses(s))
	if s.Stroke != "" && s.Pen > 0 {
		paint += ` stroke-width="` + num(s.Pen) + `"`
	}
	switch s.Form {
	case trace.Rect:
		if s.R > 0 {
			paint += ` rx="` + num(s.R) + `"`
		}
		c.printf(`<rect%s x="%s" y="%s" width="%s" height="%s"/>`, paint, num(s.X), num(s.Y), num(s.W), num(s.H))
	case trace.Circle:
		c.printf(`<circle%s cx="%s" cy="%s" r="%s"/>`, paint, num(s.X), num(s.Y), num(s.R))
	case trace.Path:
		c.printf(`<path%s d="%s"/>`, paint, s.D)
	case trace.Label:
		c.printf(`<text%s x="%s" y="%s" font-size="%s">%s</text>`, paint, num(s.X), num(s.Y+baselineDrop*s.Size), num(s.Size), escape(s.Text))
	}
}

func paintClasses(s trace.Shape) string {
	var classes []string
	if s.Form == trace.Label && s.Fill == "" {
		s.Fill = trace.Ink
	}
	if s.Fill != "" {
		classes = append(classes, "f-"+string(s.Fill))
	}
	if s.Stroke != "" {
		classes = append(classes, "s-"+string(s.Stroke))
	}
	if s.Bold {
		classes = append(classes, "bold")
	}
	if s.Left {
		classes = append(classes, "left")
	}
	return strings.Join(classes, " ")
}

func classAttribute(class string) string {
	if class == "" {
		return ""
	}
	return ` class="` + class + `"`
}

func num(n float64) string { return strconv.FormatFloat(math.Round(n*100)/100+0, 'f', -1, 64) }

// escape makes text safe in HTML and in XML, which cannot hold control characters at all.
func escape(text string) string {
	return html.EscapeString(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == 0xfffe || r == 0xffff {
			return ' '
		}
		return r
	}, text))
}
