package server

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"example.com/glassbox/recorder"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/core"
	"example.com/glassbox/replay/internal/attempts"
	"example.com/glassbox/replay/internal/browsertest"
	"example.com/glassbox/replay/internal/classroom"
	"example.com/glassbox/replay/internal/quiz"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/play"
	"example.com/glassbox/solvers/puzzle"
)

// finishedClass has pupils fill in the classic Sudoku in its solver's order, with slips and hints, and returns the address of their results.
func (s *school) finishedClass(names ...string) string {
	s.tb.Helper()
	p, err := solvers.Find("sudoku")
	must(s.tb, err)
	job, err := core.ExampleJob(p, p.Examples[1], trace.English)
	must(s.tb, err)
	run, err := job.Record(s.tb.Context(), puzzle.Limits{})
	must(s.tb, err)
	book, err := trace.NewBook(run.Header)
	must(s.tb, err)
	var moves []play.Action
	must(s.tb, run.Each(s.tb.Context(), trace.Range{}, func(c *trace.Cursor) error {
		if mark, found := book.Subject(c.Step()); found && mark.Value > 0 {
			moves = append(moves, play.Action{Kind: play.Move, Slot: mark.Slot, Value: mark.Value})
		}
		return nil
	}))
	setup := attempts.SetupOf(run.Header, nil)
	content, err := json.Marshal(setup)
	must(s.tb, err)
	id := s.setPlan(classroom.Plan{Title: run.Header.Titles, Hints: true, Puzzles: []attempts.Setup{setup}})
	random := rand.New(rand.NewPCG(1, 0))
	for i, name := range names {
		pupil := recorder.Pupil{ID: fmt.Sprint(id, "-", i), Activity: id, Name: name}
		must(s.tb, s.store.AddPupil(pupil, len(names), strings.EqualFold, func(int) json.RawMessage { return content }))
		pupil, err = s.store.Pupil(pupil.ID)
		must(s.tb, err)
		var actions []play.Action
		for _, move := range moves[:len(moves)-i%3*15] {
			if slip := move; random.IntN(40) <= i%7*2 {
				slip.Value = move.Value%9 + 1
				actions = append(actions, slip, play.Action{Kind: play.Undo})
			}
			if random.IntN(40) < i%5 {
				actions = append(actions, play.Action{Kind: play.Hinted, Value: play.LevelRule})
			}
			actions = append(actions, move)
		}
		_, err = s.attempts.Get(pupil.Attempt).Do(s.tb.Context(), attempts.Batch{Sender: "page", First: 1, Actions: actions})
		must(s.tb, err)
	}
	return fmt.Sprintf("/activities/%d/results", id)
}

func TestOnlyTheTeacherReadsAndDeletesResults(t *testing.T) {
	s := newSchool(t, Options{Share: true})
	results := s.finishedClass("Ayşe", "<i>Ben</i>", "=A1")
	teacher, pupil := s.teacher(), s.pupil()
	for _, refused := range []answer{pupil.get(results), pupil.get(results + "?format=csv"), pupil.post("/activities/1/delete", nil)} {
		refused.is(http.StatusForbidden).lacks("Ayşe")
	}
	pupil.get("/").lacks(results)

	teacher.get("/").is(http.StatusOK, results)
	teacher.get(results).is(http.StatusOK, "1 of 3 finished", "<i>Ben</i>", "Hidden single", "The commonest mistakes", `<svg class="board"`).lacks("<i>Ben")
	teacher.get(results+"?format=csv").is(http.StatusOK, "Nickname,Finished,", "\n'=A1,0,")
	teacher.get(results + "?format=pdf").is(http.StatusBadRequest)
	teacher.get(results + "?format=csv&separator=x").is(http.StatusUnprocessableEntity)
	teacher.get(results+"?format=csv&lang=tr").is(http.StatusOK, "Takma ad;Bitirdi;", "\nAyşe;1;")

	teacher.post("/activities/1/delete", nil).is(http.StatusOK).lacks(results)
	teacher.get(results).is(http.StatusNotFound)
	teacher.post("/activities/1/delete", nil).is(http.StatusNotFound)
}

func TestAQuizsMistakesHaveBoardsUntilItsRunIsDeleted(t *testing.T) {
	s := newSchool(t, Options{Share: true})
	plan, err := classroom.QuizPlan(t.Context(), s.queens("6", "", "", 0), 4, 1)
	must(t, err)
	id := s.setPlan(plan)
	must(t, s.store.AddPupil(recorder.Pupil{ID: "p", Activity: id, Name: "Ada"}, 1, strings.EqualFold, func(int) json.RawMessage { return nil }))
	for i, q := range plan.Questions {
		wrong := slices.IndexFunc(q.Choices, func(c quiz.Choice) bool { return !c.Right })
		must(t, s.store.AddAnswers("p", []recorder.Answer{{Question: i, Choice: wrong}}))
	}
	boards := func() int {
		page := s.teacher().get("/activities/1/results").is(http.StatusOK, "Question 4:", plan.Questions[3].Rule.EN)
		return strings.Count(page.body, `<svg class="board"`)
	}
	before := boards()
	must(t, s.store.Remove(plan.Run))
	if after := boards(); before != 4 || after != 0 {
		t.Errorf("there are %d boards, and %d without the run", before, after)
	}
}

func TestResultsAndHidingInABrowser(t *testing.T) {
	s := newSchool(t, Options{Share: true})
	run := s.queens("6", "", "", 0)
	browser, teacher := browsertest.New(t), s.teacher()
	teacher.post("/live", url.Values{"run": {"1"}, "step": {"4"}})
	browser.Open(s.at("/follow"))
	waitForStep(browser, run, 4)
	waitForState(browser, "on")
	teacher.post("/runs/1/hide", nil)
	browser.Wait(`document.querySelector("#waiting")`)
	teacher.post("/runs/1/hide", url.Values{"reveal": {""}})
	waitForStep(browser, run, 4)

	results := s.finishedClass("Ada", "Bora", "Cem", "Defne")
	browser.Open(s.URL())
	browser.Wait(`document.readyState === "complete" && document.querySelector("#activities")`)
	browser.CheckAccessibility()
	browser.Click(`a[href="` + results + `"]`)
	browser.Wait(`document.readyState === "complete" && document.querySelector(".mistakes")`)
	browser.CheckAccessibility()
}

func BenchmarkResultsOfThirtySudokus(b *testing.B) {
	s := newSchool(b, Options{})
	names := make([]string, 30)
	for i := range names {
		names[i] = fmt.Sprint("Pupil ", i)
	}
	results, teacher := s.finishedClass(names...), s.pupil()
	for b.Loop() {
		teacher.get(results).is(http.StatusOK)
	}
}
