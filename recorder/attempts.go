package recorder

import (
	"database/sql"
	"encoding/json"
	"errors"
	"time"

	"example.com/glassbox/recorder/trace"
)

// ErrNoAttempt says that a store has no such attempt.
var ErrNoAttempt = trace.Msg("there is no such attempt").Err()

// ErrAttemptChanged says that another program has added to an attempt, or has finished or deleted it.
var ErrAttemptChanged = trace.Msg("the attempt was changed elsewhere").Err()

// Attempt is a person's try at a puzzle. Its setup and its actions are JSON that the store does not read.
type Attempt struct {
	ID      string
	Setup   json.RawMessage
	Changed time.Time
	Actions int // how many it has
	Run     int // the run that it became, or 0 while it is open
}

// AddAttempt stores a new attempt, under an ID of the caller's choosing.
func (s *Store) AddAttempt(id string, setup json.RawMessage) error {
	return s.exec("INSERT INTO attempts (id, changed, setup) VALUES (?, ?, ?)", id, time.Now().UnixMilli(), string(setup))
}

// Attempt returns one attempt, or [ErrNoAttempt].
func (s *Store) Attempt(id string) (Attempt, error) { return s.oneAttempt("WHERE id = ?", id) }

// OpenAttempts returns at most limit unfinished attempts that are no pupil's, the last one changed first.
func (s *Store) OpenAttempts(limit int) ([]Attempt, error) {
	return s.attempts("WHERE run IS NULL AND pupil IS NULL ORDER BY changed DESC LIMIT ?", limit)
}

// AttemptOf returns the attempt that became a run, or [ErrNoAttempt].
func (s *Store) AttemptOf(run int) (Attempt, error) { return s.oneAttempt("WHERE run = ?", run) }

func (s *Store) oneAttempt(where string, arg any) (Attempt, error) {
	found, err := s.attempts(where, arg)
	return first(found, err, ErrNoAttempt)
}

func (s *Store) attempts(where string, args ...any) (found []Attempt, err error) {
	if has, err := s.hasTable("attempts"); !has {
		return nil, err
	}
	err = s.each(`SELECT id, changed, setup, coalesce(run, 0), (SELECT count(*) FROM actions WHERE attempt = id)
		FROM attempts `+where, args, func(rows *sql.Rows) error {
		var a Attempt
		var changed int64
		if err := rows.Scan(&a.ID, &changed, (*[]byte)(&a.Setup), &a.Run, &a.Actions); err != nil {
			return err
		}
		a.Changed = time.UnixMilli(changed)
		found = append(found, a)
		return nil
	})
	return found, err
}

// Actions returns an attempt's actions, in order.
func (s *Store) Actions(id string) (actions []json.RawMessage, err error) {
	err = s.each("SELECT action FROM actions WHERE attempt = ? ORDER BY n", []any{id}, func(rows *sql.Rows) error {
		var action []byte
		err := rows.Scan(&action)
		actions = append(actions, action)
		return err
	})
	return actions, err
}

// AppendActions adds to an open attempt that has exactly after actions, or else returns [ErrAttemptChanged]
// or, for a pupil's, [ErrActivityClosed]. It returns once they are on the disk.
func (s *Store) AppendActions(id string, after int, actions []json.RawMessage) error {
	return s.updateInGroup(func(tx *sql.Tx) (refusal, err error) {
		var closed bool
		if err := tx.QueryRow(`SELECT EXISTS (SELECT 1 FROM attempts JOIN pupils ON pupils.id = pupil JOIN activities ON activities.id = activity
			WHERE attempts.id = ? AND NOT open)`, id).Scan(&closed); err != nil || closed {
			return ErrActivityClosed, err
		}
		if refusal, err := changeRow(tx, ErrAttemptChanged, `UPDATE attempts SET changed = ?1 WHERE id = ?2 AND run IS NULL
			AND (SELECT coalesce(max(n), 0) FROM actions WHERE attempt = ?2) = ?3`, time.Now().UnixMilli(), id, after); refusal != nil || err != nil {
			return refusal, err
		}
		for i, action := range actions {
			if _, err := tx.Exec("INSERT INTO actions (attempt, n, action) VALUES (?, ?, ?)", id, after+i+1, string(action)); err != nil {
				return nil, err
			}
		}
		return nil, nil
	})
}

// RemoveAttempt deletes an attempt with its actions. A run that it became is kept.
func (s *Store) RemoveAttempt(id string) error {
	if _, err := s.Attempt(id); err != nil {
		return err
	}
	return s.exec("DELETE FROM attempts WHERE id = ?", id)
}

// FinishAttempt stores the run that an attempt has become, and returns its number.
// An attempt that is finished already keeps the run that it has.
func (s *Store) FinishAttempt(id string, run *trace.Run) (number int, err error) {
	err = s.update(func(tx *sql.Tx) error {
		err := tx.QueryRow("SELECT coalesce(run, 0) FROM attempts WHERE id = ?", id).Scan(&number)
		if errors.Is(err, sql.ErrNoRows) {
			return ErrNoAttempt
		} else if err != nil || number != 0 {
			return err
		}
		if number, err = newRunWriter(tx).insertWhole(run); err != nil {
			return err
		}
		_, err = tx.Exec("UPDATE attempts SET run = ? WHERE id = ?", number, id)
		return err
	})
	return number, err
}
