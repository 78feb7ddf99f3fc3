package server

import (
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/core"
	"example.com/glassbox/replay/internal/draw"
	"example.com/glassbox/solvers"
)

func TestTheListShowsTheNewestFirstInPages(t *testing.T) {
	s := newSchool(t, Options{})
	run := s.queens("4", "", "The oldest", 0)
	run, err := run.Copy(t.Context())
	must(t, err)
	run.Summary.Title = "A later one"
	for range runsPerPage {
		_, err := s.store.Add(run)
		must(t, err)
	}
	p := s.teacher()
	p.get("/").is(http.StatusOK, `href="/runs/25"`, "/?page=2").lacks("The oldest")
	p.get("/?page=9").is(http.StatusOK, "The oldest", "/?page=1").lacks("A later one")
}

func TestTitlesAndNotesStayText(t *testing.T) {
	const markup = `"><img src=x onerror=alert(1)>`
	s := newSchool(t, Options{})
	s.queens("4", "mrv", markup, 0)
	s.queens("4", "brute", markup, 0)
	p := s.teacher()
	p.post("/runs/1/notes", url.Values{"step": {"1"}, "text": {markup}})
	for _, path := range []string{"/", "/runs/1", "/compare?run=1&run=2"} {
		p.get(path).is(http.StatusOK, markup).lacks("<img src=x")
	}
}

func TestThePlayerGetsItsChunksOnDemand(t *testing.T) {
	s := newSchool(t, Options{})
	run := s.queens("26", "backtrack", "", 50_000)
	p := s.teacher()
	p.get("/runs/1").is(http.StatusOK, `data-part="setup"`).lacks(`data-part="1"`)
	spans, err := run.Chunks.Index()
	must(t, err)
	for _, span := range spans {
		chunk, err := run.Chunks.At(span.First)
		must(t, err)
		if got := p.get(fmt.Sprint("/runs/1/chunks/", span.First)); got.body != string(chunk.Data) {
			t.Errorf("the chunk from step %d differs", span.First)
		}
	}
	for _, path := range []string{"/runs/1/chunks/0", "/runs/1/chunks/50001", "/runs/1/chunks/x", "/runs/2/chunks/1", "/runs/x", "/new/go/record", "/new/queens/x"} {
		p.get(path).is(http.StatusNotFound)
	}
}

func TestNotesAreSetReplacedAndRemoved(t *testing.T) {
	s := newSchool(t, Options{})
	s.queens("4", "", "", 0)
	p := s.teacher()
	note := func(step, text string) answer {
		return p.post("/runs/1/notes", url.Values{"step": {step}, "text": {text}})
	}
	note("2", "Ask **Ada**").is(http.StatusOK, "<strong>Ada</strong>")
	note("2", "Ask\r\nCahit").is(http.StatusOK, "Cahit").lacks("Ada<")
	if got := s.run(1).Header.Notes[2]; got != "Ask\nCahit" {
		t.Errorf("the note is %q", got)
	}
	note("2", " ").is(http.StatusOK).lacks("Cahit")
	note("999", "Too late").is(http.StatusBadRequest, "999")
}

func TestEveryExportDownloads(t *testing.T) {
	s := newSchool(t, Options{})
	s.queens("8", "", "Lesson one", 0)
	p := s.teacher()
	for query, begins := range map[string]string{
		"export?format=html": "<!DOCTYPE html>", "export?format=md&detail=summary": "# Lesson one", "export?format=csv&from=2&to=3": "\ufeffn,kind",
		"export?format=jsonl": `{"glassbox":1`, "export?format=sqlite": "SQLite format 3", "quiz?format=xml": "<?xml", "quiz?format=html": "<!DOCTYPE html>",
	} {
		a := p.get("/runs/1/" + query).is(http.StatusOK)
		if !strings.HasPrefix(a.body, begins) || !strings.HasPrefix(a.header.Get("Content-Disposition"), "attachment; filename=glassbox-1") {
			t.Errorf("%s gives %.30q as %s", query, a.body, a.header.Get("Content-Disposition"))
		}
	}
	if lines := strings.Count(p.get("/runs/1/export?format=csv&from=2&to=3").body, "\n"); lines != 3 {
		t.Errorf("two steps take %d lines", lines)
	}
	if questions := strings.Count(p.get("/runs/1/quiz?format=xml&count=3").body, "<questiontext"); questions != 3 {
		t.Errorf("a quiz of 3 has %d questions", questions)
	}
	for _, query := range []string{"export?format=pdf", "export?detail=some", "export?from=9999", "export?from=3&to=2", "export?to=x", "quiz?count=101"} {
		if a := p.get("/runs/1/" + query); a.status/100 != 4 || a.header.Get("Content-Disposition") != "" {
			t.Errorf("%s has status %d", query, a.status)
		}
	}
}

func TestAStalledDownloadHoldsUpNoRecorder(t *testing.T) {
	s := newSchool(t, Options{})
	s.queens("26", "backtrack", "", 500_000)
	p := s.teacher()
	stalled, err := p.client.Do(p.request(http.MethodGet, "/runs/1/export?format=jsonl", nil))
	must(t, err)
	defer stalled.Body.Close()
	p.submit(p.form("/new/queens/record", nil)).is(http.StatusOK)
	if outcome := s.run(2).Summary.Outcome; outcome != trace.Solved {
		t.Errorf("the new run is %s", outcome)
	}

	p.post("/runs/1/delete", nil).is(http.StatusOK).lacks(`href="/runs/1"`)
	if _, err := io.Copy(io.Discard, stalled.Body); err == nil {
		t.Error("the download of a run that was deleted part way looks whole")
	}
}

func TestTheListNamesAnExampleInTheReadersLanguage(t *testing.T) {
	teacher := newSchool(t, Options{}).teacher()
	teacher.submit(teacher.form("/new/sudoku/record", url.Values{"source": {"example"}, "example": {"wings"}})).is(http.StatusOK)
	teacher.get("/?lang=tr").is(http.StatusOK, "İki kanatlı bir Sudoku").lacks("two wings")
}

// A cover's puzzle is the one that "Try it" offers first.
func TestACoverShowsItsExampleUnsolved(t *testing.T) {
	front := newSchool(t, Options{}).teacher().get("/").is(http.StatusOK)
	front.lacks("--share")
	for _, p := range solvers.All() {
		job, err := core.ExampleJob(p, p.Examples[0], trace.English)
		must(t, err)
		book, err := trace.NewBook(job.Header)
		must(t, err)
		if !strings.Contains(front.body, draw.SVG(book, draw.Scene{Board: job.Header.Start}, "")) {
			t.Errorf("the cover of %s is not its starting board", p.ID)
		}
	}
}

func TestTheLinkOnJoiningLeadsToAdvice(t *testing.T) {
	p := newSchool(t, Options{}).teacher()
	p.get("/").is(http.StatusOK, `href="/join"`)
	request := p.request(http.MethodGet, "/join", nil)
	request.Header.Set("Accept", "text/html")
	p.do(request).is(http.StatusNotFound, "<h1>How pupils can join</h1>", "serve --share")
}
