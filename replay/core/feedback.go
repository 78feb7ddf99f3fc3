package core

import (
	"context"
	_ "embed"
	"fmt"
	"io"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/article"
	"example.com/glassbox/replay/internal/page"
	"example.com/glassbox/replay/internal/player"
	"example.com/glassbox/replay/internal/story"
	"example.com/glassbox/solvers"
)

//go:embed feedback.css
var feedbackCSS string

// WriteFeedback writes a page for the student: the verdict, above their run at the step that matters.
func (m *Marker) WriteFeedback(ctx context.Context, w io.Writer, mark Marked) error {
	p := page.Page{Title: mark.File, Lang: m.Lang.OrEnglish(), Body: m.writeFormatHelp}
	if mark.Standing != solvers.Unreadable {
		run, err := m.Store.Run(mark.Summary.Run)
		if err != nil {
			return err
		}
		a, err := article.New(ctx, run, story.Summary, nil)
		if err != nil {
			return err
		}
		first := mark.Step
		if mark.Standing == solvers.Right {
			first = run.Summary.Steps
		}
		p = a.Page(ctx, player.Options{Lang: p.Lang, FirstStep: first})
	}
	body := p.Body
	p.Styles = append(p.Styles, feedbackCSS)
	p.Body = func(w io.Writer) error {
		if err := m.writeVerdict(w, mark); err != nil {
			return err
		}
		return body(w)
	}
	return p.Write(w)
}

func (m *Marker) writeVerdict(w io.Writer, mark Marked) error {
	tone, heading, remark := "t-undo", mark.Verdict(), mark.Remark()
	switch {
	case mark.Standing == solvers.Departs:
		heading = trace.Msgf("Departs from %s at step %s", m.expect, trace.Count(mark.Step))
	case mark.Standing == solvers.Right && m.expect != "":
		tone, remark = "t-try", trace.Msgf("Every step is one that %s could have taken. %s", m.expect, remark)
	case mark.Standing == solvers.Right:
		tone, remark = "t-try", trace.Msgf("No step breaks a rule, and the result holds. %s", remark)
	}
	_, err := fmt.Fprintf(w, `<header class="feedback %s" data-verdict="%s"><h1>%s: %s</h1><p>%s</p></header>`+"\n",
		tone, mark.Standing, page.Escape(mark.File), page.Escape(heading.In(m.Lang)), page.Escape(remark.In(m.Lang)))
	return err
}

func (m *Marker) writeFormatHelp(w io.Writer) error {
	help := trace.Msg("A trace has one JSON object on each line, and nothing else: a header, the steps, and an ending. Send your own print calls to standard error, or write the trace with glassbox.py, which does that for you.")
	_, err := fmt.Fprintf(w, `<main class="feedback-help"><p>%s</p><pre>{"glassbox": 1, "puzzle": "%s", "input": "…"}
{"kind": "try", "place": "…"}
{"outcome": "solved"}</pre></main>`+"\n", page.Escape(help.In(m.Lang)), page.Escape(m.Job.Header.Puzzle))
	return err
}
