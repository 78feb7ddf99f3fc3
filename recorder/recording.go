package recorder

import (
	"cmp"
	"database/sql"
	"sync/atomic"

	"example.com/glassbox/recorder/trace"
)

// Recording is a run that is being stored. It is a [trace.Sink], for one goroutine.
type Recording struct {
	writer  *batchWriter
	header  *trace.Header
	encoder *trace.Encoder
	ending  *trace.Summary // set once Finish is called

	// The batch writer owns these until it closes done.
	id      int
	summary trace.Summary
	done    chan struct{}
	fault   atomic.Pointer[error]
}

// Begin starts to store a run. Runs are numbered in the order that they begin.
// Until it is finished, a run reads as [trace.Unfinished].
func (s *Store) Begin(h *trace.Header) (*Recording, error) {
	db, err := s.created()
	if err != nil {
		return nil, err
	}
	s.mu.Lock()
	if s.writer == nil {
		s.writer = newBatchWriter(func(change func(*sql.Tx) error) error { return s.wrap(s.locks.transact(db, change)) })
	}
	r := &Recording{writer: s.writer, header: h, done: make(chan struct{})}
	s.mu.Unlock()
	r.encoder = trace.NewEncoder(h, r.send)
	r.writer.queue <- queueEntry{recording: r, summary: r.progress()}
	return r, nil
}

// Record stores the run that solve writes to its sink, and returns its summary
// with its number, once it is committed.
func (s *Store) Record(h *trace.Header, solve func(trace.Sink) (trace.Summary, error)) (trace.Summary, error) {
	r, err := s.Begin(h)
	if err != nil {
		return trace.Summary{}, err
	}
	summary, solveErr := solve(r)
	r.Finish(summary)
	summary, err = r.Commit()
	return summary, cmp.Or(solveErr, err)
}

// Write adds the next step. A fault in storing earlier steps shows here, a little late.
func (r *Recording) Write(s *trace.Step) error { return r.encoder.Write(s) }

// Finish ends the run with the summary of its solve, and returns at once. Either
// [Recording.Wait] or [Recording.Commit] then says whether it was stored.
func (r *Recording) Finish(summary trace.Summary) {
	r.ending = &summary
	if err := r.encoder.Flush(); err != nil {
		r.fail(err)
	}
	r.encoder = nil // it holds a board, and a batch keeps many finished recordings
	r.writer.queue <- queueEntry{recording: r, summary: summary, last: true}
}

// Wait returns the stored summary of a finished run, with its number. It waits
// for the next regular commit, which many small runs can share.
func (r *Recording) Wait() (trace.Summary, error) {
	<-r.done
	return r.summary, r.err()
}

// Commit is like [Recording.Wait], but has the commit made now.
func (r *Recording) Commit() (trace.Summary, error) {
	select {
	case <-r.done:
	case r.writer.queue <- queueEntry{}:
	}
	return r.Wait()
}

// send hands a chunk to the batch writer. A long run's chunks are deflated there, in
// parallel with its solver; a run's last is deflated here, since in a batch of
// small runs the batch writer is the busier.
func (r *Recording) send(draft trace.Draft) error {
	e := queueEntry{recording: r, summary: r.progress(), draft: &draft}
	if r.ending != nil {
		e.deflate()
	}
	r.writer.queue <- e
	return r.err()
}

func (r *Recording) progress() trace.Summary {
	if r.ending != nil {
		return *r.ending
	}
	return r.encoder.Summary(trace.Ending{Outcome: trace.Unfinished})
}

func (r *Recording) fail(err error) { r.fault.CompareAndSwap(nil, &err) }

func (r *Recording) err() error {
	if fault := r.fault.Load(); fault != nil {
		return *fault
	}
	return nil
}
