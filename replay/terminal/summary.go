package terminal

import (
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/words"
)

const (
	answerWidth = 600
	titleWidth  = 40
)

// Summary writes a run in figures, on a few lines.
func (p *Printer) Summary(sum *trace.Summary) {
	p.line(bold.Render(p.name(sum)))
	p.paragraph(words.Line(words.Verdict(sum, p.lang)))
	var rows [][]string
	row := func(label trace.Text, value string) {
		if value != "" {
			rows = append(rows, []string{"  " + label.In(p.lang), value})
		}
	}
	row(trace.Msg("Answer"), ansi.Truncate(words.Line(sum.ShownAnswer()), answerWidth, "…"))
	if sum.Cost != nil {
		row(trace.Msg("Cost"), trace.Decimal(*sum.Cost, 2).In(p.lang))
	}
	if h := sum.Hardest; h != nil {
		row(trace.Msg("Hardest"), trace.Msgf("%s, at step %s", h.Name, trace.Count(h.Step)).In(p.lang))
	}
	var kinds []string
	for _, count := range words.Counts(sum, trace.Conclude) {
		kinds = append(kinds, count.Name.In(p.lang)+" "+trace.Count(count.Steps).In(p.lang))
	}
	row(trace.Msg("Steps"), strings.Join(kinds, " · "))
	if sum.Seconds > 0 {
		row(trace.Msg("Time"), words.Seconds(sum.Seconds, p.lang))
	}
	p.Table(nil, rows)
	if sum.Flaw != nil {
		p.Flaw(sum.Flaw)
	}
}

// Flaw writes which step is false, and why.
func (p *Printer) Flaw(flaw *trace.Flaw) {
	p.paragraph(toned("reject").Render(words.Line(words.Flaw(flaw).In(p.lang))))
}

// Brief writes a run on one line.
func (p *Printer) Brief(sum *trace.Summary) {
	p.line(bold.Render(p.name(sum)) + ": " + words.Line(words.Verdict(sum, p.lang)+" "+ansi.Truncate(sum.ShownAnswer(), pipeWidth, "…")))
}

func (p *Printer) name(sum *trace.Summary) string {
	parts := []string{sum.Puzzle, sum.Strategy}
	if sum.Run != 0 {
		parts = append([]string{trace.Msgf("Run %d", sum.Run).In(p.lang)}, parts...)
	}
	if sum.Title != "" {
		parts = append(parts, sum.Title)
	}
	return words.Line(strings.Join(parts, " · "))
}

// Runs writes a table of runs.
func (p *Printer) Runs(summaries []trace.Summary) {
	rows := make([][]string, len(summaries))
	for i, sum := range summaries {
		rows[i] = []string{
			strconv.Itoa(sum.Run), sum.Puzzle, sum.Strategy, words.Result(&sum).In(p.lang),
			trace.Count(sum.Steps).In(p.lang), ansi.Truncate(words.Line(sum.Title), titleWidth, "…"),
		}
	}
	header := trace.Msg("Run Puzzle Strategy Outcome Steps Title")
	p.Table(strings.Fields(header.In(p.lang)), rows)
}
