package server

import (
	"fmt"
	"strings"
	"testing"

	"example.com/glassbox/replay/internal/browsertest"
)

// screen is one person's browser.
type screen struct{ *browsertest.Page }

func (s screen) shows(selector, text string) {
	s.Wait(`document.readyState === "complete" && document.querySelector(%s)?.textContent.includes(%s)`, selector, text)
}

func (s screen) joinAs(nickname string) {
	s.shows("#join", "Nickname")
	s.Do(`document.querySelector("#nickname").value = %s`, nickname)
	s.Click("#join button")
	s.shows(".turn", nickname)
}

func (s screen) answer(choice int) {
	s.Click(fmt.Sprintf(`[name=choice][value="%d"]`, choice))
	s.Click("#send")
}

// Ada and Bo share a tablet, and Cem has a phone.
func TestAWholeActivityInABrowser(t *testing.T) {
	s := newSchool(t, Options{Share: true})
	s.queens("8", "mrv", "", 0)
	teacher, tablet, phone := screen{browsertest.New(t)}, screen{browsertest.New(t)}, screen{browsertest.New(t)}
	tablet.Open(s.at("/follow"))
	teacher.Open(s.URL())
	teacher.Open(s.at("/new/queens/activity"))
	teacher.Click("[name=source][value=text]")
	teacher.Do(`document.querySelector("#text").value = "4"`)
	teacher.Click(".submit button")
	teacher.shows("#progress", "No one has joined yet")

	tablet.joinAs("Ada")
	tablet.Click(spot(fourQueens[0].Slot))
	tablet.Wait(`document.body.dataset.saved === "true"`)
	tablet.Click(".turn")
	tablet.joinAs("Bo")
	for _, label := range []string{"Hint 1", "Hint 2", "Hint 3"} {
		tablet.Press("?")
		tablet.shows(".advice", label)
	}
	teacher.shows(".pupils .stuck", "Bo")
	tablet.Click(".turn")
	tablet.shows(".names", "Ada")
	tablet.CheckAccessibility()
	tablet.Click(".names a")
	tablet.shows(".turn", "Ada")
	for _, move := range fourQueens[1:] {
		tablet.Click(spot(move.Slot))
	}
	tablet.shows(".advice", "You solved it")
	phone.Open(s.at("/"))
	phone.Click("#open-activity a")
	phone.joinAs("Cem")
	phone.Click(spot(0))
	phone.Click(spot(5))
	teacher.shows(".pupils .finished", "Ada")
	teacher.shows(".pupils li:nth-child(3)", "A rule is broken")
	teacher.CheckAccessibility()

	teacher.Click("#view")
	teacher.shows(".pupils", "Pupil 3")
	teacher.Click("#close")
	tablet.shows("#outcome", "You solved it")
	teacher.shows("#reopen", "Open it again")
	teacher.Click(".pupils li:nth-child(3) a")
	teacher.Wait(`document.querySelector(".player")?.dataset.step !== undefined`)
	if strings.Contains(teacher.Text("body"), "Cem") {
		t.Error("the replay names its pupil")
	}

	teacher.Open(s.at("/runs/1#step=2"))
	teacher.Wait(`document.querySelector(".player").dataset.step === "2"`)
	teacher.Click("[data-opens=ask]")
	teacher.Click("#open-activity")
	teacher.shows("#progress", "No one has joined yet")
	q := s.openActivity().Questions[0]
	if q.Step <= 2 {
		t.Errorf("the question is about step %d, whose answer was on show", q.Step)
	}
	right := rightChoice(q)
	for _, device := range []screen{tablet, phone} {
		device.shows("#rejoin", "")
		device.Click("#rejoin button")
		device.shows("#answer", q.Prompt.EN)
	}
	tablet.CheckAccessibility()
	tablet.answer(right)
	tablet.shows("#handed-in", "Ada")
	tablet.Click("#handed-in a")
	tablet.shows("#rejoin", "Bo")
	tablet.Click("#rejoin button")
	tablet.shows(".turn", "Bo")
	tablet.answer((right + 1) % len(q.Choices))
	teacher.shows("#finished", "2")

	// Cem answers while the server is down.
	s.stop()
	phone.answer(right)
	phone.shows("#unsent", "is kept here")
	s = serve(t, s.store, Options{Share: true, Addr: s.listener.Addr().String()})
	phone.shows("#handed-in", "Cem")
	teacher.shows("#lost", "Restarted")
	teacher.Open(s.URL())
	teacher.Click("#open-activity a")
	teacher.shows(".options .right .count", "2")
	teacher.Click("#close")
	phone.shows("#outcome", "Right answers: 1 of 1")
	tablet.shows("#outcome", "Right answers: 0 of 1")
	tablet.CheckAccessibility()

	teacher.Open(s.at("/runs/1"))
	teacher.Wait(`document.querySelector(".player").dataset.step !== undefined`)
	teacher.Click("#lead")
	phone.Wait(`document.querySelector("#follow")?.dataset.state === "on"`)
}
