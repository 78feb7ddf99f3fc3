package attempt

import (
	"cmp"
	"maps"

	"example.com/glassbox/recorder/trace"
)

// The view of an attempt gains these types.
const (
	placeType = "attempt-place"
	valueType = "attempt-value"
	moveType  = "attempt-move"
	noteType  = "attempt-note"
	timeType  = "attempt-time"
)

var usualMove = trace.Msg("{piece|You put {value} in {place}|You changed {place} to {value}|You changed {place} to {value}}")

// Header returns the header of an attempt at a puzzle, whose view has controls. Did is the
// puzzle's wording of a move, if it has one, and notes are the texts that the steps refer to.
func Header(puzzle *trace.Header, did trace.Text, reasons []trace.Reason, notes []trace.Text) *trace.Header {
	h, view := *puzzle, *puzzle.View
	h.Strategy, h.Grounds, h.View = trace.Attempt, false, &view
	h.Messages = &trace.Messages{
		Puzzle: puzzle.Messages.Puzzle, Rules: puzzle.Messages.Rules, Reasons: reasons,
		Strategy: trace.Msg("Your attempt"),
		Idea:     trace.Msg("These are your own moves, in the order that you made them. Each is judged by the board that you had in front of you."),
	}
	view.Types = maps.Clone(view.Types)
	for _, layer := range view.Layers {
		if layer.Name == view.Controls.Layer {
			view.Types[placeType], view.Types[valueType] = view.Types[layer.PlaceType], view.Types[layer.ValueType]
		}
	}
	view.Types[noteType] = trace.Type{Names: notes}
	view.Types[moveType] = trace.Type{
		Fields: []trace.Arg{
			{Name: "place", Type: "[]" + placeType, Role: trace.Subject, Value: "value"},
			{Name: "value", Type: valueType}, {Name: "from", Type: placeType, Role: trace.Because}, {Name: "piece", Type: valueType}, {Name: "handling"},
		},
		Template: cmp.Or(did, usualMove),
	}
	view.Types[timeType] = trace.Type{
		Fields:   []trace.Arg{{Name: "minutes"}, {Name: "seconds"}},
		Template: trace.Msg("{minutes||1 min |{minutes} min }{seconds} s"),
	}
	return &h
}
