package server

import (
	"cmp"
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"math"
	"net/http"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/core"
	"example.com/glassbox/replay/internal/draw"
)

//go:embed assets/results.css
var resultsCSS string

// resultsPage is an activity's results, with the boards of its mistakes drawn.
type resultsPage struct {
	*core.Results
	Finished int
	Pictures []template.HTML
}

// Standing sorts a tally into one of four, for its shading.
func (resultsPage) Standing(t core.Tally) string {
	switch {
	case t.Sum() == 0:
		return "untried"
	case 4*t.Right >= 3*t.Sum():
		return "secure"
	case 2*t.Wrong < t.Sum():
		return "unsure"
	}
	return "weak"
}

func resultsNumber(v *visit) (int, error) {
	id, err := number(v.r.PathValue("activity"), 0, 1, math.MaxInt)
	if err != nil {
		return 0, errNoPage
	}
	return id, nil
}

// showResults shows who understood what or, if the query says so, downloads the table.
func (s *Server) showResults(v *visit) error {
	id, err := resultsNumber(v)
	if err != nil {
		return err
	}
	query := v.r.URL.Query()
	if format := query.Get("format"); format != "" && format != "csv" {
		return refuse(http.StatusBadRequest, "Results come as a page, or with format=csv.")
	}
	results, err := core.ResultsOf(v.ctx(), s.store, id)
	if err != nil {
		return err
	}
	if query.Get("format") != "" {
		return v.stream(fmt.Sprintf("glassbox-results-%d.csv", id), func(w io.Writer) error {
			return results.WriteCSV(w, v.Lang, cmp.Or(query.Get("separator"), usualSeparator(v.Lang)))
		})
	}
	data := resultsPage{Results: results}
	for _, p := range results.Pupils {
		if p.Finished {
			data.Finished++
		}
	}
	for _, m := range results.Mistakes {
		data.Pictures = append(data.Pictures, mistakePicture(m, v.Lang))
	}
	p := v.page("results", trace.Msgf("Results: %s", results.Title), data)
	p.Styles = append(p.Styles, resultsCSS)
	return v.sendPage(p)
}

func mistakePicture(m core.Mistake, lang trace.Lang) template.HTML {
	if m.Header == nil {
		return ""
	}
	book, err := trace.NewBook(m.Header)
	if err != nil {
		return ""
	}
	return template.HTML(draw.SVG(book, draw.Scene{Board: m.Board, Marks: m.Marks, Kind: trace.Reject}, m.What.In(lang))) // draw escapes its texts
}

// removeResults deletes an activity whole.
func (s *Server) removeResults(v *visit) error {
	id, err := resultsNumber(v)
	if err != nil {
		return err
	}
	if err := s.store.RemoveActivity(id); err != nil {
		return err
	}
	s.screenLead(v, s.live.now().Run)
	if err := s.announceActivity(); err != nil {
		return err
	}
	return v.redirect("/")
}
