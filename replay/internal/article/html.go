package article

import (
	"context"
	_ "embed"
	"fmt"
	"io"
	"strconv"

	"github.com/yuin/goldmark"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/draw"
	"example.com/glassbox/replay/internal/page"
	"example.com/glassbox/replay/internal/words"
)

//go:embed article.css
var css string

// bilingualSteps is the longest range that a page tells, step by step, in both languages.
const bilingualSteps = 2000

// largeBoard is the most places of a board that a browser lays out before it is scrolled to.
const largeBoard = 1000

// html writes the article in lang and then, hidden, in the page's other languages.
func (a *Article) html(ctx context.Context, w io.Writer, lang trace.Lang) error {
	painter := draw.NewPainter(a.book, "w")
	languages := page.Languages(lang)
	if a.every != nil && a.every.To-a.every.From >= bilingualSteps {
		languages = languages[:1]
	}
	class := "walkthrough"
	if a.book.Header().View.Layers[0].Len() > largeBoard {
		class += " large-boards"
	}
	for i, lang := range languages {
		hidden := ""
		if i > 0 {
			hidden = " hidden"
		}
		fmt.Fprintf(w, "<article class=\"%s\" lang=\"%s\"%s>\n", class, page.Escape(string(lang)), hidden)
		m := &htmlMedium{w: w, lang: lang, painter: painter, usual: trace.Try, kinds: words.KindsOf(a.run.Header.Strategy)}
		if kinds := a.run.Summary.Kinds; kinds["deduce"] > kinds["try"] {
			m.usual = trace.Deduce
		}
		m.converter = newConverter(&m.pictures)
		if err := a.write(ctx, m, lang); err != nil {
			return err
		}
		fmt.Fprintln(w, "</article>")
	}
	_, err := fmt.Fprintln(w, painter.Defs())
	return err
}

// htmlMedium is markdown on its way to HTML. What markdown cannot say, it says with
// links and fences of its own, which the converter knows.
type htmlMedium struct {
	w         io.Writer
	lang      trace.Lang
	painter   *draw.Painter
	converter goldmark.Markdown
	kinds     []words.Kind
	usual     trace.Kind // the kind whose colour the legend gives the subject
	pictures  []string   // the SVG of the section in hand
}

func (r *htmlMedium) keep(svg string) string {
	r.pictures = append(r.pictures, svg)
	return strconv.Itoa(len(r.pictures) - 1)
}

func (r *htmlMedium) board(scene draw.Scene, _, label string) (string, error) {
	return "```" + pictureScheme + r.keep(r.painter.SVG(scene, label)) + "\n```", nil
}

func inline(text, destination string) string { return "[" + text + "](" + destination + ")" }

func (r *htmlMedium) link(text string, step int) string {
	return inline(text, "#step="+strconv.Itoa(step))
}

func (r *htmlMedium) badge(kind trace.Kind) string {
	return inline(r.kinds[kind].Icon+" "+r.kinds[kind].Name.In(r.lang), badgeScheme+kind.String())
}

func (r *htmlMedium) place(name, tone string) string { return inline(name, placeScheme+tone) }

func (r *htmlMedium) swatch(layer *trace.Layer, value int) string {
	return inline("", pictureScheme+r.keep(draw.Swatch(layer, value)))
}

func (r *htmlMedium) sign(role trace.Role) string {
	return inline("", pictureScheme+r.keep(draw.MarkSwatch(role, r.usual)))
}

func (r *htmlMedium) section(markdown string) error {
	defer func() { r.pictures = r.pictures[:0] }()
	return r.converter.Convert([]byte(markdown), r.w)
}
