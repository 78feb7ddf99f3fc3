package server

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"time"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/words"
	"example.com/glassbox/solvers/puzzle"
)

// keptTasks is how many tasks are remembered, with their forms and worksheets.
const keptTasks = 12

// doubleClickTime is how long after a quick task began the same form still leads to it.
const doubleClickTime = 2 * time.Second

// task is the work that a form asked for. It goes on though its page is closed.
type task struct {
	ID     int
	Form   *form
	began  time.Time
	cancel context.CancelFunc
	done   chan struct{}

	mu       sync.Mutex
	stage    trace.Text
	progress puzzle.Progress

	// The task's goroutine owns these until it closes done.
	Notices []trace.Text // what the teacher should read before going on
	Result  string       // the page to go on to
	Files   []file
	Marking *marking
	err     error
}

// file is something that a task made, and that is stored nowhere else.
type file struct {
	Name    string
	Title   trace.Text
	content []byte
}

// URL returns the address of the task's page.
func (t *task) URL() string { return "/tasks/" + strconv.Itoa(t.ID) }

// Finished reports whether the task has ended, well or not.
func (t *task) Finished() bool { return isClosed(t.done) }

func isClosed(signal <-chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}

func (t *task) begin(stage trace.Text) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.stage, t.progress = stage, puzzle.Progress{}
}

func (t *task) report(p puzzle.Progress) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.progress = p
}

func (t *task) notify(notices ...trace.Text) {
	for _, notice := range notices {
		if !slices.Contains(t.Notices, notice) {
			t.Notices = append(t.Notices, notice)
		}
	}
}

// run keeps a solver's panic from taking the whole lesson down with it.
func (t *task) run(ctx context.Context, work func(context.Context, *task) error) {
	defer close(t.done)
	defer t.cancel()
	defer func() {
		if caught := recover(); caught != nil {
			t.err = fmt.Errorf("%v", caught)
		}
	}()
	t.err = work(ctx, t)
}

// tasks is a server's recent tasks, the oldest first.
type tasks struct {
	mu     sync.Mutex
	recent []*task
	lastID int
	closed bool
}

func (ts *tasks) start(f *form, work func(context.Context, *task) error) (*task, error) {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	for _, t := range ts.recent {
		if f.repeats(t.Form) && (!t.Finished() || time.Since(t.began) < doubleClickTime) {
			return t, nil
		}
	}
	if ts.closed || len(unfinished(ts.recent)) >= maxTasks {
		return nil, refuse(http.StatusTooManyRequests,
			"%d solves are running already. Wait for one to end, or cancel one from the front page.", maxTasks)
	}
	if len(ts.recent) >= keptTasks {
		oldest := slices.IndexFunc(ts.recent, (*task).Finished)
		ts.recent = slices.Delete(ts.recent, oldest, oldest+1)
	}
	ts.lastID++
	ctx, cancel := context.WithCancel(context.Background())
	t := &task{ID: ts.lastID, Form: f, began: time.Now(), cancel: cancel, done: make(chan struct{})}
	ts.recent = append(ts.recent, t)
	go t.run(ctx, work)
	return t, nil
}

func unfinished(all []*task) []*task { return slices.DeleteFunc(slices.Clone(all), (*task).Finished) }

func (ts *tasks) running() []*task {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	return unfinished(ts.recent)
}

func (ts *tasks) find(v *visit) (*task, error) {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	for _, t := range ts.recent {
		if strconv.Itoa(t.ID) == v.r.PathValue("task") {
			return t, nil
		}
	}
	return nil, errNoTask
}

// close cancels every task, and waits until each has stored what it has.
func (ts *tasks) close() {
	ts.mu.Lock()
	ts.closed = true
	ts.mu.Unlock()
	for _, t := range ts.running() {
		t.cancel()
		<-t.done
	}
}

// goTo leads to a task's page, after a wait that spares a quick task its progress bar.
func (t *task) goTo(v *visit) error {
	select {
	case <-t.done:
	case <-time.After(500 * time.Millisecond):
	}
	return v.redirect(t.URL())
}

func (s *Server) showTask(v *visit) error {
	t, err := s.tasks.find(v)
	switch {
	case err != nil:
		return err
	case !t.Finished():
		return v.render("working", t.Form.Puzzle.Name, t)
	case errors.Is(t.err, context.Canceled):
		return s.renderForm(v, t.Form, nil)
	case t.err != nil:
		return s.renderForm(v, t.Form, t.err)
	case t.Marking != nil:
		return v.renderWithTable("marks", t.Form.Puzzle.Name, t)
	case len(t.Notices) == 0 && len(t.Files) == 0:
		return v.redirect(t.Result)
	}
	return v.render("finished", t.Form.Puzzle.Name, t)
}

func (s *Server) taskProgress(v *visit) error {
	t, err := s.tasks.find(v)
	if err != nil {
		return err
	}
	t.mu.Lock()
	stage, p := t.stage, t.progress
	t.mu.Unlock()
	detail := p.Task
	if detail.IsZero() && p.Done > 0 {
		detail = words.Steps(p.Done)
	}
	return v.sendJSON(map[string]any{
		"finished": t.Finished(), "stage": stage.In(v.Lang), "detail": detail.In(v.Lang), "done": p.Done, "total": p.Total,
	})
}

func (s *Server) cancelTask(v *visit) error {
	t, err := s.tasks.find(v)
	if err != nil {
		return err
	}
	t.cancel()
	return t.goTo(v)
}
