package draw

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"fmt"
	"html"
	"image/png"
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
	out.printf(`<svg class="%s" aria-hidden="true" viewBox="%s %[2]s %s %[3]s">`, class, Num(-piece.Size/2-1), Num(piece.Size+2))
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
	return opening(p.book.Header().View, label) + p.content(scene) + "</svg>"
}

// Defs returns the parts that the boards drawn so far share.
func (p *Painter) Defs() string {
	return `<svg class="board defs" aria-hidden="true" width="0" height="0"><defs>` + p.defs.String() + "</defs></svg>"
}

func opening(view *trace.View, label string) string {
	return fmt.Sprintf(`<svg class="board" role="img" aria-label="%s" viewBox="%d %[2]d %s %s">`,
		Escape(label), -margin, Num(view.Width+2*margin), Num(view.Height+2*margin))
}

func (p *Painter) content(scene Scene) string {
	view := p.book.Header().View
	var out canvas
	out.shape(trace.Shape{Form: trace.Rect, X: -margin, Y: -margin, W: view.Width + 2*margin, H: view.Height + 2*margin, R: margin, Fill: trace.Paper})
	drawScene(pageSurface{&out, p, &crowd{}}, p.book, scene, Bounds(view))
	return out.String()
}

// pageSurface draws a board as markup with classes, sharing what its painter shares.
type pageSurface struct {
	*canvas
	painter *Painter
	crowd   *crowd
}

func (p pageSurface) scenery(name string, shapes []trace.Shape) {
	if p.painter.prefix == "" || len(shapes) == 0 {
		p.shapes(shapes)
		return
	}
	p.printf(`<use href="#%s"/>`, p.painter.define(groupDefinition, name, shapes))
}

func (p pageSurface) look(l placedLook) {
	if l.repeats && p.painter.prefix != "" {
		if p.painter.book.Header().View.Layers[l.layer].Len() > crowdedLayer {
			p.crowd.add(l)
		} else {
			p.use(l)
		}
		return
	}
	class := string(l.emphasis)
	if l.tone != "" {
		class += " t-" + l.tone
	}
	p.printf(`<g%s transform="translate(%s %s)">`, classAttribute(class), Num(l.place.X), Num(l.place.Y))
	p.shapes(l.shapes)
	p.printf("</g>")
}

func (p pageSurface) use(l placedLook) {
	id := p.painter.define(groupDefinition, fmt.Sprintf("%d-%d", l.layer, l.value), l.shapes)
	p.printf(`<use href="#%s" x="%s" y="%s"/>`, id, Num(l.place.X), Num(l.place.Y))
}

func (p pageSurface) pixels(layer *trace.Layer, board []int) {
	box, picture := pixelsOf(layer, board, Theme{})
	if picture == nil {
		return
	}
	if layer.First == 0 { // the pixels are for light paper, whatever the page's theme
		p.shape(trace.Shape{Form: trace.Rect, X: box.X, Y: box.Y, W: box.W, H: box.H, Fill: trace.White})
	}
	var encoded bytes.Buffer
	_ = png.Encode(&encoded, picture) // the picture is not empty, and a buffer takes every write
	p.printf(`<image x="%s" y="%s" width="%s" height="%s" href="data:image/png;base64,%s"/>`,
		Num(box.X), Num(box.Y), Num(box.W), Num(box.H), base64.StdEncoding.EncodeToString(encoded.Bytes()))
}

func (p pageSurface) evidence(e evidence) {
	class := string(e.part) + " t-" + e.tone
	if e.wide {
		class += " wide"
	}
	attributes := classAttribute(class)
	if e.Pen > 0 {
		attributes += ` stroke-width="` + Num(e.Pen) + `"`
	}
	if dash := e.dash(); dash[1] > 0 {
		attributes += ` stroke-dasharray="` + Num(dash[0]) + " " + Num(dash[1]) + `"`
	}
	if e.x != 0 || e.y != 0 {
		attributes += ` transform="translate(` + Num(e.x) + " " + Num(e.y) + `)"`
	}
	p.printf("%s", Element(e.Shape, attributes))
}

// definition is an element that holds shared shapes.
type definition struct{ tag, attributes string }

var (
	groupDefinition  = definition{tag: "g"}
	markerDefinition = definition{"marker", ` markerUnits="userSpaceOnUse" overflow="visible"`}
)

func (p *Painter) define(as definition, name string, shapes []trace.Shape) (id string) {
	if id = p.prefix + "-" + name; !p.shared[id] {
		p.shared[id] = true
		p.defs.printf(`<%s id="%s"%s>`, as.tag, id, as.attributes)
		p.defs.shapes(shapes)
		p.defs.printf("</%s>", as.tag)
	}
	return id
}

// canvas gathers SVG markup.
type canvas struct{ strings.Builder }

func (c *canvas) printf(format string, args ...any) { fmt.Fprintf(c, format, args...) }

func (c *canvas) shapes(shapes []trace.Shape) {
	for _, s := range shapes {
		c.shape(s)
	}
}

// baselineDrop, times a label's size, centres digits and capitals on their Y.
// Browsers and image viewers disagree about dominant-baseline.
const baselineDrop = 0.35

// onBaseline returns a label with its Y moved from its middle to its baseline, and in ink unless it has a colour.
func onBaseline(label trace.Shape) trace.Shape {
	label.Y, label.Fill = label.Y+baselineDrop*label.Size, cmp.Or(label.Fill, trace.Ink)
	return label
}

func (c *canvas) shape(s trace.Shape) {
	if s.Form == trace.Label {
		s = onBaseline(s)
	}
	paint := classAttribute(paintClasses(s))
	if s.Stroke != "" && s.Pen > 0 {
		paint += ` stroke-width="` + Num(s.Pen) + `"`
	}
	c.WriteString(Element(s, paint))
}

// Element returns the SVG element of a shape, with attributes for its paint. A label's Y is its baseline.
func Element(s trace.Shape, paint string) string {
	switch s.Form {
	case trace.Rect:
		if s.R > 0 {
			paint += ` rx="` + Num(s.R) + `"`
		}
		return fmt.Sprintf(`<rect%s x="%s" y="%s" width="%s" height="%s"/>`, paint, Num(s.X), Num(s.Y), Num(s.W), Num(s.H))
	case trace.Circle:
		return fmt.Sprintf(`<circle%s cx="%s" cy="%s" r="%s"/>`, paint, Num(s.X), Num(s.Y), Num(s.R))
	case trace.Path:
		return fmt.Sprintf(`<path%s d="%s"/>`, paint, s.D)
	case trace.Label:
		return fmt.Sprintf(`<text%s x="%s" y="%s" font-size="%s">%s</text>`, paint, Num(s.X), Num(s.Y), Num(s.Size), Escape(s.Text))
	}
	return ""
}

func paintClasses(s trace.Shape) string {
	var classes []string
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

// Num writes a number for SVG, to two places.
func Num(n float64) string { return strconv.FormatFloat(math.Round(n*100)/100+0, 'f', -1, 64) }

// Escape makes text safe in HTML and in XML, which cannot hold control characters at all.
func Escape(text string) string {
	return html.EscapeString(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == 0xfffe || r == 0xffff {
			return ' '
		}
		return r
	}, text))
}
