package player_test

import (
	"fmt"
	"slices"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/player"
	"example.com/glassbox/replay/internal/quiz"
)

func TestNotesAndTheFirstFalseStepPausePlay(t *testing.T) {
	run := nuts(t)
	run.Header.Notes = map[int]string{120: "Ask the **class**"}
	run.Summary.Flaw = &trace.Flaw{Step: 250, Problem: trace.Same("the edges differ")}
	v := view(t, playerPage(player.Options{}, run))
	v.wantText(".p-flaw", "Step 250 is false: the edges differ")
	v.playFast()
	v.awaitPause(120)
	v.wantText(".p-note div strong", "class")
	v.CheckAccessibility()
	v.Press(" ")
	v.awaitPause(250)
	v.wantText(status, "the edges differ")
	v.CheckAccessibility()
}

func TestAQuizAsksGivesFeedbackAndScores(t *testing.T) {
	run := record(t, "sudoku", "", "logic", 0)
	questions := must(quiz.Pick(t.Context(), run, must(trace.NewBook(run.Header)), 6, 1))
	v := view(t, playerPage(player.Options{Questions: questions, Quiz: true}, run))
	clicks := 0
	for i, q := range questions {
		v.awaitPause(q.Step)
		v.wantText(".p-asking .p-sentence", q.Prompt.EN)
		v.wantTrue(`!document.querySelector(".p-panels").checkVisibility()`)
		right := i != 1
		if i == 0 {
			v.Click(".p-ask-hint")
			v.wantText(status, q.Hint.EN)
		}
		if right && len(q.RightSlots) > 0 {
			v.clickPlace(run.Header.View, q.RightSlots[len(q.RightSlots)-1], 0, 0)
			clicks++
		} else {
			v.Click(fmt.Sprintf(".p-choice:nth-child(%d)", 1+slices.IndexFunc(q.Choices, func(c quiz.Choice) bool { return c.Right == right })))
		}
		v.wantText(".p-feedback", map[bool]string{true: "Right", false: "The answer: " + q.Answer().Label.EN}[right])
		v.wantText(".p-sentence", sentenceAt(run, q.Step, trace.English))
		switch {
		case i == 2:
			v.playFast() // playing stops at the next question too
		case i < len(questions)-1:
			v.Click(".p-next-question")
		}
	}
	v.wantText(".p-score", "5 out of 6")
	if clicks == 0 {
		t.Error("no question was answered on the board")
	}
}

func TestARaceRunsInStep(t *testing.T) {
	short, long := nuts(t), record(t, "nuts", "classic", "brute", 2000)
	v := view(t, playerPage(player.Options{Race: true}, short, long))
	v.wantTrue(`document.querySelectorAll(".p-toggle").length === 1`)
	v.goTo(100)
	v.wantText(".p-lane:nth-child(1)", sentenceAt(short, 100, trace.English))
	v.wantText(".p-lane:nth-child(2)", sentenceAt(long, 100, trace.English))
	v.playFast()
	v.awaitPause(2000)
	v.wantText(".p-lane:nth-child(1)", sentenceAt(short, short.Summary.Steps, trace.English))
	v.wantText(".p-lane:nth-child(2)", "Stopped after 2,000 steps")
	v.CheckAccessibility()
}
