package lesson_test

import (
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/lesson"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

// classSet returns some new puzzles if p can make them, and else its first example.
func classSet(t *testing.T, p *puzzle.Puzzle) []*trace.Run {
	t.Helper()
	if p.Generator == nil {
		return record(t, p.ID, "", "")
	}
	runs, err := lesson.SolveBatch(t.Context(), p, lesson.Batch{Count: 3, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	return runs
}

var (
	fadedStep = regexp.MustCompile(`<li><p>(.*?)</p>(<p class="choices">.*?</p>)?</li>`)
	keyAnswer = regexp.MustCompile(`<li><b>\d+</b> (.*?)</li>`)
)

const gap = `<span class="gap"></span>`

func TestTheKeyFillsEveryGapWithWhatWasRecorded(t *testing.T) {
	for _, p := range solvers.All() {
		t.Run(p.ID, func(t *testing.T) {
			for _, run := range classSet(t, p) {
				sheet, key := worksheets(t, []*trace.Run{run}, lesson.SheetOptions{Copies: 1})
				truths, answers := truthsOf(t, run), keyAnswer.FindAllStringSubmatch(key, -1)
				gaps := slices.DeleteFunc(fadedStep.FindAllStringSubmatch(sheet, -1), func(step []string) bool {
					return step[2] == "" && !strings.Contains(step[1], gap)
				})
				if len(gaps) == 0 || len(gaps) != len(answers) {
					t.Fatalf("there are %d gaps and %d answers", len(gaps), len(answers))
				}
				for i, step := range gaps {
					answer := answers[i][1]
					filled := step[1] + " " + answer
					if step[2] == "" {
						first, _, _ := strings.Cut(answer, " or ")
						filled = strings.ReplaceAll(step[1], gap, first)
					}
					if !truths[html.UnescapeString(filled)] || step[2] != "" && !strings.Contains(step[2], answer) {
						t.Errorf("the key says %q for %q", answer, step[0])
					}
				}
			}
		})
	}
}

// truthsOf holds each early step's sentence, and each question about it followed by an answer.
func truthsOf(t *testing.T, run *trace.Run) map[string]bool {
	t.Helper()
	book, err := trace.NewBook(run.Header)
	if err != nil {
		t.Fatal(err)
	}
	truths := map[string]bool{}
	for c := trace.NewCursor(run); c.Next() && c.N() < 200; {
		step, reason := c.Step(), book.Reason(c.Step())
		sentence := book.Sentence(step, trace.English)
		truths[sentence], truths[sentence+" Which rule? "+reason.Name.EN] = true, true
		for _, q := range reason.Questions {
			answers, typeName := book.Arg(step, q.Answer)
			for _, answer := range answers {
				truths[book.Fill(q.Prompt, step, trace.English)+" "+book.Word(typeName, trace.English, answer...)] = true
			}
		}
	}
	return truths
}

func TestOnePuzzleForAllHasOneAnswer(t *testing.T) {
	sheets, key := worksheets(t, record(t, "sudoku", "classic", "logic"), lesson.SheetOptions{Copies: 4, Title: "7B", Lang: trace.Turkish})
	if count := strings.Count(sheets, "<h1>7B</h1>"); count != 4 {
		t.Errorf("there are %d sheets, want 4", count)
	}
	if count := strings.Count(key, `aria-label="Çözüm"`); count != 1 {
		t.Errorf("the key has %d solutions, want 1", count)
	}
}

func TestTheKeyAdmitsWhenThereIsNoSolutionOrSeveral(t *testing.T) {
	for example, want := range map[string]string{"impossible": "There is no solution.", "classic": "Other answers may be right too."} {
		_, key := worksheets(t, record(t, "queens", example, ""), lesson.SheetOptions{Copies: 1})
		wantAll(t, key, want)
	}
}

var (
	shownStep = regexp.MustCompile(`<p><strong>(.*?)\.</strong> (.*?)</p></li>`)
	tag       = regexp.MustCompile(`<[^>]*>`)
	// A question may offer its answer among the squares that it lists.
	offersSquares = regexp.MustCompile(`\b[a-h]\d (and|ve) [a-h]\d\b.*\? <`)
)

func says(markup, answer string) bool {
	text := html.UnescapeString(tag.ReplaceAllString(markup, " "))
	return regexp.MustCompile(`(^|[^\pL\d])` + regexp.QuoteMeta(html.UnescapeString(answer)) + `($|[^\pL\d])`).MatchString(text)
}

func TestNoGapCanBeReadOffItsSheet(t *testing.T) {
	for _, p := range solvers.All() {
		t.Run(p.ID, func(t *testing.T) {
			var runs []*trace.Run
			if p.Generator != nil {
				batch := lesson.Batch{Count: 12, Seed: 1}
				if easy := (puzzle.Options{"level": "easy"}); easy.Check(p.Generator.Options) == nil {
					batch.Options = easy
				}
				var err error
				if runs, err = lesson.SolveBatch(t.Context(), p, batch); err != nil {
					t.Fatal(err)
				}
			}
			for _, run := range runs {
				if checkGaps(t, run, trace.English, " or ") == 0 {
					t.Errorf("the sheet for %q has no gap", run.Header.Input)
				}
			}
			for _, strategy := range p.Strategies {
				if run := record(t, p.ID, "", strategy.ID)[0]; run.Summary.Outcome == trace.Solved {
					checkGaps(t, run, trace.English, " or ")
					checkGaps(t, run, trace.Turkish, " ya da ")
				}
			}
		})
	}
}

// checkGaps looks for each of the key's answers on the printed sheet, and returns how many gaps there are.
func checkGaps(t *testing.T, run *trace.Run, lang trace.Lang, or string) int {
	t.Helper()
	sheet, key := worksheets(t, []*trace.Run{run}, lesson.SheetOptions{Copies: 1, Lang: lang})
	var rules, lines []string
	for _, step := range shownStep.FindAllStringSubmatch(sheet, -1) {
		rules, lines = append(rules, step[1]), append(lines, step[2])
	}
	for _, step := range fadedStep.FindAllStringSubmatch(sheet, -1) {
		lines = append(lines, step[1])
	}
	gaps := regexp.MustCompile(`<li><b>(\d+)</b> (.*?)</li>`).FindAllStringSubmatch(key, -1)
	for _, entry := range gaps {
		number, _ := strconv.Atoi(entry[1])
		for answer := range strings.SplitSeq(entry[2], or) {
			if slices.Contains(rules, answer) {
				t.Errorf("%s: the rule %q is printed above its question", run.Header.Strategy, answer)
			}
			for i := number - 2; i < len(lines); i++ {
				if says(lines[i], answer) && (i != number-1 || !offersSquares.MatchString(lines[i])) {
					t.Errorf("%s: %q, the answer to %q, is in %q", run.Header.Strategy, answer, lines[number-1], lines[i])
				}
			}
		}
	}
	return len(gaps)
}

func TestAQueenDoesNotGiveHerRowAway(t *testing.T) {
	sheet, _ := worksheets(t, record(t, "queens", "classic", "mrv"), lesson.SheetOptions{Copies: 1})
	_, afterGap, found := strings.Cut(sheet, gap)
	if !found || strings.Contains(afterGap, "Put a queen") {
		t.Error("there is no gap, or a later line puts a queen in the row that it asks about")
	}
}

func TestABareSheetHasNoStep(t *testing.T) {
	sheet, key := worksheets(t, record(t, "sudoku", "classic", "logic"), lesson.SheetOptions{Copies: 1, Bare: true})
	wantAll(t, sheet, `aria-label="The starting board"`, "<h2>Solve")
	wantAll(t, key, `aria-label="The solution"`)
	if strings.Contains(sheet, "<ol") || keyAnswer.MatchString(key) {
		t.Error("the sheet has steps, or the key has gaps")
	}
}

func TestACodePairsSheetsWithTheirKey(t *testing.T) {
	code, options := regexp.MustCompile(`Set [0-9A-F]{5}`), lesson.SheetOptions{Copies: 1, Title: "7B"}
	sheet, key := worksheets(t, record(t, "sudoku", "classic", "logic"), options)
	other, _ := worksheets(t, record(t, "sudoku", "tiny", "logic"), options)
	if got := code.FindString(sheet); got == "" || got != code.FindString(key) || got == code.FindString(other) {
		t.Errorf("the sheet has %q, its key %q, and another sheet %q", got, code.FindString(key), code.FindString(other))
	}
	wantAll(t, key, "7B")
}
