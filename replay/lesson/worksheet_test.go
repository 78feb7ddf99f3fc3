package lesson_test

import (
	"html"
	"regexp"
	"slices"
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
