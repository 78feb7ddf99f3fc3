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

func (t *teller) chapter(number int, chapter story.Chapter) {
	t.heading(2, fmt.Sprintf("%d. %s", number, t.text(chapter.Title)))
	for _, it := range chapter.Items {
		switch {
		case it.Figure:
			t.illustrated(it)
		case it.Form == story.Single:
			t.listItem(it.Indent, t.lead(it, t.book.Reason(it.Step).Kind)+t.sentence(it.Step))
		case it.Form == story.Branch:
			t.listItem(it.Indent, t.lead(it, t.branchKind(it))+t.branch(it))
		case it.Listed != nil:
			t.listItem(it.Indent, t.lead(it, t.listKind(it))+t.listed(it))
		default:
			t.listItem(it.Indent, "**"+t.numbers(it)+"** *"+t.counted(it)+"*")
		}
		if it.Form == story.Single {
			t.remarks(it.First)
		}
	}
}

// lead begins a line with its step numbers and its kind.
func (t *teller) lead(it *story.Item, kind trace.Kind) string {
	return "**" + t.numbers(it) + "** " + t.badge(kind) + " "
}

func (t *teller) numbers(it *story.Item) string {
	numbers := trace.Count(it.First).In(t.lang)
	if it.Last > it.First {
		numbers += "–" + trace.Count(it.Last).In(t.lang)
	}
	return t.link(numbers, it.First)
}

// illustrated tells a step, or a list of them, beside the board.
func (t *teller) illustrated(it *story.Item) {
	name := "step-" + strconv.Itoa(it.Last)
	label := t.say("The board after step %s", "%s. adımdan sonra tahta", trace.Count(it.Last))
	if it.Form != story.Single {
		scene := draw.Scene{Kind: t.listKind(it)}
		for _, step := range t.entries(it) {
			if subject, ok := t.book.Subject(step); ok {
				scene.Marks = append(scene.Marks, trace.Mark{Role: trace.Subject, Slot: t.book.Place(subject.Slot), Value: trace.None})
			}
		}
		t.heading(3, t.lead(it, scene.Kind)+t.reasonNames(it))
		t.list(it)
		t.figure(it.Last, scene, name, label)
		return
	}
	reason := t.book.Reason(it.Step)
	t.heading(3, t.lead(it, reason.Kind)+t.text(reason.Name))
	t.block(markup.Guard(t.sentence(it.Step)))
	if lesson := strings.TrimSpace(t.text(reason.Lesson)); lesson != "" && !t.taught[lesson] {
		t.taught[lesson] = true
		t.block("*" + lesson + "*")
	}
	t.figure(it.Last, draw.StepScene(t.book, nil, it.Step), name, label)
}

// terseEntry is the length of an entry that is not worth a line of its own.
const terseEntry = 14

func (t *teller) list(it *story.Item) {
	if entries := t.worded(it); !slices.ContainsFunc(entries, func(entry string) bool { return len(entry) > terseEntry }) {
		t.block(markup.Guard(strings.Join(entries, "; ")) + ".")
		return
	}
	for _, step := range t.entries(it) {
		t.listItem(0, "**"+t.link(trace.Count(step.N).In(t.lang), step.N)+"** "+t.entry(step))
	}
}

func (t *teller) sentence(step *trace.Step) string {
	var out strings.Builder
	scene := draw.StepScene(t.book, nil, step)
	for _, phrase := range t.book.Phrases(step, t.lang) {
		text := markup.Inline(phrase.Text)
		if phrase.Slot != trace.None {
			if tone := scene.ToneAt(t.book, phrase.Slot); tone != "" {
				text = t.place(text, tone)
			}
		}
		if strings.HasPrefix(text, "[") && strings.HasSuffix(out.String(), "!") {
			out.WriteString("&#8203;") // or the link would be an image
		}
		out.WriteString(text)
	}
	if t.book.Reason(step).Jumps && step.Parent > 0 {
		out.WriteString(" (" + t.link(t.text(words.BackTo(step.Parent)), step.Parent) + ")")
	}
	return out.String()
}

// brief returns a step's wording for when it is folded, or "".
func (t *teller) brief(step *trace.Step) string {
	return markup.Inline(t.book.Fill(t.book.Reason(step).Brief, step, t.lang))
}
