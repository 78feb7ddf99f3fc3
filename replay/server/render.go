package server

import (
	"bytes"
	"embed"
	"fmt"
	"html/template"
	"io"
	"strings"
	"sync"
	"time"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/page"
	"example.com/glassbox/replay/internal/words"
)

const htmlType = "text/html; charset=utf-8"

var (
	//go:embed templates
	templateFiles embed.FS
	//go:embed assets/controls.css
	controlsCSS string
	//go:embed assets/app.css
	appCSS string
	//go:embed assets/*.js
	scriptFiles embed.FS
)

// templates holds a function for each language, which parses the pages on first use, so that no other command pays for them.
var templates sync.Map

func lazyTemplates(lang trace.Lang) func() *template.Template {
	return sync.OnceValue(func() *template.Template {
		return template.Must(template.New("").Funcs(template.FuncMap{
			"t":      func(msg trace.MsgID, args ...any) string { return words.Line(trace.Msgf(msg, args...).In(lang)) },
			"in":     func(text trace.Text) string { return words.Line(text.In(lang)) },
			"both":   func(msg trace.MsgID, args ...any) template.HTML { return translated(trace.Msgf(msg, args...), lang) },
			"either": func(text trace.Text) template.HTML { return translated(text, lang) },
			"count":  trace.Count,
			"steps":  words.Steps,
			"result": func(summary trace.Summary) trace.Text { return words.Result(&summary) },
			"date": func(t time.Time) string {
				return t.Local().Format(trace.Msg("2 Jan 2006, 15:04").In(lang))
			},
			"maxWorkBytes": func() int { return maxWorkBytes },
		}).ParseFS(templateFiles, "templates/*.html"))
	})
}

// translated holds every language, for a page whose player can switch between them.
func translated(text trace.Text, shown trace.Lang) template.HTML {
	var out strings.Builder
	for _, lang := range page.Languages(shown) {
		hidden := " hidden"
		if lang == shown {
			hidden = ""
		}
		fmt.Fprintf(&out, `<span class="translated" lang="%s"%s>%s</span>`, lang, hidden, page.Escape(text.In(lang)))
	}
	return template.HTML("<span>" + out.String() + "</span>")
}

var appScript, runScript = lazyScript("app.js"), lazyScript("run.js")

// lazyScript links an entry module on first use.
func lazyScript(entry string) func() string {
	modules := page.Modules{Dir: "replay/server", Files: scriptFiles}
	return sync.OnceValue(func() string { return page.Link(modules.Dir+"/assets/"+entry, modules) })
}

// view is what a page's template is given.
type view struct {
	*visit
	Data any
}

func (v *visit) execute(w io.Writer, name string, data any) error {
	parsed, _ := templates.LoadOrStore(v.Lang, lazyTemplates(v.Lang))
	return parsed.(func() *template.Template)().ExecuteTemplate(w, name, view{v, data})
}

// render answers with one of the server's own pages, under its masthead.
func (v *visit) render(name string, title trace.Text, data any) error {
	return v.sendPage(v.page(name, title, data))
}

func (v *visit) page(name string, title trace.Text, data any) page.Page {
	return page.Page{
		Title: title.In(v.Lang) + " · glassbox", Lang: v.Lang, Served: true,
		Styles: []string{controlsCSS, appCSS}, Scripts: []string{appScript()},
		Body: func(w io.Writer) error {
			if err := v.execute(w, "masthead", nil); err != nil {
				return err
			}
			return v.execute(w, name, data)
		},
	}
}

func (v *visit) sendPage(p page.Page) error {
	var body bytes.Buffer
	if err := p.Write(&body); err != nil {
		return err
	}
	return v.send(htmlType, body.Bytes())
}
