package server

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/browsertest"
)

func waitForStep(p *browsertest.Page, run *trace.Run, step int) {
	p.Wait(`location.pathname === %s && Number(document.querySelector(".player").dataset.step) === %s`, runURL(run.Summary.Run), step)
}

func waitForState(p *browsertest.Page, state string) {
	p.Wait(`document.querySelector(".run-controls .live").dataset.state === %s`, state)
}

func TestTheFormInABrowser(t *testing.T) {
	s := newSchool(t, Options{})
	p := browsertest.New(t)
	p.Open(s.URL())
	p.Click(`a[href="/new/queens/record"]`)
	p.Wait(`document.querySelector("form.order") && document.readyState === "complete"`)
	p.Click(`[name=source][value=text]`)
	p.Click("#text")
	p.Press("4x5")
	p.Click(".submit button")
	if problem := p.Text(".from-text #problem"); !strings.Contains(problem, "square board") {
		t.Errorf("beside the text stands %q", problem)
	}
	p.Wait(`document.activeElement.id === "text"`)
	p.Press("6") // in place of the line at fault, which is selected
	p.Click(`[name=strategy][value=backtrack]`)
	p.Click(".submit button")
	p.Wait(`document.querySelector(".player").dataset.step === "0"`)
	run := s.run(1)
	if run.Header.Input != "6" || run.Header.Strategy != "backtrack" {
		t.Errorf("recorded %q with %s", run.Header.Input, run.Header.Strategy)
	}

	p.Press(kb.ArrowRight + kb.ArrowRight)
	waitForStep(p, run, 2)
	p.Click("[data-opens=note]")
	p.Press("go back?") // each of g, b, the space and ? is also one of the player's keys
	p.Click("#note .primary")
	p.Wait(`document.querySelector(".walkthrough").textContent.includes("go back?")`)
	waitForStep(p, run, 2)
	if notes := s.run(1).Header.Notes; notes[2] != "go back?" {
		t.Errorf("the notes are %v", notes)
	}
}

func TestCancellingInABrowser(t *testing.T) {
	s := newSchool(t, Options{})
	p := browsertest.New(t)
	p.Open(s.at(s.teacher().post("/new/queens/record", endless).path))
	p.Wait(`document.querySelector("progress").value > 0 && document.querySelector("#detail").textContent.endsWith(" steps")`)
	p.Click("#working button")
	p.Click("#result")
	p.Wait(`document.querySelector(".player").dataset.step === "0"`)
	p.Press(kb.End)
	run := s.run(1)
	waitForStep(p, run, run.Summary.Steps)
	if run.Summary.Outcome != trace.Stopped {
		t.Errorf("the run is %s", run.Summary.Outcome)
	}
}

func TestFollowingInABrowser(t *testing.T) {
	s := newSchool(t, Options{Share: true})
	first, second := s.queens("8", "", "", 0), s.queens("6", "", "", 0)
	teacher, pupil := browsertest.New(t), browsertest.New(t)
	pupil.Open(s.at("/"))
	pupil.Click(`a[href="/follow"]`)
	pupil.Wait(`document.querySelector("#waiting")`)

	teacher.Open(s.URL())
	teacher.Open(s.at("/runs/1#step=5"))
	waitForStep(teacher, first, 5)
	teacher.Click("#lead")
	waitForStep(pupil, first, 5)
	teacher.Wait(`document.activeElement.id !== "lead"`) // or the space bar would stop the leading
	teacher.Press(kb.ArrowRight + kb.ArrowRight)
	waitForStep(pupil, first, 7)
	teacher.Wait(`document.querySelector("#followers").textContent === "1"`)

	// A new note reaches the class, and the teacher goes on leading.
	teacher.Click("[data-opens=note]")
	teacher.Press("Look at row 3")
	teacher.Click("#note .primary")
	for _, p := range []*browsertest.Page{teacher, pupil} {
		p.Wait(`document.querySelector(".player").innerText.includes("Look at row 3")`)
		waitForState(p, "on")
	}

	// A pupil who steps alone is left alone, until they ask to follow again.
	pupil.Press(kb.ArrowLeft)
	waitForState(pupil, "off")
	teacher.Press(kb.ArrowRight)
	teacher.Wait(`document.querySelector("#followers").textContent === "0"`)
	waitForStep(pupil, first, 6)
	pupil.Click("#follow")
	waitForStep(pupil, first, 8)

	teacher.Open(s.at("/runs/2#step=3"))
	waitForStep(teacher, second, 3)
	teacher.Click("#lead")
	waitForStep(pupil, second, 3)
	teacher.Click("#lead")
	waitForState(pupil, "idle")

	s.stop()
	waitForState(pupil, "lost")
	s = serve(t, s.store, Options{Share: true, Addr: "127.0.0.1:" + s.place.port})
	s.teacher().leadTo("2", "9")
	waitForStep(pupil, second, 9)
}

