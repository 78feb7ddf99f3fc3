package recorder

import (
	"database/sql"
	"slices"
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

// queueEntry is some progress of a recording. One with no recording asks for a commit.
type queueEntry struct {
	recording *Recording
	summary   trace.Summary // as of this entry
	draft     *trace.Draft
	chunk     *trace.Chunk
	last      bool
}

func (e *queueEntry) deflate() {
	if e.draft != nil {
		chunk := e.draft.Deflate()
		e.draft, e.chunk = nil, &chunk
	}
}

// batchWriter is the one goroutine that writes a store's recordings. It gathers their
// progress and commits it together, since a commit costs far more than a row.
type batchWriter struct {
	transact func(func(*sql.Tx) error) error
	queue    chan queueEntry
	stopped  chan struct{}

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

func newBatchWriter(transact func(func(*sql.Tx) error) error) *batchWriter {
	s := &batchWriter{transact: transact, queue: make(chan queueEntry, queueLength), stopped: make(chan struct{}), byRun: map[*Recording]*update{}}
	go s.work()
	return s
}

func (s *batchWriter) stop() {
	close(s.queue)
	<-s.stopped
}

func (s *batchWriter) work() {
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

func (s *batchWriter) gather(e queueEntry) {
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

func (s *batchWriter) commit() {
	if len(s.pending) == 0 {
		return
	}
	var err error
	// After a fault, a recording's later chunks would leave a gap.
	if sound := slices.DeleteFunc(slices.Clone(s.pending), func(u *update) bool { return u.err() != nil }); len(sound) > 0 {
		err = s.transact(func(tx *sql.Tx) error {
			w := newRunWriter(tx)
			for _, u := range sound {
				if err := u.write(w); err != nil {
					return err
				}
			}
			return nil
		})
	}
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
		u.fail(deleted(u.id)) // it was removed meanwhile, which is no fault of the other runs
		return nil
	}
	return w.insertChunks(u.id, u.chunks...)
}
