package recorder

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"errors"
	"sync"
	"time"

	"example.com/glassbox/recorder/trace"
)

// ErrAttemptChanged says that another program has added to an attempt, or has finished or deleted it.
var ErrAttemptChanged = trace.Msg("the attempt was changed elsewhere").Err()

// appendQueue gathers the appends that arrive during one commit, so that they share the next.
type appendQueue struct {
	mu      sync.Mutex
	waiting []*appendRequest
	busy    bool // a goroutine is committing
}

type appendRequest struct {
	attempt string
	after   int
	actions []json.RawMessage
	done    chan error
}

// AppendActions adds to an open attempt that has exactly after actions, or else returns
// [ErrAttemptChanged]. It returns once they are on the disk.
func (s *Store) AppendActions(id string, after int, actions []json.RawMessage) error {
	request := &appendRequest{id, after, actions, make(chan error, 1)}
	q := &s.appends
	q.mu.Lock()
	q.waiting = append(q.waiting, request)
	if !q.busy {
		q.busy = true
		go s.commitAppends()
	}
	q.mu.Unlock()
	return <-request.done
}

// commitAppends commits groups until none is waiting.
func (s *Store) commitAppends() {
	for group := s.appends.take(); len(group) > 0; group = s.appends.take() {
		refusals := make([]error, len(group))
		err := s.update(func(tx *sql.Tx) error {
			for i, request := range group {
				if refusals[i] = request.write(tx); refusals[i] != nil && !errors.Is(refusals[i], ErrAttemptChanged) {
					return refusals[i]
				}
			}
			return nil
		})
		for i, request := range group {
			request.done <- cmp.Or(err, refusals[i])
		}
	}
}

func (q *appendQueue) take() (group []*appendRequest) {
	q.mu.Lock()
	defer q.mu.Unlock()
	group, q.waiting = q.waiting, nil
	q.busy = len(group) > 0
	return group
}

func (r *appendRequest) write(tx *sql.Tx) error {
	result, err := tx.Exec(`UPDATE attempts SET changed = ?1 WHERE id = ?2 AND run IS NULL
		AND (SELECT coalesce(max(n), 0) FROM actions WHERE attempt = ?2) = ?3`, time.Now().UnixMilli(), r.attempt, r.after)
	if err != nil {
		return err
	}
	if found, err := result.RowsAffected(); found == 0 {
		return cmp.Or(err, ErrAttemptChanged)
	}
	for i, action := range r.actions {
		if _, err := tx.Exec("INSERT INTO actions (attempt, n, action) VALUES (?, ?, ?)", r.attempt, r.after+i+1, string(action)); err != nil {
			return err
		}
	}
	return nil
}
