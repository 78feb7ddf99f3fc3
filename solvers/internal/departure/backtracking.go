package departure

import (
	"context"
	"slices"

	"example.com/glassbox/recorder/trace"
)

// backtracker follows a backtracking search in one model of the puzzle. It picks a place,
// goes through all its options in any order, and only then takes back the try before.
type backtracker struct {
	Model
	book   *trace.Book
	fewest bool // the place must have the fewest options
	levels []level
}

// level is what has happened on one board.
type level struct {
	place    int            // the one being gone through, or [trace.None] until a move is made
	untried  []trace.Change // its options
	tried    []trace.Change
	rejected []trace.Change // the checker has found each of these hopeless
	deduced  bool           // a deduction opened the level, so it closes with the try before it

	chosen, chosenAt int // the place of the latest choice, and its step
}

// followBacktracking finds a departure in the models that the run backtracks by, so that
// a solver that goes by rows hears of rows, and at the step where its rows went wrong.
func followBacktracking(ctx context.Context, run *trace.Run, book *trace.Book, models []Model, fewest bool) (*Departure, error) {
	departure, err := judgeBacktracking(ctx, run, book, models, fewest)
	if err != nil || departure == nil || models[0].PlaceOf == nil {
		return departure, err
	}
	if models, err = followedModels(ctx, run, book, models); err != nil {
		return nil, err
	}
	return judgeBacktracking(ctx, run, book, models, fewest)
}

// followedModels returns those in which the try after an undo is least often at another place.
func followedModels(ctx context.Context, run *trace.Run, book *trace.Book, models []Model) (followed []Model, err error) {
	switches, undone := make([]int, len(models)), trace.None
	err = run.Each(ctx, trace.Range{}, func(c *trace.Cursor) error {
		switch slot := subject(book, c.Step()).Slot; book.Reason(c.Step()).Kind {
		case trace.Undo:
			undone = slot
		case trace.Try:
			for i, model := range models {
				if undone != trace.None && slot != trace.None && model.placeOf(slot) != model.placeOf(undone) {
					switches[i]++
				}
			}
			undone = trace.None
		default:
		}
		return nil
	})
	for i, model := range models {
		if switches[i] == slices.Min(switches) {
			followed = append(followed, model)
		}
	}
	return followed, err
}

func judgeBacktracking(ctx context.Context, run *trace.Run, book *trace.Book, models []Model, fewest bool) (*Departure, error) {
	var judges variants[*backtracker]
	for _, model := range models {
		b := &backtracker{Model: model, book: book, fewest: fewest}
		b.open(false)
		judges.kept = append(judges.kept, b)
	}
	board := slices.Clone(run.Header.Start) // before the step in hand
	err := run.Each(ctx, trace.Range{}, func(c *trace.Cursor) error {
		step := c.Step()
		about := subject(book, step)
		judges.judge(func(b *backtracker) *Departure { return b.step(step, about, board) })
		for _, change := range step.Set {
			board[change.Slot] = change.Value
		}
		return nil
	})
	if err == nil && run.Summary.Outcome == trace.Unsolvable {
		judges.judge(func(b *backtracker) *Departure { return b.giveUp(run.Summary.Steps, board) })
	}
	return judges.departure, err
}

func (b *backtracker) step(s *trace.Step, about trace.Change, board []int) *Departure {
	top := &b.levels[len(b.levels)-1]
	switch reason := b.book.Reason(s); {
	case reason.Kind == trace.Undo && reason.Flat:
		return b.erase(s.N, board)
	case reason.Kind == trace.Undo:
		return b.undo(s.N, board)
	case reason.Kind == trace.Choose && about.Slot != trace.None:
		top.chosen, top.chosenAt = b.placeOf(about.Slot), s.N
	case len(s.Set) == 0 && reason.Kind == trace.Reject:
		top.rejected = append(top.rejected, about)
	case len(s.Set) == 0, reason.Kind == trace.Deduce && about.Slot == trace.None: // such as writing pencil marks
	case reason.Kind == trace.Reject, reason.Closes, !slices.Contains(s.Set, about):
		return departs(s.N, "This step neither fills one place nor takes a try back, and backtracking does nothing else.")
	default:
		return b.try(s.N, about, board, reason.Kind == trace.Deduce)
	}
	return nil
}

func (m Model) placeOf(slot int) int {
	if m.PlaceOf != nil {
		return m.PlaceOf(slot)
	}
	return slot
}

func (b *backtracker) count(board []int, place int) int {
	if b.Count != nil {
		return b.Count(board, place)
	}
	return len(b.Options(board, place))
}

// open adds a level, reusing the lists of one that has closed.
func (b *backtracker) open(deduced bool) {
	b.levels = slices.Grow(b.levels, 1)[:len(b.levels)+1]
	l := &b.levels[len(b.levels)-1]
	*l = level{place: trace.None, chosen: trace.None, deduced: deduced, tried: l.tried[:0], rejected: l.rejected[:0]}
}

