package recorder

import (
	"context"
	"database/sql"
	"sync"
	"time"

	"example.com/glassbox/recorder/trace"
)

// SQLite's own wait for a lock cannot be interrupted, so it is kept short, and repeated here.
const (
	busyTimeout = 100 * time.Millisecond
	noticeAfter = time.Second
	maxLockWait = 2 * time.Minute
	// interruptGrace lets an interrupted recorder still take its turn among others.
	interruptGrace = 400 * time.Millisecond
)

// lockWaiter waits for other programs to let go of a database.
type lockWaiter struct {
	ctx     context.Context
	waiting func()
	// interrupted returns the time of its first call, which comes once ctx has ended.
	interrupted func() time.Time
}

func newLockWaiter(ctx context.Context, waiting func()) *lockWaiter {
	return &lockWaiter{ctx: ctx, waiting: waiting, interrupted: sync.OnceValue(time.Now)}
}

// retry repeats attempt for as long as it finds the database locked.
func (l *lockWaiter) retry(attempt func() error) error {
	for began, told := time.Now(), false; ; time.Sleep(time.Millisecond) {
		err := attempt()
		switch waited := time.Since(began); {
		case !isBusy(err):
			return err
		case l.ctx.Err() != nil && time.Since(l.interrupted()) > interruptGrace:
			return l.ctx.Err()
		case waited > maxLockWait:
			return trace.Msg("another program has kept it locked for two minutes").Err(err)
		case waited > noticeAfter && !told && l.waiting != nil:
			told = true
			l.waiting()
		}
	}
}

// transact waits for the database, and commits change or nothing. A transaction
// takes every lock as it begins, so nothing later in it has to wait.
func (l *lockWaiter) transact(db *sql.DB, change func(*sql.Tx) error) error {
	return l.retry(func() error { return transact(db, change) })
}
