package lesson

import (
	"slices"

	"example.com/glassbox/recorder/trace"
)

// A person's attempt races beside the strategies, but is not measured against them:
// its steps leave out all the thinking, and take in hints and remarks.

func (r *comparedRun) isAttempt() bool { return r.Header.Strategy == trace.Attempt }

func (c *comparison) hasAttempt() bool { return slices.ContainsFunc(c.runs, (*comparedRun).isAttempt) }

// solvers returns the runs that are ranked and charted.
func (c *comparison) solvers() []*comparedRun {
	return slices.DeleteFunc(slices.Clone(c.runs), (*comparedRun).isAttempt)
}

// attemptFindings says how each attempt ended, and why it has no rank.
func (c *comparison) attemptFindings(loc localiser) (sentences []string) {
	for _, r := range c.runs {
		if r.isAttempt() {
			sentences = append(sentences, r.name(loc)+": "+r.verdict(loc))
		}
	}
	if sentences == nil {
		return nil
	}
	return append(sentences, loc.Say("An attempt is not ranked: a solver writes down every thought as a step, and a person only the moves."))
}

// nextMove moves on to the next step that puts something in one of the puzzle's main places.
// That is all that a person and a solver can be seen to do alike, whatever kind each calls it.
func nextMove(book *trace.Book, c *trace.Cursor, ignored []trace.Kind) (action, bool) {
	for {
		a, ok := nextAction(book, c, ignored)
		if !ok {
			return a, false
		}
		places := func(change trace.Change) bool {
			return change.Value != 0 && book.LayerAt(change.Slot) == book.LayerAt(0)
		}
		if a.kind != trace.Undo && a.kind != trace.Choose && slices.ContainsFunc(c.Step().Set, places) {
			a.kind, a.visitsStart = trace.Try, a.visitsStart && book.Header().Strategy != trace.Attempt
			return a, true
		}
	}
}
