package draw

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
)

// candidateNotes writes out each marked set of candidates, as in "r2c3: 1 (7) -9-".
func candidateNotes(book *trace.Book, scene Scene, lang trace.Lang) (notes []string) {
	var slots []int
	listed := map[int]bool{}
	list := func(slot int) {
		if !listed[slot] {
			listed[slot], slots = true, append(slots, slot)
		}
	}
	roles := map[[2]int]trace.Role{}
	for _, m := range scene.Marks {
		if layer := book.LayerAt(m.Slot); layer != nil && layer.Bits && layer.ValueType != "" {
			roles[[2]int{m.Slot, m.Value}] = m.Role
			list(m.Slot)
		}
	}
	for _, cited := range citedPlaces(book, scene) {
		for _, slot := range candidatesWithin(book, scene.Board, cited) {
			list(slot)
		}
	}
	for _, slot := range slots {
		var names []string
		for bit := range book.LayerAt(slot).Looks {
			role, name := roles[[2]int{slot, bit}], book.ValueName(slot, bit, lang)
			if sign, marked := signs[role]; marked {
				name = string(sign[0]) + name + string(sign[1])
			}
			if hasBit(scene.Board[slot], bit) || role == trace.Removed {
				names = append(names, name)
			}
		}
		if len(names) > 0 {
			notes = append(notes, book.PlaceName(slot, lang)+": "+strings.Join(names, " "))
		}
	}
	return notes
}

// Within reports whether a slot's place lies in the rectangle of another's.
func Within(book *trace.Book, slot, area int) bool {
	inner, outer := book.LayerAt(slot), book.LayerAt(area)
	return inner != nil && outer != nil && covers(outer.Place(area-outer.First), inner.Place(slot-inner.First))
}

func covers(area, at trace.Place) bool {
	return math.Abs(at.X-area.X) < area.W/2 && math.Abs(at.Y-area.Y) < area.H/2
}

// citedPlaces returns the cells, lines and cages that a step is about or rests on, smallest first.
func citedPlaces(book *trace.Book, scene Scene) (cited []trace.Place) {
	for _, m := range scene.Marks {
		if layer := book.LayerAt(m.Slot); layer != nil && !layer.Bits && (m.Role == trace.Subject || m.Role == trace.Because) {
			cited = append(cited, layer.Place(m.Slot-layer.First))
		}
	}
	slices.SortStableFunc(cited, func(a, b trace.Place) int { return cmp.Compare(a.W*a.H, b.W*b.H) })
	return cited
}

// candidatesWithin returns the slots with candidates in an area.
func candidatesWithin(book *trace.Book, board []int, area trace.Place) (slots []int) {
	for _, layer := range book.Header().View.Layers {
		if !layer.Bits || layer.ValueType == "" {
			continue
		}
		for i := range layer.Len() {
			if slot := layer.First + i; board[slot] != 0 && covers(area, layer.Place(i)) {
				slots = append(slots, slot)
			}
		}
	}
	return slots
}
