package recorder

import (
	"database/sql"
	"encoding/json"
	"time"

	"example.com/glassbox/recorder/trace"
)

// Why a store refuses something to do with an activity.
var (
	ErrNoActivity     = trace.Msg("there is no such activity").Err()
	ErrActivityClosed = trace.Msg("the activity is closed").Err()
)

// Activity is something that a teacher has set a class. Its plan is JSON that the store does not read.
type Activity struct {
	ID      int
	Created time.Time
	Open    bool
	Plan    json.RawMessage
	Pupils  int // how many have joined
}

// AddActivity stores an open activity, and closes any other.
func (s *Store) AddActivity(plan json.RawMessage) (id int, err error) {
	err = s.update(func(tx *sql.Tx) error {
		if _, err := tx.Exec("UPDATE activities SET open = 0 WHERE open"); err != nil {
			return err
		}
		return tx.QueryRow("INSERT INTO activities (created, open, plan) VALUES (?, 1, ?) RETURNING id", time.Now().UnixMilli(), string(plan)).Scan(&id)
	})
	return id, err
}

// SetActivityOpen closes an activity, or opens it again and closes any other.
func (s *Store) SetActivityOpen(id int, open bool) error {
	return s.changeActivity(id, "UPDATE activities SET open = (?2 AND id = ?1) WHERE id = ?1 OR ?2 AND open", open)
}

// RemoveActivity deletes an activity with its pupils, and all their attempts and answers.
func (s *Store) RemoveActivity(id int) error {
	return s.changeActivity(id, "DELETE FROM activities WHERE id = ?")
}

func (s *Store) changeActivity(id int, statement string, more ...any) error {
	if _, err := s.Activity(id); err != nil {
		return err
	}
	return s.exec(statement, append([]any{id}, more...)...)
}

// Activities returns them all, the newest first.
func (s *Store) Activities() ([]Activity, error) { return s.activities("ORDER BY id DESC") }

// Activity returns one activity, or [ErrNoActivity].
func (s *Store) Activity(id int) (Activity, error) { return s.oneActivity("WHERE id = ?", id) }

// OpenActivity returns the activity that is open, or [ErrNoActivity].
func (s *Store) OpenActivity() (Activity, error) { return s.oneActivity("WHERE open") }

func (s *Store) oneActivity(where string, args ...any) (Activity, error) {
	found, err := s.activities(where, args...)
	return first(found, err, ErrNoActivity)
}

func (s *Store) activities(where string, args ...any) (found []Activity, err error) {
	if has, err := s.hasTable("activities"); !has {
		return nil, err
	}
	err = s.each(`SELECT id, created, open, plan, (SELECT count(*) FROM pupils WHERE activity = activities.id)
		FROM activities `+where, args, func(rows *sql.Rows) error {
		var a Activity
		var created int64
		err := rows.Scan(&a.ID, &created, &a.Open, (*[]byte)(&a.Plan), &a.Pupils)
		a.Created = time.UnixMilli(created)
		found = append(found, a)
		return err
	})
	return found, err
}
