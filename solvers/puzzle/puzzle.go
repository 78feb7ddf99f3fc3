// Package puzzle says what a kind of puzzle provides, and holds the [Log] that
// its strategies write their steps to.
package puzzle

import (
	"context"
	"iter"
	"math/rand/v2"

	"example.com/glassbox/recorder/trace"
)

// Puzzle is one kind of puzzle.
type Puzzle struct {
	ID    string
	Name  trace.Text
	Rules trace.Text
	// Formats says, in a sentence or two, how the puzzle can be typed.
	Formats trace.Text
	// Lessons rewords, by code, the lessons of reasons that it shares with another puzzle.
	Lessons map[string]trace.Text

	Strategies []*Strategy // the default first
	Options    []Option
	Examples   []Example // the default first; one is called "tiny"

	// Split cuts a file, given as numbered lines, into its puzzles. If it is nil,
	// they are separated by lines of "====".
	Split func(lines iter.Seq2[int, string]) iter.Seq[Source]
	// Read makes sense of one puzzle's text, or returns an [*InputError].
	Read func(Source) (*Instance, error)

	// Move, if set, lets a student's solver name moves without knowing slots. It
	// returns the changes that putting value at place makes to board, legal or not;
	// the first change is to the place itself. The value is "" when the student
	// gave none, and the first change may then have the value [trace.None]. It fails
	// only for a name that it cannot read.
	Move func(in *Instance, board []int, place, value string) ([]trace.Change, error)
	// Board, if set, lets a student's frontier search name the whole board that it visits next.
	Board func(in *Instance, text string) ([]int, error)
	// Play, if set, lets a person solve the puzzle, with hints.
	Play *Play
	// Editor, if set, lets a person enter the puzzle on a board.
	Editor *Editor
	// Proofread, if set, says which slips in typing would explain why a puzzle has no solution.
	// It says nothing of one that has, and must be quick.
	Proofread func(*Instance) trace.Text
	// Generator, if set, makes new puzzles.
	Generator *Generator
}

// Source is the text of one puzzle, decoded, with "\n" between its lines.
type Source struct {
	Text  string
	Line  int    // the number of its first line in the file
	Title string // a title that splitting found apart from the text

	// Split leaves these to its caller.
	File     string  // the file's name, whose extension may settle the format
	Options  Options // only those that the user gave
	Strategy string  // may be unknown to the puzzle, which then gives a plain board
}

// Instance is one puzzle, read and ready to solve.
type Instance struct {
	// Input is the puzzle in the normal form, which Read takes back unchanged under
	// the same options, and which the checker reads with code of its own.
	Input    string
	Title    string
	Credit   string
	Warnings []trace.Text
	// Options are those that reading settled, such as a goal that the text gives.
	// They are recorded with the user's own, which outrank them.
	Options Options
	// Rules, if set, replaces the puzzle's rules, where an option changes them.
	Rules trace.Text

	Start []int
	// Progress is a person's board so far, slot for slot like Start, if the text
	// tells their entries from the givens. It may be wrong, and no strategy reads it.
	Progress []int
	// ProgressWarning is the one of Warnings which says that a solver passes Progress over.
	ProgressWarning trace.Text
	// View should be shared between instances where it can be, since a batch
	// stores each distinct pointer's content only once.
	View *trace.View
	// SureToEnd lifts the default step limit.
	SureToEnd bool
	// Data is whatever the puzzle's strategies need besides the board.
	Data any
}

// Example is a puzzle that comes with glassbox.
type Example struct {
	ID      string
	Title   trace.Text
	Teaches trace.Text
	Text    string
	Options Options
}

// Generator makes new puzzles of one kind.
type Generator struct {
	Options []Option
	// OneLine says that each puzzle is a line, so a batch needs no separators.
	OneLine bool
	// Make returns a puzzle as text that Read takes with no options. The result
	// depends on random and options alone. After a bounded effort it gives up with
	// an [*InputError]. It may be called from several goroutines at once.
	Make func(ctx context.Context, random *rand.Rand, options Options) (string, error)
}

// Slips returns what Proofread says, or nothing if the puzzle has none.
func (p *Puzzle) Slips(in *Instance) trace.Text {
	if p.Proofread == nil {
		return trace.Text{}
	}
	return p.Proofread(in)
}

// Strategy returns the strategy with the given ID, or the default for "".
func (p *Puzzle) Strategy(id string) (*Strategy, error) {
	return pick(p.Strategies, id, func(s *Strategy) string { return s.ID }, trace.Msg("strategy"))
}

// Example returns the example with the given ID, or the default for "".
func (p *Puzzle) Example(id string) (Example, error) {
	return pick(p.Examples, id, func(e Example) string { return e.ID }, trace.Msg("example"))
}

func pick[T any](items []T, id string, idOf func(T) string, what trace.Text) (found T, err error) {
	var ids []string
	for _, item := range items {
		if id == "" || idOf(item) == id {
			return item, nil
		}
		ids = append(ids, idOf(item))
	}
	return found, Unknown(what, id, ids)
}
