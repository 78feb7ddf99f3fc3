package lesson

import (
	"cmp"
	"context"
	"strconv"

	"example.com/glassbox/recorder/trace"
)

// mostAlike is how far two runs are followed in search of a difference.
const mostAlike = 200_000

// parting is where two runs first do different things. To do the same thing for
// another reason is not to part.
type parting struct {
	rivals [2]*rival
	alike  int        // the actions that they share before it
	steps  [2]*moment // nil for a run that has ended; both are nil if they never part
}

// action is what a step does, in words, since two strategies may lay out their slots differently.
type action struct {
	kind         trace.Kind
	place, value string
}

func part(ctx context.Context, a, b *rival) (parting, error) {
	p := parting{rivals: [2]*rival{a, b}}
	cursors := [2]*trace.Cursor{trace.NewCursor(a.Run), trace.NewCursor(b.Run)}
	for ; p.alike < mostAlike; p.alike++ {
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
				p.steps[i] = new(p.rivals[i].now(cursors[i]))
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

func (p parting) title(v voice) string {
	return v.Say("%s and %s", "%s ile %s", p.rivals[0].name(v), p.rivals[1].name(v))
}

func (p parting) summary(v voice) string {
	switch {
	case p.alike == mostAlike:
		return v.Say("They do the same for at least %s steps.", "En az %s adım boyunca aynı şeyi yapıyorlar.", p.alike)
	case p.steps == [2]*moment{}:
		return v.Say("They never part: they do the same things in the same order.", "Hiç ayrılmıyorlar: aynı şeyleri aynı sırayla yapıyorlar.")
	case p.steps[0] == nil || p.steps[1] == nil:
		return v.Say("They do the same until one of them ends. The other goes on:", "Biri bitene kadar aynı şeyi yapıyorlar. Öteki devam ediyor:")
	case p.alike == 0:
		return v.Say("They part at once.", "Daha en başta ayrılıyorlar.")
	case p.alike == 1:
		return v.Say("They begin alike, and then they part.", "Aynı başlıyor, sonra ayrılıyorlar.")
	}
	return v.Say("They do the same %s things, and then they part.", "İlk %s işlemleri aynı; sonra ayrılıyorlar.", p.alike)
}
