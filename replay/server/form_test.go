package server

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers"
)

// endless asks for a solve that will not end before a test cancels it.
var endless = url.Values{"source": {"text"}, "text": {"26"}, "strategy": {"brute"}, "max-steps": {strconv.Itoa(maxSteps)}}

// submit sends a form, and returns the page that it leads to once its task has ended.
func (p person) submit(r *http.Request) answer {
	a := p.do(r)
	for strings.Contains(a.body, `id="working"`) {
		time.Sleep(10 * time.Millisecond)
		a = p.get(a.path)
	}
	return a
}

func (p person) upload(path, name, content string) *http.Request {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	must(p.tb, form.WriteField("source", "file"))
	file, err := form.CreateFormFile("file", name)
	must(p.tb, err)
	_, err = io.WriteString(file, content)
	must(p.tb, err)
	must(p.tb, form.Close())
	r := p.request(http.MethodPost, path, &body)
	r.Header.Set("Content-Type", form.FormDataContentType())
	return r
}

func TestEveryPuzzleHasItsFormsAndRecords(t *testing.T) {
	s := newSchool(t, Options{})
	p := s.teacher()
	for i, kind := range solvers.All() {
		for _, lang := range []trace.Lang{trace.Turkish, trace.English} {
			for _, purpose := range purposes {
				says := kind.Strategies[0].Idea.In(lang)
				if purpose.ID == "try" || purpose.ID == "activity" || purpose.ID == "mark" {
					says = purpose.Action.In(lang) // these need no strategy
				}
				p.get("/new/"+kind.ID+"/"+purpose.ID+"?lang="+string(lang)).
					is(http.StatusOK, kind.Rules.In(lang), kind.Examples[0].Title.In(lang), says).lacks("%!")
			}
		}
		p.submit(p.form("/new/"+kind.ID+"/record", url.Values{"example": {"tiny"}})).is(http.StatusOK, runURL(i+1))
		if got := s.run(i + 1).Summary; got.Puzzle != kind.ID || got.Outcome != trace.Solved {
			t.Errorf("%s: recorded %+v", kind.ID, got)
		}
	}
}

func TestTheFormRecordsTextAndFiles(t *testing.T) {
	s := newSchool(t, Options{})
	p := s.teacher()
	const path = "/new/queens/record"
	a := p.submit(p.form(path, url.Values{"source": {"text"}, "text": {"5\r\n6\r\n"}, "index": {"2"}, "strategy": {"propagate"}, "title": {" Monday "}}))
	if h := s.run(1).Header; a.path != "/runs/1" || h.Input != "6" || h.Strategy != "propagate" || h.Title != "Monday" {
		t.Errorf("ended at %s, with %q, %q and %q", a.path, h.Input, h.Strategy, h.Title)
	}
	p.submit(p.upload(path, "sizes.txt", "7\n5\n4\n")).is(http.StatusOK, "There were 3 puzzles", `href="/runs/2"`)
	if input := s.run(2).Header.Input; input != "7" {
		t.Errorf("recorded %q", input)
	}
	p.submit(p.form(path, url.Values{"max-steps": {"10"}})).is(http.StatusOK, "Stopped after 10 steps", `href="/runs/3"`)
}

func TestAFaultLaterInAFileSparesThePuzzlesBeforeIt(t *testing.T) {
	s := newSchool(t, Options{})
	p := s.teacher()
	const path = "/new/queens/record"
	text := "5\n6\n" + strings.Repeat("7", maxPuzzleBytes+1)
	p.submit(p.upload(path, "sizes.txt", text)).is(http.StatusOK, `href="/runs/1"`)
	if input := s.run(1).Header.Input; input != "5" {
		t.Errorf("recorded %q", input)
	}
}

func TestFaultsStandBesideTheirFields(t *testing.T) {
	s := newSchool(t, Options{})
	p := s.teacher()
	const record = "/new/queens/record"
	for _, c := range []struct {
		r           *http.Request
		field, says string
	}{
		{p.form(record, url.Values{"source": {"text"}, "text": {"\n4x5"}}), "text", "line 2: the queens need a square board"},
		{p.form(record, url.Values{"source": {"text"}}), "text", "it is empty"},
		{p.form(record, url.Values{"source": {"text"}, "text": {"4"}, "index": {"2"}}), "index", "no puzzle 2"},
		{p.form(record, url.Values{"source": {"file"}}), "file", "choose a file"},
		{p.upload(record, "board.txt", "4x5"), "file", "<pre>4x5</pre>"},
		{p.form(record, url.Values{"example": {"vast"}}), "example", "tiny"},
		{p.form(record, url.Values{"strategy": {"luck"}}), "strategy", "backtrack"},
		{p.form(record, url.Values{"max-steps": {"100000001"}}), "max-steps", "100,000,000"},
		{p.form("/new/queens/compare", url.Values{"strategy": {"mrv"}}), "strategy", "from 2 to 6"},
		{p.form("/new/queens/worksheet", url.Values{"count": {"0"}}), "count", "from 1 to 500"},
		{p.form("/new/nonogram/record", url.Values{"source": {"new"}, "new-level": {"silly"}}), "new-level", "easy"},
	} {
		a := p.submit(c.r)
		if a.is(a.status, `data-field="`+c.field+`"`, c.says); a.status/100 != 4 {
			t.Errorf("a fault in %s has status %d", c.field, a.status)
		}
	}
	p.submit(p.form(record, url.Values{"source": {"text"}, "text": {"</textarea><b>"}})).
		is(http.StatusUnprocessableEntity, "\n</textarea><b></textarea>").lacks("<b>")
	if stored := s.listings(); len(stored) != 0 {
		t.Errorf("bad input was stored: %v", stored)
	}
}

