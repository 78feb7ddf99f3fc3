package server

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/core"
	"example.com/glassbox/replay/internal/attempts"
	"example.com/glassbox/replay/internal/classroom"
	"example.com/glassbox/replay/internal/draw"
)

// setPlan opens an activity without the teacher's form.
func (s *school) setPlan(plan classroom.Plan) int {
	s.tb.Helper()
	content, err := json.Marshal(plan)
	must(s.tb, err)
	id, err := s.store.AddActivity(content)
	must(s.tb, err)
	return id
}

// waysTo lists every address that gives something of a run, or of its comparison with another.
func waysTo(run, other int) []string {
	at, pair := runURL(run), fmt.Sprintf("run=%d&run=%d", other, run)
	ways := []string{
		at, at + "?follow", fmt.Sprintf("/runs/+0%d", run), at + "/chunks/1", at + "/quiz", at + "/quiz?format=html",
		"/compare?" + pair, "/compare/race?" + pair, "/compare/race?format=md&" + pair,
	}
	for _, format := range core.FormatIDs() {
		ways = append(ways, at+"/export?format="+format)
	}
	return ways
}

func (p person) triesAll(ways []string, status int) {
	p.tb.Helper()
	for _, way := range ways {
		p.get(way).is(status)
	}
}

func TestAHiddenRecordingGivesPupilsNothingUntilItIsRevealed(t *testing.T) {
	s := newSchool(t, Options{Share: true})
	s.queens("4", "backtrack", "On show", 0)
	s.queens("4", "mrv", "For later", 0)
	teacher, pupil, ways := s.teacher(), s.pupil(), waysTo(2, 1)
	pupil.triesAll(ways, http.StatusOK) // which fills the caches

	pupil.post("/runs/2/hide", nil).is(http.StatusForbidden)
	teacher.post("/runs/9/hide", nil).is(http.StatusNotFound)
	teacher.post("/runs/2/hide", nil).is(http.StatusOK, "For later", "Hidden from pupils")
	pupil.post("/runs/2/hide", url.Values{"reveal": {""}}).is(http.StatusForbidden)
	pupil.triesAll(ways, http.StatusForbidden)
	teacher.get("/runs/2").is(http.StatusOK)
	pupil.get("/").is(http.StatusOK, "On show").lacks("For later", "/runs/2")

	s.stop()
	s = serve(t, s.store, Options{Share: true, Addr: "127.0.0.1:0"})
	stranger := s.pupil()
	stranger.triesAll(ways, http.StatusForbidden)
	s.teacher().post("/runs/2/hide", url.Values{"reveal": {""}}).is(http.StatusOK).lacks("Hidden from pupils")
	stranger.get("/runs/2").is(http.StatusOK)
}

func TestAnOpenActivityHidesEveryRecordingOfItsPuzzle(t *testing.T) {
	s := newSchool(t, Options{Share: true})
	run := s.queens("4", "backtrack", "Set first", 0)
	s.queens("5", "backtrack", "Another puzzle", 0)
	pupil := s.pupil()
	pupil.get("/runs/1").is(http.StatusOK)
	id := s.setPlan(classroom.Plan{Puzzles: []attempts.Setup{attempts.SetupOf(run.Header, nil)}})
	s.queens("4", "mrv", "Set later", 0)

	pupil.triesAll(append(waysTo(1, 3), waysTo(3, 1)...), http.StatusForbidden)
	pupil.get("/").is(http.StatusOK, "Another puzzle").lacks("Set first", "Set later")
	pupil.get("/runs/2").is(http.StatusOK)
	s.teacher().get("/").is(http.StatusOK, "Set first", "Hidden during the activity")

	must(t, s.store.SetActivityOpen(id, false))
	pupil.get("/runs/3").is(http.StatusOK)
}

