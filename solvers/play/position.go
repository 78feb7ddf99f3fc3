// Package play lets a person solve any puzzle that has a [puzzle.Play].
//
// A [Position] is a puzzle and what the person has done. It says which rules are
// broken, finds the first mistake, and leads to the next move by a ladder of hints.
package play

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// Position is a puzzle part-way through a person's attempt. It is not safe for concurrent use.
type Position struct {
	puzzle   *puzzle.Puzzle
	game     puzzle.Game
	narrator *puzzle.Narrator
	controls *trace.Controls
	places   *trace.Layer
	pencil   *trace.Layer // nil if there are no pencil marks

	start   []int
	actions []Action
	// history holds the entries after each undoable action, and now is the one in force.
	// Those of history[0] came with the position.
	history [][]entry
	now     int
	joins   bool  // the action before, or one that it joined, added to history
	board   []int // what start and the entries give; replaced, and never changed
}

// entry is something that the person has written and not erased.
type entry struct {
	puzzle.Move
	note bool // it pencils Value in
}

func (e entry) isMove() bool { return !e.note && !e.Strike }

// New returns a puzzle at its start or, if its text tells a person's entries from the givens, with those made.
func New(p *puzzle.Puzzle, src puzzle.Source) (*Position, error) {
	game, narrator, err := p.Begin(src)
	if err != nil {
		return nil, err
	}
	h, book := narrator.Header(), narrator.Book()
	c := h.View.Controls
	pos := &Position{
		puzzle: p, game: game, narrator: narrator, controls: c, places: book.Layer(c.Layer), pencil: book.Layer(c.Pencil),
		start: h.Start, board: h.Start, history: [][]entry{nil},
	}
	if progress := narrator.Instance().Progress; progress != nil {
		return pos, pos.StartFrom(progress)
	}
	return pos, nil
}

// Header returns the puzzle, with a view that has its controls. The caller must not change it.
func (p *Position) Header() *trace.Header { return p.narrator.Header() }

// Warnings returns what reading the puzzle had to say, except that a solver passes a person's entries over.
func (p *Position) Warnings() []trace.Text {
	in := p.narrator.Instance()
	return slices.DeleteFunc(slices.Clone(in.Warnings), func(warning trace.Text) bool { return warning == in.ProgressWarning })
}

// Board returns the person's board. It stays as it is, and the caller must not change it.
func (p *Position) Board() []int { return p.board }

// Actions returns all that [Position.Do] has accepted. The caller must not change it.
func (p *Position) Actions() []Action { return p.actions }

// Status says whether the puzzle is solved, and which rules are broken.
func (p *Position) Status() Status {
	return Status{Status: p.game.Status(p.state()), CanUndo: p.now > 0, CanRedo: p.now < len(p.history)-1}
}

// ParseMove reads a move in the words of the short form.
func (p *Position) ParseMove(place, value string) (Action, error) {
	if parser, ok := p.game.(puzzle.MoveParser); ok {
		m, err := parser.ParseMove(p.state(), place, value)
		return actionOf(m), err
	}
	changes, err := p.puzzle.Move(p.narrator.Instance(), p.board, place, value)
	if err != nil {
		return Action{}, err
	}
	if changes[0].Value == trace.None {
		return Action{}, puzzle.Errorf(0, "the move needs a value, as in PLACE=VALUE")
	}
	return Action{Kind: Move, Slot: changes[0].Slot, Value: changes[0].Value}, nil
}

// ParseMoveIn is [Position.ParseMove] for a reader of lang, whose own notation comes first.
func (p *Position) ParseMoveIn(lang trace.Lang, place, value string) (Action, error) {
	if t, ok := p.game.(puzzle.Translator); ok {
		if action, err := p.ParseMove(t.InEnglish(place, lang), t.InEnglish(value, lang)); err == nil {
			return action, nil
		}
	}
	return p.ParseMove(place, value)
}

// Do takes an action. If it fails, nothing has changed: the error is a [*puzzle.Refusal]
// for a move that the rules do not let stand, and otherwise says what is wrong with the action.
// An action with nothing to do, such as an undo at the start, is no error.
func (p *Position) Do(a Action) error {
	if len(p.actions) >= maxActions {
		return puzzle.Errorf(0, "an attempt has at most %s moves", trace.Count(maxActions))
	}
	p.joins = p.joins && a.Joined
	if err := p.do(a); err != nil {
		return err
	}
	p.actions = append(p.actions, a)
	return nil
}

func (p *Position) do(a Action) error {
	switch a.Kind {
	case Move, Erase, Mark, Unmark:
		entries, board, err := p.edit(a)
		if err == nil && !slices.Equal(entries, p.entries()) {
			p.push(entries, board)
		}
		return err
	case Undo:
		return p.travel(max(p.now-1, 0))
	case Redo:
		return p.travel(min(p.now+1, len(p.history)-1))
	case Hinted:
		return checkLevel(a.Value)
	case Check:
		return nil
	}
	return puzzle.Errorf(0, "%.40q is not a kind of action", a.Kind)
}

func (p *Position) entries() []entry { return p.history[p.now] }

func (p *Position) push(entries []entry, board []int) {
	if !p.joins {
		p.now++
	}
	p.history, p.board, p.joins = append(p.history[:p.now], entries), board, true
}

func (p *Position) travel(to int) error {
	board, err := p.replay(p.history[to])
	if err == nil {
		p.now, p.board, p.joins = to, board, false
	}
	return err
}
