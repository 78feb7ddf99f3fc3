package replay

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
)

// Question asks why a place holds what it does after a step or, with a Value,
// why it does or does not hold that. Names may be in either language.
type Question struct {
	Place string
	Value string
	Step  int
}

// Answer is the step that decided a question.
type Answer struct {
	Step int // 0 if the place is as it was at the start, and no step bears on it
	Slot int // the place
	// Holds is what the place holds at the step asked about, worded; "" if it is empty.
	Holds trace.Text
	// Fits says that the question had no value, or that the place holds it.
	Fits bool
}

// NameError says that a question names a place or a value that the puzzle lacks.
type NameError struct {
	Name     string
	Examples []string
}

func (e *NameError) Error() string {
	return fmt.Sprintf("this puzzle has no %.40q; use a name such as %s", e.Name, strings.Join(e.Examples, ", "))
}

// Why finds the latest step, up to the one asked about, that decided a question.
//
// If the place holds the value, or none is named, that is the step that last
// changed the place, or failing that the last step about it. Otherwise it is the
// last step that rejected the value there, took it back or struck it out; failing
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
	if err := in.identify(q); err != nil {
		return Answer{}, err
	}
	answer := in.describe(cursor.Board())
	if !answer.Fits {
		in.denied = in.values
	}

	var best finding
	for last := q.Step; last > 0 && best.bearing != decides; {
		chunk, err := run.Chunks.At(last)
		if err != nil {
			return answer, err
		}
		found, err := in.search(ctx, cursor, chunk.First, last)
		if err != nil {
			return answer, err
		}
		if found.bearing > best.bearing {
			best = found
		}
		last = chunk.First - 1
	}
	answer.Step = best.step
	return answer, nil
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
}

// inquiry is a question with its names looked up.
type inquiry struct {
	book   *trace.Book
	slots  []int                 // the place, then the slots that say more about it
	values map[trace.Change]bool // each way that those slots name the value; nil if none was asked
	denied map[trace.Change]bool // the same, if the place does not hold it
}

var languages = []trace.Lang{trace.English, trace.Turkish}

func (in *inquiry) identify(q Question) error {
	place, err := findPlace(in.book, q.Place)
	if err != nil {
		return err
	}
	home := in.book.LayerAt(place)
	in.slots = []int{place}
	for _, layer := range in.book.Header().View.Layers {
		if layer.Of == home.Name {
			in.slots = append(in.slots, layer.First+place-home.First)
		}
	}
	if q.Value == "" {
		return nil
	}
	in.values = map[trace.Change]bool{}
	var examples []string
	for _, slot := range in.slots {
		layer := in.book.LayerAt(slot)
		count := len(layer.Looks)
		if layer.Numbers {
			count += layer.Len()
		}
		for value := range count {
			for _, lang := range languages {
				name := in.book.ValueName(slot, value, lang)
				if name != "" && sameName(name, q.Value) {
					in.values[trace.Change{Slot: slot, Value: value}] = true
				} else if name != "" && value > 0 && lang == trace.English && len(examples) < 9 && !slices.Contains(examples, name) {
					examples = append(examples, name)
				}
			}
		}
	}
	if len(in.values) == 0 {
		return &NameError{q.Value, examples}
	}
	return nil
}

func findPlace(book *trace.Book, name string) (slot int, err error) {
	var examples []string
	for _, layer := range book.Header().View.Layers {
		if layer.Of != "" || layer.PlaceType == "" || layer.Len() == 0 {
			continue
		}
		for slot := layer.First; slot < layer.First+layer.Len(); slot++ {
			for _, lang := range languages {
				if sameName(book.PlaceName(slot, lang), name) {
					return slot, nil
				}
			}
		}
		if examples == nil {
			examples = []string{book.PlaceName(layer.First, trace.English), book.PlaceName(layer.First+layer.Len()-1, trace.English)}
		}
	}
	return 0, &NameError{name, examples}
}

var decoration = strings.NewReplacer(" ", "", "(", "", ")", "")

// sameName takes "12,7" for "(12, 7)", and "3" for "place 3".
func sameName(worded, typed string) bool {
	typed = decoration.Replace(typed)
	if strings.EqualFold(decoration.Replace(worded), typed) {
		return true
	}
	noun, rest, _ := strings.Cut(worded, " ")
	return len(noun) > 2 && !strings.ContainsAny(noun, "0123456789") && rest != "" && strings.EqualFold(decoration.Replace(rest), typed)
}

func (in *inquiry) describe(board []int) Answer {
	answer := Answer{Slot: in.slots[0], Fits: in.values == nil}
	for _, slot := range in.slots {
		if in.book.LayerAt(slot).Bits {
			continue
		}
		answer.Fits = answer.Fits || in.values[trace.Change{Slot: slot, Value: board[slot]}]
		if holds := in.book.Content(slot, board[slot], trace.English); holds != "" {
			answer.Holds = trace.Text{EN: holds, TR: in.book.Content(slot, board[slot], trace.Turkish)}
		}
	}
	return answer
}

// search returns the last of the steps from first to last that bear most on the question.
func (in *inquiry) search(ctx context.Context, cursor *trace.Cursor, first, last int) (best finding, err error) {
	if err := cursor.Seek(first - 1); err != nil {
		return best, err
	}
	before := make([]int, len(in.slots))
	for cursor.N() < last {
		for i, slot := range in.slots {
			before[i] = cursor.Board()[slot]
		}
		if !cursor.Next() {
			return best, cursor.Err()
		}
		if b := in.bearing(cursor.Step(), before, cursor.Board()); b != silent && b >= best.bearing {
			best = finding{cursor.N(), b}
		}
	}
	return best, ctx.Err()
}

func (in *inquiry) bearing(step *trace.Step, before, board []int) bearing {
	found := silent
	for i, slot := range in.slots {
		was, is := before[i], board[slot]
		switch bits := in.book.LayerAt(slot).Bits; {
		case was == is:
		case bits && in.strikes(slot, was&^is), !bits && (in.denied == nil || in.denied[trace.Change{Slot: slot, Value: was}]):
			return decides
		case !bits:
			found = changes
		}
	}
	kind := in.book.Reason(step).Kind
	for _, m := range in.book.Marks(step) {
		switch {
		case m.Role != trace.Subject && m.Role != trace.Removed || !slices.Contains(in.slots, m.Slot):
		case in.denied[trace.Change{Slot: m.Slot, Value: m.Value}] && (m.Role == trace.Removed || kind == trace.Reject || kind == trace.Undo):
			return decides
		case in.denied == nil:
			found = max(found, mentions)
		}
	}
	return found
}

// strikes reports whether the denied value is among some lost candidates.
func (in *inquiry) strikes(slot, lost int) bool {
	for named := range in.denied {
		if named.Slot == slot && lost>>named.Value&1 == 1 {
			return true
		}
	}
	return false
}
