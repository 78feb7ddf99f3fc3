package picture

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/draw"
)

// vector is the medium of SVG. It writes SVG 1.1 with its paint in attributes, since
// office programs and image libraries know little CSS.
type vector struct {
	body, defs strings.Builder
	ids        map[string]int // of the markup in defs
	current    pane
	// With markers, the places of each look gather in stamps until something else is drawn.
	markers bool
	stamps  []stamp
}

// stamp is one look and the places that have it.
type stamp struct {
	id int
	at []point
}

func (s sheet) svg(scene draw.Scene, c caption, label string) string {
	v := &vector{ids: map[string]int{}, markers: s.forBrowser}
	s.draw(v, scene, c)
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="%[1]s" height="%[2]s" viewBox="0 0 %[1]s %[2]s">`+
		`<title>%s</title>`+
		`<g fill="none" fill-rule="evenodd" stroke-linecap="round" stroke-linejoin="round" text-anchor="middle" font-family="Arial, Helvetica, 'Liberation Sans', sans-serif"><defs>%s</defs>%s</g></svg>`+"\n",
		draw.Num(s.width), draw.Num(s.height), draw.Escape(label), &v.defs, &v.body)
}

// define puts an element in the defs once, and returns its number.
func (v *vector) define(tag, attributes, content string) int {
	id, known := v.ids[content]
	if !known {
		id = len(v.ids)
		v.ids[content] = id
		fmt.Fprintf(&v.defs, `<%s id="p%d"%s>%s</%[1]s>`, tag, id, attributes, content)
	}
	return id
}

func (v *vector) pane(p pane, paint func()) {
	clip := ""
	if p.cropped {
		clip = fmt.Sprintf(` clip-path="url(#p%d)"`, v.define("clipPath", "", draw.Element(rectangle(p.window, color.NRGBA{}).Shape, "")))
	}
	fmt.Fprintf(&v.body, `<g transform="translate(%s %s) scale(%.6f)"%s>`, draw.Num(p.x-p.window.X*p.scale), draw.Num(p.y-p.window.Y*p.scale), p.scale, clip)
	v.current = p
	paint()
	v.flush()
	v.current = pane{}
	v.body.WriteString("</g>")
}

// Figures implements [draw.Canvas].
func (v *vector) Figures(x, y float64, figures ...draw.Figure) {
	placed := x != 0 || y != 0
	var markup strings.Builder
	for _, f := range figures {
		if v.current.cropped && !placed && f.Shape.Form == trace.Path {
			if f.Shape.D = parsePath(f.Shape.D).within(v.current.window, f.Shape.Pen); f.Shape.D == "" {
				continue
			}
		}
		markup.WriteString(draw.Element(f.Shape, attributes(f)))
	}
	if !placed {
		v.flush()
		v.body.WriteString(markup.String())
		return
	}
	id := v.define("g", "", markup.String())
	if i := slices.IndexFunc(v.stamps, func(s stamp) bool { return s.id == id }); i >= 0 {
		v.stamps[i].at = append(v.stamps[i].at, point{x, y})
	} else {
		v.stamps = append(v.stamps, stamp{id, []point{{x, y}}})
	}
	if !v.markers {
		v.flush()
	}
}

// flush writes the stamps. One with many places is a marker at each corner of an unseen line.
func (v *vector) flush() {
	const many = 6
	for _, s := range v.stamps {
		if len(s.at) < many {
			for _, p := range s.at {
				fmt.Fprintf(&v.body, `<use xlink:href="#p%d" x="%s" y="%s"/>`, s.id, draw.Num(p.x), draw.Num(p.y))
			}
			continue
		}
		marker := v.define("marker", ` overflow="visible" markerUnits="userSpaceOnUse"`, fmt.Sprintf(`<use xlink:href="#p%d"/>`, s.id))
		fmt.Fprintf(&v.body, `<path marker-start="url(#p%d)" marker-mid="url(#p%[1]d)" marker-end="url(#p%[1]d)" d="m`, marker)
		var last point
		for _, p := range s.at {
			step := point{math.Round((p.x-last.x)*100) / 100, math.Round((p.y-last.y)*100) / 100}
			fmt.Fprintf(&v.body, " %s %s", draw.Num(step.x), draw.Num(step.y))
			last = point{last.x + step.x, last.y + step.y}
		}
		v.body.WriteString(`"/>`)
	}
	v.stamps = v.stamps[:0]
}

func attributes(f draw.Figure) string {
	all := paint("fill", f.Fill) + paint("stroke", f.Stroke)
	if f.Stroke.A > 0 {
		all += ` stroke-width="` + draw.Num(f.Shape.Pen) + `"`
	}
	if f.Dash[1] > 0 {
		all += ` stroke-dasharray="` + draw.Num(f.Dash[0]) + " " + draw.Num(f.Dash[1]) + `"`
	}
	if isPlainBox(f) {
		all += ` shape-rendering="crispEdges"` // so that no seam shows between neighbours
	}
	if f.Shape.Form == trace.Label && f.Shape.Left {
		all += ` text-anchor="start"`
	}
	return all + weight(f.Shape.Bold)
}

func weight(bold bool) string {
	if bold {
		return ` font-weight="bold"`
	}
	return ""
}

func paint(attribute string, c color.NRGBA) string {
	if c.A == 0 {
		return ""
	}
	all := fmt.Sprintf(` %s="#%02x%02x%02x"`, attribute, c.R, c.G, c.B)
	if c.A < 0xff {
		all += fmt.Sprintf(` %s-opacity="%s"`, attribute, draw.Num(float64(c.A)/0xff))
	}
	return all
}

func (v *vector) text(x, y, size float64, line []span) {
	fmt.Fprintf(&v.body, `<text x="%s" y="%s" font-size="%s" text-anchor="start" xml:space="preserve">`, draw.Num(x), draw.Num(y), draw.Num(size))
	for _, s := range line {
		fmt.Fprintf(&v.body, `<tspan%s%s>%s</tspan>`, paint("fill", s.colour), weight(s.bold), draw.Escape(s.text))
	}
	v.body.WriteString("</text>")
}

// Pixels implements [draw.Canvas]. Many viewers blur an image that they enlarge, so it is enlarged here.
func (v *vector) Pixels(box draw.Box, picture *image.Paletted) {
	const sharpSide = 1400
	v.flush()
	size := picture.Rect.Size()
	times := max(sharpSide/max(size.X, size.Y), 1)
	large := image.NewPaletted(image.Rectangle{Max: size.Mul(times)}, picture.Palette)
	for i := range large.Pix {
		large.Pix[i] = picture.ColorIndexAt(i%large.Stride/times, i/large.Stride/times)
	}
	var encoded bytes.Buffer
	_ = png.Encode(&encoded, large) // the picture is not empty, and a buffer takes every write
	fmt.Fprintf(&v.body, `<image x="%s" y="%s" width="%s" height="%s" xlink:href="data:image/png;base64,%s"/>`,
		draw.Num(box.X), draw.Num(box.Y), draw.Num(box.W), draw.Num(box.H), base64.StdEncoding.EncodeToString(encoded.Bytes()))
}
