package replay

import (
	"cmp"
	"context"
	"slices"

	"example.com/glassbox/recorder/trace"
)

// maxChain bounds a chain, since a failed branch may rest on millions of steps.
const maxChain = 500

// Chain returns step n and all that it rests on, directly or not, in order, each
// with its grounds. It follows one level at a time, and if it has to stop at 500
// steps, the chain is not whole. Step 0 has no chain.
func Chain(ctx context.Context, run *trace.Run, n int) (steps []*trace.Step, whole bool, err error) {
	book, err := trace.NewBook(run.Header)
	if err != nil || n == 0 {
		return nil, true, err
	}
	grounds, seen := trace.NewGrounds(run, book), map[int]bool{n: true}
	whole = true
	for level := []int{n}; len(level) > 0; {
		var next []int
		for _, n := range level {
			step, _, err := grounds.Step(n)
			if err := cmp.Or(err, ctx.Err()); err != nil {
				return nil, false, err
			}
			steps = append(steps, step)
			for _, ground := range step.RestsOn {
				switch {
				case seen[ground]:
				case len(seen) == maxChain:
					whole = false
				default:
					seen[ground], next = true, append(next, ground)
				}
			}
		}
		slices.Sort(next)
		level = next
	}
	slices.SortFunc(steps, func(a, b *trace.Step) int { return cmp.Compare(a.N, b.N) })
	return steps, whole, nil
}
