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

// Explanation is an answer in words, with what to show for it.
type Explanation struct {
	Answer
	// Because answers the question.
	Because trace.Text
	// At is the step whose board shows the answer: Step or, where no step settles
	// the place, the one asked about.
	At int
	// Marks are the place, and those that a rule sets against it.
	Marks []trace.Mark
}

// Why is [Explain] without the words.
func Why(ctx context.Context, run *trace.Run, q Question) (Answer, error) {
	e, err := Explain(ctx, run, q)
	return e.Answer, err
}

// Explain finds the latest step, up to the one asked about, that decided a question.
// Steps within a branch that has been taken back do not count, since they speak
// of another board.
//
// If the place holds the value, or none is named, that is the step that put it
// there, or failing that the last step about the place. Otherwise it is the last
// step that rejected the value there, took it back or struck it out, or the one
// that filled a place which one of the view's constraints sets against it; failing
// that, the step that put something else there.
func Explain(ctx context.Context, run *trace.Run, q Question) (Explanation, error) {
	book, err := trace.NewBook(run.Header)
	if err != nil {
		return Explanation{}, err
	}
	cursor := trace.NewCursor(run)
	if err := cursor.Seek(q.Step); err != nil {
		return Explanation{}, err
	}
	spans, err := run.Chunks.Index()
	if err != nil {
		return Explanation{}, err
	}
	m := &moment{
		book: book, cursor: cursor, grounds: trace.NewGrounds(run, book), spans: spans, progress: q.Progress,
		n: q.Step, level: cursor.Level(), board: slices.Clone(cursor.Board()),
	}
	place, err := findPlace(book, q.Place)
	if err != nil {
		return Explanation{}, err
	}
	var values map[trace.Change]bool
	if q.Value == "" {
		place = m.follow(place)
	} else if values, err = findValue(book, slotsAbout(book, place), q.Value); err != nil {
		return Explanation{}, err
	}
	return m.inquire(place, values).explain(ctx)
}

// moment is a run as it stands at the step asked about.
type moment struct {
	book     *trace.Book
	cursor   *trace.Cursor
	grounds  *trace.Grounds
	spans    []trace.Span
	progress func(steps int)

	n, level int
	board    []int
}

// main returns the layer of the puzzle's main places.
func (m *moment) main() *trace.Layer { return &m.book.Header().View.Layers[0] }

// tokenAtHome returns the token that starts in a place off the main layer, as a nut does in the tray, or 0.
func (m *moment) tokenAtHome(place int) int {
	if layer := m.book.LayerAt(place); layer != m.main() {
		return tokenOf(layer, m.book.Header().Start[place])
	}
	return 0
}

// follow returns where a token that has left its home now stands. Any other place is itself.
func (m *moment) follow(place int) int {
	if token, main := m.tokenAtHome(place), m.main(); token != 0 {
		for slot := main.First; slot < main.First+main.Len(); slot++ {
			if tokenOf(main, m.board[slot]) == token {
				return slot
			}
		}
	}
	return place
}

func tokenOf(layer *trace.Layer, value int) int {
	if layer == nil || value < 0 || value >= len(layer.Looks) {
		return 0
	}
	return layer.Looks[value].Token
}

// inText words a value in every language.
func inText(word func(slot, value int, lang trace.Lang) string, slot, value int) trace.Text {
	return trace.InEach(func(lang trace.Lang) string { return word(slot, value, lang) })
}

func (m *moment) placeName(slot int) trace.Text {
	return trace.InEach(func(lang trace.Lang) string { return m.book.PlaceName(slot, lang) })
}
