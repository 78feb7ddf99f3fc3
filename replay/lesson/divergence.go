package lesson

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"example.com/glassbox/recorder/trace"
)

// maxSharedActions is how far two runs are followed in search of a difference.
const maxSharedActions = 200_000

// divergence is where two runs first do different things. To do the same thing for
// another reason is not to part.
type divergence struct {
	runs  [2]*comparedRun
	alike int          // the actions that they share before it
	steps [2]*snapshot // nil for a run that has ended; both are nil if they never part
}

// action is what a step does, in words, since two strategies may lay out their slots differently.
type action struct {
	kind         trace.Kind
	place, value string
	position     trace.Place // where the place is drawn, since an older recording may word it otherwise
	visitsStart  bool        // it is no move, so another run may leave it out
}

// matches takes a value that only one side gives for the same: one step may visit
// a cell, and another say from which side.
func (a action) matches(b action) bool {
	samePlace := a.place == b.place || a.position == b.position && a.position != trace.Place{}
	return a.kind == b.kind && samePlace && (a.value == b.value || a.value == "" || b.value == "")
}

func findDivergence(ctx context.Context, a, b *comparedRun) (divergence, error) {
	p := divergence{runs: [2]*comparedRun{a, b}}
	cursors := [2]*trace.Cursor{trace.NewCursor(a.Run), trace.NewCursor(b.Run)}
	ignored := slices.Concat(a.unreportedKinds(b), b.unreportedKinds(a), []trace.Kind{trace.Conclude})
	next := nextAction
	if a.isAttempt() || b.isAttempt() {
		next = nextMove
	}
	for ; p.alike < maxSharedActions; p.alike++ {
		one, oneActs := next(a.book, cursors[0], ignored)
		other, otherActs := next(b.book, cursors[1], ignored)
		switch {
		case one.matches(other):
		case one.visitsStart:
			one, oneActs = next(a.book, cursors[0], ignored)
		case other.visitsStart:
			other, otherActs = next(b.book, cursors[1], ignored)
		}
		if err := cmp.Or(cursors[0].Err(), cursors[1].Err(), ctx.Err()); err != nil || !oneActs && !otherActs {
			return p, err
		}
		if one.matches(other) && oneActs == otherActs {
			continue
		}
		for i, acts := range [2]bool{oneActs, otherActs} {
			if acts {
				p.steps[i] = new(p.runs[i].now(cursors[i]))
			}
		}
		break
	}
	return p, nil
}

// unreportedKinds returns the kinds of step on which a student's run cannot be held against
// another. A student's solver may report its choices and rejections, or keep them to itself.
func (r *comparedRun) unreportedKinds(other *comparedRun) []trace.Kind {
	if !slices.ContainsFunc(r.Header.Messages.Reasons, func(reason trace.Reason) bool { return strings.HasPrefix(reason.Code, "student-") }) {
		return nil
	}
	return slices.DeleteFunc([]trace.Kind{trace.Choose, trace.Reject}, func(kind trace.Kind) bool {
		return r.Summary.Kinds[kind.String()] > 0 && other.Summary.Kinds[kind.String()] > 0
	})
}

// nextAction moves on to the next step that is about a place, or changes one.
// Writing in pencil marks is only preparation.
func nextAction(book *trace.Book, c *trace.Cursor, ignored []trace.Kind) (action, bool) {
	for c.Next() {
		step := c.Step()
		kind := book.Reason(step).Kind
		subject, ok := book.Subject(step)
		if !ok && len(step.Set) > 0 {
			layer := book.LayerAt(step.Set[0].Slot)
			subject, ok = trace.Mark{Slot: step.Set[0].Slot, Value: step.Set[0].Value}, layer != nil && !layer.Bits
		}
		if !ok || slices.Contains(ignored, kind) {
			continue
		}
		a := action{
			kind: kind, place: cmp.Or(book.PlaceName(subject.Slot, trace.English), strconv.Itoa(subject.Slot)),
			visitsStart: kind == trace.Try && step.Depth == 0,
		}
		if layer := book.LayerAt(subject.Slot); layer != nil {
			a.position = layer.Place(subject.Slot - layer.First)
		}
		if subject.Value != trace.None {
			a.value = book.ValueName(subject.Slot, subject.Value, trace.English)
		}
		return a, true
	}
	return action{}, false
}

func (p divergence) title(loc localiser) string {
	return loc.Say("%s and %s", p.runs[0].name(loc), p.runs[1].name(loc))
}

func (p divergence) summary(loc localiser) string {
	switch {
	case p.alike == maxSharedActions:
		return loc.Say("They do the same for at least %s steps.", p.alike)
	case p.steps == [2]*snapshot{}:
		return loc.Say("They never part: they do the same things in the same order.")
	case p.steps[0] == nil || p.steps[1] == nil:
		return loc.Say("They do the same until one of them ends. The other goes on:")
	case p.alike == 0:
		return loc.Say("They part at once.")
	case p.alike == 1:
		return loc.Say("They begin alike, and then they part.")
	}
	return loc.Say("They do the same %s things, and then they part.", p.alike)
}
