package terminal

import (
	"image/color"
	"strings"

	"charm.land/lipgloss/v2"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/draw"
	"example.com/glassbox/replay/internal/words"
)

// The terminal's own sixteen colours are used, since they suit its background.
var (
	bold  = lipgloss.NewStyle().Bold(true)
	faint = lipgloss.NewStyle().Faint(true)

	toneColours = map[string]color.Color{
		"choose": lipgloss.Magenta, "try": lipgloss.Green, "conclude": lipgloss.Green,
		"reject": lipgloss.Red, "undo": lipgloss.Red, "clash": lipgloss.Red, "removed": lipgloss.Red,
		"deduce": lipgloss.Cyan, "suppose": lipgloss.Cyan, "from": lipgloss.Cyan, "link": lipgloss.Cyan, "weak-link": lipgloss.Cyan,
		"because": lipgloss.Yellow,
	}
	inkColours = map[trace.Colour]color.Color{
		trace.Green: lipgloss.Green, trace.GreenTint: lipgloss.Green, trace.Red: lipgloss.Red, trace.RedTint: lipgloss.Red,
		trace.Blue: lipgloss.Cyan, trace.BlueTint: lipgloss.Cyan, trace.Amber: lipgloss.Yellow, trace.AmberTint: lipgloss.Yellow,
		trace.PlumTint: lipgloss.Magenta, trace.PurplePaint: lipgloss.Magenta, trace.YellowPaint: lipgloss.Yellow,
		trace.RedPaint: lipgloss.Red, trace.GreenPaint: lipgloss.Green, trace.BluePaint: lipgloss.Blue,
	}
)

func toned(tone string) lipgloss.Style {
	if colour, ok := toneColours[tone]; ok {
		return bold.Foreground(colour)
	}
	return bold
}

func cellStyle(cell draw.Cell) lipgloss.Style {
	colour, coloured := inkColours[cell.Colour]
	switch {
	case cell.Tone != "":
		return toned(cell.Tone)
	case cell.Bold:
		return bold
	case coloured:
		return lipgloss.NewStyle().Foreground(colour)
	case cell.Colour == trace.Muted:
		return faint
	}
	return lipgloss.NewStyle()
}

// paint returns the rows of a text board in colour.
func paint(board *draw.Text) []string {
	lines := make([]string, len(board.Rows))
	for i, row := range board.Rows {
		var line, alike strings.Builder
		for x, cell := range row {
			alike.WriteRune(cell.Rune)
			if x+1 == len(row) || !sameStyle(cell, row[x+1]) {
				line.WriteString(cellStyle(cell).Render(alike.String()))
				alike.Reset()
			}
		}
		lines[i] = line.String()
	}
	return lines
}

func sameStyle(a, b draw.Cell) bool {
	return a.Colour == b.Colour && a.Bold == b.Bold && a.Tone == b.Tone
}

// badge shows a kind by icon, word and colour.
func badge(book *trace.Book, kind trace.Kind, lang trace.Lang) string {
	shown := words.KindsOf(book.Header().Strategy)[kind]
	return toned(kind.String()).Render(shown.Icon + " " + shown.Name.In(lang))
}

// sentence words a step, with each marked place in the colour of its mark.
func sentence(book *trace.Book, step *trace.Step, lang trace.Lang) string {
	var out strings.Builder
	scene := draw.StepScene(book, nil, step)
	for _, phrase := range book.Phrases(step, lang) {
		text := words.Line(phrase.Text)
		if phrase.Slot != trace.None {
			if tone := scene.ToneAt(book, phrase.Slot); tone != "" {
				text = toned(tone).Render(text)
			}
		}
		out.WriteString(text)
	}
	if book.Reason(step).Jumps && step.Parent > 0 {
		out.WriteString(faint.Render(" (" + words.BackTo(step.Parent).In(lang) + ")"))
	}
	return out.String()
}

// remarks returns what is wrong with step n and the teacher's note on it, a line each.
func remarks(run *trace.Run, n int, lang trace.Lang) (lines []string) {
	if flaw := run.Summary.Flaw; flaw != nil && flaw.Step == n {
		lines = append(lines, toned("reject").Render(words.Line(words.Flaw(flaw).In(lang))))
	}
	if note, ok := run.Header.Notes[n]; ok {
		label := toned("because").Render(words.TeachersNote.In(lang)+":") + " "
		for _, line := range words.Lines(note) {
			lines, label = append(lines, label+line), ""
		}
	}
	return lines
}
