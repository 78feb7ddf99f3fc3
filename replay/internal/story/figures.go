package story

import (
	"cmp"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/draw"
)

const (
	// figurePlaces is about how many places all of a story's boards may have together.
	figurePlaces    = 80_000
	vastLayerPlaces = 1000 // what a layer that is drawn as pixels counts for
	minFigures      = 8
	// Where no step calls for a board, one comes every so many lines all the same,
	// or further apart if that would give more than restingFigures of them.
	linesWithoutFigure = 14
	restingFigures     = 8
)

// chooseFigures gives a board to the steps that matter most, and to enough others
// that the reader never loses sight of the position.
func (s *Story) chooseFigures(book *trace.Book, budget Budget) {
	type candidate struct {
		*Item
		worth priority
	}
	var candidates []candidate
	lines, unseen := 0, 0
	var last *Item
	for _, chapter := range s.Chapters {
		lines, last = lines+len(chapter.Items), chapter.Items[len(chapter.Items)-1]
	}
	spacing := max(linesWithoutFigure, lines/restingFigures)
	for _, chapter := range s.Chapters {
		for _, it := range chapter.Items {
			unseen += min(max(len(it.Listed), 1), listLength)
			worth, ok := it.priority, false
			if it.Form == Single {
				reason := book.Reason(it.Step)
				ok = it.priority >= key && it.priority != inFull || reason.Weight == trace.Key
				worth += priority(reason.Rank)
				if it == last && len(book.Marks(it.Step)) == 0 {
					continue // the closing section shows the same board
				}
			}
			if !ok && unseen >= spacing && it.Indent == 0 && changesBoard(it) {
				worth, ok = min(worth, opening), true
			}
			if ok {
				candidates, unseen = append(candidates, candidate{it, worth}), 0
			}
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.worth, a.worth) })
	limit := min(budget.Figures, max(minFigures, figurePlaces/placesOf(book.Header().View)))
	for _, c := range candidates[:min(limit, len(candidates))] {
		c.Figure = true
	}
}

func placesOf(view *trace.View) int {
	places := 1
	for i := range view.Layers {
		switch layer := &view.Layers[i]; {
		case draw.IsVast(layer):
			places += vastLayerPlaces
		case layer.Bits: // about half of the candidates are drawn
			places += layer.Len() * len(layer.Looks) / 2
		default:
			places += layer.Len()
		}
	}
	return places
}

func changesBoard(it *Item) bool {
	if it.Form == Single {
		return len(it.Step.Set) > 0
	}
	return slices.ContainsFunc(it.Listed, func(step *trace.Step) bool { return len(step.Set) > 0 })
}
