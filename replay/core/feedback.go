package core

import (
	"context"
	_ "embed"
	"fmt"
	"io"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/article"
	"example.com/glassbox/replay/internal/markup"
	"example.com/glassbox/replay/internal/page"
	"example.com/glassbox/replay/internal/player"
	"example.com/glassbox/replay/internal/story"
	"example.com/glassbox/solvers"
)

//go:embed feedback.css
var feedbackCSS string

// WriteFeedback writes a page for the student: the verdict, above their run at the step that matters.
func (m *Marker) WriteFeedback(ctx context.Context, w io.Writer, mark Marked) error {
	p, err := m.feedbackPage(ctx, mark)
	if err != nil {
		return err
	}
	body := p.Body
	p.Styles = append(p.Styles, feedbackCSS)
	p.Body = func(w io.Writer) error {
		if _, err := io.WriteString(w, m.verdictBar(mark)); err != nil {
			return err
		}
		return body(w)
	}
	return p.Write(w)
}

func (m *Marker) feedbackPage(ctx context.Context, mark Marked) (page.Page, error) {
	p := page.Page{Title: mark.File, Lang: m.Lang.OrEnglish(), Body: func(w io.Writer) error { return m.writeFormatHelp(w, mark) }}
	if mark.Standing == solvers.Unreadable {
		return p, nil
	}
	run, err := m.Store.Run(mark.Summary.Run)
	if err != nil {
		return p, err
	}
	step, note := mark.Step, mark.Remark()
	if mark.Standing == solvers.Right {
		step, note = run.Summary.Steps, m.praise(note)
	}
	if mark.Standing != solvers.Illegal { // the player tells of a false step by itself
		h := *run.Header
		h.Notes, run.Header = map[int]string{step: markup.Paragraph(note.In(m.Lang))}, &h
	}
	a, err := article.New(ctx, run, story.Summary, nil)
	if err != nil {
		return p, err
	}
	return a.Page(ctx, player.Options{Lang: p.Lang, FirstStep: step}), nil
}

func (m *Marker) praise(remark trace.Text) trace.Text {
	if m.expect == "" {
		return trace.Msgf("No step breaks a rule, and the result holds. %s", remark)
	}
	return trace.Msgf("Every step is one that %s could have taken. %s", m.expect, remark)
}

// verdictBar holds every language, since the player can switch between them.
func (m *Marker) verdictBar(mark Marked) string {
	tone, verdict := "t-undo", mark.Verdict()
	switch mark.Standing {
	case solvers.Departs:
		verdict = trace.Msgf("Departs from %s at step %s", m.expect, trace.Count(mark.Step))
	case solvers.Right:
		tone = "t-try"
	}
	var bar strings.Builder
	fmt.Fprintf(&bar, `<header class="feedback %s" data-verdict="%s">`, tone, mark.Standing)
	for _, lang := range page.Languages(m.Lang.OrEnglish()) {
		hidden := " hidden"
		if lang == m.Lang.OrEnglish() {
			hidden = ""
		}
		fmt.Fprintf(&bar, `<span class="translated" lang="%s"%s>%s</span>`, lang, hidden, page.Escape(verdict.In(lang)))
	}
	return bar.String() + "</header>\n"
}

func (m *Marker) writeFormatHelp(w io.Writer, mark Marked) error {
	help := trace.Msg("A trace has one JSON object on each line, and nothing else: a header, the steps, and an ending. Send your own print calls to standard error, or write the trace with glassbox.py, which does that for you.")
	_, err := fmt.Fprintf(w, `<main class="feedback-help"><h1>%s</h1><p><strong>%s</strong></p><p>%s</p><pre>{"glassbox": 1, "puzzle": "%s", "input": "…"}
{"kind": "try", "place": "…"}
{"outcome": "solved"}</pre></main>`+"\n", page.Escape(mark.File), page.Escape(mark.Problem.In(m.Lang)), page.Escape(help.In(m.Lang)), page.Escape(m.Job.Header.Puzzle))
	return err
}
