// Package lesson turns recordings into things to teach with: comparisons,
// quizzes and worksheets. All of them work offline, in English and Turkish, and
// for any puzzle. A request that cannot be met gives a [*puzzle.InputError].
package lesson

import (
	"embed"
	"fmt"
	"html/template"
	"io"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/page"
	"example.com/glassbox/replay/internal/words"
	"example.com/glassbox/solvers/puzzle"
)

// Format is a kind of file, named by its extension. The empty one is [HTML].
type Format string

// The formats.
const (
	HTML     Format = "html" // one page that asks the network for nothing
	Markdown Format = "md"   // for comparisons
	Text     Format = "txt"  // for comparisons in a terminal
	Moodle   Format = "xml"  // for quizzes
)

func unknownFormat(format Format, valid ...Format) error {
	names := make([]string, len(valid))
	for i, f := range valid {
		names[i] = string(f)
	}
	return puzzle.Unknown(trace.Msg("format"), string(format), names)
}

// localiser words things in one language, each as one harmless line.
type localiser struct{ Lang trace.Lang }

func newLocaliser(lang trace.Lang) localiser { return localiser{lang.OrEnglish()} }

// Say formats our own wording. Whole numbers get their thousands separators.
func (loc localiser) Say(msg trace.MsgID, args ...any) string {
	for i, arg := range args {
		if n, ok := arg.(int); ok {
			args[i] = trace.Count(n)
		}
	}
	return loc.In(trace.Msgf(msg, args...))
}

// In returns a recording's wording.
func (loc localiser) In(text trace.Text) string { return words.Line(text.In(loc.Lang)) }

func (loc localiser) title(h *trace.Header) string { return words.Line(words.Title(h, loc.Lang)) }

var (
	//go:embed pages/*.html
	pageFiles embed.FS
	pages     = template.Must(template.New("").Funcs(template.FuncMap{
		"next": func(i int) int { return i + 1 },
	}).ParseFS(pageFiles, "pages/*.html"))

	//go:embed pages/lesson.css
	lessonCSS string
	//go:embed pages/compare.css
	compareCSS string
	//go:embed pages/quiz.css
	quizCSS string
	//go:embed pages/worksheet.css
	worksheetCSS string
)

// writeTranslated fills a template in lang and then, hidden until the player's
// language switch shows it, in the page's other languages.
func writeTranslated[T any](w io.Writer, name string, lang trace.Lang, data func(localiser) T) error {
	for i, lang := range page.Languages(lang) {
		loc, hidden := localiser{lang}, ""
		if i > 0 {
			hidden = " hidden"
		}
		fmt.Fprintf(w, `<div class="lesson translated" lang="%s"%s>`, loc.Lang, hidden)
		if err := pages.ExecuteTemplate(w, name, data(loc)); err != nil {
			return err
		}
		fmt.Fprintln(w, "</div>")
	}
	return nil
}
