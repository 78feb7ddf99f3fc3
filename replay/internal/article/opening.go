package article

import (
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/draw"
	"example.com/glassbox/replay/internal/markup"
	"example.com/glassbox/replay/internal/story"
	"example.com/glassbox/replay/internal/words"
)

func (w *articleWriter) opening() {
	h, sum := w.run.Header, &w.run.Summary
	w.heading(1, markup.Inline(words.Title(h, w.lang)))
	w.block("**" + strings.TrimSpace(w.text(h.Messages.Puzzle)+" · "+w.text(h.Messages.Strategy)) + ".** " +
		strings.TrimSpace(markup.Inline(words.Verdict(sum, w.lang))+" "+w.grade()))
	if sum.Flaw != nil {
		w.flaw(sum.Flaw)
	}

	w.heading(2, w.say("The puzzle"))
	w.block(markup.Paragraph(h.Messages.Rules.In(w.lang)))
	if h.Credit != "" {
		w.block(markup.Paragraph(h.Credit))
	}
	w.figure(0, draw.Scene{}, "start", words.StartingBoard.In(w.lang))
	w.remarks(0)
	w.strategy(h.Messages)
	w.legend()
	if words.LacksGrounds(h) && sum.Kinds[trace.Deduce.String()]+sum.Kinds[trace.Undo.String()] > 0 {
		w.block(w.say("This recording holds no grounds: its steps do not name the earlier steps that they rest on."))
	}
}

// grade names the hardest technique, and points to its step.
func (w *articleWriter) grade() string {
	hardest := w.run.Summary.Hardest
	if hardest == nil {
		return ""
	}
	return w.say("Hardest technique: %s (%s).", w.text(hardest.Name), w.stepLink(hardest.Step))
}

func (w *articleWriter) strategy(m *trace.Messages) {
	title := w.say("The strategy: %s", w.text(m.Strategy))
	if w.isAttempt() {
		title = w.text(m.Strategy)
	}
	w.heading(2, title)
	w.block(markup.Paragraph(m.Idea.In(w.lang)))
	if len(m.Pseudocode) > 0 {
		var lines []string
		for _, line := range m.Pseudocode {
			lines = append(lines, strings.Repeat("    ", line.Indent)+line.Text.In(w.lang))
		}
		w.block(fenced(lines))
	}
	if !m.Cost.IsZero() {
		w.block(w.say("**Cost.** %s", w.text(m.Cost)))
	}
	if !m.Weakness.IsZero() {
		w.block(w.say("**Weakness.** %s", w.text(m.Weakness)))
	}
}

// fenced returns lines as a block of preformatted text.
func fenced(lines []string) string {
	for i, line := range lines {
		lines[i] = strings.ReplaceAll(words.Line(line), "`", "'")
	}
	return "```text\n" + strings.Join(lines, "\n") + "\n```"
}

var kindMeanings = []trace.Text{
	trace.Choose:   trace.Msg("a step that picks what to work on next"),
	trace.Try:      trace.Msg("a step that makes a move that may be taken back"),
	trace.Reject:   trace.Msg("a step that rules a move out"),
	trace.Undo:     trace.Msg("a step that takes a move back"),
	trace.Deduce:   trace.Msg("a step that follows for certain from the board"),
	trace.Suppose:  trace.Msg("a step that assumes something, to show that it cannot be"),
	trace.Conclude: trace.Msg("a step that states a result"),
}

var roleMeanings = []struct {
	role    trace.Role
	meaning trace.Text
}{
	{trace.Subject, trace.Msg("the place that the step is about")},
	{trace.Because, trace.Msg("the evidence")},
	{trace.Clash, trace.Msg("what a move clashes with")},
	{trace.Tie, trace.Msg("another choice, as good or nearly")},
	{trace.Removed, trace.Msg("a candidate that is struck out")},
	{trace.Link, trace.Msg("a move, or a link that must hold")},
	{trace.WeakLink, trace.Msg("a link between two things that cannot both be true")},
}

// legend explains the kinds, marks and looks that this article uses.
func (w *articleWriter) legend() {
	var rows []string
	row := func(sign, meaning string) {
		if sign != "" {
			rows = append(rows, sign+" | "+meaning)
		}
	}
	meanings := kindMeanings
	if w.isAttempt() {
		meanings = attemptKindMeanings
	}
	for kind, meaning := range meanings {
		if kind := trace.Kind(kind); w.run.Summary.Kinds[kind.String()] > 0 {
			row(w.badge(kind), meaning.In(w.lang))
		}
	}
	used, layers := w.shown()
	for _, r := range roleMeanings {
		if used[r.role] {
			row(w.sign(r.role), r.meaning.In(w.lang))
		}
	}
	for _, entry := range w.run.Header.View.Legend {
		if layer := w.book.Layer(entry.Layer); layers[layer] || !layer.Bits {
			row(w.swatch(layer, entry.Value), w.text(entry.Meaning))
		}
	}
	if len(rows) > 0 {
		w.heading(2, w.say("How to read it"))
		w.table(w.say("Sign | Meaning"), "--- | ---", rows)
	}
}

// shown returns the roles that the boards mark, and the layers that hold anything.
func (w *articleWriter) shown() (used map[trace.Role]bool, layers map[*trace.Layer]bool) {
	used, layers = map[trace.Role]bool{}, map[*trace.Layer]bool{}
	for slot, value := range w.run.Header.Start {
		if value != 0 {
			layers[w.book.LayerAt(slot)] = true
		}
	}
	for _, chapter := range w.story.Chapters {
		for _, it := range chapter.Items {
			if it.Form == story.Single && (it.Figure || w.every != nil) {
				for _, mark := range w.book.Marks(it.Step) {
					used[mark.Role] = true
				}
				for _, change := range it.Step.Set {
					layers[w.book.LayerAt(change.Slot)] = true
				}
			}
		}
	}
	return used, layers
}
