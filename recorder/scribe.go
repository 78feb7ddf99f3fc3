package recorder

import (
	"database/sql"
	"time"

	"example.com/glassbox/recorder/trace"
)

const (
	commitEvery = 250 * time.Millisecond
	// maxPendingBytes brings a commit forward, to bound memory.
	maxPendingBytes = 8 << 20
	// queueLength lets solvers run on while a commit waits for the disk.
	queueLength = 64
)

// entry is some progress of a recording. One with no recording asks for a commit.
type entry struct {
	recording *Recording
	summary   trace.Summary // as of this entry
	draft     *trace.Draft
	chunk     *trace.Chunk
	last      bool
}

func (e *entry) deflate() {
	if e.draft != nil {
		chunk := e.draft.Deflate()
		e.draft, e.chunk = nil, &chunk
	}
}

// scribe is the one goroutine that writes a store's recordings. It gathers their
// progress and commits it together, since a commit costs far more than a row.
type scribe struct {
	db      *sql.DB
	wrap    func(error) error
	queue   chan entry
	stopped chan struct{}

	pending []*update // in the order that the recordings first appeared
	byRun   map[*Recording]*update
	bytes   int
}

// update is all of one recording's progress since the last commit.
type update struct {
	*Recording
	latest trace.Summary
	chunks []trace.Chunk
	last   bool
}

func newScribe(db *sql.DB, wrap func(error) error) *scribe {
	s := &scribe{db: db, wrap: wrap, queue: make(chan entry, queueLength), stopped: make(chan struct{}), byRun: map[*Recording]*update{}}
	go s.work()
	return s
}

func (s *scribe) stop() {
	close(s.queue)
	<-s.stopped
}

func (s *scribe) work() {
	defer close(s.stopped)
	ticker := time.NewTicker(commitEvery)
	defer ticker.Stop()
	for {
		select {
		case e, open := <-s.queue:
			if e.recording != nil {
				s.gather(e)
			}
			if e.recording == nil || s.bytes > maxPendingBytes {
				s.commit()
			}
			if !open {
				return
			}
		case <-ticker.C:
			s.commit()
		}
	}
}

func (s *scribe) gather(e entry) {
	u := s.byRun[e.recording]
	if u == nil {
		u = &update{Recording: e.recording}
		s.byRun[e.recording], s.pending = u, append(s.pending, u)
	}
	u.latest, u.last = e.summary, e.last
	if e.deflate(); e.chunk != nil {
		u.chunks = append(u.chunks, *e.chunk)
		s.bytes += len(e.chunk.Data)
	}
}

func (s *scribe) commit() {
	if len(s.pending) == 0 {
		return
	}
	err := s.wrap(transact(s.db, func(tx *sql.Tx) error {
		w := newRunWriter(tx)
		for _, u := range s.pending {
			// After a fault, a recording's later chunks would leave a gap.
			if u.err() == nil {
				if err := u.write(w); err != nil {
					return err
				}
			}
		}
		return nil
	}))
	for _, u := range s.pending {
		if err != nil {
			u.fail(err)
		}
		if u.last {
			u.summary, u.header = u.latest, nil
			u.summary.Run = u.id
			close(u.done)
		}
	}
	clear(s.byRun)
	clear(s.pending)
	s.pending, s.bytes = s.pending[:0], 0
}

func (u *update) write(w *runWriter) (err error) {
	found := true
	if u.id == 0 {
		u.id, err = w.insertRun(u.header, u.latest)
	} else {
		found, err = w.updateRun(u.id, u.latest)
	}
	if err != nil {
		return err
	}
	if !found {
		u.fail(&NotFoundError{u.id}) // it was removed meanwhile, which is no fault of the other runs
		return nil
	}
	return w.insertChunks(u.id, u.chunks...)
}
