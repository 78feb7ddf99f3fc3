package core_test

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"example.com/glassbox/recorder"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/core"
	"example.com/glassbox/replay/internal/attempts"
	"example.com/glassbox/replay/internal/classroom"
	"example.com/glassbox/replay/internal/quiz"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/play"
)

// markbook is a real database, with activities to give results.
type markbook struct {
	*testing.T
	*recorder.Store
	path string
}

func newMarkbook(t *testing.T) markbook {
	m := markbook{T: t, path: filepath.Join(t.TempDir(), "runs.db")}
	store, err := recorder.Open(m.path)
	m.check(err)
	t.Cleanup(func() { m.check(store.Close()) })
	m.Store = store
	return m
}

func (m markbook) check(err error) {
	m.Helper()
	if err != nil {
		m.Fatal(err)
	}
}

func (m markbook) json(value any) json.RawMessage {
	content, err := json.Marshal(value)
	m.check(err)
	return content
}

// threeBlanks lacks r1c1 = 1, r1c2 = 2 and r4c4 = 1.
var threeBlanks = attempts.Setup{Puzzle: "sudoku", Input: "..3434122143432."}

func (m markbook) set(questions ...classroom.Question) int {
	id, err := m.AddActivity(m.json(classroom.Plan{Title: trace.Same("7B"), Hints: true, Puzzles: []attempts.Setup{threeBlanks}, Questions: questions}))
	m.check(err)
	return id
}

func (m markbook) join(activity int, name string, setup json.RawMessage) recorder.Pupil {
	id := fmt.Sprintf("%d-%x", activity, name)
	m.check(m.AddPupil(recorder.Pupil{ID: id, Activity: activity, Name: name}, 200, strings.EqualFold, func(int) json.RawMessage { return setup }))
	pupil, err := m.Pupil(id)
	m.check(err)
	return pupil
}

func (m markbook) play(activity int, name string, actions ...play.Action) {
	attempt := (&attempts.Cache{Store: m.Store}).Get(m.join(activity, name, m.json(threeBlanks)).Attempt)
	_, err := attempt.Do(m.Context(), attempts.Batch{Sender: "page", First: 1, Actions: actions})
	m.check(err)
}

func (m markbook) results(activity int) *core.Results {
	r, err := core.ResultsOf(m.Context(), m.Store, activity)
	m.check(err)
	return r
}

func digitAt(slot, value int) play.Action {
	return play.Action{Kind: play.Move, Slot: slot, Value: value}
}

func TestResultsSetPupilsMovesAgainstRules(t *testing.T) {
	m := newMarkbook(t)
	id := m.set()
	erase := play.Action{Kind: play.Erase, Slot: 15}
	m.play(id, "Ada", digitAt(15, 1), erase, digitAt(15, 1), digitAt(0, 1), digitAt(1, 2))
	m.play(id, "Bora", digitAt(15, 4), erase, digitAt(15, 4), erase, play.Action{Kind: play.Hinted, Value: 1}, digitAt(15, 1), digitAt(0, 3))
	m.play(id, "Cem", digitAt(15, 4), digitAt(0, 1))
	m.play(id, "Defne")
	r := m.results(id)
	row := func(name string, finished bool, hints int, t core.Tally) core.PupilResult {
		return core.PupilResult{Nickname: name, Finished: finished, Hints: hints, Total: t, Rules: []core.Tally{t}}
	}
	want := []core.PupilResult{
		row("Ada", true, 0, core.Tally{Right: 3}), row("Bora", false, 1, core.Tally{Hinted: 1, Wrong: 3}),
		row("Cem", false, 0, core.Tally{Wrong: 1}), row("Defne", false, 0, core.Tally{}),
	}
	if !reflect.DeepEqual(r.Pupils, want) || r.Rules[0].Name.EN != "Full house" {
		t.Fatalf("the rules are %+v, and the pupils %+v", r.Rules, r.Pupils)
	}
	first := r.Mistakes[0]
	if len(r.Mistakes) != 2 || first.What.EN != "4 in r4c4" || !reflect.DeepEqual(first.Pupils, []string{"Bora", "Cem"}) || first.Board[15] != 4 {
		t.Errorf("the mistakes are %+v", r.Mistakes)
	}
}

