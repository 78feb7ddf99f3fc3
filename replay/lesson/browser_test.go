package lesson_test

import (
	"bytes"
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
		for _, lang := range []trace.Lang{trace.English, trace.Turkish} {
			sheets, _ := worksheets(t, runs, lesson.SheetOptions{Copies: 1, Lang: lang})
			browser.Open(browsertest.File(t, []byte(sheets)))
			if parts := browsertest.Eval[[]string](browser, spills); len(parts) > 0 {
				t.Errorf("%s in %s: these do not fit: %q", p.ID, lang, parts)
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
