package server

import (
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"example.com/glassbox/recorder/trace"
)

func TestAFalseStepShowsInTheList(t *testing.T) {
	s := newSchool(t, Options{})
	run, err := s.queens("4", "", "", 0).Copy(t.Context())
	must(t, err)
	run.Summary.Flaw = &trace.Flaw{Step: 2, Problem: trace.Same("no")}
	_, err = s.store.Add(run)
	must(t, err)
	s.teacher().post("/runs/1/delete", nil).is(http.StatusOK, "false at step 2").lacks(`"outcome solved"`)
}

func TestTheMoodleFileIsTheTeachers(t *testing.T) {
	s := newSchool(t, Options{Share: true})
	s.queens("8", "", "", 0)
	s.pupil().get("/runs/1").lacks(`value="xml"`)
	s.pupil().get("/runs/1/quiz?format=xml").is(http.StatusForbidden, "Only the teacher")
	s.teacher().get("/runs/1/quiz?format=xml").is(http.StatusOK, "<?xml")
}

func TestServedLessonsAndRefusalsLeadBack(t *testing.T) {
	s := newSchool(t, Options{})
	s.queens("6", "mrv", "", 0)
	s.queens("6", "backtrack", "", 0)
	p := s.teacher()
	p.get("/runs/1/quiz").is(http.StatusOK, `href="/runs/1"`)
	p.get("/runs/1/quiz?format=html").is(http.StatusOK).lacks(`href="/runs/1"`)
	p.get("/compare/race?run=1&run=2").is(http.StatusOK, `href="/compare?run=1&run=2"`)
	r := p.request(http.MethodGet, "/runs/1/export?from=3&to=2", nil)
	r.Header.Set("Referer", s.at("/runs/1"))
	p.do(r).is(http.StatusBadRequest, `href="`+s.at("/runs/1")+`"`)
}

func TestTheBrowsersLanguageYieldsToAChoice(t *testing.T) {
	for _, c := range []struct {
		server               trace.Lang
		path, accepted, want string
	}{
		{"", "/", "tr-TR,tr;q=0.9,en;q=0.8", "tr"}, {"", "/", "de,tr;q=0.5", "tr"}, {"", "/", "en-GB,tr;q=0.5", "en"},
		{"", "/", "ja", "en"}, {"", "/", ";;", "en"}, {"", "/?lang=en", "tr", "en"}, {trace.English, "/", "tr", "en"},
	} {
		p := newSchool(t, Options{Lang: c.server}).pupil()
		r := p.request(http.MethodGet, c.path, nil)
		r.Header.Set("Accept-Language", c.accepted)
		p.do(r).is(http.StatusOK, `<html lang="`+c.want+`">`)
	}
}

func TestTheSeparatorFollowsTheLanguageUnlessChosen(t *testing.T) {
	s := newSchool(t, Options{Share: true})
	s.queens("4", "", "", 0)
	for query, want := range map[string]string{"lang=en": "n,kind", "lang=tr": "n;kind", "lang=tr&separator=,": "n,kind", "separator=tab": "n\tkind"} {
		s.pupil().get("/runs/1/export?format=csv&"+query).is(http.StatusOK, want)
	}
}

func TestTheComputersOwnNames(t *testing.T) {
	if got, want := hostNames("", "Lab-3.school.example"), []string{"lab-3.school.example", "lab-3", "lab-3.local"}; !slices.Equal(got, want) {
		t.Errorf("the names are %q", got)
	}
	name, err := os.Hostname()
	must(t, err)
	p := newSchool(t, Options{Share: true}).pupil()
	r := p.request(http.MethodGet, "/", nil)
	r.Host = strings.ToUpper(name)
	p.do(r).is(http.StatusOK)
}

