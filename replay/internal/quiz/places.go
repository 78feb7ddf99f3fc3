package quiz

import (
	"maps"
	"math"
	"math/bits"
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
)

// fullerTypes finds, for a type that gives places as bare numbers, one that has the same
// names with words round them. As a choice, "2" could be anything on the board; "place 2" cannot.
func fullerTypes(view *trace.View) map[string]string {
	isBare := func(name trace.Text) bool { return name.EN != "" && strings.Trim(name.EN, "0123456789") == "" }
	isWithin := func(short, long trace.Text) bool { return strings.Contains(long.EN, short.EN) && !isBare(long) }
	fuller := map[string]string{}
	names := slices.Sorted(maps.Keys(view.Types))
	for name, t := range view.Types {
		if t.Layer == "" || !slices.ContainsFunc(t.Names, isBare) {
			continue
		}
		if i := slices.IndexFunc(names, func(other string) bool {
			return view.Types[other].Layer == t.Layer && slices.EqualFunc(t.Names, view.Types[other].Names, isWithin)
		}); i >= 0 {
			fuller[name] = names[i]
		}
	}
	return fuller
}

// isPencilledIn reports whether a place that the prompt names has one pencil mark left, which anyone can read off.
func (a *questionBuilder) isPencilledIn(q *Question) (bool, error) {
	for _, mark := range q.Marks {
		named := a.book.LayerAt(mark.Slot)
		for _, l := range a.book.Header().View.Layers {
			if !l.Bits || l.Of != named.Name || mark.Slot-named.First >= l.Len() {
				continue
			}
			if err := a.cursor.Seek(q.Step - 1); err != nil {
				return false, err
			}
			if bits.OnesCount(uint(a.cursor.Board()[l.First+mark.Slot-named.First])) == 1 {
				return true, nil
			}
		}
	}
	return false, nil
}

// placesWorded returns the slots of the right places, and of any that share a name with one.
func (a *questionBuilder) placesWorded(right []option) []int {
	var slots []int
	for _, o := range right {
		if o.Slot != trace.None {
			slots = append(slots, o.Slot)
		}
	}
	if len(slots) == 0 {
		return nil
	}
	if layer := a.book.LayerAt(slots[0]); layer.PlaceType != "" {
		for i := range layer.Places {
			if namesake := a.options([][]int{{i}}, layer.PlaceType); len(namesake) > 0 && namesake[0].isAmong(right) {
				slots = append(slots, layer.First+i)
			}
		}
	}
	slices.Sort(slots)
	return slices.Compact(slots)
}

// canBeClicked reports whether a click on a right place can mean no other, as it
// could if rows and columns shared a layer.
func (a *questionBuilder) canBeClicked(slots []int) bool {
	if len(slots) == 0 {
		return false
	}
	layer := a.book.LayerAt(slots[0])
	for _, slot := range slots {
		if a.book.LayerAt(slot) != layer {
			return false
		}
		for i, other := range layer.Places {
			if layer.First+i != slot && overlap(a.place(slot), other) {
				return false
			}
		}
	}
	return true
}

// overlap reports whether two places share most of the narrower's width and of the lower's height.
func overlap(p, q trace.Place) bool {
	return math.Abs(p.X-q.X) < max(p.W, q.W)/2 && math.Abs(p.Y-q.Y) < max(p.H, q.H)/2
}

func (a *questionBuilder) place(slot int) trace.Place {
	layer := a.book.LayerAt(slot)
	return layer.Place(slot - layer.First)
}

// named marks the places that a prompt names, which nobody should have to count their way to.
// Where it also names what goes there, that is shown as a ghost.
func (a *questionBuilder) named(c *candidate) (marks []trace.Mark) {
	isNamed := func(arg string) bool { return strings.Contains(c.kind.Prompt.EN, "{"+arg+"}") }
	for _, arg := range a.book.Reason(c.step).Args {
		if !isNamed(arg.Name) {
			continue
		}
		value := trace.None
		if shown, _ := a.book.Arg(c.step, arg.Value); isNamed(arg.Value) && len(shown) == 1 && len(shown[0]) == 1 {
			value = shown[0][0]
		}
		for _, o := range a.options(a.book.Arg(c.step, arg.Name)) {
			if o.Slot != trace.None {
				marks = append(marks, trace.Mark{Role: trace.Because, Slot: o.Slot, Value: value})
			}
		}
	}
	for i, mark := range marks {
		if mark.Value == trace.None {
			marks[i].Slot = a.book.Place(mark.Slot)
		}
	}
	return marks
}
