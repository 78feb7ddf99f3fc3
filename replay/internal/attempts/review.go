package attempts

import (
	"context"
	"slices"

	"example.com/glassbox/recorder"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/play"
)

// Progress is what a teacher sees of an attempt at a glance.
type Progress struct {
	Header         *trace.Header
	Board          []int
	Solved, Broken bool
	Moves, Hints   int // a check counts as a hint
	HintsInARow    int // since they last touched the board
}

// Progress sums an attempt up, without judging its moves.
func (a *Attempt) Progress() (Progress, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if err := a.sync(); err != nil {
		return Progress{}, err
	}
	status := a.position.Status()
	p := Progress{Header: a.position.Header(), Board: slices.Clone(a.position.Board()), Solved: status.Solved, Broken: len(status.Broken) > 0}
	for _, action := range a.position.Actions() {
		if AsksForHelp(action) {
			p.Hints++
			p.HintsInARow++
			continue
		}
		if p.HintsInARow = 0; action.Kind == play.Move {
			p.Moves++
		}
	}
	return p, nil
}

// Reviewed is an attempt with every move judged.
type Reviewed struct {
	*play.Review
	Header *trace.Header
	Helped []bool // for each move, whether a hint came since the move before
}

// Review judges a stored attempt so far. It reads a position of its own, so that a pupil
// who is still playing waits for no review.
func Review(ctx context.Context, store *recorder.Store, id string) (*Reviewed, error) {
	a := &Attempt{ID: id, store: store}
	if err := a.sync(); err != nil {
		return nil, err
	}
	review, err := a.position.Review(ctx)
	if err != nil {
		return nil, err
	}
	reviewed := &Reviewed{Review: review, Header: a.position.Header(), Helped: make([]bool, len(review.Moves))}
	n, hinted := 0, false
	for _, action := range a.position.Actions() {
		hinted = hinted || action.Kind == play.Hinted
		if n < len(review.Moves) && action == review.Moves[n].Action {
			reviewed.Helped[n] = hinted || review.Moves[n].Hinted
			n, hinted = n+1, false
		}
	}
	return reviewed, nil
}
