package article

import (
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/draw"
	"example.com/glassbox/replay/internal/markup"
	"example.com/glassbox/replay/internal/story"
	"example.com/glassbox/replay/internal/words"
)

func (t *teller) opening() {
	h, sum := t.run.Header, &t.run.Summary
	t.heading(1, markup.Inline(words.Title(h, t.lang)))
	t.block("**" + strings.TrimSpace(t.text(h.Messages.Puzzle)+" · "+t.text(h.Messages.Strategy)) + ".** " +
		strings.TrimSpace(markup.Inline(words.Verdict(sum, t.lang))+" "+t.grade()))
	if sum.Flaw != nil {
		t.flaw(sum.Flaw)
	}

	t.heading(2, t.say("The puzzle", "Bulmaca"))
	t.block(markup.Paragraph(h.Messages.Rules.In(t.lang)))
	if h.Credit != "" {
		t.block(markup.Paragraph(h.Credit))
	}
	t.figure(0, draw.Scene{}, "start", words.StartingBoard.In(t.lang))
	t.remarks(0)
	t.strategy(h.Messages)
	t.legend()
}

// grade names the hardest technique, and points to its step.
func (t *teller) grade() string {
	hardest := t.run.Summary.Hardest
	if hardest == nil {
		return ""
	}
	step := t.link(t.say("step %s", "%s. adım", trace.Count(hardest.Step)), hardest.Step)
	return t.say("Hardest technique: %s (%s).", "En zor teknik: %s (%s).", t.text(hardest.Name), step)
}

func (t *teller) strategy(m *trace.Messages) {
	t.heading(2, t.say("The strategy: %s", "Strateji: %s", t.text(m.Strategy)))
	t.block(markup.Paragraph(m.Idea.In(t.lang)))
	if len(m.Pseudocode) > 0 {
		var lines []string
		for _, line := range m.Pseudocode {
			lines = append(lines, strings.Repeat("    ", line.Indent)+line.Text.In(t.lang))
		}
		t.block(fenced(lines))
	}
	if !m.Cost.IsZero() {
		t.block(t.say("**Cost.** %s", "**Maliyeti.** %s", t.text(m.Cost)))
	}
	if !m.Weakness.IsZero() {
		t.block(t.say("**Weakness.** %s", "**Zayıf yanı.** %s", t.text(m.Weakness)))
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
	trace.Choose:   {EN: "picks what to work on next", TR: "sırada neyin ele alınacağını seçer"},
	trace.Try:      {EN: "makes a move that may be taken back", TR: "geri alınabilecek bir hamle yapar"},
	trace.Reject:   {EN: "rules a move out", TR: "bir hamleyi eler"},
	trace.Undo:     {EN: "takes a move back", TR: "bir hamleyi geri alır"},
	trace.Deduce:   {EN: "follows for certain from the board", TR: "tahtadan kesin olarak çıkar"},
	trace.Suppose:  {EN: "assumes something, to show that it cannot be", TR: "olamayacağını göstermek için bir şeyi varsayar"},
	trace.Conclude: {EN: "states a result", TR: "bir sonuç bildirir"},
}

var roleMeanings = []struct {
	role    trace.Role
	meaning trace.Text
}{
	{trace.Subject, trace.Text{EN: "the place that the step is about", TR: "adımın ele aldığı yer"}},
	{trace.Because, trace.Text{EN: "the evidence", TR: "kanıt"}},
	{trace.Clash, trace.Text{EN: "what a move clashes with", TR: "hamlenin çakıştığı yer"}},
	{trace.Tie, trace.Text{EN: "another choice, as good or nearly", TR: "aynı ya da yakın değerde başka bir seçenek"}},
	{trace.Removed, trace.Text{EN: "a candidate that is struck out", TR: "üstü çizilen aday"}},
	{trace.Link, trace.Text{EN: "a move, or a link that must hold", TR: "bir hamle ya da zorunlu bir bağ"}},
	{trace.WeakLink, trace.Text{EN: "a link between two things that cannot both be true", TR: "birlikte doğru olamayacak iki şey arasındaki bağ"}},
}

// legend explains the kinds, marks and looks that this article uses.
func (t *teller) legend() {
	var rows []string
	row := func(sign, meaning string) {
		if sign != "" {
			rows = append(rows, sign+" | "+meaning)
		}
	}
	for kind, meaning := range kindMeanings {
		if kind := trace.Kind(kind); t.run.Summary.Kinds[kind.String()] > 0 {
			row(t.badge(kind), t.say("a step that %s", "bu adım %s", meaning))
		}
	}
	used, layers := t.shown()
	for _, r := range roleMeanings {
		if used[r.role] {
			row(t.sign(r.role), r.meaning.In(t.lang))
		}
	}
	for _, entry := range t.run.Header.View.Legend {
		if layer := t.book.Layer(entry.Layer); layers[layer] || !layer.Bits {
			row(t.swatch(layer, entry.Value), t.text(entry.Meaning))
		}
	}
	if len(rows) > 0 {
		t.heading(2, t.say("How to read it", "Nasıl okunur"))
		t.table(t.say("Sign | Meaning", "İşaret | Anlamı"), "--- | ---", rows)
	}
}

// shown returns the roles that the boards mark, and the layers that hold anything.
func (t *teller) shown() (used map[trace.Role]bool, layers map[*trace.Layer]bool) {
	used, layers = map[trace.Role]bool{}, map[*trace.Layer]bool{}
	for slot, value := range t.run.Header.Start {
		if value != 0 {
			layers[t.book.LayerAt(slot)] = true
		}
	}
	for _, chapter := range t.story.Chapters {
		for _, it := range chapter.Items {
			if it.Form == story.Single && (it.Figure || t.every != nil) {
				for _, mark := range t.book.Marks(it.Step) {
					used[mark.Role] = true
				}
				for _, change := range it.Step.Set {
					layers[t.book.LayerAt(change.Slot)] = true
				}
			}
		}
	}
	return used, layers
}
