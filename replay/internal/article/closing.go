package article

import (
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/draw"
	"example.com/glassbox/replay/internal/markup"
	"example.com/glassbox/replay/internal/story"
	"example.com/glassbox/replay/internal/words"
)

// longAnswer is the most bytes of an answer that are worth reading beside the board.
const longAnswer = 90

func (w *articleWriter) closing() {
	sum := &w.run.Summary
	if sum.Outcome == trace.Excerpt {
		w.heading(2, w.say("So far"))
		w.block(w.whatWasFolded())
		w.figure(sum.Steps, draw.Scene{}, "end", w.say("The board after step %s", trace.Count(sum.Steps)))
		return
	}
	if w.isAttempt() {
		w.attemptClosing(sum)
		return
	}
	title := w.say("The result")
	if sum.Outcome == trace.Solved && sum.Flaw == nil {
		title = w.say("The solution")
	}
	w.heading(2, title)
	w.block(markup.Paragraph(words.Verdict(sum, w.lang)))
	switch answer := sum.ShownAnswer(); {
	case answer == "" || len(answer) > longAnswer:
	case sum.Flaw != nil:
		w.block(w.say("Claimed answer: %s", markup.Code(answer)))
	default:
		w.block(w.say("Answer: %s", markup.Code(answer)))
	}
	w.figure(sum.Steps, draw.Scene{}, "end", w.say("The board at the end"))
	w.argument()
	w.costs(sum)
	w.block(w.whatWasFolded())
}

func (w *articleWriter) costs(sum *trace.Summary) {
	var rows []string
	row := func(name string, count int) {
		if count > 0 {
			rows = append(rows, name+" | "+trace.Count(count).In(w.lang))
		}
	}
	rows = append(rows, w.say("Steps | %s", trace.Count(sum.Steps)))
	for _, count := range words.Counts(sum, trace.Suppose) {
		row(count.Name.In(w.lang), count.Steps)
	}
	row(w.say("Greatest depth"), sum.Depth)
	if sum.Cost != nil && sum.Flaw == nil {
		rows = append(rows, w.say("Length of the solution | %s", trace.Decimal(*sum.Cost, 2).In(w.lang)))
	}
	if sum.Seconds > 0 {
		rows = append(rows, w.say("Time | %s", words.Seconds(sum.Seconds, w.lang)))
	}
	w.heading(2, w.say("What it cost"))
	w.table(w.say("Measure | Amount"), "--- | ---:", rows)
}

func (w *articleWriter) whatWasFolded() string {
	total := w.run.Summary.Steps
	if w.only != nil {
		return w.say("This walkthrough tells only chosen steps, %s in all, and ends at step %s.", trace.Count(len(w.only)), trace.Count(w.every.To))
	}
	if w.run.Summary.Outcome == trace.Excerpt {
		return w.say("This walkthrough tells steps %s to %s, and folds none of them.", trace.Count(w.every.From), trace.Count(w.every.To))
	}
	if w.every != nil && w.every.To-w.every.From+1 < total {
		return w.say("This walkthrough tells steps %s to %s of %s, and folds none of them.",
			trace.Count(w.every.From), trace.Count(w.every.To), trace.Count(total))
	}
	folded := map[story.Form]int{}
	for _, chapter := range w.story.Chapters {
		for _, it := range chapter.Items {
			folded[it.Form] += it.Steps()
		}
	}
	inBranches, inStretches, idle := folded[story.Branch], folded[story.Stretch], folded[story.Idle]
	if w.every != nil || inBranches+inStretches+idle == 0 {
		return w.say("Every step is told; nothing is folded.")
	}
	sentences := []string{w.say("**What was folded.** Of %s steps, %s are told in full.", trace.Count(total), trace.Count(total-inBranches-inStretches-idle))}
	if inBranches > 0 {
		sentences = append(sentences, w.say("Branches that were taken back, each summed up in a line, hold %s.", words.Steps(inBranches)))
	}
	if inStretches > 0 {
		sentences = append(sentences, words.Plural(inStretches,
			trace.Msg("Lists and counts stand for %s step."),
			trace.Msg("Lists and counts stand for %s steps.")).In(w.lang))
	}
	if idle > 0 {
		sentences = append(sentences, w.say("Deductions that the solution does not rest on hold %s.", words.Steps(idle)))
	}
	return strings.Join(append(sentences, w.say("To read them all, export every step, or a range of steps.")), " ")
}
