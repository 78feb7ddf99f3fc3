package maze

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/frontier"
	"example.com/glassbox/solvers/puzzle"
)

// pseudocode returns the frontier search, with a strategy's own two lines: which
// cell it takes, and when it gives a waiting cell a new way, if it ever does.
func (me *method) pseudocode(take, reroute trace.Text, verdicts ...frontier.Verdict) []puzzle.Line {
	opening, summaries := []*puzzle.Reason{setOut}, []*puzzle.Reason{progress}
	if me.estimates() {
		opening = append(opening, firstEstimate)
	}
	if me.order == frontier.AStar {
		opening = append(opening, frontier.Weighted)
	}
	if me.wave != nil {
		summaries = append(summaries, me.wave)
	}
	if me.wave == nil || me.estimates() {
		summaries = append(summaries, detour)
	}
	ending := []*puzzle.Reason{traceBack, leg}
	for _, verdict := range verdicts {
		ending = append(ending, verdict.Reason)
	}

	lines := []puzzle.Line{
		{Text: trace.Msg("visit the start, and put its neighbours on the frontier"), Reasons: opening},
		{Text: trace.Msg("while the frontier is not empty:"), Reasons: summaries},
		{Indent: 1, Text: take, Reasons: me.visits.all()},
		{Indent: 1, Text: trace.Msg("if it is a goal, follow the arrows back, and stop"), Reasons: ending},
		{Indent: 1, Text: trace.Msg("put its new neighbours on the frontier, with arrows back to it")},
	}
	if !reroute.IsZero() {
		lines = append(lines, puzzle.Line{Indent: 1, Text: reroute})
	}
	return append(lines, puzzle.Line{Text: trace.Msg("there is no path"), Reasons: []*puzzle.Reason{sealedOff}})
}

// Wording that several strategies share.
var (
	rerouteIfCheap = trace.Msg("if this is a cheaper way to a waiting neighbour, turn its arrow here")
	briefMoves     = trace.Msg("{cell} at {moves}")
)
