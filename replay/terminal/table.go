package terminal

import (
	"strings"

	"charm.land/lipgloss/v2"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/words"
)

// stepTable returns the lines of the table that a step shows, after a blank one, or nil.
func stepTable(book *trace.Book, step *trace.Step, lang trace.Lang) []string {
	table, ok := book.Table(step, lang)
	if !ok {
		return nil
	}
	rows := append([][]string{table.Header}, table.Rows...)
	lines := make([]string, len(rows))
	for column := range table.Header {
		width := 0
		for _, row := range rows {
			width = max(width, lipgloss.Width(words.Line(row[column])))
		}
		for i, row := range rows {
			cell := words.Line(row[column])
			lines[i] += cell + strings.Repeat(" ", width-lipgloss.Width(cell)+gutter)
		}
	}
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	lines[0] = faint.Render(lines[0])
	if table.More != "" {
		lines = append(lines, faint.Render(table.More))
	}
	return append([]string{"", bold.Render(words.Line(table.Title))}, lines...)
}
