package recorder

import (
	"cmp"
	"database/sql"
	"sync"
)

// smallWrite is one member of a group commit. A refusal is its own affair, and
// must come before it has written anything. An error fails the whole group.
type smallWrite func(tx *sql.Tx) (refusal, err error)

// commitQueue gathers the writes that arrive during one commit, so that they share the next.
type commitQueue struct {
	mu      sync.Mutex
	waiting []queuedWrite
	busy    bool // a goroutine is committing
}

type queuedWrite struct {
	write smallWrite
	done  chan error
}

// updateInGroup returns once the write is on the disk, or has been refused.
func (s *Store) updateInGroup(write smallWrite) error {
	done := make(chan error, 1)
	q := s.commits
	q.mu.Lock()
	q.waiting = append(q.waiting, queuedWrite{write, done})
	if !q.busy {
		q.busy = true
		go s.commitGroups()
	}
	q.mu.Unlock()
	return <-done
}

// commitGroups commits until nothing is waiting.
func (s *Store) commitGroups() {
	for group := s.commits.take(); len(group) > 0; group = s.commits.take() {
		refusals := make([]error, len(group))
		err := s.update(func(tx *sql.Tx) (err error) {
			for i, queued := range group {
				if refusals[i], err = queued.write(tx); err != nil {
					return err
				}
			}
			return nil
		})
		for i, queued := range group {
			queued.done <- cmp.Or(err, refusals[i])
		}
	}
}

func (q *commitQueue) take() (group []queuedWrite) {
	q.mu.Lock()
	defer q.mu.Unlock()
	group, q.waiting = q.waiting, nil
	q.busy = len(group) > 0
	return group
}

// changeRow runs a statement, and gives the refusal if it changed no row.
func changeRow(tx *sql.Tx, ifNone error, statement string, args ...any) (refusal, err error) {
	result, err := tx.Exec(statement, args...)
	if err != nil {
		return nil, err
	}
	if changed, err := result.RowsAffected(); changed == 0 {
		return ifNone, err
	}
	return nil, nil
}
