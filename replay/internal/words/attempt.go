package words

import "example.com/glassbox/recorder/trace"

// attemptKinds names the kinds of step as a review uses them.
var attemptKinds = []Kind{
	trace.Choose:   {"✎", trace.Msg("attempt::Aid"), trace.Msg("attempt::Aids")},
	trace.Try:      {"✓", trace.Msg("Good move"), trace.Msg("Good moves")},
	trace.Reject:   {"✗", trace.Msg("attempt::Mistake"), trace.Msg("attempt::Mistakes")},
	trace.Undo:     {"↶", trace.Msg("attempt::Taken back"), trace.Msg("attempt::Moves taken back")},
	trace.Deduce:   {"⇒", trace.Msg("Forced move"), trace.Msg("Forced moves")},
	trace.Suppose:  {"○", trace.Msg("attempt::Move"), trace.Msg("Other moves")},
	trace.Conclude: {"★", trace.Msg("attempt::Review"), trace.Msg("attempt::Remarks")},
}

// KindsOf returns how the kinds of step are shown in a run of the given strategy.
func KindsOf(strategy string) []Kind {
	if strategy == trace.Attempt {
		return attemptKinds
	}
	return Kinds
}

// attemptEnding gives no count of steps, since those of a review are not all moves.
func attemptEnding(sum *trace.Summary) trace.Text {
	if sum.Outcome == trace.Solved {
		return trace.Msg("You solved it.")
	}
	return trace.Msg("You have not finished it yet.")
}
