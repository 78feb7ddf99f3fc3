package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"example.com/glassbox/recorder"
	"example.com/glassbox/replay/core"
)

// quizAnswered stores an activity whose one question a pupil got wrong.
func (d *desk) quizAnswered(nickname string) {
	d.Helper()
	store, err := recorder.Open(d.path("runs.db"))
	if err != nil {
		d.Fatal(err)
	}
	id, err := store.AddActivity(json.RawMessage(`{"title": {"en": "Singles"}, "puzzles": [{"puzzle": "queens", "input": "4"}], "questions": [
		{"rule": {"en": "Hidden single"}, "choices": [{"label": {"en": "5"}, "right": true}, {"label": {"en": "6"}}]}]}`))
	if err := errors.Join(err,
		store.AddPupil(recorder.Pupil{ID: "p", Activity: id, Name: nickname}, 1, strings.EqualFold, func(int) json.RawMessage { return nil }),
		store.AddAnswers("p", []recorder.Answer{{Choice: 1}}), store.Close()); err != nil {
		d.Fatal(err)
	}
}

func TestResultsAreListedPrintedWrittenAndDeleted(t *testing.T) {
	d := newDesk(t)
	if _, said := d.run(0, "results"); !strings.Contains(said, "no class activities") {
		t.Errorf("an empty database gives %q", said)
	}
	d.quizAnswered("=Şule\x1b[2J")
	wantLines(t, d.output("results"), "1 yes Singles")
	printed := d.output("results", "1")
	wantLines(t, printed, "Nickname Finished All rules Hidden single\nyes 0/0/1 0/0/1\n1× Question 1: “6” in place of “5”.")
	if strings.Contains(printed, "\x1b") {
		t.Errorf("a nickname reaches the terminal as a command: %q", printed)
	}
	var results core.Results
	if err := json.Unmarshal([]byte(d.output("results", "last", "--json")), &results); err != nil || results.Pupils[0].Rules[0].Wrong != 1 {
		t.Errorf("the JSON gives %+v, %v", results, err)
	}
	d.output("results", "1", "-o", "class.csv", "--separator", ";")
	if table := string(d.read("class.csv")); !strings.Contains(table, "\n'=Şule") || !strings.HasSuffix(table, ";1;0;0;0;1;0;0;1\n") {
		t.Errorf("the table is %q", table)
	}

	for _, bad := range []string{"2", "x", "--delete", "1 -o a.html", "1 --separator ;", "1 -o a.csv --separator x", "1 -o a.csv --delete"} {
		d.run(2, append([]string{"results"}, strings.Fields(bad)...)...)
	}
	d.output("results", "1", "--delete")
	if d.output("results", "--json") != "" || bytes.Contains(d.read("runs.db"), []byte("Şule")) {
		t.Error("something of the activity is left")
	}
}
