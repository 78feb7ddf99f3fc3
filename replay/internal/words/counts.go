package words

import "example.com/glassbox/recorder/trace"

// Count is how many steps of one sort a run has.
type Count struct {
	Name  trace.Text
	Tone  trace.Kind // whose colour it has
	Steps int
}

// JumpsName heads the count that [Jumps] gives.
var JumpsName = trace.Msg("Jumps")

// Jumps counts the steps at which a frontier search takes up another line. Their kind is undo, but they undo nothing.
func Jumps(h *trace.Header, sum *trace.Summary) (jumps int) {
	for _, reason := range h.Messages.Reasons {
		if reason.Kind == trace.Undo && reason.Flat && reason.Jumps {
			jumps += sum.Reasons[reason.Code]
		}
	}
	return jumps
}

// Counts lists the kinds of step that a run has, less its conclusions, with jumps apart from undos.
func Counts(h *trace.Header, sum *trace.Summary) (counts []Count) {
	add := func(name trace.Text, tone trace.Kind, steps int) {
		if steps > 0 {
			counts = append(counts, Count{name, tone, steps})
		}
	}
	for i, names := range KindsOf(h.Strategy)[:trace.Conclude] {
		kind, jumps := trace.Kind(i), 0
		if kind == trace.Undo {
			jumps = Jumps(h, sum)
		}
		add(names.Plural, kind, sum.Kinds[kind.String()]-jumps)
		add(JumpsName, trace.Choose, jumps)
	}
	return counts
}
