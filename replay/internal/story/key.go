package story

import (
	"context"
	"slices"

	"example.com/glassbox/recorder/trace"
)

// KeySteps returns, in order, about count steps that tell a run when they are shown one by one.
// Up to three quarters are those that a story would most want to draw, and the rest fill the widest gaps
// between them. Steps that have a note or are false are added to that.
func KeySteps(ctx context.Context, run *trace.Run, book *trace.Book, count int) ([]int, error) {
	s, err := Fold(ctx, run, book, Budget{Lines: Normal.Lines, Figures: count - count/4})
	if err != nil {
		return nil, err
	}
	var chosen, moves []int
	shown := map[int]bool{} // by reason
	for _, chapter := range s.Chapters {
		for _, it := range chapter.Items {
			steps := it.Listed
			if it.Form == Single {
				steps = []*trace.Step{it.Step}
			}
			for _, step := range steps {
				if len(step.Set) > 0 {
					moves = append(moves, step.N)
				}
			}
			// Each hard deduction is new, but one guess is much like another.
			if it.Figure && it.Form == Single && (!shown[it.Step.Reason] || book.Reason(it.Step).Kind == trace.Deduce) {
				chosen, shown[it.Step.Reason] = append(chosen, it.First), true
			}
		}
	}
	for len(chosen) < count {
		step, ok := loneliest(moves, chosen)
		if !ok {
			break
		}
		chosen = append(chosen, step)
	}
	return slices.Compact(slices.Sorted(slices.Values(append(chosen, remarkedSteps(run)...)))), nil
}

// loneliest returns the move, not yet chosen, that has the most others between it and any chosen step.
func loneliest(moves, chosen []int) (step int, ok bool) {
	var taken []int
	for _, n := range chosen {
		i, _ := slices.BinarySearch(moves, n)
		taken = append(taken, i)
	}
	widest := -1
	for i, move := range moves {
		gap := len(moves) - i // the solution follows the last
		for _, other := range taken {
			gap = min(gap, max(i-other, other-i))
		}
		if gap > widest && !slices.Contains(chosen, move) {
			step, widest = move, gap
		}
	}
	return step, widest >= 0
}
