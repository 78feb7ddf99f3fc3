package story

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/draw"
)

// Placement is a single: a step that fills a place because every other way is ruled out.
type Placement struct {
	Candidate trace.Mark // the pencil mark that it fills in
	// Area is the slot of the row or region where the value has no other place.
	// It is [trace.None] if the place has no other value.
	Area    int
	Strikes []Strike
}

// Strike is the other ways that one ground of a single struck out.
type Strike struct {
	Step  int
	Marks []trace.Mark
}

func isCandidate(book *trace.Book, slot int) bool {
	layer := book.LayerAt(slot)
	return layer != nil && layer.Bits && layer.ValueType != ""
}

// placementOf reads a step as a single, given the candidates that each earlier step struck.
// A single marks as removed those of its rivals that were struck before it.
// It returns nil for any other step, and for a single on a board with no pencil marks.
func placementOf(book *trace.Book, step *trace.Step, marks []trace.Mark, struck map[int][]trace.Mark) *Placement {
	subject, ok := book.Subject(step)
	if reason := book.Reason(step); !ok || reason.Kind != trace.Deduce || reason.Weight == trace.Key || isCandidate(book, subject.Slot) ||
		!slices.Contains(step.Set, trace.Change{Slot: subject.Slot, Value: subject.Value}) {
		return nil
	}
	i := slices.IndexFunc(step.Set, func(c trace.Change) bool { return isCandidate(book, c.Slot) && book.Place(c.Slot) == subject.Slot })
	if i < 0 {
		return nil
	}
	p := &Placement{Candidate: trace.Mark{Role: trace.Subject, Slot: step.Set[i].Slot, Value: subject.Value}, Area: trace.None}
	for _, m := range marks {
		if m.Role == trace.Because && book.Place(m.Slot) != subject.Slot && draw.Within(book, subject.Slot, m.Slot) {
			p.Area = m.Slot
			break
		}
	}
	for _, ground := range step.RestsOn {
		if rivals := slices.DeleteFunc(slices.Clone(struck[ground]), func(m trace.Mark) bool { return !slices.Contains(marks, m) }); len(rivals) > 0 {
			p.Strikes = append(p.Strikes, Strike{ground, rivals})
		}
	}
	return p
}