func TestThePagesAreAccessible(t *testing.T) {
	s := newSchool(t, Options{Share: true})
	run := s.queens("4", "mrv", "", 0)
	s.queens("4", "brute", "", 5)
	p := browsertest.New(t)
	p.Open(s.URL())
	for _, path := range []string{"/", "/new/nonogram/worksheet", "/compare?run=1&run=2", "/join", "/follow", "/nowhere"} {
		p.Open(s.at(path))
		p.CheckAccessibility()
		p.Do(`document.documentElement.dataset.theme = "dark"`)
		p.CheckAccessibility()
	}
	p.Open(s.at("/runs/1"))
	waitForStep(p, run, 0)
	for _, dialog := range []string{"download", "quiz", "note"} {
		p.CheckAccessibility()
		p.Click("[data-opens=" + dialog + "]")
		p.CheckAccessibility()
		p.Click("#" + dialog + " [formmethod=dialog]")
	}
}

func TestDraftsSurviveInABrowser(t *testing.T) {
	s := newSchool(t, Options{})
	run := s.queens("6", "", "", 0)
	p := browsertest.New(t)
	p.Open(s.at("/new/queens/record"))
	p.Click(`[name=source][value=text]`)
	p.Click("#text")
	p.Press("12")
	const kept = `document.querySelector("#text").value === "12" && document.querySelector("[name=source]:checked").value === "text"`
	p.Click(`[hreflang=tr]`)
	p.Wait(`document.documentElement.lang === "tr" && ` + kept)
	p.Click(`.tabs a[href$=worksheet]`)
	p.Wait(`location.pathname.endsWith("worksheet") && ` + kept)

	p.Open(s.at("/runs/1#step=2"))
	waitForStep(p, run, 2)
	p.Wait(`location.search === "?lang=tr"`)
	p.Click("[data-opens=note]")
	p.Press("half" + kb.Escape)
	p.Wait(`!document.querySelector("#note").open`)
	p.Click("[data-opens=note]")
	s.stop()
	p.Click("#note .primary")
	p.Wait(`!document.querySelector("#unsaved").hidden && document.querySelector("#note textarea").value === "half"`)
}

func TestTheDownloadFormInABrowser(t *testing.T) {
	s := newSchool(t, Options{})
	run := s.queens("26", "backtrack", "", 1_000_000)
	p := browsertest.New(t)
	p.Open(s.at("/runs/1"))
	waitForStep(p, run, 0)
	p.Click("[data-opens=download]")
	p.Wait(`document.querySelector("#vast").hidden`)
	p.Click("[name=format][value=csv]")
	p.Wait(`!document.querySelector("#vast").hidden && !document.querySelector("#separators").hidden`)
	p.Click("#to")
	p.Press("9")
	p.Wait(`document.querySelector("#vast").hidden`)
	p.Click("[name=format][value=jsonl]")
	p.Wait(`!new FormData(document.querySelector("#download form")).has("to") && !document.querySelector("#vast").hidden`)
}

func TestLeadingThroughMishapsInABrowser(t *testing.T) {
	s := newSchool(t, Options{Share: true})
	run := s.queens("8", "", "", 0)
	p := browsertest.New(t)
	lead := func(step int) {
		p.Open(s.URL())
		p.Open(s.at(fmt.Sprint("/runs/1#step=", step)))
		waitForStep(p, run, step)
		waitForState(p, "off")
		p.Click("#lead")
	}
	class := s.pupil().listen()
	class.gets(position{})
	lead(5)
	class.gets(position{Run: 1, Step: 5})
	lead(9) // opening the run again moved no one
	class.gets(position{Run: 1, Step: 9})

	p.Do(`window.online = fetch; window.fetch = () => Promise.reject(new Error("cut"))`)
	waitForState(p, "lost")
	p.Click("#lead")
	waitForState(p, "off")
	p.Do(`window.fetch = window.online`)
	class.gets(position{})

	// A page that comes back leaves the class with whoever took it meanwhile.
	p.Click("#lead")
	class.gets(position{Run: 1, Step: 9})
	p.Do(`document.querySelector("#followers").textContent = ""`)
	p.Wait(`document.querySelector("#followers").textContent`) // the server has answered
	p.Do(`window.fetch = () => Promise.reject(new Error("cut"))`)
	waitForState(p, "lost")
	s.teacher().leadTo("1", "3")
	class.gets(position{Run: 1, Step: 3})
	p.Do(`window.fetch = window.online`)
	waitForState(p, "off")

	p.Click("#lead")
	class.gets(position{Run: 1, Step: 9})
	restart := func() {
		s.stop()
		s = serve(t, s.store, Options{Share: true, Addr: "127.0.0.1:" + s.place.port})
	}
	restart()
	waitForState(p, "restarted")

	p.Open(s.URL())
	p.Open(s.at(s.teacher().post("/new/queens/record", endless).path))
	restart()
	p.Wait(`document.querySelector(".notice .sentence").textContent.includes("secret link")`)
}

func TestFollowersSeeTheQuestionFirstInABrowser(t *testing.T) {
	s := newSchool(t, Options{Share: true})
	run := s.queens("8", "", "", 0)
	teacher, pupil := browsertest.New(t), browsertest.New(t)
	teacher.Open(s.URL())
	teacher.Open(s.at("/runs/1"))
	waitForStep(teacher, run, 0)
	teacher.Click("#lead")
	pupil.Open(s.at("/runs/1?follow"))
	waitForState(pupil, "on")
	teacher.Click(".p-quiz")
	pupil.Wait(`document.querySelector(".player.p-asking")`)
	teacher.Click(".p-quiz")
	pupil.Wait(`!document.querySelector(".player.p-asking")`)
}
