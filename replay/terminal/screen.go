package terminal

import (
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/draw"
	"example.com/glassbox/replay/internal/words"
)

const (
	chromeRows    = 4 // the title, a gap, the timeline and the keys
	minPanelWidth = 30
	gutter        = 2
	// Below this width, the sentence goes under the board instead of beside it.
	sideBySide = 60
	// historyRows are kept for the recent steps, before the rule gets any.
	historyRows = 4
)

func (m *model) View() tea.View {
	view := tea.NewView(m.screen())
	view.AltScreen = true
	return view
}

// screen returns exactly as many lines as the terminal has, none too long.
func (m *model) screen() string {
	rows := max(m.height-chromeRows, 1)
	lines := append([]string{m.title(), ""}, fitted(m.body(rows), rows)...)
	lines = append(lines, m.timeline(), m.footer())
	for i, line := range lines {
		lines[i] = ansi.Truncate(line, m.width, "…")
	}
	return strings.Join(fitted(lines, m.height), "\n")
}

func fitted(lines []string, rows int) []string {
	for len(lines) < rows {
		lines = append(lines, "")
	}
	return lines[:max(rows, 0)]
}

func (m *model) title() string {
	h := m.run.Header
	return bold.Render(words.Line(words.Title(h, m.lang))) + faint.Render(" · "+words.Line(h.Messages.Strategy.In(m.lang)))
}

func (m *model) body(rows int) []string {
	scene := draw.StepScene(m.book, m.cursor.Board(), m.cursor.Step())
	if m.width < sideBySide {
		board := draw.NewText(m.book, scene, m.lang, m.width, rows*2/3)
		return append(paint(board), m.panel(board, m.width, rows-len(board.Rows))...)
	}
	// A board can be cropped round its marks, but a table that is cut loses its figures.
	table := lipgloss.Width(strings.Join(stepTable(m.book, m.cursor.Step(), m.lang), "\n"))
	board := draw.NewText(m.book, scene, m.lang, m.width-max(minPanelWidth, min(table, m.width*2/3))-gutter, rows)
	left := lipgloss.NewStyle().PaddingRight(gutter).Render(strings.Join(paint(board), "\n"))
	right := strings.Join(m.panel(board, m.width-lipgloss.Width(left), rows), "\n")
	return strings.Split(lipgloss.JoinHorizontal(lipgloss.Top, left, right), "\n")
}

// panel tells the step, then as much of its rule and of the steps before as fits.
func (m *model) panel(board *draw.Text, width, rows int) []string {
	if m.help.ShowAll {
		return strings.Split(m.help.FullHelpView(m.keys.FullHelp()), "\n")
	}
	wrap := func(text string) []string { return strings.Split(lipgloss.Wrap(text, max(width, 1), ""), "\n") }
	lines := []string{bold.Render(words.StartingBoard.In(m.lang))}
	lesson := m.run.Header.Messages.Rules
	if step := m.cursor.Step(); step != nil {
		reason := m.book.Reason(step)
		lines = append(wrap(badge(m.book, reason.Kind, m.lang)+" · "+bold.Render(words.Line(reason.Name.In(m.lang)))), wrap(sentence(m.book, step, m.lang))...)
		lesson = reason.Lesson
	}
	if said := remarks(m.run, m.cursor.N(), m.lang); len(said) > 0 {
		lines = append(append(lines, ""), wrap(strings.Join(said, "\n"))...)
	}
	table := stepTable(m.book, m.cursor.Step(), m.lang)
	for _, line := range table[:min(len(table), max(rows-len(lines), 0))] {
		lines = append(lines, ansi.Truncate(line, width, "…"))
	}
	for _, extra := range []string{unbroken(board.Candidates), lesson.In(m.lang)} {
		if more := wrap(words.Line(extra)); extra != "" && len(lines)+1+len(more)+min(historyRows, m.cursor.N()) <= rows {
			lines = append(lines, "")
			for _, line := range more {
				lines = append(lines, faint.Render(line))
			}
		}
	}
	recent := m.recent(min(rows-len(lines)-1, rows/2), width)
	return append(fitted(lines, rows-len(recent)), recent...)
}

// unbroken joins phrases so that lines break only between them.
func unbroken(phrases []string) string {
	var out strings.Builder
	for _, phrase := range phrases {
		out.WriteString(strings.NewReplacer(" ", "\u00a0", "-", "\u2212").Replace(phrase) + "   ")
	}
	return strings.TrimSpace(out.String())
}

// recent returns a line for each of the steps before this one, the latest last.
func (m *model) recent(count, width int) (lines []string) {
	for n := max(m.cursor.N()-count, 1); n < m.cursor.N(); n++ {
		if m.history.Seek(n) != nil {
			continue // a damaged chunk is named when the replay reaches it
		}
		step := m.history.Step()
		kind := m.book.Reason(step).Kind
		line := toned(kind.String()).Render(words.KindsOf(m.book.Header().Strategy)[kind].Icon) + " " +
			faint.Render(trace.Count(n).In(m.lang)+" "+words.Line(m.book.Sentence(step, m.lang)))
		lines = append(lines, ansi.Truncate(line, width, "…"))
	}
	return lines
}

func (m *model) timeline() string {
	state := trace.Msg("paused").In(m.lang)
	if m.playing {
		state = trace.Msg("playing").In(m.lang)
	}
	speed := trace.Msg("max").In(m.lang)
	if m.speed != MaxSpeed {
		speed = trace.Msgf("%s/s", trace.Decimal(m.speed, 2)).In(m.lang)
	}
	counter, status := words.StepOf(m.cursor.N(), m.run.Summary.Steps).In(m.lang), state+" · "+speed
	length := max(m.width-lipgloss.Width(counter+status)-2, 0)
	done := length * (m.cursor.N() - m.first) / max(m.last-m.first, 1)
	return bold.Render(counter) + " " + toned("try").Render(strings.Repeat("━", done)) + faint.Render(strings.Repeat("─", length-done)) + " " + status
}

func (m *model) footer() string {
	switch {
	case m.asking:
		return bold.Render(trace.Msg("Go to step: ").In(m.lang)) + m.typed + "█"
	case !m.notice.IsZero():
		return toned("because").Render(words.Line(m.notice.In(m.lang)))
	}
	return m.help.ShortHelpView(m.keys.ShortHelp())
}
