package story

import (
	"slices"

	"example.com/glassbox/recorder/trace"
)

const (
	chapterLines = 22
	maxChapters  = 12
)

// cutChapters cuts where the steps say, or evenly if none of them does.
func cutChapters(items []*Item, book *trace.Book) (chapters []Chapter) {
	heads := func(it *Item) bool { return it.Form == Single && !book.Reason(it.Step).Chapter.IsZero() }
	size := max(chapterLines, len(items)/maxChapters)
	// A lone heading on the last step leaves all before it to be cut evenly.
	declared := len(items) > 0 && slices.ContainsFunc(items[:len(items)-1], heads)
	start := 0
	for i, it := range items {
		even := !declared && it.leads && i-start >= size && len(items)-i >= size/2
		if i > start && (heads(it) || even) {
			chapters, start = append(chapters, titled(items[start:i], book)), i
		}
	}
	if start < len(items) {
		chapters = append(chapters, titled(items[start:], book))
	}
	return chapters
}

// titled names a chapter by its heading step, its hardest technique, or the places that it covers.
func titled(items []*Item, book *trace.Book) Chapter {
	chapter := Chapter{Items: items}
	if first := items[0]; first.Form == Single && !book.Reason(first.Step).Chapter.IsZero() {
		template := book.Reason(first.Step).Chapter
		chapter.Title = trace.InEach(func(lang trace.Lang) string { return book.Fill(template, first.Step, lang) })
		return chapter
	}
	var hardest *trace.Reason
	var places []trace.Text
	for _, step := range toldSteps(items) {
		reason := book.Reason(step)
		if reason.Weight == trace.Key && reason.Rank > 0 && (hardest == nil || reason.Rank > hardest.Rank) {
			hardest = reason
		}
		if subject, ok := book.Subject(step); ok && (reason.Kind == trace.Try || reason.Kind == trace.Deduce) {
			if name := trace.InEach(func(lang trace.Lang) string { return book.PlaceName(subject.Slot, lang) }); !name.IsZero() {
				places = append(places, name)
			}
		}
	}
	switch {
	case hardest != nil:
		chapter.Title = trace.Msgf("The hardest step here: %s", hardest.Name)
	case len(places) > 1 && places[0] != places[len(places)-1]:
		chapter.Title = trace.Msgf("From %s to %s", places[0], places[len(places)-1])
	case items[0].First == 1:
		chapter.Title = trace.Msg("The first steps")
	default:
		chapter.Title = trace.Msgf("From step %s", trace.Count(items[0].First))
	}
	return chapter
}

// toldSteps returns the steps of the main line that the items name.
func toldSteps(items []*Item) (steps []*trace.Step) {
	for _, it := range items {
		switch {
		case it.Indent > 0:
		case it.Form == Single:
			steps = append(steps, it.Step)
		default:
			steps = append(steps, it.Listed...)
		}
	}
	return steps
}