func TestPupilsCannotFollowAHiddenRecording(t *testing.T) {
	s := newSchool(t, Options{Share: true})
	s.queens("4", "backtrack", "", 0)
	teacher, pupil := s.teacher(), s.pupil()
	lead := func(step string) { teacher.post("/live", url.Values{"run": {"1"}, "step": {step}}).is(http.StatusOK) }
	lead("2")
	stream, err := pupil.client.Do(pupil.request(http.MethodGet, "/live", nil))
	must(t, err)
	defer stream.Body.Close()
	lines := bufio.NewScanner(stream.Body)
	want := func(event string) {
		t.Helper()
		for lines.Scan() && !strings.HasPrefix(lines.Text(), "data:") {
			continue
		}
		if got := lines.Text(); got != "data: "+event {
			t.Fatalf("the pupil is sent %q, want %s", got, event)
		}
	}
	const nothing = `{"run":0,"step":0,"hidden":true}`
	want(`{"run":1,"step":2}`)
	teacher.post("/runs/1/hide", nil)
	want(nothing)
	lead("3")
	want(nothing)
	pupil.get("/follow").is(http.StatusOK, "Waiting for the teacher")
	teacher.post("/runs/1/hide", url.Values{"reveal": {""}})
	want(`{"run":1,"step":3}`)
}

func TestAQuestionDoesNotLeakThroughFollowing(t *testing.T) {
	s := newSchool(t, Options{Share: true})
	s.queens("6", "backtrack", "", 0)
	teacher, pupil := s.teacher(), s.pupil()
	teacher.post("/runs/1/activities", url.Values{"step": {"3"}}).is(http.StatusOK)
	pupil.joinAs("Ada")
	teacher.post("/live", url.Values{"run": {"1"}, "step": {"9"}}).is(http.StatusOK)
	for _, p := range []person{pupil, s.pupil()} {
		if page := p.get("/follow").is(http.StatusOK); strings.HasPrefix(page.path, "/runs/") {
			t.Errorf("following leads to %s", page.path)
		}
		p.triesAll(waysTo(1, 1), http.StatusForbidden)
		stream, err := p.client.Do(p.request(http.MethodGet, "/live", nil))
		must(t, err)
		var event position
		lines := bufio.NewScanner(stream.Body)
		for lines.Scan() && !strings.HasPrefix(lines.Text(), "data:") {
			continue
		}
		must(t, json.Unmarshal([]byte(strings.TrimPrefix(lines.Text(), "data:")), &event))
		must(t, stream.Body.Close())
		if event != (position{}) {
			t.Errorf("a follower is told %+v", event)
		}
	}
}

func TestAThumbnailShowsTheStartingBoard(t *testing.T) {
	s := newSchool(t, Options{Share: true})
	run := s.queens("4", "backtrack", "", 0)
	book, err := trace.NewBook(run.Header)
	must(t, err)
	if page := s.pupil().get("/"); !strings.Contains(page.body, draw.SVG(book, draw.Scene{Board: run.Header.Start}, "")) {
		t.Error("the front page lacks the starting board")
	}
}

func TestAnOpenActivityHidesItsPuzzleInAnotherSpelling(t *testing.T) {
	s := newSchool(t, Options{Share: true})
	teacher, pupil := s.teacher(), s.pupil()
	record := func(nuts string) {
		teacher.submit(teacher.form("/new/nuts/record", url.Values{"source": {fromText}, fromText: {strings.ReplaceAll(nuts, " ", "\n")}})).is(http.StatusOK)
	}
	record("123456 143652 146235 162453 164253 165324 165432")
	record("654321 143652 146235 162453 164253 165324 234561") // two change places, and are read from another side
	record("123465 143652 146235 162453 164253 165324 165432")
	s.setPlan(classroom.Plan{Puzzles: []attempts.Setup{attempts.SetupOf(s.run(1).Header, nil)}})
	pupil.get("/runs/2").is(http.StatusForbidden)
	pupil.get("/runs/3").is(http.StatusOK)
}
