// Package attempts keeps people's attempts at puzzles: it plays their actions, and stores each before it answers.
package attempts

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"sync"

	"example.com/glassbox/recorder"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/play"
	"example.com/glassbox/solvers/puzzle"
)

// ErrNoHints refuses a hint or a check that the teacher has switched off.
var ErrNoHints = puzzle.Errorf(0, "Hints are switched off in this activity.")

// Batch is some actions from one page, which numbers its own from 1. A number that
// the attempt has seen from that sender is passed over, so a batch can be sent twice.
type Batch struct {
	Sender  string        `json:"sender"`
	First   int           `json:"first"`
	Actions []play.Action `json:"actions"`
}

type storedAction struct {
	play.Action
	Sender string `json:"sender"`
	Number int    `json:"number"`
}

// State is all that a page shows of an attempt. It gives nothing away that was not asked for.
type State struct {
	Board   []int         `json:"board"`
	Solved  bool          `json:"solved,omitempty"`
	CanUndo bool          `json:"canUndo,omitempty"`
	CanRedo bool          `json:"canRedo,omitempty"`
	Broken  []play.Remark `json:"broken,omitempty"`
	Marks   []trace.Mark  `json:"marks,omitempty"`
	Note    trace.Text    `json:"note,omitzero"`
	Millis  int           `json:"millis"` // of the last action

	Refusal *play.Remark `json:"refusal,omitempty"` // of the batch's last action
	Hint    *play.Hint   `json:"hint,omitempty"`    // if the last action asked for a hint or a check
	Rung    int          `json:"rung,omitempty"`    // the level of the last hint on this board
	Run     int          `json:"run,omitempty"`     // that the attempt has become
}

// Attempt is a stored attempt, with its position in memory. It is safe for concurrent use.
type Attempt struct {
	ID    string
	store *recorder.Store

	mu       sync.Mutex
	setup    Setup
	position *play.Position // nil while it has to be read from the store
	stored   int            // how many actions the store has
	seen     map[string]int // each sender's last number
	hint     *play.Hint     // the answer to the last action
	run      int
}

// sync reads the attempt again, unless memory is known to agree with the store.
func (a *Attempt) sync() error {
	row, err := a.store.Attempt(a.ID)
	if err != nil {
		return err
	}
	if a.run = row.Run; a.position != nil && a.stored == row.Actions {
		return nil
	}
	a.position = nil
	if err := json.Unmarshal(row.Setup, &a.setup); err != nil {
		return err
	}
	position, err := a.setup.position()
	if err != nil {
		return err
	}
	actions, err := a.store.Actions(a.ID)
	if err != nil {
		return err
	}
	seen := map[string]int{}
	for _, content := range actions {
		var action storedAction
		if err := json.Unmarshal(content, &action); err != nil {
			return err
		}
		if err := position.Do(action.Action); err != nil {
			return err
		}
		seen[action.Sender] = action.Number
	}
	a.position, a.stored, a.seen, a.hint = position, len(actions), seen, nil
	return nil
}

// Look returns the attempt's puzzle, its present board, and the run that it has become, if any.
func (a *Attempt) Look() (h *trace.Header, board []int, run int, err error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if err := a.sync(); err != nil {
		return nil, nil, 0, err
	}
	return a.setup.label(*a.position.Header()), a.position.Board(), a.run, nil
}

// Do takes a batch, which may be empty, and returns once it is on the disk.
// A finished attempt takes no more.
func (a *Attempt) Do(ctx context.Context, batch Batch) (State, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	refusal, err := a.take(batch)
	if errors.Is(err, recorder.ErrAttemptChanged) {
		refusal, err = a.take(batch)
	}
	if err != nil {
		return State{}, err
	}
	state, err := a.state(ctx)
	state.Refusal = refusal
	return state, err
}

// take stores the actions that the position accepts, and returns why it refused the last, if it did.
func (a *Attempt) take(batch Batch) (refusal *play.Remark, err error) {
	// A move reads nothing: the append itself finds out if the store has changed.
	if a.position == nil || len(batch.Actions) == 0 {
		if err := a.sync(); err != nil {
			return nil, err
		}
	}
	var accepted []json.RawMessage
	for i, action := range batch.Actions {
		number := batch.First + i
		if number <= a.seen[batch.Sender] || a.run != 0 {
			continue
		}
		action.Millis = max(action.Millis, a.millis())
		content, err := json.Marshal(storedAction{action, batch.Sender, number})
		if err == nil {
			err = a.try(action)
		}
		if refused, ok := errors.AsType[*puzzle.Refusal](err); ok {
			refusal = &refused.Remark
		} else if err != nil {
			refusal = &play.Remark{Text: trace.ErrorText(err)}
		} else {
			accepted, refusal = append(accepted, content), nil
			a.seen[batch.Sender], a.hint = number, nil
		}
	}
	if len(accepted) == 0 {
		return refusal, nil
	}
	if err := a.store.AppendActions(a.ID, a.stored, accepted); err != nil {
		a.position = nil
		return nil, err
	}
	a.stored += len(accepted)
	return refusal, nil
}

func (a *Attempt) try(action play.Action) error {
	if a.setup.NoHints && AsksForHelp(action) {
		return ErrNoHints
	}
	return a.position.Do(action)
}

// AsksForHelp reports whether an action is a hint or a check.
func AsksForHelp(action play.Action) bool {
	return action.Kind == play.Hinted || action.Kind == play.Check
}

func (a *Attempt) lastAction() (last play.Action) {
	if actions := a.position.Actions(); len(actions) > 0 {
		return actions[len(actions)-1]
	}
	return last
}

func (a *Attempt) millis() int { return a.lastAction().Millis }

func (a *Attempt) state(ctx context.Context) (State, error) {
	if last := a.lastAction(); a.hint == nil && AsksForHelp(last) {
		hint, err := a.answer(ctx, last)
		if err != nil {
			return State{}, err
		}
		a.hint = &hint
	}
	status := a.position.Status()
	return State{
		Board: a.position.Board(), Solved: status.Solved, CanUndo: status.CanUndo, CanRedo: status.CanRedo,
		Broken: status.Broken, Marks: status.Marks, Note: status.Note, Millis: a.millis(),
		Hint: a.hint, Rung: rung(a.position.Actions()), Run: a.run,
	}, nil
}

func (a *Attempt) answer(ctx context.Context, question play.Action) (play.Hint, error) {
	if question.Kind == play.Check {
		return a.position.Check(ctx)
	}
	return a.position.Hint(ctx, question.Value)
}

func rung(actions []play.Action) int {
	for _, action := range slices.Backward(actions) {
		if action.Kind == play.Hinted {
			return action.Value
		} else if action.Kind != play.Check {
			break
		}
	}
	return 0
}

// Finish stores the attempt as a run, once however often it is called, and returns the run's number.
func (a *Attempt) Finish(ctx context.Context) (int, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if err := a.sync(); err != nil || a.run != 0 {
		return a.run, err
	}
	run, err := a.record(ctx)
	if err != nil {
		return 0, err
	}
	number, err := a.store.FinishAttempt(a.ID, run)
	if err == nil {
		a.run = number
	}
	return number, err
}

// Record returns the attempt so far as a run, which is not stored.
func (a *Attempt) Record(ctx context.Context) (*trace.Run, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if err := a.sync(); err != nil {
		return nil, err
	}
	return a.record(ctx)
}

func (a *Attempt) record(ctx context.Context) (*trace.Run, error) {
	run, err := a.position.Record(ctx)
	if err == nil {
		run.Header, run.Summary.Title = a.setup.label(*run.Header), a.setup.Title
	}
	return run, err
}
