package server

import (
	"errors"
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestLargeBodiesAreRefused(t *testing.T) {
	s := newSchool(t, Options{})
	s.queens("4", "", "", 0)
	p := s.teacher()
	p.post("/runs/1/notes", url.Values{"text": {strings.Repeat("ğ", maxNoteLength+1)}}).is(http.StatusRequestEntityTooLarge, "10,000 characters")

	unmeasured := p.form("/runs/1/notes", nil)
	unmeasured.Body, unmeasured.ContentLength = io.NopCloser(strings.NewReader("text="+strings.Repeat("x", maxSmallForm))), -1
	p.do(unmeasured).is(http.StatusRequestEntityTooLarge, "256 kB")

	p.client.Transport.(*http.Transport).ExpectContinueTimeout = time.Minute
	vast := p.form("/new/queens/record", url.Values{"text": {strings.Repeat("x", maxPuzzleForm)}})
	vast.Header.Set("Expect", "100-continue")
	p.do(vast).is(http.StatusRequestEntityTooLarge, "too much to send")
}

func TestPupilsDownloadOnlySoManySteps(t *testing.T) {
	s := newSchool(t, Options{Share: true})
	s.queens("26", "backtrack", "", maxPupilSteps+1)
	p := s.pupil()
	for _, query := range []string{"format=csv", "format=jsonl", "format=sqlite", "format=md&detail=all", "format=html&from=1"} {
		p.get("/runs/1/export?"+query).is(http.StatusForbidden, "100,000 steps")
	}
	p.get("/runs/1/export?format=md").is(http.StatusOK)
	p.get("/runs/1/export?format=csv&from=99990").is(http.StatusOK, "\n100001,")
}

func TestABusyClassLeavesTheTeacherFree(t *testing.T) {
	s := newSchool(t, Options{Share: true})
	for _, g := range []gate{s.pupils.reads, s.pupils.pages, s.pupils.exports} {
		for range cap(g) {
			g <- struct{}{}
		}
	}
	p := s.teacher()
	p.submit(p.form("/new/queens/record", nil)).is(http.StatusOK, `class="player"`)
	p.get("/runs/1/export").is(http.StatusOK)
}

func TestAFullGateTurnsAwayInTheEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := make(gate, 1)
		err := g.pass(t.Context(), func() error { return g.pass(t.Context(), func() error { return nil }) })
		if !errors.Is(err, errBusy) || len(g) != 0 {
			t.Errorf("got %v, with %d left in the gate", err, len(g))
		}
	})
}

func TestACrowdBuildsAPageOnce(t *testing.T) {
	var c cache
	var builds atomic.Int32
	var crowd sync.WaitGroup
	g := make(gate, 1)
	for range 30 {
		crowd.Go(func() {
			content, err := c.get(t.Context(), g, "page", func() ([]byte, error) {
				builds.Add(1)
				return []byte("content"), nil
			})
			if string(content) != "content" || err != nil {
				t.Errorf("got %q, %v", content, err)
			}
		})
	}
	crowd.Wait()
	if builds.Load() != 1 {
		t.Errorf("it was built %d times", builds.Load())
	}
}

func TestTheCacheDropsItsOldestAndKeepsNoFault(t *testing.T) {
	var c cache
	third := make([]byte, maxCacheBytes/3)
	for _, key := range []string{"first", "second", "third"} {
		c.keep(key, third)
	}
	_, err := c.get(t.Context(), make(gate, 1), "failed", func() ([]byte, error) { return nil, errBusy })
	if len(c.content) != 2 || c.content["first"] != nil || err == nil {
		t.Errorf("it holds %v, and the failed build gave %v", c.keys, err)
	}
}
