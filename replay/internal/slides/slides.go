// Package slides writes a run as one page of 16:9 slides: the puzzle, its rules, a
// slide for each of some steps, and the solution. All is in the markup, so the
// slides print and can be read without the script that presents them.
package slides

import (
	"context"
	"embed"
	"fmt"
	"html/template"
	"io"
	"strings"
	"sync"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/page"
	"example.com/glassbox/replay/internal/player"
	"example.com/glassbox/replay/internal/words"
)

var (
	//go:embed slides.css
	css string
	//go:embed slides.html
	layout string
	//go:embed slides.js
	scriptFiles embed.FS
)

var script = sync.OnceValue(func() string {
	modules := page.Modules{Dir: "replay/internal/slides", Files: scriptFiles}
	return page.Link(modules.Dir+"/slides.js", modules, player.Modules)
})

// Write writes slides of the given steps, which ascend. It ends with the run's result, unless the run is an excerpt.
func Write(ctx context.Context, w io.Writer, run *trace.Run, book *trace.Book, steps []int, lang trace.Lang) error {
	d, err := newDeck(ctx, run, book, steps, lang)
	if err != nil {
		return err
	}
	body, err := template.New("").Funcs(template.FuncMap{
		"t":      func(msg trace.MsgID, args ...any) template.HTML { return d.text(trace.Msgf(msg, args...)) },
		"either": d.text,
		"count":  trace.Count,
	}).Parse(layout)
	if err != nil {
		return err
	}
	return page.Page{
		Title: words.Title(run.Header, lang), Lang: lang, Styles: []string{player.CSS, css}, Scripts: []string{script()},
		Body: func(w io.Writer) error { return body.Execute(w, d) },
	}.Write(w)
}

// translated holds some markup in each of the page's languages, and shows the first.
func (d *deck) translated(markup func(trace.Lang) string) template.HTML {
	var out strings.Builder
	for _, lang := range page.Languages(d.lang) {
		hidden := " hidden"
		if lang == d.lang {
			hidden = ""
		}
		fmt.Fprintf(&out, `<span class="translated" lang="%s"%s>%s</span>`, page.Escape(string(lang)), hidden, markup(lang))
	}
	return template.HTML(out.String())
}

func (d *deck) text(text trace.Text) template.HTML {
	return d.translated(func(lang trace.Lang) string { return page.Escape(text.In(lang)) })
}