func (b *backtracker) try(step int, move trace.Change, board []int, deduced bool) *Departure {
	l, place := &b.levels[len(b.levels)-1], b.placeOf(move.Slot)
	switch {
	case l.place == trace.None:
		if departure := b.pick(step, l, place, board); departure != nil {
			return departure
		}
	case l.place != place:
		if skipped, found := b.skipped(l, board); found {
			return departs(step, "You went on to %[1]s without trying %[2]s for %[3]s. Backtracking goes through every option of one place.", b.Name(place), b.optionName(skipped), b.Name(l.place))
		}
		return departs(step, "You went on to %[1]s after every option for %[2]s had failed. Backtracking then takes back the try before, or gives up if there is none.", b.Name(place), b.Name(l.place))
	case slices.Contains(l.tried, move):
		return departs(step, "You tried %[1]s for %[2]s again, on the board where it had already failed.", b.optionName(move), b.Name(place))
	}
	l.tried = append(l.tried, move)
	b.strike(l, board, move)
	if deduced {
		if skipped, found := b.skipped(l, board); found {
			return departs(step, "You deduced %[1]s for %[2]s, but %[3]s breaks no rule there either. Backtracking finds out by trying.", b.optionName(move), b.Name(place), b.optionName(skipped))
		}
	}
	b.open(deduced)
	return nil
}

// pick begins to go through a place.
func (b *backtracker) pick(step int, l *level, place int, board []int) *Departure {
	l.place, l.untried = place, b.Options(board, place)
	if !b.fewest {
		return nil
	}
	count := b.count(board, place)
	tightest, fewest := b.tightest(board)
	if count <= fewest {
		return nil
	}
	if l.chosen == place {
		step = l.chosenAt
	}
	if fewest == 0 {
		return departs(step, "You chose %[1]s while %[2]s had no option left. MRV takes the place with the fewest, so it would have gone back at once.", b.Name(place), b.Name(tightest))
	}
	return departs(step, "You chose %[1]s with %[2]d options while %[3]s had only %[4]d. MRV takes the place with the fewest.", b.Name(place), count, b.Name(tightest), fewest)
}

// tightest returns the first empty place with the fewest options, or [trace.None] if the board is full.
func (b *backtracker) tightest(board []int) (tightest, fewest int) {
	tightest = trace.None
	for place := range b.Places {
		if b.Filled(board, place) {
			continue
		}
		if count := b.count(board, place); tightest == trace.None || count < fewest {
			if tightest, fewest = place, count; count == 0 {
				break
			}
		}
	}
	return tightest, fewest
}

// strike takes a move, and any that is the same, off a level's untried options.
func (b *backtracker) strike(l *level, board []int, move trace.Change) {
	l.untried = slices.DeleteFunc(l.untried, func(option trace.Change) bool {
		return option == move || b.Same != nil && b.Same(board, option, move)
	})
}

// skipped returns an option of a level that was neither tried nor rejected.
func (b *backtracker) skipped(l *level, board []int) (option trace.Change, found bool) {
	for _, move := range l.rejected {
		b.strike(l, board, move)
	}
	if len(l.untried) == 0 {
		return option, false
	}
	return l.untried[0], true
}

// wayOn returns a move that the search should have made before leaving a level. With no
// place begun there, any place without an option is reason to leave, as in forward checking.
func (b *backtracker) wayOn(l *level, board []int) (option trace.Change, found bool) {
	if l.place != trace.None {
		return b.skipped(l, board)
	}
	if _, fewest := b.tightest(board); fewest == 0 {
		return option, false
	}
	for place := range b.Places {
		if b.Filled(board, place) {
			continue
		}
		l.untried = b.Options(board, place)
		skipped, open := b.skipped(l, board)
		if !open {
			return option, false
		}
		if !found || place == l.chosen {
			option, found = skipped, true
		}
	}
	return option, found
}

func (b *backtracker) undo(step int, board []int) *Departure {
	departure := b.leave(step, board)
	for b.levels[len(b.levels)-1].deduced {
		b.levels = b.levels[:len(b.levels)-1]
	}
	b.levels = b.levels[:len(b.levels)-1]
	return departure
}

// erase rubs out the latest deduction, whichever the step names, since a search rubs them out together.
func (b *backtracker) erase(step int, board []int) *Departure {
	departure := b.leave(step, board)
	if b.levels[len(b.levels)-1].deduced {
		b.levels = b.levels[:len(b.levels)-1]
	}
	return departure
}

func (b *backtracker) leave(step int, board []int) *Departure {
	l := &b.levels[len(b.levels)-1]
	skipped, found := b.wayOn(l, board)
	switch {
	case !found:
		return nil
	case l.place == trace.None:
		return departs(step, "You went back while every empty place still had an option, such as %[1]s for %[2]s.", b.optionName(skipped), b.Name(b.placeOf(skipped.Slot)))
	}
	return departs(step, "You went back without trying %[1]s for %[2]s, which breaks no rule.", b.optionName(skipped), b.Name(l.place))
}

// giveUp judges the claim that there is no solution, which leaves every level.
func (b *backtracker) giveUp(step int, board []int) *Departure {
	for i := range slices.Backward(b.levels) {
		if skipped, found := b.wayOn(&b.levels[i], board); found {
			return departs(step, "You gave up without trying %[1]s for %[2]s, which breaks no rule.", b.optionName(skipped), b.Name(b.placeOf(skipped.Slot)))
		}
	}
	return nil
}

// optionName words a move by what tells it from the others of its place.
func (b *backtracker) optionName(move trace.Change) trace.Text {
	return trace.InEach(func(lang trace.Lang) string {
		if b.PlaceOf != nil {
			return b.book.PlaceName(move.Slot, lang)
		}
		return b.book.ValueName(move.Slot, move.Value, lang)
	})
}
