package server

import (
	"bufio"
	"encoding/json"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"testing"
)

// follower is an open stream of the teacher's positions.
type follower struct {
	*bufio.Reader
	tb     testing.TB
	hangUp func() error
}

func (p person) listen() follower {
	p.tb.Helper()
	response, err := p.client.Do(p.request(http.MethodGet, "/live", nil)) //nolint:bodyclose // the cleanup does
	must(p.tb, err)
	p.tb.Cleanup(func() { _ = response.Body.Close() })
	return follower{bufio.NewReader(response.Body), p.tb, response.Body.Close}
}

// gets checks that the next position is the given one.
func (f follower) gets(want position) {
	f.tb.Helper()
	for {
		line, err := f.ReadString('\n')
		data, isData := strings.CutPrefix(line, "data: ")
		if err == nil && !isData {
			continue
		}
		var got position
		if json.Unmarshal([]byte(data), &got) != nil || got != want {
			f.tb.Errorf("a follower got %q, %v; want %+v", line, err, want)
		}
		return
	}
}

func (p person) leadTo(run string, steps ...string) answer {
	return p.post("/live", url.Values{"run": {run}, "step": steps})
}

func TestFollowersGetEveryStepAndRejoinAtThePresent(t *testing.T) {
	s := newSchool(t, Options{Share: true})
	s.queens("8", "", "", 0)
	teacher, pupil := s.teacher(), s.pupil()
	pupil.get("/follow").is(http.StatusOK, "Waiting for the teacher")
	f := pupil.listen()
	f.gets(position{})
	teacher.leadTo("1", "5", "6", "2").is(http.StatusOK, `{"run":1,"step":2,"followers":1}`)
	for _, step := range []int{5, 6, 2} {
		f.gets(position{Run: 1, Step: step})
	}

	must(t, f.hangUp())
	teacher.leadTo("1", "7", "8")
	f = pupil.listen()
	f.gets(position{Run: 1, Step: 8})
	if path := pupil.get("/follow").path; path != "/runs/1?follow" {
		t.Errorf("following leads to %s", path)
	}

	teacher.leadTo("2", "1").is(http.StatusNotFound)
	teacher.leadTo("1", "-1").is(http.StatusBadRequest)
	teacher.do(teacher.request(http.MethodDelete, "/live", nil)).is(http.StatusOK)
	f.gets(position{})
	teacher.leadTo("1", "3")
	teacher.post("/runs/1/delete", nil)
	f.gets(position{Run: 1, Step: 3})
	f.gets(position{})
}

func TestThereIsALimitToFollowers(t *testing.T) {
	s := newSchool(t, Options{Share: true})
	s.live.followers.Store(maxFollowers - 1)
	s.pupil().listen().gets(position{})
	s.pupil().get("/live").is(http.StatusServiceUnavailable, "busy")
}

// BenchmarkHundredFollowers times one step of the teacher's, until all have it. It fails if any misses one.
func BenchmarkHundredFollowers(b *testing.B) {
	s := newSchool(b, Options{Share: true})
	s.queens("8", "", "", 0)
	teacher := s.teacher()
	followers := make([]follower, 100)
	for i := range followers {
		followers[i] = s.pupil().listen()
		followers[i].gets(position{})
	}
	for step := 1; b.Loop() && !b.Failed(); step++ {
		var class sync.WaitGroup
		for _, f := range followers {
			class.Go(func() { f.gets(position{Run: 1, Step: step}) })
		}
		teacher.leadTo("1", strconv.Itoa(step)).is(http.StatusOK)
		class.Wait()
	}
}
