package replay

import (
	"context"
	"slices"

	"example.com/glassbox/recorder/trace"
)

// Question asks why a place holds what it does after a step or, with a Value,
// why it does or does not hold that. Names may be in either language.
type Question struct {
	Place string
	Value string
	Step  int
	// Progress, if set, is told now and then how many steps back the search has gone.
	Progress func(steps int)
}

// Answer is the step that decided a question.
type Answer struct {
	Step int // 0 if no step bears on the place
	Slot int // the place
	// Holds is what the place holds at the step asked about, worded; "" if it is empty.
	Holds trace.Text
	// Fits says that the question had no value, or that the place holds it.
	Fits bool
	// Direct says that the step settles the very thing asked. Otherwise it is only the nearest.
	Direct bool
}

// Why finds the latest step, up to the one asked about, that decided a question.
// Steps within a branch that has been taken back do not count, since they speak
// of another board.
//
// If the place holds the value, or none is named, that is the step that put it
// there, or failing that the last step about the place. Otherwise it is the last
// step that rejected the value there, took it back or struck it out; failing
// that, the step that put something else there.
func Why(ctx context.Context, run *trace.Run, q Question) (Answer, error) {
	book, err := trace.NewBook(run.Header)
	if err != nil {
		return Answer{}, err
	}
	cursor := trace.NewCursor(run)
	if err := cursor.Seek(q.Step); err != nil {
		return Answer{}, err
	}
	in := inquiry{book: book}
	if in.slots, in.values, err = identify(book, q); err != nil {
		return Answer{}, err
	}
	in.describe(cursor.Board())

	var best finding
	for last, level := q.Step, cursor.Level(); last > 0 && best.bearing != decides; {
		chunk, err := run.Chunks.At(last)
		if err != nil {
			return in.Answer, err
		}
		if chunk.MinLevel <= level { // or else all of it was taken back
			found, err := in.search(ctx, cursor, chunk.First, last, level)
			if err != nil {
				return in.Answer, err
			}
			if found.bearing > best.bearing {
				best = found
			}
			level = min(level, found.level)
		}
		if last = chunk.First - 1; q.Progress != nil {
			q.Progress(q.Step - last)
		}
	}
	in.Step, in.Direct = best.step, best.bearing == decides
	return in.Answer, nil
}

// bearing is how much a step has to say about a question.
type bearing int

const (
	silent bearing = iota
	mentions
	changes
	decides
)

type finding struct {
	step    int
	bearing bearing
	level   int // how many branches are open after the step
}

// inquiry is a question with its names looked up, and its answer so far.
type inquiry struct {
	Answer
	book   *trace.Book
	slots  []int                 // the place, then the slots that say more about it
	values map[trace.Change]bool // each way that those slots name the value; nil if none was asked
	held   []int                 // what those slots hold at the step asked about
}

func (in *inquiry) describe(board []int) {
	in.Slot, in.Fits = in.slots[0], in.values == nil
	for _, slot := range in.slots {
		in.held = append(in.held, board[slot])
		if in.book.LayerAt(slot).Bits {
			continue
		}
		in.Fits = in.Fits || in.names(slot, board[slot])
		if holds := trace.InEach(func(lang trace.Lang) string { return in.book.Content(slot, board[slot], lang) }); !holds.IsZero() {
			in.Holds = holds
		}
	}
}

func (in *inquiry) names(slot, value int) bool {
	return in.values[trace.Change{Slot: slot, Value: value}]
}

// search returns the last of the steps from first to last that bear most on the
// question, and that still stand once only level branches are open. The finding's
// level is the lowest that those steps reach.
func (in *inquiry) search(ctx context.Context, cursor *trace.Cursor, first, last, level int) (best finding, err error) {
	if err := cursor.Seek(first - 1); err != nil {
		return best, err
	}
	var standing []finding // at levels that never fall
	before, lowest := make([]int, len(in.slots)), level
	for cursor.N() < last {
		for i, slot := range in.slots {
			before[i] = cursor.Board()[slot]
		}
		if !cursor.Next() {
			return best, cursor.Err()
		}
		now := cursor.Level()
		for lowest = min(lowest, now); len(standing) > 0 && standing[len(standing)-1].level > now; {
			standing = standing[:len(standing)-1]
		}
		if now <= level {
			if b := in.bearing(cursor.Step(), before, cursor.Board()); b != silent {
				standing = append(standing, finding{cursor.N(), b, now})
			}
		}
	}
	for _, found := range standing {
		if found.bearing >= best.bearing {
			best = found
		}
	}
	best.level = lowest
	return best, ctx.Err()
}

func (in *inquiry) bearing(step *trace.Step, before, board []int) bearing {
	reason, found, marked := in.book.Reason(step), silent, false
	for _, m := range in.book.Marks(step) {
		if m.Role != trace.Subject && m.Role != trace.Removed || !slices.Contains(in.slots, m.Slot) {
			continue
		}
		denies := m.Role == trace.Removed || reason.Kind == trace.Reject || reason.Kind == trace.Undo
		if marked = true; in.Fits {
			found = mentions
		} else if denies && in.names(m.Slot, m.Value) {
			return decides
		}
	}
	if reason.ClosesBranch() && !marked {
		return found // it only puts back what the branch had changed
	}
	for i, slot := range in.slots {
		if was, is := before[i], board[slot]; was != is {
			found = max(found, in.changeBearing(slot, was, is, in.held[i]))
		}
	}
	return found
}

func (in *inquiry) changeBearing(slot, was, is, held int) bearing {
	switch bits := in.book.LayerAt(slot).Bits; {
	case bits && !in.Fits && in.strikes(slot, was&^is):
		return decides
	case bits:
		return silent
	case in.Fits && is == held && (is != 0 || in.Holds.IsZero()), !in.Fits && in.names(slot, was):
		return decides
	}
	return changes
}

// strikes reports whether the value asked about is among some lost candidates.
func (in *inquiry) strikes(slot, lost int) bool {
	for named := range in.values {
		if named.Slot == slot && lost>>named.Value&1 == 1 {
			return true
		}
	}
	return false
}
