package words

import "example.com/glassbox/recorder/trace"

// Count is how many steps of one sort a run has.
type Count struct {
	Name  trace.Text
	Kind  trace.Kind // whose colour it has
	Steps int
}

// Jumps heads a run's [trace.Summary.Jumps].
var Jumps = trace.Msg("Jumps")

// OfKind counts a run's steps of one kind. Its jumps are not among its undos.
func OfKind(sum *trace.Summary, kind trace.Kind) int {
	if kind == trace.Undo {
		return sum.Kinds[kind.String()] - sum.Jumps
	}
	return sum.Kinds[kind.String()]
}

// Counts lists the sorts of step that a run has, up to and with those of the last kind.
func Counts(sum *trace.Summary, last trace.Kind) (counts []Count) {
	for i, names := range KindsOf(sum.Strategy)[:last+1] {
		kind := trace.Kind(i)
		if steps := OfKind(sum, kind); steps > 0 {
			counts = append(counts, Count{names.Plural, kind, steps})
		}
		if kind == trace.Undo && sum.Jumps > 0 {
			counts = append(counts, Count{Jumps, trace.Choose, sum.Jumps})
		}
	}
	return counts
}
