package article

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/markup"
	"example.com/glassbox/replay/internal/story"
	"example.com/glassbox/replay/internal/words"
)

// A branch with no further try, of up to this many steps, fails straight away.
const straightAway = 12

func (w *articleWriter) branchKind(it *story.Item) trace.Kind {
	if it.Closer == nil {
		return trace.Undo
	}
	return w.book.Reason(it.Closer).Kind
}

// branch tells what was tried, how long it took, and why it failed.
func (w *articleWriter) branch(it *story.Item) string {
	opener, steps := w.book.Reason(it.Step), words.Steps(it.Steps())
	told := cmp.Or(w.brief(it.Step), w.sentence(it.Step))
	if it.Cause == nil || it.Closer == nil {
		return w.say("%s (%s)", told, steps)
	}
	cause, ending := w.brief(it.Cause), w.brief(it.Closer)
	switch {
	case opener.Kind == trace.Suppose && ending != "":
		return w.say("%s Otherwise %s (%s).", told, ending, steps)
	case opener.Weight == trace.Routine && opener.Brief.IsZero() && ending != "":
		// In a game, the deepest line is not why a move fails; its refutation is.
		return w.say("%s (%s).", ending, steps)
	case it.Tries == 0 && ending == "":
		return w.say("%s %s (%s)", told, w.sentence(it.Closer), steps)
	case it.Tries == 0 && it.Steps() > straightAway:
		return w.say("%s In the end, %s (%s).", told, ending, steps)
	case it.Tries == 0:
		return w.say("%s Straight away, %s (%s).", told, ending, steps)
	case it.Tries == 1 && cause != "":
		return w.say("%s After one more move, %s (%s).", told, cause, steps)
	}
	sentences := []string{told, words.Plural(it.Tries,
		trace.Msg("The %s try after it fails too (%s)."),
		trace.Msg("The %s tries after it all fail (%s)."), steps).In(w.lang)}
	if cause != "" {
		sentences = append(sentences, words.Plural(it.Deeper,
			trace.Msg("The longest line goes %s move further before %s."),
			trace.Msg("The longest line goes %s moves further before %s."), cause).In(w.lang))
	}
	return strings.Join(sentences, " ")
}

// listed gives each step of a short stretch in a few words.
func (w *articleWriter) listed(it *story.Item) string {
	return w.reasonNames(it) + ": " + strings.Join(w.worded(it), "; ") + "."
}

func (w *articleWriter) worded(it *story.Item) (entries []string) {
	for _, step := range w.entries(it) {
		entries = append(entries, strings.TrimSuffix(w.entry(step), "."))
	}
	return entries
}

// entries returns the steps of a list, less each choice whose move follows it.
func (w *articleWriter) entries(it *story.Item) (steps []*trace.Step) {
	for i, step := range it.Listed {
		if w.book.Reason(step).Kind != trace.Choose || i == len(it.Listed)-1 {
			steps = append(steps, step)
		}
	}
	return steps
}

func (w *articleWriter) listKind(it *story.Item) trace.Kind {
	return w.book.Reason(w.entries(it)[0]).Kind
}

// entry words a listed step. The brief of a try is for when it fails, so one that stands is given by its subject.
func (w *articleWriter) entry(step *trace.Step) string {
	if !w.book.Reason(step).OpensBranch() {
		return w.credited(cmp.Or(w.brief(step), w.sentence(step)), step.N)
	}
	row := w.book.Row(step, w.lang)
	if row.Place != "" && row.Value != "" {
		return markup.Inline(row.Place + " = " + row.Value)
	}
	return markup.Inline(cmp.Or(row.Place, row.Text))
}

// reasonNames names the reasons of a list, if they are few.
func (w *articleWriter) reasonNames(it *story.Item) string {
	var names []string
	for _, step := range w.entries(it) {
		if name := w.text(w.book.Reason(step).Name); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	if len(names) > namedInList {
		return w.say("%s in a row", words.Steps(it.Steps()))
	}
	return strings.Join(names, " · ")
}

// How many reasons a list and a count name.
const namedInList, namedInCount = 2, 4

func (w *articleWriter) counted(it *story.Item) string {
	byName := map[string]int{}
	for reason, count := range it.Counts {
		byName[w.text(w.run.Header.Messages.Reasons[reason].Name)] += count
	}
	names := slices.SortedFunc(maps.Keys(byName), func(a, b string) int { return cmp.Or(byName[b]-byName[a], cmp.Compare(a, b)) })
	if len(names) == 1 && it.Branches == 0 && it.Steps() > 1 {
		return w.say("%s are folded here, all with one reason: %s.", words.Steps(it.Steps()), names[0])
	}
	var parts []string
	for _, name := range names[:min(len(names), namedInCount)] {
		parts = append(parts, w.say("%s ×%s", name, trace.Count(byName[name])))
	}
	if len(names) > namedInCount {
		parts = append(parts, w.say("others"))
	}
	if it.Branches > 0 {
		parts = append(parts, words.Plural(it.Branches,
			trace.Msg("%s branch taken back"),
			trace.Msg("%s branches taken back")).In(w.lang))
	}
	return w.say("%s folded: %s.", words.Steps(it.Steps()), strings.Join(parts, ", "))
}
