package story

import (
	"context"
	"slices"

	"example.com/glassbox/recorder/trace"
)

// KeySteps returns, in order, about count steps that tell a run when they are shown one by one. Up to
// three quarters are the first uses of key reasons and then the steps that a story would draw. The
// rest fill the widest gaps between them. Steps that have a note or are false are added to that.
func KeySteps(ctx context.Context, run *trace.Run, book *trace.Book, count int) ([]int, error) {
	quota := count - count/4
	s, err := Fold(ctx, run, book, Budget{Lines: Normal.Lines, Figures: quota})
	if err != nil {
		return nil, err
	}
	var key, drawn, told []*trace.Step
	shown := map[int]bool{} // by reason
	for _, chapter := range s.Chapters {
		for _, it := range chapter.Items {
			if told = append(told, it.Listed...); it.Form != Single {
				continue
			}
			told = append(told, it.Step)
			switch reason, first := book.Reason(it.Step), !shown[it.Step.Reason]; {
			case first && reason.Weight == trace.Key:
				key, shown[it.Step.Reason] = append(key, it.Step), true
			case it.Figure && (first || reason.Kind == trace.Deduce): // one guess is much like another
				drawn, shown[it.Step.Reason] = append(drawn, it.Step), true
			}
		}
	}
	slices.SortStableFunc(key, func(a, b *trace.Step) int { return book.Reason(b).Rank - book.Reason(a).Rank })
	var chosen []int
	for _, step := range slices.Concat(key, drawn)[:min(quota, len(key)+len(drawn))] {
		chosen = append(chosen, step.N)
	}
	moves := movesAmong(told, book)
	for len(chosen) < count {
		step, ok := furthestFromChosen(moves, chosen)
		if !ok {
			break
		}
		chosen = append(chosen, step)
	}
	return slices.Compact(slices.Sorted(slices.Values(append(chosen, remarkedSteps(run)...)))), nil
}

// movesAmong returns the steps that change the board. For a move that was just chosen it gives the choice, which has the reason.
func movesAmong(steps []*trace.Step, book *trace.Book) (moves []int) {
	for i, step := range steps {
		switch {
		case len(step.Set) == 0:
		case i > 0 && steps[i-1].N == step.N-1 && book.Reason(steps[i-1]).Kind == trace.Choose && book.Reason(step).Kind == trace.Try:
			moves = append(moves, step.N-1)
		default:
			moves = append(moves, step.N)
		}
	}
	return moves
}

// furthestFromChosen returns the move, not yet chosen, that has the most others between it and any chosen step.
func furthestFromChosen(moves, chosen []int) (step int, ok bool) {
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
