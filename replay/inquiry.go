package replay

import (
	"context"
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
)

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
	*moment
	Answer
	slots  []int                 // the place, then the slots that say more about it
	values map[trace.Change]bool // each way that those slots name the value; nil if none was asked
	token  int                   // the token that waits in the place, or 0
	// marking has, by reason, the most that the marks which its arguments imply can bear.
	marking []bearing
}

func (m *moment) inquire(place int, values map[trace.Change]bool) *inquiry {
	in := &inquiry{moment: m, Answer: Answer{Slot: place, Fits: values == nil}, slots: slotsAbout(m.book, place), values: values}
	if values == nil {
		in.token = m.tokenAtHome(place)
	}
	for _, slot := range in.slots {
		if m.book.LayerAt(slot).Bits {
			continue
		}
		in.Fits = in.Fits || in.names(slot, m.board[slot])
		if holds := inText(m.book.Content, slot, m.board[slot]); !holds.IsZero() {
			in.Holds = holds
		}
	}
	for _, reason := range m.book.Header().Messages.Reasons {
		in.marking = append(in.marking, in.mostByMarks(reason.Kind, reason.Args))
	}
	return in
}

func (in *inquiry) names(slot, value int) bool {
	return in.values[trace.Change{Slot: slot, Value: value}]
}

// search looks for a mere mention last, since the index cannot say where those are.
func (in *inquiry) search(ctx context.Context) error {
	best, err := in.searchAbove(ctx, mentions)
	if err == nil && best.bearing <= mentions && in.Fits {
		best, err = in.searchAbove(ctx, silent)
	}
	in.Step, in.Direct = best.step, best.bearing == decides
	return err
}

// searchAbove reads back from the step asked about. It opens a chunk only if some of
// it still stands, and its index entry leaves room for a better answer, above floor.
func (in *inquiry) searchAbove(ctx context.Context, floor bearing) (best finding, err error) {
	level := in.level
	for _, span := range slices.Backward(in.spans) {
		if span.First > in.n {
			continue
		}
		if best.bearing == decides {
			break
		}
		if span.Last() > in.n || span.MinLevel <= level && in.mostIn(span) > max(best.bearing, floor) {
			found, err := in.read(ctx, span.First, min(span.Last(), in.n), level)
			if err != nil {
				return best, err
			}
			if found.bearing > best.bearing {
				best = found
			}
			level = min(level, found.level)
		} else {
			level = min(level, span.MinLevel)
		}
		if in.progress != nil {
			in.progress(in.n - span.First + 1)
		}
	}
	return best, nil
}

// mostIn returns the most that a step of a chunk can bear on the question.
func (in *inquiry) mostIn(span trace.Span) bearing {
	most := silent
	for reason, count := range span.Counts[:min(len(span.Counts), len(in.marking))] {
		if count > 0 {
			most = max(most, in.marking[reason])
		}
	}
	for _, slot := range in.slots {
		if !span.MayTouch(slot, trace.None) {
			continue
		}
		if most = max(most, changes); in.Fits || in.book.LayerAt(slot).Bits {
			return decides
		}
	}
	for named := range in.values {
		if span.MayTouch(named.Slot, named.Value) {
			return decides
		}
	}
	return most
}

// mostByMarks returns the most that the marks implied by some arguments can bear.
func (in *inquiry) mostByMarks(kind trace.Kind, args []trace.Arg) bearing {
	most, types := silent, in.book.Header().View.Types
	for _, arg := range args {
		name := arg.Type
		for strings.HasPrefix(name, "[]") || name != "" && types[name].Item != "" {
			if item, isList := strings.CutPrefix(name, "[]"); isList {
				name = item
			} else {
				name = types[name].Item
			}
		}
		if name == "" {
			continue
		}
		most = max(most, in.mostByMarks(kind, types[name].Fields))
		if arg.Role != trace.Subject && arg.Role != trace.Removed {
			continue
		}
		here := slices.ContainsFunc(in.slots, func(slot int) bool { return in.book.LayerAt(slot).Name == types[name].Layer })
		switch {
		case arg.Value != "" && (in.token != 0 || here && !in.Fits && denies(kind, arg.Role)):
			return decides
		case here && in.Fits:
			most = max(most, mentions)
		}
	}
	return most
}

func denies(kind trace.Kind, role trace.Role) bool {
	return role == trace.Removed || kind == trace.Reject || kind == trace.Undo
}

// read returns the last of the steps from first to last that bear most on the
// question, and that still stand once only level branches are open. The finding's
// level is the lowest that those steps reach.
func (in *inquiry) read(ctx context.Context, first, last, level int) (best finding, err error) {
	cursor := in.cursor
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
	for _, m := range in.marksToWeigh(step) {
		if in.token != 0 && m.Role == trace.Subject && tokenOf(in.book.LayerAt(m.Slot), m.Value) == in.token {
			return decides
		}
		if m.Role != trace.Subject && m.Role != trace.Removed || !slices.Contains(in.slots, m.Slot) {
			continue
		}
		if m.Role == trace.Removed && in.book.LayerAt(m.Slot).Bits && slices.Contains(step.Marks, m) {
			continue // evidence of an earlier strike; one of its own shows as a change
		}
		if marked = true; in.Fits {
			found = mentions
		} else if denies(reason.Kind, m.Role) && in.names(m.Slot, m.Value) {
			return decides
		}
	}
	if reason.ClosesBranch() && !marked {
		return found // it only puts back what the branch had changed
	}
	for i, slot := range in.slots {
		if was, is := before[i], board[slot]; was != is {
			found = max(found, in.changeBearing(slot, was, is))
		}
	}
	return found
}

// marksToWeigh spares working out the marks of a step that cannot name the place.
func (in *inquiry) marksToWeigh(step *trace.Step) []trace.Mark {
	if in.token != 0 || slices.Contains(step.Args, in.Slot-in.book.LayerAt(in.Slot).First) {
		return in.book.Marks(step)
	}
	return step.Marks
}

func (in *inquiry) changeBearing(slot, was, is int) bearing {
	switch bits := in.book.LayerAt(slot).Bits; {
	case bits && !in.Fits && in.strikes(slot, was&^is):
		return decides
	case bits:
		return silent
	case in.Fits && is == in.board[slot] && (is != 0 || in.Holds.IsZero()), !in.Fits && in.names(slot, was):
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
