package article

import (
	"cmp"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/markup"
	"example.com/glassbox/replay/internal/story"
	"example.com/glassbox/replay/internal/words"
)

// argument ends a search with why each move stands, or why none can.
func (w *articleWriter) argument() {
	argument := w.story.Argument
	if len(argument.Moves) == 0 {
		return
	}
	w.heading(2, w.say("The argument in short"))
	if argument.Moves[0].Step == nil {
		w.block(w.say("One of these options would have to be right, and each of them fails."))
		w.failures(0, argument.Moves[0])
		return
	}
	w.block(w.say("Each move below takes the ones above it as settled. Under it are the options that failed there first."))
	for _, move := range argument.Moves {
		w.listItem(0, w.move(move.Step, argument.LaterGuesses == 0))
		w.failures(1, move)
	}
	if argument.LaterGuesses > 0 {
		w.block(words.Plural(argument.LaterGuesses,
			trace.Msg("%s more guess stands in the same way."),
			trace.Msg("%s more guesses stand in the same way.")).In(w.lang))
	}
	ending := w.say("The search stopped at this solution, so it never tried the options that come later.")
	if unique := w.run.Summary.Unique; unique != nil && *unique {
		ending += " " + w.say("They would all fail too, because a separate check found no second solution.")
	}
	w.block(ending)
}

// move names a move that stands. Where the argument is whole, it also says why the move fits.
func (w *articleWriter) move(step *trace.Step, whole bool) string {
	number, reason := w.stepLink(step.N), w.book.Reason(step)
	place, value := w.subject(step)
	switch {
	case place == "" || value == "":
		return w.say("%s (%s)", markup.Guard(w.sentence(step)), number)
	case !whole, reason.Unfold: // the sentence of a first move calls it a guess, which it no longer is
		return "**" + place + ": " + value + "** (" + number + ")"
	}
	return "**" + place + ": " + value + "** (" + number + "). " + w.sentence(step)
}

func (w *articleWriter) subject(step *trace.Step) (place, value string) {
	subject, ok := w.book.Subject(step)
	if !ok {
		return "", ""
	}
	return w.placeName(subject.Slot), markup.Inline(w.book.Row(step, w.lang).Value)
}

// failures gives the rejections in one line, and a line to each try that was taken back.
func (w *articleWriter) failures(indent int, move story.Move) {
	var rejected, undone []string
	for _, f := range move.Failures {
		if f.Closer == nil {
			rejected = append(rejected, strings.TrimSuffix(w.entry(f.Step), "."))
			continue
		}
		tried, cause, number := w.brief(f.Step), w.brief(f.Closer), w.stepLink(f.Closer.N)
		if tried == "" || cause == "" {
			undone = append(undone, w.say("%s (%s)", cmp.Or(tried, w.sentence(f.Closer)), number))
		} else {
			undone = append(undone, w.say("%s: %s (%s).", strings.TrimSuffix(tried, "."), cause, number))
		}
	}
	if rejected != nil {
		w.listItem(indent, w.say("Ruled out at once: %s.", strings.Join(rejected, "; ")))
	}
	for _, line := range undone {
		w.listItem(indent, markup.Guard(line))
	}
	if move.More {
		w.listItem(indent, w.say("More options failed after these."))
	}
}
