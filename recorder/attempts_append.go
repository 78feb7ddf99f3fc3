package recorder

import (
	"database/sql"
	"encoding/json"
	"time"

	"example.com/glassbox/recorder/trace"
)

// ErrAttemptChanged says that another program has added to an attempt, or has finished or deleted it.
var ErrAttemptChanged = trace.Msg("the attempt was changed elsewhere").Err()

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
