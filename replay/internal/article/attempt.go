package article

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/draw"
	"example.com/glassbox/replay/internal/markup"
	"example.com/glassbox/replay/internal/words"
)

// A review is carried by its steps. Only the frame round them is worded for a person.

func (a *Article) isAttempt() bool { return a.run.Header.Strategy == trace.Attempt }

var attemptKindMeanings = []trace.Text{
	trace.Choose:   trace.Msg("pencil marks, a hint or a check"),
	trace.Try:      trace.Msg("a move that leads on to a solution"),
	trace.Reject:   trace.Msg("a move that breaks a rule, or leaves no solution"),
	trace.Undo:     trace.Msg("you erased or undid something"),
	trace.Deduce:   trace.Msg("a move that had to be made"),
	trace.Suppose:  trace.Msg("a move that is marked neither right nor wrong"),
	trace.Conclude: trace.Msg("a look back over your attempt"),
}

// attemptClosing has no table of costs, since the review's own last steps give its figures.
func (w *articleWriter) attemptClosing(sum *trace.Summary) {
	w.heading(2, w.say("Your board at the end"))
	w.block(markup.Paragraph(words.Verdict(sum, w.lang)))
	w.figure(sum.Steps, draw.Scene{}, "end", w.say("Your board at the end"))
	w.block(w.whatWasFolded())
}
