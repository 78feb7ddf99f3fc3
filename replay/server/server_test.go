package server

import (
	"context"
	"html"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"example.com/glassbox/recorder"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

// school is a real server on loopback, with a database of its own.
type school struct {
	*Server
	tb   testing.TB
	stop func()
}

func newSchool(tb testing.TB, o Options) *school {
	tb.Helper()
	store, err := recorder.Open(filepath.Join(tb.TempDir(), "runs.db"))
	must(tb, err)
	tb.Cleanup(func() { must(tb, store.Close()) })
	o.Addr = "127.0.0.1:0"
	return serve(tb, store, o)
}

func serve(tb testing.TB, store *recorder.Store, o Options) *school {
	tb.Helper()
	s, err := Listen(store, o)
	must(tb, err)
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error)
	go func() { served <- s.Serve(ctx) }()
	stop := sync.OnceFunc(func() {
		cancel()
		must(tb, <-served)
	})
	tb.Cleanup(stop)
	return &school{s, tb, stop}
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// at returns the URL of a path.
func (s *school) at(path string) string { return strings.TrimSuffix(s.place.home, "/") + path }

// queens stores a run of that many queens, cut off after limit steps unless that is 0.
func (s *school) queens(size, strategyID, title string, limit int) *trace.Run {
	s.tb.Helper()
	p, err := solvers.Find("queens")
	must(s.tb, err)
	strategy, err := p.Strategy(strategyID)
	must(s.tb, err)
	job, err := p.Prepare(puzzle.Source{Text: size, Title: title}, strategy)
	must(s.tb, err)
	run, err := job.Record(s.tb.Context(), puzzle.Limits{MaxSteps: limit})
	must(s.tb, err)
	stored, err := s.store.Add(run)
	must(s.tb, err)
	return s.run(stored[0].Run)
}

func (s *school) run(id int) *trace.Run {
	s.tb.Helper()
	run, err := s.store.Run(id)
	must(s.tb, err)
	return run
}

func (s *school) listings() []recorder.Listing {
	s.tb.Helper()
	listings, err := s.store.List()
	must(s.tb, err)
	return listings
}

// person is someone with a browser that runs no scripts.
type person struct {
	*school
	client *http.Client
}

func (s *school) pupil() person {
	jar, err := cookiejar.New(nil)
	must(s.tb, err)
	transport := &http.Transport{}
	s.tb.Cleanup(transport.CloseIdleConnections)
	return person{s, &http.Client{Jar: jar, Transport: transport}}
}

func (s *school) teacher() person {
	p := s.pupil()
	p.get(strings.TrimPrefix(s.URL(), s.at(""))).is(http.StatusOK)
	return p
}

func (p person) request(method, path string, body io.Reader) *http.Request {
	r, err := http.NewRequestWithContext(p.tb.Context(), method, p.at(path), body)
	must(p.tb, err)
	r.Header.Set("Accept", "text/html")
	return r
}

func (p person) form(path string, values url.Values) *http.Request {
	r := p.request(http.MethodPost, path, strings.NewReader(values.Encode()))
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	return r
}

func (p person) get(path string) answer { return p.do(p.request(http.MethodGet, path, nil)) }

func (p person) post(path string, values url.Values) answer { return p.do(p.form(path, values)) }

func (p person) do(r *http.Request) answer {
	p.tb.Helper()
	response, err := p.client.Do(r)
	must(p.tb, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	must(p.tb, err)
	return answer{p.tb, response.StatusCode, response.Request.URL.RequestURI(), response.Header, string(body)}
}

// answer is a response, after its redirects.
type answer struct {
	tb     testing.TB
	status int
	path   string
	header http.Header
	body   string
}

// is checks the status, and that the body says each of some things.
func (a answer) is(status int, says ...string) answer {
	a.tb.Helper()
	if a.status != status {
		a.tb.Errorf("%s: status %d, want %d: %.600s", a.path, a.status, status, a.content())
	}
	for _, text := range says {
		if !strings.Contains(html.UnescapeString(a.body), text) {
			a.tb.Errorf("%s does not say %q: %.600s", a.path, text, a.content())
		}
	}
	return a
}

func (a answer) lacks(texts ...string) {
	a.tb.Helper()
	for _, text := range texts {
		if strings.Contains(a.body, text) {
			a.tb.Errorf("%s holds %q", a.path, text)
		}
	}
}

var notWords = regexp.MustCompile(`(?s)<(?:script|style|svg).*?</(?:script|style|svg)>|<[^>]*>`)

// content is the words of a page.
func (a answer) content() string {
	return strings.Join(strings.Fields(notWords.ReplaceAllString(a.body, " ")), " ")
}
