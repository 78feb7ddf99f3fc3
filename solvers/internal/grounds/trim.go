package grounds

import (
	"iter"
	"slices"
)

// Trim finds the steps that a conclusion needs, by working back from it. It asks
// for the grounds of those steps only, and reuses its memory. The zero Trim is ready.
//
//	for step := range trim.Back(contradiction) {
//		trim.Need(groundsOf(step)...)
//	}
type Trim struct {
	needed []bool // by step
}

// Back begins anew. It yields last, and then each earlier step that has been given
// to [Trim.Need] meanwhile, the latest first. It never yields [Start].
func (t *Trim) Back(last int) iter.Seq[int] {
	return func(yield func(int) bool) {
		t.needed = slices.Grow(t.needed[:0], last+1)[:last+1]
		clear(t.needed)
		t.needed[last] = true
		for step := last; step > Start; step-- {
			if t.needed[step] && !yield(step) {
				return
			}
		}
	}
}

// Need keeps some steps, which come before the one that [Trim.Back] last yielded.
func (t *Trim) Need(steps ...int) {
	for _, step := range steps {
		t.needed[step] = true
	}
}

// Needs reports whether a step has been kept.
func (t *Trim) Needs(step int) bool { return t.needed[step] }

// Chain returns, in order, last and every step that it rests on, however indirectly.
func Chain(last int, restsOn func(step int) []int) (steps []int) {
	var trim Trim
	for step := range trim.Back(last) {
		steps = append(steps, step)
		trim.Need(restsOn(step)...)
	}
	slices.Reverse(steps)
	return steps
}

// Minimal reduces steps that are enough for a claim, in place, to an ascending list
// from which none can be spared. It gives up later steps first, since they have the
// longer chains. Repeats and [Start] go too. More steps must never make enough false.
func Minimal(steps []int, enough func(steps []int) bool) []int {
	slices.Sort(steps)
	if steps = slices.Compact(steps); len(steps) > 0 && steps[0] == Start {
		steps = slices.Delete(steps, 0, 1)
	}
	for i, spared := range slices.Backward(steps) {
		if steps = slices.Delete(steps, i, i+1); !enough(steps) {
			steps = slices.Insert(steps, i, spared)
		}
	}
	return steps
}
