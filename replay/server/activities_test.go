package server

import (
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"example.com/glassbox/recorder"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/attempts"
	"example.com/glassbox/replay/internal/classroom"
	"example.com/glassbox/solvers/play"
)

func (s *school) openActivity() *classroom.Activity {
	s.tb.Helper()
	a, err := classroom.ReadActivity(s.store.OpenActivity())
	must(s.tb, err)
	return a
}

func (p person) setPuzzle(puzzleID string, form url.Values) *classroom.Activity {
	p.tb.Helper()
	a := p.post("/new/"+puzzleID+"/activity", form)
	for strings.Contains(a.body, `id="working"`) {
		a = p.get(a.path)
	}
	a.is(http.StatusOK, "No one has joined yet")
	return p.openActivity()
}

func (p person) setQuiz(form url.Values) *classroom.Activity {
	p.tb.Helper()
	run := p.queens("8", "mrv", "", 0)
	p.post(runURL(run.Summary.Run)+"/activities", form).is(http.StatusOK, "No one has joined yet")
	return p.openActivity()
}

var hiddenField = regexp.MustCompile(`type="hidden" name="([^"]+)" value="([^"]*)"`)

func (p person) joinForm(nickname string) url.Values {
	form := url.Values{"nickname": {nickname}}
	for _, match := range hiddenField.FindAllStringSubmatch(p.get(classURL).body, -1) {
		form.Set(match[1], match[2])
	}
	return form
}

// joinAs returns the path of the new pupil's work.
func (p person) joinAs(nickname string) string {
	p.tb.Helper()
	return p.post(classURL, p.joinForm(nickname)).is(http.StatusOK).path
}

func (s *school) pupilAt(path string) recorder.Pupil {
	s.tb.Helper()
	p, err := s.store.Pupil(strings.TrimPrefix(path, "/pupils/"))
	must(s.tb, err)
	return p
}

func batchOf(actions ...play.Action) attempts.Batch {
	return attempts.Batch{Sender: "test", First: 1, Actions: actions}
}

func choose(question, choice int) play.Action {
	return play.Action{Kind: "answer", Slot: question, Value: choice}
}

// fourQueens solves the puzzle that the tests set.
var fourQueens = []play.Action{{Kind: play.Move, Slot: 1, Value: 1}, {Kind: play.Move, Slot: 7, Value: 1}, {Kind: play.Move, Slot: 8, Value: 1}, {Kind: play.Move, Slot: 14, Value: 1}}

func fourQueensForm() url.Values { return url.Values{"source": {fromText}, fromText: {"4"}} }

func rightChoice(q classroom.Question) (choice int) {
	for !q.IsRight(choice) {
		choice++
	}
	return choice
}

func TestNicknames(t *testing.T) {
	s := newSchool(t, Options{Share: true})
	teacher, tablet, other := s.teacher(), s.pupil(), s.pupil()
	a := teacher.setPuzzle("queens", fourQueensForm())
	form := tablet.joinForm("  Işık   Su ")
	first := tablet.post(classURL, form).is(http.StatusOK, "Işık Su").path
	if again := tablet.post(classURL, form).path; again != first {
		t.Errorf("a double tap led to %s and to %s", first, again)
	}
	other.get(classURL)
	other.post(classURL, form).is(http.StatusConflict, "has that nickname").lacks(first)
	for _, taken := range []string{"Işık Su", "IŞIK SU", "ışık su", "Is\u0327ık Su"} {
		tablet.post(classURL, tablet.joinForm(taken)).is(http.StatusConflict, "has that nickname", taken)
	}
	for _, bad := range []string{"", " . ", "a\u202eb", "a\x00", "a\xff", strings.Repeat("ş", classroom.MaxNickname+1)} {
		other.post(classURL, other.joinForm(bad)).is(http.StatusUnprocessableEntity)
	}
	other.post(classURL, other.joinForm(strings.Repeat("a", maxNicknameForm))).is(http.StatusRequestEntityTooLarge)
	s.pupil().post(classURL, form).is(http.StatusBadRequest, "needs a cookie")

	const markup = `<i id="x">'Ali`
	second := other.joinAs(markup)
	for _, page := range []answer{other.get(classURL), other.get(second), teacher.get(activityURL(a.ID)), teacher.get(second + "/details")} {
		page.is(http.StatusOK, markup).lacks(`<i id=`)
	}
	teacher.get(activityURL(a.ID)+"?projector").is(http.StatusOK, "Pupil 2").lacks("Ali<", "Işık")
	teacher.get(first+"/review").is(http.StatusOK, `class="player`).lacks("Işık Su")
	teacher.post(second+"/rename", url.Values{"nickname": {"işik su"}}).is(http.StatusConflict, "has that nickname")
	teacher.post(second+"/rename", url.Values{"nickname": {"Veli"}}).is(http.StatusOK, "Veli")
	other.get(second).is(http.StatusOK, "Veli")

	attempt := s.pupilAt(second).Attempt
	teacher.post(second+"/remove", nil).is(http.StatusOK).lacks("Veli")
	other.get(second).is(http.StatusNotFound, "join again")
	teacher.get(attemptURL(attempt)).is(http.StatusNotFound)
}

