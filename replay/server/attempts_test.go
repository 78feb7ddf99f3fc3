package server

import (
	"bytes"
	"encoding/json"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/glassbox/replay/internal/attempts"
	"example.com/glassbox/solvers/play"
)

// tryExample starts an attempt, and returns its path.
func (p person) tryExample(puzzleID, example string) string {
	p.tb.Helper()
	return p.post("/new/"+puzzleID+"/try", url.Values{"example": {example}}).untilAttempt(p)
}

func (a answer) untilAttempt(p person) string {
	a.tb.Helper()
	for strings.Contains(a.body, `id="working"`) {
		a = p.get(a.path)
	}
	return a.is(http.StatusOK, `id="attempt"`).path
}

func (p person) send(path string, batch attempts.Batch) answer {
	body, err := json.Marshal(batch)
	must(p.tb, err)
	return p.do(p.request(http.MethodPost, path+"/actions", bytes.NewReader(body)))
}

func (p person) act(path, sender string, first int, actions ...play.Action) (state attempts.State) {
	p.tb.Helper()
	a := p.send(path, attempts.Batch{Sender: sender, First: first, Actions: actions}).is(http.StatusOK)
	must(p.tb, json.Unmarshal([]byte(a.body), &state))
	return state
}

func (s *school) actionCount(path string) int {
	s.tb.Helper()
	row, err := s.store.Attempt(strings.TrimPrefix(path, "/attempts/"))
	must(s.tb, err)
	return row.Actions
}

func TestABatchSentTwiceActsOnce(t *testing.T) {
	s := newSchool(t, Options{})
	p := s.teacher()
	path := p.tryExample("sudoku", "classic")
	cell := slices.Index(p.act(path, "", 0).Board, 0)
	actions := []play.Action{{Kind: play.Move, Slot: cell, Value: 1}, {Kind: play.Move, Slot: cell, Value: 2}, {Kind: play.Undo}}
	p.act(path, "a", 1, actions[:2]...)
	p.act(path, "a", 1, actions...)

	// A second server on the store is as a restart, and the first must then notice its writing.
	other := serve(t, s.store, Options{Addr: "127.0.0.1:0"}).teacher()
	if state := other.act(path, "a", 1, actions...); state.Board[cell] != 1 || s.actionCount(path) != 3 {
		t.Errorf("the cell holds %d after %d actions", state.Board[cell], s.actionCount(path))
	}
	other.act(path, "b", 1, play.Action{Kind: play.Erase, Slot: cell})
	if state := p.act(path, "a", 4, play.Action{Kind: play.Check}); state.Board[cell] != 0 || state.Hint.State != play.Next {
		t.Errorf("the first server has %d in the cell, and says %v", state.Board[cell], state.Hint)
	}
	p.get("/").is(http.StatusOK, "Go on where you left off", path)
}

func TestBadActionsAreRefused(t *testing.T) {
	s := newSchool(t, Options{Share: true})
	p := s.teacher()
	path := p.tryExample("sudoku", "classic")
	for _, action := range []play.Action{{Kind: "jump"}, {Kind: play.Move, Slot: -1}, {Kind: play.Move, Slot: 2, Value: 99}, {Kind: play.Hinted, Value: 9}} {
		if p.act(path, "a", 1, action).Refusal == nil {
			t.Errorf("%v was not refused", action)
		}
	}
	undo := attempts.Batch{Sender: "a", First: 1, Actions: []play.Action{{Kind: play.Undo}}}
	p.send(path, attempts.Batch{Sender: "a", First: 1, Actions: make([]play.Action, maxBatchActions+1)}).is(http.StatusRequestEntityTooLarge)
	p.send(path, attempts.Batch{Actions: undo.Actions}).is(http.StatusBadRequest, "sender")
	p.send("/attempts/nobody", undo).is(http.StatusNotFound, "no such attempt")
	s.pupil().send(path, undo).is(http.StatusForbidden)
	s.pupil().get("/").lacks(path)
	if count := s.actionCount(path); count != 0 {
		t.Errorf("%d actions were stored", count)
	}
	p.post(path+"/delete", nil).is(http.StatusOK).lacks(path)
	p.send(path, undo).is(http.StatusNotFound)
}

func TestAFinishedAttemptIsOneRunThatRaces(t *testing.T) {
	s := newSchool(t, Options{})
	p := s.teacher()
	path := p.tryExample("sudoku", "classic")
	move := *p.act(path, "a", 1, play.Action{Kind: play.Hinted, Value: play.LevelMove}).Hint.Action
	p.act(path, "a", 2, move)
	for range 2 {
		p.post(path+"/finish", nil).is(http.StatusOK, `class="player"`, path)
	}
	if state := p.act(path, "a", 3, play.Action{Kind: play.Undo}); state.Run != 1 || len(s.listings()) != 1 || s.actionCount(path) != 2 {
		t.Errorf("it is run %d of %d, with %d actions", state.Run, len(s.listings()), s.actionCount(path))
	}
	p.get(path).is(http.StatusOK, "Which strategy will you race?")
	p.submit(p.form(path+"/race", url.Values{"strategy": {"logic"}}))
	p.get("/?lang=tr").is(http.StatusOK, "Bir kişinin denemesi")
	p.get("/?lang=en")
	p.get("/compare/race?run=1&run=2").is(http.StatusOK)

	steps := s.run(2).Summary.Steps

	again := p.post("/runs/2/try", url.Values{"step": {strconv.Itoa(steps)}}).untilAttempt(p)
	if !p.act(again, "", 0).Solved {
		t.Errorf("an attempt from step %d, the last, is not solved", steps)
	}
}

// BenchmarkMove times one person's move, alone and while 29 others each move four times a second.
func BenchmarkMove(b *testing.B) {
	for name, others := range map[string]int{"alone": 0, "among30": 29} {
		b.Run(name, func(b *testing.B) {
			s := newSchool(b, Options{})
			newPlayer := func() func() {
				p, n := s.teacher(), 0
				path := p.tryExample("sudoku", "classic")
				cell := slices.Index(p.act(path, "", 0).Board, 0)
				return func() {
					n++
					action := play.Action{Kind: play.Move, Slot: cell, Value: 1 + n%9}
					p.send(path, attempts.Batch{Sender: "a", First: n, Actions: []play.Action{action}}).is(http.StatusOK).lacks("refusal")
				}
			}
			const pace = 250 * time.Millisecond
			var class sync.WaitGroup
			stop := make(chan struct{})
			for i := range others {
				move := newPlayer()
				class.Go(func() {
					for time.Sleep(pace * time.Duration(i) / time.Duration(others)); !isClosed(stop); time.Sleep(pace) {
						move()
					}
				})
			}
			move := newPlayer()
			for b.Loop() {
				move()
			}
			close(stop)
			class.Wait()
		})
	}
}
