package article

import (
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/draw"
	"example.com/glassbox/replay/internal/markup"
	"example.com/glassbox/replay/internal/story"
)

func (w *articleWriter) stepLink(n int) string { return w.link(w.say("step %s", trace.Count(n)), n) }

// told gives a step's sentence, with where its evidence came from and what it leads to.
func (w *articleWriter) told(step *trace.Step) string {
	sentences := []string{w.sentence(step)}
	if single := w.story.Singles[step.N]; single != nil {
		for _, strike := range single.Strikes {
			sentences = append(sentences, w.strike(strike))
		}
	}
	return strings.Join(sentences, " ") + w.sequel(step.N)
}

// strike says which step struck out some of a single's rivals. They share a place or a value.
func (w *articleWriter) strike(strike story.Strike) string {
	var places, values []string
	for _, m := range strike.Marks {
		places, values = append(places, w.placeName(m.Slot)), append(values, w.valueName(m))
	}
	places, values = slices.Compact(places), slices.Compact(values)
	step := w.link(w.say("Step %s", trace.Count(strike.Step)), strike.Step)
	what, where := w.joined(values), w.joined(places)
	switch {
	case len(values) > 1:
		return w.say("%s struck the marks %s from %s.", step, what, where)
	case len(places) > 1:
		return w.say("several places::%s struck the %s from %s.", step, what, where)
	}
	return w.say("%s struck the %s from %s.", step, what, where)
}

// credited adds, to a single's entry in a list, the steps that struck out its rivals.
func (w *articleWriter) credited(entry string, n int) string {
	single := w.story.Singles[n]
	if single == nil || single.Strikes == nil {
		return entry
	}
	var steps []string
	for _, strike := range single.Strikes {
		steps = append(steps, w.link(trace.Count(strike.Step).In(w.lang), strike.Step))
	}
	entry, numbers := strings.TrimSuffix(entry, "."), w.joined(steps)
	if len(steps) == 1 {
		return w.say("%s, thanks to step %s", entry, numbers)
	}
	return w.say("%s, thanks to steps %s", entry, numbers)
}

// sequel says, after a space, what the deduction that ends at step n opens up. It may be "".
func (w *articleWriter) sequel(n int) string {
	if w.story.IsIdle(n) {
		return " " + w.say("As it turns out, the solution does not rest on this.")
	}
	sequel, ok := w.story.Sequels[n]
	if !ok {
		return ""
	}
	step, name, single := w.stepLink(sequel.Step), w.text(sequel.Reason.Name), w.story.Singles[sequel.Step]
	if !sequel.Direct {
		return " " + w.say("It pays off later, at %s.", step)
	}
	if single != nil && slices.ContainsFunc(single.Strikes, func(s story.Strike) bool { return s.Step == n }) {
		value := w.valueName(single.Candidate)
		if single.Area == trace.None {
			return " " + w.say("This leaves only the %s for %s (%s).", value, w.placeName(single.Candidate.Slot), step)
		}
		if area := w.placeName(single.Area); area != "" {
			return " " + w.say("This leaves one place for the %s in %s (%s).", value, area, step)
		}
	}
	return " " + w.say("This opens the way to %s (%s).", step, name)
}

func (w *articleWriter) placeName(slot int) string {
	return markup.Inline(w.book.PlaceName(slot, w.lang))
}

func (w *articleWriter) valueName(m trace.Mark) string {
	return markup.Inline(w.book.ValueName(m.Slot, m.Value, w.lang))
}

// joined lists one or more items, as "a, b and c".
func (w *articleWriter) joined(items []string) string {
	last := len(items) - 1
	if last == 0 {
		return items[0]
	}
	return w.say("list::%s and %s", strings.Join(items[:last], ", "), items[last])
}

// singleScene shows a single on the board before it: its own pencil mark ringed, and its rivals struck through.
func singleScene(book *trace.Book, step *trace.Step, single *story.Placement) draw.Scene {
	scene := draw.StepScene(book, nil, step)
	for i, m := range scene.Marks {
		if m.Role == trace.Subject {
			scene.Marks[i].Value = trace.None // its ghost would hide the pencil marks
		}
	}
	scene.Marks = append(scene.Marks, single.Candidate)
	return scene
}

// idleInBrief is how many idle deductions a line has room to word, and not only name.
const idleInBrief = 3

// idle tells of deductions that the solution does not rest on.
func (w *articleWriter) idle(it *story.Item) string {
	var entries []string
	for _, step := range it.Deductions {
		entry := w.text(w.book.Reason(step).Name)
		if brief := w.brief(step); brief != "" && len(it.Deductions) <= idleInBrief {
			entry = strings.TrimSuffix(brief, ".")
		}
		if !slices.Contains(entries, entry) {
			entries = append(entries, entry)
		}
	}
	return w.say("Some marks can be struck here, but the solution does not rest on that: %s.", strings.Join(entries, "; "))
}
