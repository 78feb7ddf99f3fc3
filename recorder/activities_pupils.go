package recorder

import (
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"errors"
	"time"

	"example.com/glassbox/recorder/trace"
)

// Why a store refuses something to do with a pupil.
var (
	ErrNoPupil      = trace.Msg("there is no such pupil").Err()
	ErrNameTaken    = trace.Msg("that nickname is taken").Err()
	ErrActivityFull = trace.Msg("the activity is full").Err()
)

// Pupil is someone who has joined an activity.
type Pupil struct {
	ID       string
	Activity int
	Seat     int // counts from 1, in the order of joining
	Name     string
	Device   string    // names the browser that they joined in
	Changed  time.Time // when they last did anything
	Attempt  string    // at the activity's puzzle, if it has one
	Answers  []Answer  // in the order of the questions
}

// Answer is what a pupil has done about one question.
type Answer struct {
	Question int // counts from 0
	Choice   int // counts from 0, or is [trace.None] if they have only asked for the hint
	Hinted   bool
}

// AddPupil seats a pupil in an open activity that has fewer than most. Adding an ID again changes nothing.
// It returns [ErrNameTaken] if sameName finds their nickname among the others.
// If setupFor returns a setup for their seat, they get an attempt with it.
func (s *Store) AddPupil(p Pupil, most int, sameName func(a, b string) bool, setupFor func(seat int) json.RawMessage) error {
	return s.updateInGroup(func(tx *sql.Tx) (refusal, err error) {
		var open, known bool
		var count int
		err = tx.QueryRow(`SELECT EXISTS (SELECT 1 FROM activities WHERE id = ?1 AND open), EXISTS (SELECT 1 FROM pupils WHERE id = ?2),
			count(*), coalesce(max(seat), 0) + 1 FROM pupils WHERE activity = ?1`, p.Activity, p.ID).Scan(&open, &known, &count, &p.Seat)
		switch {
		case err != nil, known:
			return nil, err
		case !open:
			return ErrActivityClosed, nil
		case count >= most:
			return ErrActivityFull, nil
		}
		if taken, err := isNameTaken(tx, p, sameName); taken || err != nil {
			return ErrNameTaken, err
		}
		now := time.Now().UnixMilli()
		_, err = tx.Exec("INSERT INTO pupils (id, activity, seat, name, device, changed) VALUES (?, ?, ?, ?, ?, ?)", p.ID, p.Activity, p.Seat, p.Name, p.Device, now)
		if setup := setupFor(p.Seat); setup != nil && err == nil {
			_, err = tx.Exec("INSERT INTO attempts (id, changed, setup, pupil) VALUES (?, ?, ?, ?)", rand.Text(), now, string(setup), p.ID)
		}
		return nil, err
	})
}

func isNameTaken(tx *sql.Tx, p Pupil, sameName func(a, b string) bool) (taken bool, err error) {
	rows, err := tx.Query("SELECT name FROM pupils WHERE activity = ? AND id != ?", p.Activity, p.ID)
	if err != nil {
		return false, err
	}
	defer rows.Close()
	for !taken && rows.Next() {
		var name string
		if err := rows.Scan(&name); err != nil {
			return false, err
		}
		taken = sameName(name, p.Name)
	}
	return taken, rows.Err()
}

// RenamePupil stores the pupil's Name, unless another in their activity has it.
func (s *Store) RenamePupil(p Pupil, sameName func(a, b string) bool) error {
	return s.updateInGroup(func(tx *sql.Tx) (refusal, err error) {
		if taken, err := isNameTaken(tx, p, sameName); taken || err != nil {
			return ErrNameTaken, err
		}
		return changeRow(tx, ErrNoPupil, "UPDATE pupils SET name = ? WHERE id = ?", p.Name, p.ID)
	})
}

// RemovePupil deletes a pupil with their attempt and answers.
func (s *Store) RemovePupil(id string) error {
	return s.updateInGroup(func(tx *sql.Tx) (refusal, err error) {
		return changeRow(tx, ErrNoPupil, "DELETE FROM pupils WHERE id = ?", id)
	})
}

// AddAnswers stores answers in an open activity, and returns once they are on the disk.
// A question that has a choice already keeps it, so they can be sent twice.
func (s *Store) AddAnswers(pupil string, answers []Answer) error {
	return s.updateInGroup(func(tx *sql.Tx) (refusal, err error) {
		if refusal, err := changeRow(tx, ErrActivityClosed, `UPDATE pupils SET changed = ? WHERE id = ?
			AND (SELECT open FROM activities WHERE id = activity)`, time.Now().UnixMilli(), pupil); refusal != nil || err != nil {
			return refusal, err
		}
		for _, a := range answers {
			if _, err := tx.Exec(`INSERT INTO answers (pupil, question, choice, hinted) VALUES (?, ?, nullif(?, ?), ?)
				ON CONFLICT DO UPDATE SET choice = excluded.choice, hinted = hinted OR excluded.hinted WHERE choice IS NULL`,
				pupil, a.Question, a.Choice, trace.None, a.Hinted); err != nil {
				return nil, err
			}
		}
		return nil, nil
	})
}

// Pupil returns one pupil, or [ErrNoPupil].
func (s *Store) Pupil(id string) (Pupil, error) {
	found, err := s.pupils("WHERE pupils.id = ?", id)
	return first(found, err, ErrNoPupil)
}

// Pupils returns an activity's pupils, by seat.
func (s *Store) Pupils(activity int) ([]Pupil, error) {
	return s.pupils("WHERE activity = ? ORDER BY seat", activity)
}

// PupilsOn returns those who joined on a device, in the latest activity that any did and in the one before that.
func (s *Store) PupilsOn(device string) ([]Pupil, error) {
	return s.pupils(`WHERE device = ?1 AND activity IN (SELECT activity FROM pupils JOIN activities ON activities.id = activity
		WHERE device = ?1 GROUP BY activity ORDER BY open DESC, activity DESC LIMIT 2) ORDER BY activity DESC, seat`, device)
}

func (s *Store) pupils(where string, args ...any) (found []Pupil, err error) {
	if has, err := s.hasTable("pupils"); !has {
		return nil, err
	}
	err = s.each(`SELECT pupils.id, activity, seat, name, device, coalesce(attempts.changed, pupils.changed), coalesce(attempts.id, ''),
		(SELECT json_group_array(json_object('Question', question, 'Choice', coalesce(choice, -1), 'Hinted', json(iif(hinted, 'true', 'false'))))
			FROM (SELECT * FROM answers WHERE answers.pupil = pupils.id ORDER BY question))
		FROM pupils LEFT JOIN attempts ON attempts.pupil = pupils.id `+where, args, func(rows *sql.Rows) error {
		var p Pupil
		var changed int64
		var answers []byte
		err := rows.Scan(&p.ID, &p.Activity, &p.Seat, &p.Name, &p.Device, &changed, &p.Attempt, &answers)
		p.Changed, err = time.UnixMilli(changed), errors.Join(err, json.Unmarshal(answers, &p.Answers))
		found = append(found, p)
		return err
	})
	return found, err
}
