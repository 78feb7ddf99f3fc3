package article

import (
	"cmp"
	"fmt"
	"maps"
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
			t.listItem(it.Indent, t.lead(it, trace.Undo)+t.branch(it))
		case it.Listed != nil:
			t.listItem(it.Indent, t.lead(it, t.book.Reason(it.Listed[0]).Kind)+t.listed(it))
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
		scene := draw.Scene{Kind: t.book.Reason(it.Listed[0]).Kind}
		for _, step := range it.Listed {
			if subject, ok := t.book.Subject(step); ok {
				scene.Marks = append(scene.Marks, trace.Mark{Role: trace.Subject, Slot: t.book.Place(subject.Slot), Value: trace.None})
			}
		}
		t.heading(3, t.lead(it, scene.Kind)+t.reasonNames(it))
		for _, step := range it.Listed {
			t.listItem(0, "**"+t.link(trace.Count(step.N).In(t.lang), step.N)+"** "+t.brief(step))
		}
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

// branch tells what was tried, how long it took, and why it failed.
func (t *teller) branch(it *story.Item) string {
	told := cmp.Or(t.brief(it.Step), t.sentence(it.Step))
	steps, cause := words.Steps(it.Steps()), ""
	if it.Cause != nil {
		cause = t.brief(it.Cause)
	}
	switch {
	case it.Deeper > 0 && it.Closer != nil && t.book.Reason(it.Step).Weight == trace.Routine && t.brief(it.Closer) != "":
		// In a game, the deepest line is not why a move fails; its refutation is.
		return told + t.say(" In the end, %s (%s).", " Sonunda %s (%s).", t.brief(it.Closer), steps)
	case it.Deeper == 0 && cause != "":
		return told + t.say(" Straight away, %s (%s).", " Hemen ardından %s (%s).", cause, steps)
	case it.Deeper == 0 && it.Cause != nil:
		return told + " " + t.sentence(it.Cause) + " (" + steps.In(t.lang) + ")"
	case it.Tries == 1 && cause != "":
		return told + t.say(" After one more move, %s (%s).", " Bir hamle sonra %s (%s).", cause, steps)
	}
	told += t.say(" The %s (%s).", " Ardından gelen %s de sonuç vermez (%s).", amount(it.Tries, "try after it fails too", "tries after it all fail", "deneme"), steps)
	if cause == "" {
		return told
	}
	return told + t.say(" The longest line goes %s further before %s.", " En uzun yol %s ilerler; sonunda %s.",
		amount(it.Deeper, "move", "moves", "hamle"), cause)
}

// amount words a number of things. Turkish has no plural after a number.
func amount(n int, one, other, turkish string) trace.Text {
	if n == 1 {
		other = one
	}
	return trace.Textf("%s "+other, "%s "+turkish, trace.Count(n))
}

// listed gives each step of a short stretch in a few words.
func (t *teller) listed(it *story.Item) string {
	entries := make([]string, len(it.Listed))
	for i, step := range it.Listed {
		entries[i] = strings.TrimSuffix(t.brief(step), ".")
	}
	return t.reasonNames(it) + ": " + strings.Join(entries, "; ") + "."
}

// reasonNames names the reasons of a list, if they are few.
func (t *teller) reasonNames(it *story.Item) string {
	var names []string
	for _, step := range it.Listed {
		if name := t.text(t.book.Reason(step).Name); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	if len(names) > namedInList {
		return t.say("%s in a row", "Art arda %s", words.Steps(it.Steps()))
	}
	return strings.Join(names, " · ")
}

// How many reasons a list and a count name.
const namedInList, namedInCount = 2, 4

func (t *teller) counted(it *story.Item) string {
	byName := map[string]int{}
	for reason, count := range it.Counts {
		byName[t.text(t.run.Header.Messages.Reasons[reason].Name)] += count
	}
	names := slices.SortedFunc(maps.Keys(byName), func(a, b string) int { return cmp.Or(byName[b]-byName[a], cmp.Compare(a, b)) })
	if len(names) == 1 && it.Branches == 0 && it.Steps() > 1 {
		return t.say("%s are folded here, all with one reason: %s.", "Burada %s katlandı; hepsinin gerekçesi aynı: %s.", words.Steps(it.Steps()), names[0])
	}
	var parts []string
	for _, name := range names[:min(len(names), namedInCount)] {
		parts = append(parts, t.say("%s ×%s", "%s ×%s", name, trace.Count(byName[name])))
	}
	if len(names) > namedInCount {
		parts = append(parts, t.say("others", "başkaları"))
	}
	if it.Branches > 0 {
		parts = append(parts, t.say("%s taken back", "geri alınan %s", amount(it.Branches, "branch", "branches", "dal")))
	}
	return t.say("%s folded: %s.", "%s katlandı: %s.", words.Steps(it.Steps()), strings.Join(parts, ", "))
}