func TestAPuzzleActivityGivesNothingAwayUntilItCloses(t *testing.T) {
	s := newSchool(t, Options{Share: true})
	teacher, tablet := s.teacher(), s.pupil()
	a := teacher.setPuzzle("queens", fourQueensForm())
	ada, bo := tablet.joinAs("Ada"), tablet.joinAs("Bo")
	for _, ask := range []play.Action{{Kind: play.Hinted, Value: play.LevelMove}, {Kind: play.Check}} {
		if state := tablet.act(ada, "hints", 1, ask); state.Hint != nil || state.Refusal == nil {
			t.Errorf("a %s with hints off gave %+v", ask.Kind, state)
		}
	}
	if !tablet.act(ada, "a", 1, fourQueens...).Solved {
		t.Fatal("the four queens are not solved")
	}
	tablet.get(ada).is(http.StatusOK, "You have finished").lacks(`id="attempt"`)
	if state := tablet.act(ada, "a", 5, play.Action{Kind: play.Undo}); state.Board != nil {
		t.Errorf("the next pupil on the tablet can read %v", state.Board)
	}
	tablet.get(ada + "/review").is(http.StatusForbidden)
	teacher.get(activityURL(a.ID)).is(http.StatusOK, `id="finished">1<`, "Moves: 4")
	teacher.get("/").lacks("/attempts/")

	teacher.post(activityURL(a.ID)+"/close", nil).is(http.StatusOK, "is closed")
	tablet.send(bo, batchOf(fourQueens[0])).is(http.StatusConflict, "is closed")
	if _, err := s.attempts.Get(s.pupilAt(bo).Attempt).Do(t.Context(), batchOf(fourQueens[0])); err == nil {
		t.Error("the store took a move that was on its way as the activity closed")
	}
	tablet.get(ada).is(http.StatusOK, "You solved it")
	tablet.get(ada+"/review").is(http.StatusOK, `class="player`)
	if runs := s.listings(); len(runs) > 0 {
		t.Errorf("a pupil's work became a run: %+v", runs)
	}

	teacher.setPuzzle("queens", fourQueensForm())
	tablet.get(ada + "/review").is(http.StatusForbidden)
	tablet.get(ada).is(http.StatusOK, `id="rejoin"`, `value="Ada"`).lacks(`class="board`)
}

func TestEachPupilCanGetTheirOwnPuzzleAndKeepsItThroughARestart(t *testing.T) {
	s := newSchool(t, Options{Share: true})
	a := s.teacher().setPuzzle("sudoku", url.Values{"source": {fromGenerator}, "each": {"true"}, "count": {"2"}, "hints": {"true"}})
	tablet := s.pupil()
	ada, bo := tablet.joinAs("Ada"), tablet.joinAs("Bo")
	if slices.Equal(tablet.act(ada, "", 0).Board, tablet.act(bo, "", 0).Board) {
		t.Error("both have the same puzzle")
	}
	move := tablet.act(ada, "a", 1, play.Action{Kind: play.Hinted, Value: play.LevelMove}).Hint.Action
	board := tablet.act(ada, "a", 2, *move).Board
	tablet.act(bo, "b", 1, slices.Repeat([]play.Action{{Kind: play.Check}}, 3)...)

	s.stop()
	tablet.school = serve(t, s.store, Options{Share: true, Addr: "127.0.0.1:0"})
	tablet.get("/follow").is(http.StatusOK, ada, bo)
	if got := tablet.act(ada, "", 0).Board; !slices.Equal(got, board) {
		t.Errorf("after a restart the board is %v, want %v", got, board)
	}
	tablet.teacher().get(activityURL(a.ID)).is(http.StatusOK, `id="stuck">1<`, "Moves: 1</span><span>Hints: 1<", "Moves: 0</span><span>Hints: 3<")
}

