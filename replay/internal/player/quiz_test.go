package player_test

import (
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/browsertest"
	"example.com/glassbox/replay/internal/player"
	"example.com/glassbox/replay/internal/quiz"
)

func sudokuQuiz(t *testing.T) (*trace.Run, []quiz.Question) {
	run := record(t, "sudoku", "", "logic", 0)
	return run, must(quiz.Pick(t.Context(), run, must(trace.NewBook(run.Header)), 3, 1))
}

const answered = `document.querySelectorAll(".p-pips [class]").length === %s`

func TestQuizAnswersSurviveAReload(t *testing.T) {
	run, questions := sudokuQuiz(t)
	for _, quizPage := range []bool{true, false} {
		v := view(t, playerPage(player.Options{Questions: questions, Quiz: quizPage}, run))
		if !quizPage {
			v.Click(".p-quiz")
		}
		v.Click(".p-choice")
		verdict := v.Text(".p-feedback")
		v.Reload()
		v.wantText(".p-feedback", verdict)
		v.Click(".p-next-question")
		v.Wait(`location.hash === "#step=" + %s`, questions[1].Step)
		v.Reload()
		v.wantText(".p-asking .p-eyebrow", "Question 2 of 3")
		v.Click(".p-choice")
		v.wantTrue(answered, 2)
		v.Do(`document.querySelector(".p-next-question").click()`)
		v.awaitPause(questions[2].Step)
		v.Do(`document.querySelector(".p-restart").click()`)
		v.awaitText(".p-asking .p-eyebrow", "Question 1 of 3")
	}
}

func TestADoubleTapOnNextQuestionActsOnce(t *testing.T) {
	run, questions := sudokuQuiz(t)
	v := view(t, playerPage(player.Options{Questions: questions, Quiz: true}, run))
	browsertest.Run(v.Page, chromedp.EmulateViewport(360, 640))
	// Each tap is stamped, so that a busy machine cannot part the two.
	const tap = `{
		const tap = new MouseEvent("click", {bubbles: true, cancelable: true, detail: 1, clientX: 90, clientY: 400});
		document.querySelector(%s).dispatchEvent(Object.defineProperty(tap, "timeStamp", {value: %s}));
	}`
	v.Do(tap, ".p-choice", 1000)
	v.Do(tap, ".p-next-question", 3000)
	v.awaitPause(questions[1].Step)
	v.Do(tap, ".p-choice", 3200)
	v.wantTrue(`document.querySelector(".p-asking")`)
	v.Do(tap, ".p-choice", 5000)
	v.wantTrue(answered, 2)
}

func TestAQuestionIsAnnouncedAndFollowedWithoutItsAnswer(t *testing.T) {
	run, questions := sudokuQuiz(t)
	const ask = `document.dispatchEvent(new CustomEvent("glassbox:goto", {detail: {step: %s, asking: true}}))`
	step := questions[0].Step
	html := playerPage(player.Options{Questions: questions}, run)
	v := view(t, html)
	v.Do(`document.addEventListener("glassbox:step", ({detail}) => window.heard = Object.values(detail).join())`)
	v.Click(".p-quiz")
	v.Wait(`heard === %s + ",user,true"`, step)
	v.Do(ask, step) // the teacher's own page pauses in this way, and can still answer
	v.Wait(`heard === %s + ",goto,true"`, step)
	v.Click(".p-choice")
	v.Wait(`heard === %s + ",quiz,false"`, step)

	v.load(browsertest.File(t, html))
	v.Do(ask, step)
	v.awaitText(".p-sentence", questions[0].Prompt.EN)
	v.wantTrue(`!document.querySelector(".p-choice:enabled")`)
	v.goTo(step)
	v.wantText(".p-sentence", sentenceAt(run, step, trace.English))

	v.load(browsertest.File(t, playerPage(player.Options{}, run)))
	v.Do(ask, 9)
	v.awaitPause(8)
}

// A page that scrolls under the pointer takes a click for one on another place.
func TestTheSpaceBarPlaysWithoutScrolling(t *testing.T) {
	v := view(t, exportedPage(t, nuts(t)))
	v.Press(" ")
	v.Wait(`document.querySelector(".player").dataset.step >= 2`)
	v.wantTrue(`scrollY === 0`)
}
