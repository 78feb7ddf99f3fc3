package latin

import (
	"slices"

	"example.com/glassbox/recorder/trace"
)

// repeatSentences are for rows, columns and boxes, which is the order of a shape's units.
var repeatSentences = []trace.Text{
	trace.Msg("{place} cannot be {value}: {other} is already {value}, in the same row."),
	trace.Msg("{place} cannot be {value}: {other} is already {value}, in the same column."),
	trace.Msg("{place} cannot be {value}: {other} is already {value}, in the same box."),
}

// constraints says that a unit holds each digit once.
func constraints(s *Shape) (all []trace.Constraint) {
	for units := range slices.Chunk(s.Units, s.Size) {
		all = append(all, trace.Constraint{Sentence: repeatSentences[len(all)], Groups: units})
	}
	return all
}