func TestAnUploadOutlastsAFault(t *testing.T) {
	s := newSchool(t, Options{})
	p := s.teacher()
	page := p.submit(p.upload("/new/queens/compare", "board.txt", "5")).is(http.StatusUnprocessableEntity, "“board.txt” will be used")
	again := url.Values{"source": {"file"}, "strategy": {"mrv", "backtrack"}}
	for _, field := range regexp.MustCompile(`type="hidden" name="(.*?)" value="(.*?)"`).FindAllStringSubmatch(page.body, -1) {
		again.Set(field[1], field[2])
	}
	p.submit(p.form("/new/queens/compare", again)).is(http.StatusOK)
	if input := s.run(1).Header.Input; input != "5" {
		t.Errorf("recorded %q", input)
	}
}

func TestAFormSentTwiceActsOnce(t *testing.T) {
	p := newSchool(t, Options{}).teacher()
	send := func(pageID string) string {
		return p.post("/new/queens/record", url.Values{
			"page-id": {pageID}, "source": {"text"}, "text": {"26"}, "strategy": {"brute"}, "max-steps": endless["max-steps"],
		}).path
	}
	if got := []string{send("a"), send("a"), send("b")}; !slices.Equal(got, []string{"/tasks/1", "/tasks/1", "/tasks/2"}) {
		t.Errorf("the forms led to %v", got)
	}
}

func TestABareWorksheetHasItsTitleAndNoExample(t *testing.T) {
	p := newSchool(t, Options{}).teacher()
	sheet := func(bare string) answer {
		task := p.submit(p.form("/new/sudoku/worksheet", url.Values{"example": {"classic"}, "title": {"Year 8"}, "bare": {bare}})).path
		return p.get(task+"/files/worksheets.html").is(http.StatusOK, "Year 8</h")
	}
	if bare, worked := sheet("true").content(), sheet("").content(); len(bare) >= len(worked) {
		t.Errorf("the bare sheet says %q", bare)
	}
}

func TestAClassSharesADownloadAndStallsNoOne(t *testing.T) {
	s := newSchool(t, Options{Share: true})
	s.queens("26", "backtrack", "", 50_000)
	for range 2 * cap(s.pupils.exports) {
		p := s.pupil()
		stalled, err := p.client.Do(p.request(http.MethodGet, "/runs/1/export?format=jsonl", nil)) //nolint:bodyclose // the cleanup does
		must(t, err)
		t.Cleanup(func() { _ = stalled.Body.Close() })
	}
	s.pupil().get("/runs/1/export?format=md").is(http.StatusOK)
	files := slices.Clone(s.spool.files)
	if len(files) != 2 {
		t.Errorf("two downloads took %d files", len(files))
	}
	s.stop()
	for _, f := range files {
		if _, err := os.Stat(f.path); err == nil {
			t.Errorf("%s is left behind", f.path)
		}
	}
}

// BenchmarkDownload times some pupils who ask at once for a file that is not made yet.
func BenchmarkDownload(b *testing.B) {
	for _, pupils := range []int{1, 30} {
		b.Run(fmt.Sprint(pupils, "Pupils"), func(b *testing.B) {
			s := newSchool(b, Options{Share: true})
			s.queens("26", "backtrack", "", 50_000)
			p := s.pupil()
			for b.Loop() {
				s.spool.clear()
				var class sync.WaitGroup
				for range pupils {
					class.Go(func() {
						response, err := p.client.Do(p.request(http.MethodGet, "/runs/1/export?format=csv", nil))
						if err != nil {
							b.Error(err)
							return
						}
						defer response.Body.Close()
						if _, err := io.Copy(io.Discard, response.Body); err != nil || response.StatusCode != http.StatusOK {
							b.Error(response.Status, err)
						}
					})
				}
				class.Wait()
			}
		})
	}
}

func BenchmarkFrontPage(b *testing.B) {
	for _, runs := range []int{100, 10_000} {
		b.Run(fmt.Sprint(runs, "Runs"), func(b *testing.B) {
			s := newSchool(b, Options{})
			run, err := s.queens("4", "", "", 0).Copy(b.Context())
			must(b, err)
			_, err = s.store.Add(slices.Repeat([]*trace.Run{run}, runs-1)...)
			must(b, err)
			p := s.teacher()
			b.ReportAllocs()
			for b.Loop() {
				p.get("/").is(http.StatusOK)
			}
		})
	}
}
