package lesson_test

import (
	"testing"

	"example.com/glassbox/replay/internal/browsertest"
	"example.com/glassbox/replay/lesson"
)

// Firefox 113 to 120 runs the player, but drops every rule that uses :has.
func TestAQuizHidesItsAnswersWithoutHas(t *testing.T) {
	browser := browsertest.New(t)
	browser.Open(browsertest.File(t, []byte(quiz(t, record(t, "nuts", "classic", "")[0], lesson.QuizOptions{Count: 2, Seed: 1}))))
	browser.Wait(`document.querySelector(".p-choice")`)
	browser.Do(`(function drop(sheet) {
		[...sheet.cssRules].reverse().forEach((rule, i, all) => {
			if (rule.selectorText?.includes(":has(")) sheet.deleteRule(all.length - 1 - i);
			else if (rule instanceof CSSMediaRule) drop(rule);
		});
	})(document.styleSheets[0])`)
	if browsertest.Eval[bool](browser, `[...document.querySelectorAll(".paper-answers")].some(answers => answers.checkVisibility())`) {
		t.Error("the answers are on the screen")
	}
}
