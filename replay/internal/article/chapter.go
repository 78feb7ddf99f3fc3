package article

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/draw"
	"example.com/glassbox/replay/internal/markup"
	"example.com/glassbox/replay/internal/story"
	"example.com/glassbox/replay/internal/words"
)

func (w *articleWriter) chapter(number int, chapter story.Chapter) {
	w.heading(2, fmt.Sprintf("%d. %s", number, w.text(chapter.Title)))
	for _, it := range chapter.Items {
		switch {
		case it.Figure:
			w.illustrated(it)
		case it.Form == story.Single:
			w.listItem(it.Indent, w.lead(it, w.book.Reason(it.Step).Kind)+w.told(it.Step))
		case it.Form == story.Branch:
			w.listItem(it.Indent, w.lead(it, w.branchKind(it))+w.branch(it)+w.sequel(it.Last))
		case it.Form == story.Idle:
			w.listItem(it.Indent, "**"+w.numbers(it)+"** *"+w.idle(it)+"*")
		case it.Listed != nil:
			w.listItem(it.Indent, w.lead(it, w.listKind(it))+w.listed(it))
		default:
			w.listItem(it.Indent, "**"+w.numbers(it)+"** *"+w.counted(it)+"*")
		}
		if it.Form == story.Single {
			w.remarks(it.First)
		}
	}
}

// lead begins a line with its step numbers and its kind.
func (w *articleWriter) lead(it *story.Item, kind trace.Kind) string {
	return "**" + w.numbers(it) + "** " + w.badge(kind) + " "
}

func (w *articleWriter) numbers(it *story.Item) string {
	numbers := trace.Count(it.First).In(w.lang)
	if it.Last > it.First {
		numbers += "–" + trace.Count(it.Last).In(w.lang)
	}
	return w.link(numbers, it.First)
}

// illustrated tells a step, or a list of them, beside the board.
func (w *articleWriter) illustrated(it *story.Item) {
	name := "step-" + strconv.Itoa(it.Last)
	label := w.say("The board after step %s", trace.Count(it.Last))
	if it.Form != story.Single {
		scene := draw.Scene{Kind: w.listKind(it)}
		for _, step := range w.entries(it) {
			if subject, ok := w.book.Subject(step); ok {
				scene.Marks = append(scene.Marks, trace.Mark{Role: trace.Subject, Slot: w.book.Place(subject.Slot), Value: trace.None})
			}
		}
		w.heading(3, w.lead(it, scene.Kind)+w.reasonNames(it))
		w.list(it)
		w.figure(it.Last, scene, name, label)
		return
	}
	reason := w.book.Reason(it.Step)
	w.heading(3, w.lead(it, reason.Kind)+w.text(reason.Name))
	w.block(markup.Guard(w.told(it.Step)))
	if lesson := strings.TrimSpace(w.text(reason.Lesson)); lesson != "" && !w.taught[lesson] {
		w.taught[lesson] = true
		w.block("*" + lesson + "*")
	}
	w.stepTable(it.Step)
	if single := w.story.Singles[it.Last]; single != nil {
		w.figure(it.Last-1, singleScene(w.book, it.Step, single), name, w.say("The board just before step %s", trace.Count(it.Last)))
		return
	}
	w.figure(it.Last, draw.StepScene(w.book, nil, it.Step), name, label)
}

// stepTable gives the table that a step shows, if it has one.
func (w *articleWriter) stepTable(step *trace.Step) {
	table, ok := w.book.Table(step, w.lang)
	if !ok {
		return
	}
	line := func(cells []string) string {
		for i, cell := range cells {
			cells[i] = markup.Inline(cell)
		}
		return strings.Join(cells, " | ")
	}
	var rows []string
	for _, row := range table.Rows {
		rows = append(rows, line(row))
	}
	if table.More != "" {
		rows = append(rows, table.More+strings.Repeat(" |", len(table.Header)-1))
	}
	w.block(markup.Guard(markup.Inline(table.Title)) + ":")
	w.table(line(table.Header), "---"+strings.Repeat(" | ---", len(table.Header)-1), rows)
}

// terseEntry is the length of an entry that is not worth a line of its own.
const terseEntry = 14

func (w *articleWriter) list(it *story.Item) {
	if entries := w.worded(it); !slices.ContainsFunc(entries, func(entry string) bool { return len(entry) > terseEntry }) {
		w.block(markup.Guard(strings.Join(entries, "; ")) + ".")
		return
	}
	for _, step := range w.entries(it) {
		w.listItem(0, "**"+w.link(trace.Count(step.N).In(w.lang), step.N)+"** "+w.entry(step))
	}
}

func (w *articleWriter) sentence(step *trace.Step) string {
	var out strings.Builder
	scene := draw.StepScene(w.book, nil, step)
	for _, phrase := range w.book.Phrases(step, w.lang) {
		text := markup.Inline(phrase.Text)
		if phrase.Slot != trace.None {
			if tone := scene.ToneAt(w.book, phrase.Slot); tone != "" {
				text = w.place(text, tone)
			}
		}
		if strings.HasPrefix(text, "[") && strings.HasSuffix(out.String(), "!") {
			out.WriteString("&#8203;") // or the link would be an image
		}
		out.WriteString(text)
	}
	if w.book.Reason(step).Jumps && step.Parent > 0 {
		out.WriteString(" (" + w.link(w.text(words.BackTo(step.Parent)), step.Parent) + ")")
	}
	return out.String()
}

// brief returns a step's wording for when it is folded, or "".
func (w *articleWriter) brief(step *trace.Step) string {
	return markup.Inline(w.book.Fill(w.book.Reason(step).Brief, step, w.lang))
}
