package server

import (
	"net/http"
	"strings"
	"testing"

	"example.com/glassbox/replay/internal/browsertest"
)

func TestPicturesDownloadWithinAPupilsLimits(t *testing.T) {
	s := newSchool(t, Options{Share: true})
	s.queens("26", "backtrack", "", maxPupilSteps+1)
	p := s.pupil()
	for query, holds := range map[string]string{
		"format=png&step=3": "IHDR", "format=svg&step=3": "<title>Step 3 of", "format=svg&step=4": "<title>Step 4 of",
		"format=svg&step=4&theme=dark": `fill="#171a21"`, "format=gif&from=2&to=4&speed=0.5": "GIF89a",
	} {
		if a := p.get("/runs/1/export?" + query).is(http.StatusOK); !strings.Contains(a.body, holds) {
			t.Errorf("%s lacks %s", query, holds)
		}
	}
	p.get("/runs/1/export?format=svg&caption=no").is(http.StatusOK).lacks("<tspan")
	p.get("/runs/1/export?format=gif&to=61").is(http.StatusForbidden)
	for _, query := range []string{"gif", "gif&to=2&speed=NaN", "gif&to=2&speed=x", "png&step=-1", "png&theme=blue"} {
		if a := s.teacher().get("/runs/1/export?format=" + query); a.status/100 != 4 {
			t.Errorf("%s has status %d", query, a.status)
		}
	}
}

func TestTheDownloadFormOffersTheStepOnShow(t *testing.T) {
	s := newSchool(t, Options{})
	run := s.queens("8", "", "", 0)
	p := browsertest.New(t)
	p.Open(s.at("/runs/1"))
	waitForStep(p, run, 0)
	p.Press("]")
	p.Wait(`document.querySelector(".player").dataset.step > 0`)
	const sent = `new FormData(document.querySelector("#download form"))`
	p.Click("[data-opens=download]")
	p.Click("[name=format][value=png]")
	p.Wait(sent + `.get("step") === document.querySelector(".player").dataset.step && !` + sent + `.has("from")`)
	p.Click("[name=format][value=gif]")
	p.Wait(sent + `.has("speed") && ` + sent + `.has("from") && !` + sent + `.has("step")`)
}