func TestASolveShowsProgressAndCanBeCancelled(t *testing.T) {
	s := newSchool(t, Options{})
	p := s.teacher()
	task := p.post("/new/queens/record", endless).is(http.StatusOK, `id="working"`).path
	var progress struct{ Done, Total int }
	for progress.Done == 0 {
		must(t, json.Unmarshal([]byte(p.get(task+"/progress").body), &progress))
	}
	p.get("/").is(http.StatusOK, `href="`+task+`"`)
	p.submit(p.form(task+"/cancel", nil)).is(http.StatusOK, "It was interrupted", `href="/runs/1"`)
	if got := s.run(1).Summary; got.Outcome != trace.Stopped || got.Steps < progress.Done || progress.Total != maxSteps {
		t.Errorf("after %+v, the run is %s with %d steps", progress, got.Outcome, got.Steps)
	}
}

func TestShuttingDownStoresASolveInProgress(t *testing.T) {
	s := newSchool(t, Options{})
	p := s.teacher()
	p.post("/new/queens/record", endless).is(http.StatusOK)
	follower := p.listen()
	s.stop()
	if got := s.run(1).Summary; got.Outcome != trace.Stopped || got.Steps == 0 {
		t.Errorf("the run is %s with %d steps", got.Outcome, got.Steps)
	}
	if _, err := io.Copy(io.Discard, follower); err != nil {
		t.Errorf("a follower's stream was cut off: %v", err)
	}
}

func TestOnlySoManySolvesRunAtOnce(t *testing.T) {
	s := newSchool(t, Options{})
	p := s.teacher()
	for range maxTasks {
		_, err := s.tasks.start(&form{Puzzle: solvers.All()[0]}, func(ctx context.Context, _ *task) error {
			<-ctx.Done()
			return nil
		})
		must(t, err)
	}
	p.post("/new/queens/record", url.Values{"title": {"Kept"}}).is(http.StatusTooManyRequests, "2 solves are running", `value="Kept"`)
	p.post("/tasks/1/cancel", nil)
	for range keptTasks + 1 {
		p.submit(p.form("/new/queens/record", url.Values{"example": {"tiny"}})).is(http.StatusOK)
	}
	p.get("/tasks/1").is(http.StatusNotFound)
	p.get("/tasks/2").is(http.StatusOK, `id="working"`)
}

func TestComparisons(t *testing.T) {
	s := newSchool(t, Options{Share: true})
	teacher := s.teacher()
	a := teacher.submit(teacher.form("/new/queens/compare", url.Values{"example": {"tiny"}, "strategy": {"mrv", "brute"}}))
	if a.is(http.StatusOK, "Watch the race"); a.path != "/compare?run=1&run=2" || s.run(2).Header.Strategy != "brute" {
		t.Fatalf("ended at %s", a.path)
	}
	p := s.pupil()
	if page := p.get("/compare/race?run=1&run=2").is(http.StatusOK); strings.Count(page.body, `class="player race"`) != 2 {
		t.Error("the race does not have two players")
	}
	p.get("/compare/race?run=1&run=2&format=md").is(http.StatusOK, "| "+s.run(2).Header.Messages.Strategy.EN).lacks("<html")
	p.get("/compare/race?run=1&run=2&format=pdf").is(http.StatusUnprocessableEntity, "use one of")
	s.queens("5", "", "", 0)
	p.get("/compare?run=1&run=3").is(http.StatusUnprocessableEntity, "different puzzles")
	p.get("/compare?run=1"+strings.Repeat("&run=2", maxComparedRuns)).is(http.StatusUnprocessableEntity, "from 2 to 6")
}

func TestWorksheets(t *testing.T) {
	s := newSchool(t, Options{})
	p := s.teacher()
	for _, source := range []string{"new", "example"} {
		values := url.Values{"source": {source}, "example": {"tiny"}, "count": {"3"}, "title": {"Year 8"}}
		task := p.submit(p.form("/new/nonogram/worksheet", values)).is(http.StatusOK, "Ready to print").path
		if sheets := p.get(task + "/files/worksheets.html").is(http.StatusOK); strings.Count(sheets.content(), "Year 8") < 3 {
			t.Errorf("%s: there are not three sheets with the title", source)
		}
		p.get(task+"/files/key.html").is(http.StatusOK, "Answer key")
		p.get(task + "/files/other.html").is(http.StatusNotFound)
	}
	if stored := s.listings(); len(stored) != 0 {
		t.Errorf("worksheets were stored: %v", stored)
	}
}
