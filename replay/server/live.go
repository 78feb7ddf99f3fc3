package server

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"

	"example.com/glassbox/recorder/trace"
)

// maxStepsAtOnce bounds how many steps one request of the teacher's may pass on.
const maxStepsAtOnce = 256

// position is where the teacher is. Run 0 means that no one is leading.
type position struct {
	Run  int `json:"run"`
	Step int `json:"step"`
	// Asking means that the class is to see the step's question, and not its answer.
	Asking bool `json:"asking,omitempty"`
}

// liveEvent is a link in the chain of the teacher's positions. Each follower walks
// the chain at its own pace, so it misses none and holds up no one.
type liveEvent struct {
	position
	leader   string     // names the page that leads
	noted    bool       // the run's notes changed, so the followers' pages are out of date
	hidden   bool       // pupils may not see the run
	activity int        // the one that is open, or 0
	next     *liveEvent // set before passed is closed
	passed   chan struct{}
}

// broadcast is the end of that chain.
type broadcast struct {
	mu        sync.Mutex
	latest    *liveEvent
	activity  int
	followers atomic.Int32

	screening sync.Mutex   // held from finding out about a run or an activity to saying so
	hidden    map[int]bool // the led runs that pupils may not see
}

func newBroadcast() *broadcast {
	return &broadcast{latest: &liveEvent{passed: make(chan struct{})}, hidden: map[int]bool{}}
}

func (b *broadcast) now() *liveEvent {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.latest
}

// move leads the class to a position, unless the leader is only continuing and another has taken over.
func (b *broadcast) move(to position, leader string, continuing bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if !continuing || b.latest.Run == 0 || b.latest.leader == leader {
		b.extend(&liveEvent{position: to, leader: leader})
	}
}

// stop ends the leading, unless it names a leader from whom another has taken over.
func (b *broadcast) stop(leader string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if leader == "" || leader == b.latest.leader {
		b.extend(&liveEvent{})
	}
}

// noteChanged tells the class, if it is following that run.
func (b *broadcast) noteChanged(run int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if now := b.latest; now.Run == run {
		b.extend(&liveEvent{position: now.position, leader: now.leader, noted: true})
		b.extend(&liveEvent{position: now.position, leader: now.leader}) // for those who join later, whose pages are new
	}
}

// screen notes whether a run is hidden, and tells the class if that is news of the run that it follows.
func (b *broadcast) screen(run int, isHidden func() bool) {
	b.screening.Lock()
	defer b.screening.Unlock()
	hidden := isHidden()
	b.mu.Lock()
	defer b.mu.Unlock()
	b.hidden[run] = hidden
	if now := b.latest; now.Run == run && now.hidden != hidden {
		b.extend(&liveEvent{position: now.position, leader: now.leader})
	}
}

// announce asks which activity is open, and tells the class if that has changed. One that opens ends the leading.
func (b *broadcast) announce(open func() (int, error)) error {
	b.screening.Lock()
	defer b.screening.Unlock()
	activity, err := open()
	b.mu.Lock()
	defer b.mu.Unlock()
	if err != nil || activity == b.activity {
		return err
	}
	event := &liveEvent{}
	if b.activity = activity; activity == 0 {
		event.position, event.leader = b.latest.position, b.latest.leader
	}
	b.extend(event)
	return nil
}

func (b *broadcast) extend(m *liveEvent) {
	m.hidden, m.activity = b.hidden[m.Run], b.activity
	m.passed, b.latest.next = make(chan struct{}), m
	close(b.latest.passed)
	b.latest = m
}

func (m *liveEvent) writeEvent(w io.Writer, teacher bool) {
	told := struct {
		position
		Noted    bool `json:"noted,omitempty"`
		Hidden   bool `json:"hidden,omitempty"`
		Activity int  `json:"activity,omitempty"`
	}{m.position, m.noted, m.hidden && !teacher, m.activity}
	if told.Hidden {
		told.position, told.Noted = position{}, false
	}
	event, _ := json.Marshal(told) // numbers and booleans cannot fail
	fmt.Fprintf(w, "data: %s\n\n", event)
}

// stream sends the teacher's position, and then each new one, as server-sent
// events. A follower who drops out and comes back starts from the present.
func (s *Server) stream(v *visit) error {
	defer s.live.followers.Add(-1)
	if s.live.followers.Add(1) > maxFollowers {
		return errBusy
	}
	v.w.Header().Set("Content-Type", "text/event-stream")
	fmt.Fprint(v.w, "retry: 1000\n\n")
	flusher := http.NewResponseController(v.w)
	for m := s.live.now(); ; m = m.next {
		m.writeEvent(v.w, v.Teacher)
		if !isClosed(m.passed) && flusher.Flush() != nil {
			break
		}
		select {
		case <-m.passed:
		case <-v.ctx().Done():
			return nil
		}
	}
	return nil
}

// lead moves the class through the posted steps of a run, in order. With none, it only reports.
func (s *Server) lead(v *visit) error {
	form, err := v.posted(maxSmallForm)
	if err != nil {
		return err
	}
	run, err := number(form.Get("run"), 0, 1, math.MaxInt)
	if err != nil {
		return err
	}
	steps := form["step"][max(0, len(form["step"])-maxStepsAtOnce):]
	if len(steps) > 0 && (run == 0 || run != s.live.now().Run) {
		if _, err := s.open(v, form.Get("run")); err != nil {
			return err
		}
	}
	s.screenLead(v, cmp.Or(run, s.live.now().Run))
	for _, text := range steps {
		text, asking := strings.CutSuffix(text, "?")
		step, err := number(text, 0, 0, math.MaxInt)
		if err != nil {
			return err
		}
		s.live.move(position{run, step, asking}, form.Get("leader"), form.Has("continuing"))
	}
	return s.reportClass(v)
}

func (s *Server) stopLeading(v *visit) error {
	s.live.stop(v.r.URL.Query().Get("leader"))
	return s.reportClass(v)
}

func (s *Server) reportClass(v *visit) error {
	now := s.live.now()
	return v.sendJSON(struct {
		position
		Followers int32  `json:"followers"`
		Leader    string `json:"leader,omitempty"`
	}{now.position, s.live.followers.Load(), now.leader})
}

// follow takes a pupil to the teacher's step or to the open activity, or has them wait.
func (s *Server) follow(v *visit) error {
	if now := s.live.now(); now.Run != 0 && (v.Teacher || !now.hidden) {
		step := now.Step
		if now.Asking { // the step itself would flash its answer
			step = max(step-1, 0)
		}
		return v.redirect(fmt.Sprintf("/runs/%d?follow#step=%d", now.Run, step))
	}
	if v.OpenActivity != 0 {
		return v.redirect(classURL)
	}
	return v.render("waiting", trace.Msg("Waiting for the teacher"), nil)
}