func TestAQuizIsJudgedOnTheServer(t *testing.T) {
	s := newSchool(t, Options{Share: true})
	teacher, tablet := s.teacher(), s.pupil()
	form := url.Values{"kind": {"quiz"}, "count": {"2"}}
	a := teacher.setQuiz(form)
	teacher.post("/runs/1/activities", form)
	if again := s.openActivity(); again.ID != a.ID {
		t.Errorf("a double tap opened activity %d too", again.ID)
	}
	ada, bo := tablet.joinAs("Ada"), tablet.joinAs("Bo")
	q, right := a.Questions[0], rightChoice(a.Questions[0])
	wrong := (right + 1) % len(q.Choices)
	tablet.get(ada).is(http.StatusOK, q.Prompt.EN).lacks(q.Hint.EN, `class="right"`, `class="explanation"`, `id="ask-hint"`)
	for _, bad := range []play.Action{choose(1, 0), choose(-1, 0), choose(0, -1), choose(0, len(q.Choices)), {Kind: play.Hinted}, {Kind: play.Move}} {
		tablet.send(ada, batchOf(bad)).is(http.StatusUnprocessableEntity)
	}
	toRight, toWrong := tablet.send(ada, batchOf(choose(0, right))).is(http.StatusOK), tablet.send(bo, batchOf(choose(0, wrong)))
	if toRight.body != toWrong.body || strings.ReplaceAll(tablet.get(ada).content(), "Ada", "Bo") != tablet.get(bo).content() {
		t.Error("a pupil can tell a right answer from a wrong one")
	}
	tablet.send(bo, batchOf(choose(0, right), choose(1, rightChoice(a.Questions[1])))).is(http.StatusOK)
	tablet.get(bo).is(http.StatusOK, "You have finished")
	teacher.get(activityURL(a.ID)+"?projector").is(http.StatusOK).lacks(`class="right"`, `class="verdict`)

	teacher.post(activityURL(a.ID)+"/close", nil)
	tablet.send(ada, batchOf(choose(1, 0))).is(http.StatusConflict)
	if s.store.AddAnswers(s.pupilAt(ada).ID, []recorder.Answer{{Question: 1}}) == nil {
		t.Error("the store took an answer that was on its way as the activity closed")
	}
	tablet.get(bo).is(http.StatusOK, "Right answers: 1 of 2", q.Explanation.EN)
	teacher.post("/runs/1/delete", nil)
	teacher.get(activityURL(a.ID)).is(http.StatusOK, q.Prompt.EN)
}

func TestAQuestionsHintIsCounted(t *testing.T) {
	s := newSchool(t, Options{Share: true})
	a, tablet := s.teacher().setQuiz(url.Values{"step": {"3"}, "hints": {"true"}}), s.pupil()
	if len(a.Questions) != 1 || a.Questions[0].Step < 3 {
		t.Fatalf("asked %+v", a.Questions)
	}
	ada := tablet.joinAs("Ada")
	tablet.send(ada, batchOf(play.Action{Kind: play.Hinted})).is(http.StatusOK)
	tablet.get(ada).is(http.StatusOK, a.Questions[0].Hint.In(trace.English))
	tablet.send(ada, batchOf(choose(0, 1))).is(http.StatusOK)
	if got := s.pupilAt(ada).Answers; !slices.Equal(got, []recorder.Answer{{Choice: 1, Hinted: true}}) {
		t.Errorf("stored %+v", got)
	}
}

func TestAPupilWhoDoesNothingIsStuck(t *testing.T) {
	s := newSchool(t, Options{Share: true})
	a := s.teacher().setQuiz(nil)
	ada := s.pupilAt(s.pupil().joinAs("Ada"))
	for idle, want := range map[time.Duration]string{0: working, 2 * stuckAfter: stuck} {
		ada.Changed = time.Now().Add(-idle)
		if got := s.pupilCard(nil, a, ada).State; got != want {
			t.Errorf("after %v she is %s, want %s", idle, got, want)
		}
	}
}

func TestTheLimitsOfAnActivity(t *testing.T) {
	s := newSchool(t, Options{Share: true})
	a, tablet := s.teacher().setQuiz(nil), s.pupil()
	ada, bo := tablet.joinAs("Ada"), tablet.joinAs("Bo")
	tablet.send(ada, batchOf(make([]play.Action, maxBatchActions+1)...)).is(http.StatusRequestEntityTooLarge)

	var crowd sync.WaitGroup
	for i := 2; i < classroom.MaxPupils; i++ {
		crowd.Go(func() {
			if _, err := a.Join(s.store, "device", "form", strconv.Itoa(i)); err != nil {
				t.Error(err)
			}
		})
	}
	crowd.Wait()
	tablet.post(classURL, tablet.joinForm("Late")).is(http.StatusConflict, "is full")

	var refused atomic.Int32
	for round := 0; round < 20 && refused.Load() == 0; round++ {
		for range 2 * workBurst {
			crowd.Go(func() {
				if tablet.send(ada, batchOf()).status == http.StatusTooManyRequests {
					refused.Add(1)
				}
			})
		}
		crowd.Wait()
	}
	if refused.Load() == 0 {
		t.Error("a flood of requests was never refused")
	}
	tablet.send(bo, batchOf(choose(0, 0))).is(http.StatusOK)
	s.teacher().get(activityURL(a.ID)).is(http.StatusOK, fmt.Sprintf(`id="joined">%d<`, classroom.MaxPupils))
}