func TestEveryPuzzlesHintedMovesAreCounted(t *testing.T) {
	for _, p := range solvers.All() {
		if p.Play == nil {
			continue
		}
		t.Run(p.ID, func(t *testing.T) {
			m := newMarkbook(t)
			job, err := core.ExampleJob(p, p.Examples[0], trace.English)
			m.check(err)
			id := m.set()
			attempt := (&attempts.Cache{Store: m.Store}).Get(m.join(id, "Ada", m.json(attempts.SetupOf(job.Header, nil))).Attempt)
			state, err := attempt.Do(t.Context(), attempts.Batch{Sender: "page", First: 1, Actions: []play.Action{{Kind: play.Hinted, Value: play.LevelMove}}})
			m.check(err)
			_, err = attempt.Do(t.Context(), attempts.Batch{Sender: "page", First: 2, Actions: []play.Action{*state.Hint.Action}})
			m.check(err)
			if r := m.results(id); r.Total != (core.Tally{Hinted: 1}) || r.Rules[0].Name.IsZero() {
				t.Errorf("the total is %+v, and the rules are %+v", r.Total, r.Rules)
			}
		})
	}
}

func questionOn(rule string) classroom.Question {
	return classroom.Question{Question: quiz.Question{Rule: trace.Same(rule), Choices: []quiz.Choice{{Label: trace.Same("a"), Right: true}, {Label: trace.Same("b")}}}}
}

func TestAQuizsTableGoesToASpreadsheetAsText(t *testing.T) {
	m := newMarkbook(t)
	id := m.set(questionOn("Easy"), questionOn("Hard"), questionOn("Easy"))
	for _, p := range []struct {
		name    string
		answers []recorder.Answer
	}{
		{"=1+1", []recorder.Answer{{Question: 0}, {Question: 1, Choice: 1}, {Question: 2, Hinted: true}}},
		{`Ş;"x"`, []recorder.Answer{{Question: 1, Choice: 1, Hinted: true}, {Question: 2, Choice: trace.None, Hinted: true}}},
	} {
		m.check(m.AddAnswers(m.join(id, p.name, nil).ID, p.answers))
	}
	r := m.results(id)
	if len(r.Mistakes) != 1 || len(r.Mistakes[0].Pupils) != 2 || r.Mistakes[0].What.EN != "Question 2: “b” in place of “a”" {
		t.Errorf("the mistakes are %+v", r.Mistakes)
	}
	var out bytes.Buffer
	m.check(r.WriteCSV(&out, trace.English, ";"))
	reader := csv.NewReader(strings.NewReader(strings.TrimPrefix(out.String(), "\ufeff")))
	reader.Comma = ';'
	rows, err := reader.ReadAll()
	m.check(err)
	if got, want := fmt.Sprint(rows[1:]), `[['=1+1 1 1 1 1 1 0 0 1 1 1 0] [Ş;"x" 0 2 0 0 1 0 0 1 0 0 0]]`; got != want || rows[0][6] != "Hard: right" {
		t.Errorf("the table is %q", rows)
	}
}

func TestADeletedActivityLeavesNoNicknameInTheFile(t *testing.T) {
	m := newMarkbook(t)
	var ids []int
	for _, class := range []string{"kept", "gone", "kept"} {
		ids = append(ids, m.set())
		for i := range 60 {
			m.play(ids[len(ids)-1], fmt.Sprint("nick-", class, i), digitAt(0, 1))
		}
	}
	pupils, err := m.Pupils(ids[1])
	m.check(err)
	m.check(m.RemoveActivity(ids[1]))
	content, err := os.ReadFile(m.path)
	m.check(err)
	if gone := bytes.Count(content, []byte("nick-gone")); gone > 0 || !bytes.Contains(content, []byte("nick-kept")) {
		t.Errorf("the file still holds %d deleted nicknames, or lacks the others", gone)
	}
	if actions, err := m.Actions(pupils[0].Attempt); len(actions) > 0 || err != nil {
		t.Errorf("an attempt is left: %s, %v", actions, err)
	}
}
