package lesson_test

import (
	"bytes"
	"fmt"
	"regexp"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/browsertest"
	"example.com/glassbox/replay/lesson"
	"example.com/glassbox/solvers"
)

// spills lists the parts of a sheet whose content does not fit, and any board too small to write on.
const spills = `[...document.querySelectorAll(".sheet, .reading, .shown, .work, .writing, .solving, .solving figure")]
	.filter(part => part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1 ||
		part.matches("figure") && part.clientHeight < 260)
	.map(part => part.className || part.tagName)`

func TestEverySheetFitsItsPage(t *testing.T) {
	browser := browsertest.New(t)
	for _, p := range solvers.All() {
		runs := classSet(t, p)
		for _, options := range []lesson.SheetOptions{{Copies: 1}, {Copies: 1, Lang: trace.Turkish}, {Copies: 1, Bare: true}} {
			sheets, _ := worksheets(t, runs, options)
			browser.Open(browsertest.File(t, []byte(sheets)))
			if parts := browsertest.Eval[[]string](browser, spills); len(parts) > 0 {
				t.Errorf("%s with %+v: these do not fit: %q", p.ID, options, parts)
			}
		}
	}
}

func TestASheetPrintsOnOnePageOfA4OrLetter(t *testing.T) {
	const copies = 3
	sheets, _ := worksheets(t, record(t, "sudoku", "classic", "logic"), lesson.SheetOptions{Copies: copies})
	browser := browsertest.New(t)
	browser.Open(browsertest.File(t, []byte(sheets)))
	for paper, size := range map[string]chromedp.PaperSize{"A4": chromedp.PaperA4, "Letter": chromedp.PaperLetter} {
		pdf := browsertest.Run(browser, chromedp.PrintToPDF(chromedp.PDFPaper(size)))
		if pages := bytes.Count(pdf, []byte("/Type /Page\n")); pages != copies {
			t.Errorf("%d sheets take %d pages of %s", copies, pages, paper)
		}
	}
}

func TestAQuizPageIsTakenToItsScore(t *testing.T) {
	const count = 4
	page := quiz(t, record(t, "nuts", "classic", "")[0], lesson.QuizOptions{Count: count, Seed: 1})
	answers := regexp.MustCompile(`<li><strong>\(([A-D])\) `).FindAllStringSubmatch(page, count)
	browser := browsertest.New(t)
	browser.Open(browsertest.File(t, []byte(page)))
	for i, answer := range answers {
		choice := int(answer[1][0] - 'A')
		if i == 0 { // the first is answered wrongly, in spite of a hint
			browser.Click(".p-ask-hint")
			choice = (choice + 1) % 2
		} else {
			browser.Click(".p-next-question")
		}
		browser.Click(fmt.Sprintf(".p-choice:nth-child(%d)", choice+1))
	}
	if score := browser.Text(".p-score"); !regexp.MustCompile(`\b3\D+4\b`).MatchString(score) {
		t.Errorf("the score is %q, want 3 of 4", score)
	}
	if browsertest.Eval[bool](browser, `document.querySelector(".paper-answers").checkVisibility()`) {
		t.Error("the answers are on the screen")
	}
	browser.CheckAccessibility()
}

func TestAComparisonRacesOfflineAndFitsAPhone(t *testing.T) {
	page := comparison(t, record(t, "nuts", "classic", "brute", "backtrack"), lesson.CompareOptions{})
	browser := browsertest.New(t)
	browser.Open(browsertest.File(t, []byte(page)))
	browser.Do(`document.dispatchEvent(new CustomEvent("glassbox:goto", {detail: {step: 1000}}))`)
	browser.Wait(`[...document.querySelectorAll(".p-lane")].map(lane => lane.matches(".p-finished")).join() === "false,true"`)
	if requests := browser.Requests(); len(requests) != 1 {
		t.Errorf("the page asked for %q", requests)
	}
	browsertest.Run(browser, chromedp.EmulateViewport(375, 700))
	browser.Wait(`document.documentElement.scrollWidth <= 375`)
	browser.CheckAccessibility()
}
