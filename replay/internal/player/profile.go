package player

import (
	"math"

	"example.com/glassbox/recorder/trace"
)

const (
	profileColumns = 480
	// longestMeasured is the longest run whose profile is taken step by step. A
	// longer one has chunks enough to take it from their index.
	longestMeasured = 2_000_000
)

// profile is the outline of a run on the timeline: the least and the greatest
// depth in each of some equal stretches of it.
type profile struct {
	Low  []int `json:"low"`
	High []int `json:"high"`
	// Ranks says that the run hardly branches, so the ranks of its techniques stand in for depths.
	Ranks bool `json:"ranks,omitempty"`
}

func newProfile(run *trace.Run, spans []trace.Span) profile {
	steps := run.Summary.Steps
	columns := min(steps, profileColumns)
	p := profile{Low: make([]int, columns), High: make([]int, columns), Ranks: run.Summary.Depth == 0}
	if run.Summary.Depth == 1 && run.Summary.Hardest != nil && steps <= longestMeasured {
		p.Ranks = true // its branches are short proofs, among many deductions
	}
	for i := range p.Low {
		p.Low[i] = math.MaxInt32
	}
	add := func(first, last, low, high int) {
		for i := max(first-1, 0) * columns / steps; i <= (min(last, steps)-1)*columns/steps; i++ {
			p.Low[i], p.High[i] = min(p.Low[i], low), max(p.High[i], high)
		}
	}
	if steps > longestMeasured {
		for _, span := range spans {
			add(span.First, span.Last(), span.MinLevel, span.MaxDepth)
		}
	} else {
		// A damaged chunk ends the profile early. The player names it when it gets there.
		height := 0
		for cursor := trace.NewCursor(run); cursor.Next(); {
			step := cursor.Step()
			if reason := &run.Header.Messages.Reasons[step.Reason]; p.Ranks {
				height = reason.Rank
			} else if !isRemark(step, reason) {
				height = step.Depth
			}
			add(cursor.N(), cursor.N(), height, height)
		}
	}
	for i, high := range p.High {
		p.Low[i] = min(p.Low[i], high)
	}
	return p
}

// isRemark reports whether a step only comments on the search, which stays as deep as it was.
func isRemark(step *trace.Step, reason *trace.Reason) bool {
	return reason.Kind == trace.Conclude && step.Parent == 0 && step.Depth == 0 && len(step.Set) == 0
}
