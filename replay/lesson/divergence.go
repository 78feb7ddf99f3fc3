package lesson

import (
	"cmp"
	"context"
	"strconv"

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
}

func findDivergence(ctx context.Context, a, b *comparedRun) (divergence, error) {
	p := divergence{runs: [2]*comparedRun{a, b}}
	cursors := [2]*trace.Cursor{trace.NewCursor(a.Run), trace.NewCursor(b.Run)}
	for ; p.alike < maxSharedActions; p.alike++ {
		one, oneActs := nextAction(a.book, cursors[0])
		other, otherActs := nextAction(b.book, cursors[1])
		if err := cmp.Or(cursors[0].Err(), cursors[1].Err(), ctx.Err()); err != nil || !oneActs && !otherActs {
			return p, err
		}
		if one == other && oneActs == otherActs {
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

// nextAction moves on to the next step that is about a place, or changes one.
// Writing in pencil marks is only preparation.
func nextAction(book *trace.Book, c *trace.Cursor) (action, bool) {
	for c.Next() {
		step := c.Step()
		kind := book.Reason(step).Kind
		subject, ok := book.Subject(step)
		if !ok && len(step.Set) > 0 {
			layer := book.LayerAt(step.Set[0].Slot)
			subject, ok = trace.Mark{Slot: step.Set[0].Slot, Value: step.Set[0].Value}, layer != nil && !layer.Bits
		}
		if !ok || kind == trace.Conclude {
			continue
		}
		a := action{kind: kind, place: cmp.Or(book.PlaceName(subject.Slot, trace.English), strconv.Itoa(subject.Slot))}
		if subject.Value != trace.None {
			a.value = book.ValueName(subject.Slot, subject.Value, trace.English)
		}
		return a, true
	}
	return action{}, false
}

func (p divergence) title(loc localiser) string {
	return loc.Say("%s and %s", "%s ile %s", p.runs[0].name(loc), p.runs[1].name(loc))
}

func (p divergence) summary(loc localiser) string {
	switch {
	case p.alike == maxSharedActions:
		return loc.Say("They do the same for at least %s steps.", "En az %s adım boyunca aynı şeyi yapıyorlar.", p.alike)
	case p.steps == [2]*snapshot{}:
		return loc.Say("They never part: they do the same things in the same order.", "Hiç ayrılmıyorlar: aynı şeyleri aynı sırayla yapıyorlar.")
	case p.steps[0] == nil || p.steps[1] == nil:
		return loc.Say("They do the same until one of them ends. The other goes on:", "Biri bitene kadar aynı şeyi yapıyorlar. Öteki devam ediyor:")
	case p.alike == 0:
		return loc.Say("They part at once.", "Daha en başta ayrılıyorlar.")
	case p.alike == 1:
		return loc.Say("They begin alike, and then they part.", "Aynı başlıyor, sonra ayrılıyorlar.")
	}
	return loc.Say("They do the same %s things, and then they part.", "İlk %s işlemleri aynı; sonra ayrılıyorlar.", p.alike)
}
